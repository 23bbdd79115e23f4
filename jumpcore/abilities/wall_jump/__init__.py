"""Jumping off a wall."""
