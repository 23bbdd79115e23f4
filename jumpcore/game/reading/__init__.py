"""What can be found in a game's files without running it: the player, the levels, the numbers and a first tuning."""
