"""A page on which a map's author chats with it and sees why each turn went where it did."""
