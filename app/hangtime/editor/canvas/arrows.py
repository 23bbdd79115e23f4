"""Draw arrows, whose heads are the same size at any zoom."""

import math
from collections.abc import Sequence

from hangtime.editor.common.camera import XY
from hangtime.editor.common.sketch import Sketch


def draw_arrow(sketch: Sketch, start: XY, end: XY, colour: str, scale: float) -> None:
    sketch.line([start, end, *_barbs(start, end, scale)], colour, 2)


def draw_head(sketch: Sketch, path: Sequence[XY], colour: str, scale: float) -> None:
    """Draw an arrow's head at the end of a path."""
    end = path[-1]
    if start := next((at for at in reversed(path) if math.dist(at, end) * scale > 6), None):
        sketch.line(_barbs(start, end, scale), colour, 2)


def _barbs(start: XY, end: XY, scale: float) -> list[XY]:
    back = math.atan2(start[1] - end[1], start[0] - end[0])
    left, right = (
        (end[0] + 9 / scale * math.cos(to), end[1] + 9 / scale * math.sin(to)) for to in (back - 0.5, back + 0.5)
    )
    return [left, end, right]
