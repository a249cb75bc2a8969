"""Finding values in a message, and the slots that they belong to."""
