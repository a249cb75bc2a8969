"""The router behind HTTP. It needs the extra `server`."""
