"""Phases to curves and back, and one unit of length to another."""
