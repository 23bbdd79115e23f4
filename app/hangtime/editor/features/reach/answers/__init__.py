"""What the core finds out about reach, worked out in the background."""
