"""The outlines of Tiled's objects, whether in a layer or in a tile."""

import math
from collections.abc import Callable

from jumpcore.formats.maps.readers.data import Data, children, flag, number
from jumpcore.formats.maps.shapes import XY, Outline

_CORNERS = 16  # An ellipse becomes a polygon with this many.


def placing(data: Data, origin: XY = (0.0, 0.0)) -> Callable[[float, float], XY]:
    """The move from an object's own frame to its layer's. An object turns clockwise about its position."""
    left, top = origin[0] + number(data, "x", 0), origin[1] + number(data, "y", 0)
    angle = math.radians(number(data, "rotation", 0))
    cos, sin = round(math.cos(angle), 12), round(math.sin(angle), 12)
    return lambda x, y: (left + x * cos - y * sin, top + x * sin + y * cos)


def outline_of(data: Data) -> Outline | None:
    """The outline in the object's own frame. A point and a text have none."""
    for key in ("polygon", "polyline"):
        if points := tuple((number(spot, "x"), number(spot, "y")) for spot in children(data, key)):
            loops = len(points) > 3 and points[0] == points[-1]
            return Outline(points[:-1] if loops else points, closed=loops or (key == "polygon" and len(points) > 2))
    width, height = number(data, "width", 0), number(data, "height", 0)
    if flag(data, "point") or data.get("text") or not (width or height):
        return None
    if not (width and height):
        return Outline(((0, 0), (width, height)), closed=False)
    if flag(data, "ellipse"):
        return _rounded(width, height, width / 2, height / 2)
    if flag(data, "capsule"):
        return _rounded(width, height, min(width, height) / 2, min(width, height) / 2)
    return Outline.of(0, 0, width, height)


def _rounded(width: float, height: float, across: float, down: float) -> Outline:
    """A box whose corners are quarter ellipses with these radii."""
    points, steps = [], _CORNERS // 4
    centres = ((width - across, height - down), (across, height - down), (across, down), (width - across, down))
    for quarter, (x, y) in enumerate(centres):
        for step in range(steps + 1):
            angle = math.tau * (quarter * steps + step) / _CORNERS
            points.append((round(x + across * math.cos(angle), 6), round(y + down * math.sin(angle), 6)))
    return Outline(tuple(dict.fromkeys(points)), curved=True)
