"""YAML in, checked and frozen specs out."""
