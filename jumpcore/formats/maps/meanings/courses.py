"""The path of a moving object, from its stops and its properties. What is not plain stays not modelled."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise

from jumpcore.formats.maps.layers import Course
from jumpcore.formats.maps.meanings.properties import MOST_TILES, Properties, as_float, is_set
from jumpcore.formats.maps.meanings.words import has_word, words_of
from jumpcore.formats.maps.shapes import XY
from jumpcore.limits import MAX_FIXTURE_POINTS

GUESSED = "these are taken to move from the start, with no easing, at speeds in pixels a second: {}"
_UNSTEADY = (
    "ease|easing|tween|accel|acceleration|trigger|triggered|switch|button|activate|activated|activator|once|one shot"
    "|touch|angle|radius|amplitude|phase|offset|reverse|reversed"
)
_SLOWEST = 10  # A speed up to this may be in tiles a second, or in pixels a frame.
_LONGEST = 30  # A time past this may be in frames or in milliseconds.


def course_through(stops: Sequence[XY], properties: Properties, loop: bool = False) -> Course | None:
    """The stops are offsets from where the object is drawn. Without any, properties such as `dx` may give one."""
    if any(has_word(key, _UNSTEADY) and is_set(it) and it != "linear" for key, it in properties.items()):
        return None
    stops = stops or [
        (_number(properties, "dx|(move|distance|travel) x"), _number(properties, "dy|(move|distance|travel) y"))
    ]
    line = [(0.0, 0.0), *(b for a, b in pairwise([(0.0, 0.0), *stops]) if a != b)]
    if len(line) > 2 and line[-1] == line[0]:
        line, loop = line[:-1], True
    length = sum(math.dist(*ends) for ends in pairwise([*line, *line[:loop]]))
    time, pause = _number(properties, "(move |travel )?(duration|time)"), _number(properties, "(pause|wait)( time)?")
    delay, speed = _number(properties, "(start )?delay"), _number(properties, "(move |movement )?(speed|velocity)")
    if len(line) - 1 > MAX_FIXTURE_POINTS or not all(0 <= it <= _LONGEST for it in (time, pause, delay)):
        return None
    if length <= MOST_TILES or (speed <= _SLOWEST if speed else not time):
        return None
    return Course(tuple(line[1:]), speed or length / time, pause, delay, loop)


def _number(properties: Properties, pattern: str) -> float:
    values = (as_float(value) for key, value in properties.items() if re.fullmatch(pattern, words_of(key)))
    return next(filter(None, values), 0.0)
