"""The walker: (compiled map, state, text) -> turn. Pure."""
