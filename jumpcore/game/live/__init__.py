"""Turning a game's numbers while it runs: by an add-on for Godot, by messages to a web page, or by a watched file."""
