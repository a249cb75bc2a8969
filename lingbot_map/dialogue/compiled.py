"""A map with all of its indexes built. It never changes: a reload makes a new one."""
