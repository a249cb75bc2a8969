"""From a message to the requests in it, whatever the state of the conversation."""
