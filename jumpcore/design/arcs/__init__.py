"""The arcs that are drawn through a level."""
