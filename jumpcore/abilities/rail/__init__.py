"""Sliding along a rail."""
