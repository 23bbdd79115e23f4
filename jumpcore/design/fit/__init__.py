"""Jumps that were logged in a real game: find them, compare a tuning with them, and fit one to them."""
