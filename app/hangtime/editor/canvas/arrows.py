"""Draw arrows, such as the one that shows which way gravity pulls."""

import math
from collections.abc import Sequence

from hangtime.editor.canvas.labels import RIGHT, Labels
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.common.camera import REACH_TOP, XY
from hangtime.editor.common.sketch import Sketch
from hangtime.editor.shell import Store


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


_GRAVITY_ARM = 18  # Pixels, either side of the arrow's middle.


def draw_gravity(sketch: Sketch, labels: Labels, store: Store) -> None:
    """Draw the way of gravity in a corner of the view, unless it pulls down."""
    lens, camera = lens_of(store), store.camera
    if lens.top or not lens.upright.turned:
        return
    down = REACH_TOP + 30 if camera.mode == "reach" else 84
    (x, y), (dx, dy) = camera.to_level((44, down)), (way * _GRAVITY_ARM / camera.scale for way in lens.upright.up)
    draw_arrow(sketch, (x + dx, y + dy), (x - dx, y - dy), store.theme.text, camera.scale)
    labels.add(camera.to_level((56, down)), [(f"gravity {store.level.gravity_angle:g}°", store.theme.text)], RIGHT)
