"""Climbing a ladder."""
