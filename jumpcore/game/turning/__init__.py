"""Turn a game's own numbers: set them, or solve them from the fields or the results that a designer asks for."""

from jumpcore.game.turning.expressing import Inexpressible, expressed
from jumpcore.game.turning.following import with_numbers
from jumpcore.game.turning.from_fields import settled
from jumpcore.game.turning.from_results import Turned, turned_to

__all__ = ["Inexpressible", "Turned", "expressed", "settled", "turned_to", "with_numbers"]
