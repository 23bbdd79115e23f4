"""A level, and the things in it."""
