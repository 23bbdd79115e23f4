"""Run a game's own player in headless Godot, and fit a tuning to what it does. None of this loads in the browser."""

from jumpcore.game.measuring.godot import find_godot
from jumpcore.game.measuring.measure import check_game, measure_game
from jumpcore.game.measuring.scratch import Scratch

__all__ = ["Scratch", "check_game", "find_godot", "measure_game"]
