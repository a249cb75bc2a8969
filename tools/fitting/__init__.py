"""Fits the weights that turn the matcher's evidence into confidence."""
