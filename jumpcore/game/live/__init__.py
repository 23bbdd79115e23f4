"""Turning a game's numbers while it runs: the add-on for Godot, and the helpers for exported code and web games."""
