"""The jumps of the attack and dodge buttons."""
