"""Sliding slowly down a wall."""
