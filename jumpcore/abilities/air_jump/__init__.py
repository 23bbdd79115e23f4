"""Jumping again in the air."""
