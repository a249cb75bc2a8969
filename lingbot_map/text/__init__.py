"""Normalising, phrase search, clauses, and each language's words as data."""
