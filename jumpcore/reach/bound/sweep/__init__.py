"""Carry many arcs through a level's free space at once."""
