"""Input that gets a character somewhere. What it finds is reachable."""
