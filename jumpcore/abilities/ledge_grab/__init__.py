"""Catching the top edge of a wall."""
