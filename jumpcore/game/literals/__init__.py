"""Finds the numbers in a game's files, and rewrites them."""

from jumpcore.game.literals.finding import game_numbers, numbers_in
from jumpcore.game.literals.godot import scope_of
from jumpcore.game.literals.literal import Literal
from jumpcore.game.literals.rewriting import rewritten

__all__ = ["Literal", "game_numbers", "numbers_in", "rewritten", "scope_of"]
