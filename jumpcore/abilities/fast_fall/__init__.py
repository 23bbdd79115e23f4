"""Falling faster while down is held."""
