"""Games that are read but not run: those in other engines, and Godot games in C# or for Godot 3."""
