"""Hanging from a level's poles and ledges, and jumping to them with a detector."""
