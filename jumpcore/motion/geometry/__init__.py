"""Shapes, and the character's box moving among them."""
