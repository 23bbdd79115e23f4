"""A jump, and the values within it."""
