"""Fits the weights of the free-text tagger that ships with the package."""
