"""Games that are read but not run: those in other engines, and Godot games in C# or for Godot 3."""

from jumpcore.game.other_engines.reader import read_other

__all__ = ["read_other"]
