"""What a map's owner uses to look at it, test it and measure it."""
