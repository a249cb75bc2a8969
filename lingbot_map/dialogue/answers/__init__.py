"""Reading a message as the answer to an open question, with a module for each kind."""
