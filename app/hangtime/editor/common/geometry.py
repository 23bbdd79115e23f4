"""Plane geometry for drawing and picking."""

import math
from collections.abc import Sequence
from itertools import pairwise, starmap

from hangtime.editor.common.camera import XY
from jumpcore.model.levels.box import Bounds


def corners(bounds: Bounds) -> list[XY]:
    left, bottom, right, top = bounds
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def middle_of(bounds: Bounds) -> XY:
    return (bounds[0] + bounds[2]) / 2, (bounds[1] + bounds[3]) / 2


def within(bounds: Bounds, place: XY, slack: float) -> bool:
    (x, y), (left, bottom, right, top) = place, bounds
    return left - slack < x < right + slack and bottom - slack < y < top + slack


def share_along(place: XY, a: XY, b: XY) -> float:
    """Where the nearest point to `place` lies on a segment: 0 at `a`, and 1 at `b`."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    return min(1.0, max(0.0, ((place[0] - a[0]) * dx + (place[1] - a[1]) * dy) / (dx * dx + dy * dy or 1)))


def distance_to_line(place: XY, line: Sequence[XY]) -> float:
    shares = ((a, b, share_along(place, a, b)) for a, b in pairwise(line))
    return min(math.dist(place, (a[0] + t * (b[0] - a[0]), a[1] + t * (b[1] - a[1]))) for a, b, t in shares)


def halfway(line: Sequence[XY]) -> XY:
    """The point that is half-way along a line, by length."""
    left = sum(starmap(math.dist, pairwise(line))) / 2
    for (ax, ay), (bx, by) in pairwise(line):
        if (length := math.dist((ax, ay), (bx, by))) >= left and length:
            return ax + (bx - ax) * left / length, ay + (by - ay) * left / length
        left -= length
    return line[-1]
