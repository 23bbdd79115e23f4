"""Follows a player's GDScript far enough to see what it does to its velocity. None of the game's code is run."""
