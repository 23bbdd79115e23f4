"""Godot's own text files, read without Godot: scenes, resources and project settings."""
