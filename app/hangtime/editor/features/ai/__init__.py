"""AI mode: an agent's search for a jump, and the level's jump links."""
