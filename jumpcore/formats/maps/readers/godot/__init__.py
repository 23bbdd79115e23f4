"""Godot scenes. The collision layers and the player's mask decide what is solid, as they do in the game."""
