"""Reading a message as the answer to an open question, with one module for each kind of question."""
