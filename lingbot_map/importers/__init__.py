"""Other routers' projects in, and tool definitions out. Each reader fills one neutral draft."""
