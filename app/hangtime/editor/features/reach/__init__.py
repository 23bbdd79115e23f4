"""Reach mode: what the core finds in the background, and words for it. docs/retune.md describes the mode."""
