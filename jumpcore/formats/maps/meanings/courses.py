"""The path of a moving object, from its stops and its properties. What is not plain stays not modelled."""

import math
import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from jumpcore.formats.maps.layers import Course
from jumpcore.formats.maps.meanings.properties import DISTANCES
from jumpcore.formats.maps.meanings.words import Properties, as_float, has_word, is_set, words_of
from jumpcore.formats.maps.shapes import XY, Box, around
from jumpcore.limits import MAX_FIXTURE_POINTS

GUESSED = "these are taken to move from the start, with no easing, at speeds in pixels a second: {}"
_UNSTEADY = (
    "ease|easing|tween|accel|acceleration|trigger|triggered|switch|button|activate|activated|activator|once|one shot"
    "|touch|angle|radius|amplitude|phase|offset|reverse|reversed"
)
_MOST_TILES = 20  # A distance up to this may be counted in tiles. A longer one is taken to be in pixels.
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
    if length <= _MOST_TILES or (speed <= _SLOWEST if speed else not time):
        return None
    return Course(tuple(line[1:]), speed or length / time, pause, delay, loop)


def track_of(box: Box, path: Iterable[Box], properties: Properties, tile: float) -> Box | None:
    """All that a moving object may cover. Any of its corners may be the point that follows the path."""
    width, height = box[2] - box[0], box[3] - box[1]
    boxes = [(left - width, top - height, right + width, bottom + height) for left, top, right, bottom in path]
    boxes += filter(None, [_travelled(box, properties, tile)])
    return around([box, *boxes]) if boxes else None


def _travelled(box: Box, properties: Properties, tile: float) -> Box | None:
    """The box, grown by the distances in its properties. Games differ on direction and unit, so this errs wide."""
    vertical = next((is_set(it) for key, it in properties.items() if has_word(key, "vertical")), None)
    across = down = 0.0
    for key, value in properties.items():
        if has_word(key, DISTANCES) and (length := abs(as_float(value) or 0)):
            length *= tile if length <= _MOST_TILES else 1
            across = across if vertical or has_word(key, "y|dy") else max(across, length)
            down = down if vertical is False or has_word(key, "x|dx") else max(down, length)
    return (box[0] - across, box[1] - down, box[2] + across, box[3] + down) if across or down else None


def _number(properties: Properties, pattern: str) -> float:
    values = (as_float(value) for key, value in properties.items() if re.fullmatch(pattern, words_of(key)))
    return next(filter(None, values), 0.0)
