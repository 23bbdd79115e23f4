"""Which of a game's numbers are changed in an experiment, and to what."""

import math
import re
from collections.abc import Collection, Sequence
from random import Random

from jumpcore.design.numbers import significant
from jumpcore.game.reading.gdscript.situations import is_aside
from jumpcore.model.bindings import GameNumber

MOST_TRIED = 36
"""The search for formulas takes time by the cube of the count of numbers, and with more of them more fit by luck."""
_SHORT_TIME = re.compile("coyote|buffer|grace|frame|tick|hold", re.IGNORECASE)
_LEAST_ROUNDED = 6
"""A whole number of this size or more is given no fraction, in case the game cuts that off."""


def is_unnamed(number: GameNumber) -> bool:
    return number.code is not None


def is_spare(number: GameNumber) -> bool:
    """Whether the number is tried only if nothing else serves, like the 2 of `2 * h / t` or a count of jumps."""
    return (is_unnamed(number) and abs(number.saved) == 2) or (number.whole and abs(number.saved) <= 3)


def is_changeable(number: GameNumber) -> bool:
    """A zero has no factor, and a bare 1 is a sign or a step."""
    return number.saved != 0 and not (abs(number.saved) == 1 and (number.whole or is_unnamed(number)))


def likeliest(numbers: Sequence[GameNumber], guessed: Collection[str]) -> list[GameNumber]:
    """The numbers to try, in their order. Those of a dash or the like go first if there are too many."""
    kept = sorted(numbers, key=lambda it: (it.name not in guessed, is_aside(it.code or it.name)))[:MOST_TRIED]
    return [it for it in numbers if it in kept]


def fresh_value(number: GameNumber, random: Random, reach: float = 0.25) -> float:
    """A value up to `reach` away on a logarithmic scale. A short time goes further, to change by several ticks."""
    size = abs(number.saved)
    if size <= 0.25 or _SHORT_TIME.search(number.name):
        reach = 0.6
    factor = math.exp(random.choice((-1, 1)) * random.uniform(reach / 3, reach))
    if (size - 1) * (size * factor - 1) < 0:  # A share stays below 1, and a multiplier above it.
        factor = 1 / factor
    new = significant(size * factor, 4)
    if number.whole or (size >= _LEAST_ROUNDED and size % 1 == 0):
        new = max(round(new), size + 1) if factor > 1 or size <= 2 else min(round(new), size - 1)
    return math.copysign(new, number.saved)
