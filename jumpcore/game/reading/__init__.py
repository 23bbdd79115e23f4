"""What can be found in a game's files without running it: the player, the levels, the numbers and a first tuning."""

from jumpcore.game.reading.found import Choices, Reading
from jumpcore.game.reading.game import read_game
from jumpcore.game.reading.levels import with_levels

__all__ = ["Choices", "Reading", "read_game", "with_levels"]
