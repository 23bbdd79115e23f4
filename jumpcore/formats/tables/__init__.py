"""CSV: the library of jumps, and the logs of a game."""
