"""Falling slowly while jump is held."""
