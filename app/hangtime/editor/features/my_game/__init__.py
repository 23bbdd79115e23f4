"""Start from a game's own numbers, and get the tuned ones back."""
