"""Which thing of the level, and which of its edges, is under the pointer."""

import math
from itertools import pairwise

from hangtime.editor.canvas import fixtures
from hangtime.editor.canvas.items import Grip, all_items, anchor, can_widen
from hangtime.editor.canvas.lens import Lens, lens_for
from hangtime.editor.common.camera import XY, Camera
from hangtime.editor.shell.history import Item
from jumpcore import Level, Solid
from jumpcore.model.level import Bounds

REACH = 12  # Pixels within which a point is grabbed.
_EDGE_REACH = 6


def item_at(level: Level, camera: Camera, pixel: XY, chosen: Item | None, bluntness: int = 1) -> Item | None:
    """The nearest point within reach, else a fixture's line, else the solid that is drawn on top there."""
    lens, place = lens_for(camera.top, level.gravity_angle), camera.to_level(pixel)
    every = all_items(level, camera.mode)
    lines = [item for item in every if item[0] == "fixture" and level.fixtures[item[1]].kind != "pole"]
    points = [item for item in every if item[0] != "fixture" or level.fixtures[item[1]].kind == "pole"]
    gaps = {item: math.dist(camera.to_pixel(anchor(level, lens, item)), pixel) for item in points}
    favoured = ("start", chosen[1]) if chosen and chosen[0] == "end" else chosen  # Where two coincide.
    nearest = min(points, key=lambda item: (round(gaps[item]), item not in (chosen, favoured)), default=None)
    if nearest and gaps[nearest] <= REACH * bluntness:
        return nearest
    for line in reversed(lines):
        if fixtures.nearest(level.fixtures[line[1]], lens, place)[0] * camera.scale <= _EDGE_REACH * bluntness:
            return line
    if chosen and chosen[0] == "solid" and any(grip_at(level.solids[chosen[1]], lens, camera, pixel, bluntness)):
        return chosen
    slack = 3 / camera.scale
    for index in reversed(lens.stacked(level.solids)):
        solid = level.solids[index]
        if _within(lens.bounds(solid), place, slack) if lens.top else covers(solid, place, slack):
            return "solid", index
    return None


def _within(bounds: Bounds, place: XY, slack: float) -> bool:
    (x, y), (left, bottom, right, top) = place, bounds
    return left - slack < x < right + slack and bottom - slack < y < top + slack


def covers(solid: Solid, place: XY, slack: float = 0.0) -> bool:
    if not _within(solid.bounds, place, slack):
        return False
    if solid.points is None:
        return True
    if solid.is_line:
        return any(_distance_to_edge(place, a, b) < 2 * slack for a, b in pairwise(solid.points))
    (x, y), edges = place, pairwise((*solid.points, solid.points[0]))
    crossings = sum((ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in edges)
    return crossings % 2 == 1


def grip_at(solid: Solid, lens: Lens, camera: Camera, pixel: XY, bluntness: int = 1) -> Grip:
    left, bottom, right, top = lens.bounds(solid)
    (x0, y1), (x1, y0), (x, y) = camera.to_pixel((left, bottom)), camera.to_pixel((right, top)), pixel
    reach = _EDGE_REACH * bluntness
    if not (x0 - reach <= x <= x1 + reach and y0 - reach <= y <= y1 + reach):
        return 0, 0

    def side(at: float, low: float, high: float) -> int:
        inside = min(reach, (high - low) / 4)  # The middle of a thin solid is left for moving it.
        return 0 if low == high else -1 if at < low + inside else 1 if at > high - inside else 0

    return side(x, x0, x1) if can_widen(lens) else 0, -side(y, y0, y1)


def _distance_to_edge(place: XY, a: XY, b: XY) -> float:
    share = fixtures.share_along(place, a, b)
    return math.dist(place, (a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])))
