"""Reach for pickups, and in levels that change as they are played."""
