"""The indexes and layers that rank skills for a clause."""
