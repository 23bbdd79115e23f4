"""The pieces of floor where the character's box has room: a navigation mesh of rectangles, level or sloped along x."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from jumpcore.limits import MAX_NUMBER
from jumpcore.model import Solid
from jumpcore.motion.geometry.collision import STEEPEST, Shape, encloses, grow
from jumpcore.motion.geometry.world import TOUCH, World
from jumpcore.motion.state import Vector
from jumpcore.reach.terrain.geometry import XY, Interval, without


class Patch(NamedTuple):
    """Where the middle of the feet can be. It overhangs its solid by half of the box."""

    solid: Solid
    left: float
    right: float
    near: float
    far: float
    y: float  # At the left.
    slope: float

    def height(self, x: float) -> float:
        return self.y + (x - self.left) * self.slope

    def nearest(self, x: float, z: float) -> Vector:
        x = min(self.right, max(self.left, x))
        return x, self.height(x), min(self.far, max(self.near, z))

    def holds(self, feet: Vector) -> bool:
        return math.dist(self.nearest(feet[0], feet[2]), feet) <= 4 * TOUCH

    def firm(self, margin: float = 0.0) -> "Patch | None":
        """The part with the solid right under the feet and, as far as there is room, `margin` in from its edges."""
        across = _inside((self.left, self.right), (self.solid.bounds[0], self.solid.bounds[2]), margin)
        deep = _inside((self.near, self.far), _depth(self.solid, 0.0), margin)
        return Patch(self.solid, *across, *deep, self.height(across[0]), self.slope) if across and deep else None


def patches_of(solid: Solid, world: World, half_width: float, height: float) -> Iterator[Patch]:
    """Each of the solid's floors, cut up around the walls, ceilings and hazards that are in the way."""
    near, far = _depth(solid, half_width)
    for (ax, ay), (bx, by) in _floors(solid, half_width):
        blocked: list[tuple[Interval, Interval]] = []
        for other in world.near(ax - half_width, min(ay, by) - TOUCH, bx + half_width, max(ay, by) + height):
            left, bottom, right, top = other.bounds
            if other.kind not in ("solid", "hazard") or left > bx + half_width or right < ax - half_width:
                continue
            if top < min(ay, by) - TOUCH or bottom > max(ay, by) + height:
                continue
            lift = -TOUCH if other.kind == "hazard" else TOUCH  # To touch a hazard is to be in it.
            spans = _covered(other, half_width, height - 2 * TOUCH, (ax, ay + lift), (bx, by + lift))
            blocked += [(span, _depth(other, half_width)) for span in spans]
        slope = (by - ay) / (bx - ax)
        cuts = sorted({near, far, *(z for _, deep in blocked for z in deep if near < z < far)})
        for low, high in pairwise(cuts):
            taken = sorted(span for span, deep in blocked if deep[0] < (low + high) / 2 < deep[1])
            for start, end in without(ax, bx, taken):
                if end - start > 4 * TOUCH:
                    yield Patch(solid, start, end, low, high, ay + (start - ax) * slope, slope)


def _floors(solid: Solid, half: float) -> Iterator[tuple[XY, XY]]:
    """The lines that the feet follow, from left to right. On a slope the box rests on its uphill corner."""
    if solid.kind not in ("solid", "one_way"):
        return
    if solid.points is None:
        left, _, right, top = solid.bounds
        yield (left - half, top), (right + half, top)
        return
    edges = list(pairwise(solid.points if solid.is_line else (*solid.points, solid.points[0])))
    anticlockwise = math.fsum(ax * by - bx * ay for (ax, ay), (bx, by) in edges) > 0
    for a, b in edges:
        (ax, ay), (bx, by) = sorted((a, b))
        faces_up = solid.is_line or (b[0] < a[0]) == anticlockwise
        if ax == bx or not faces_up or abs(by - ay) > STEEPEST * (bx - ax):
            continue
        if ay == by:
            yield (ax - half, ay), (bx + half, by)
            continue
        shift, (x, y) = (-half, (bx, by)) if by > ay else (half, (ax, ay))
        yield (ax + shift, ay), (bx + shift, by)
        yield (x - half, y), (x + half, y)


def _covered(solid: Solid, half_width: float, height: float, a: XY, b: XY) -> Iterator[Interval]:
    """The stretches of x over which a line is within the grown solid."""
    spans = sorted(filter(None, (_clip(shape, a, b) for shape in grow(solid, half_width, height))))
    yield from spans
    if solid.points is not None:  # A polygon is grown edge by edge, which leaves its middle open.
        for (_, start), (end, _) in pairwise([(a[0], a[0]), *spans, (b[0], b[0])]):
            x = (start + end) / 2
            if start < end and encloses(solid.points, x, a[1] + (b[1] - a[1]) * (x - a[0]) / (b[0] - a[0])):
                yield start, end


def _clip(shape: Shape, a: XY, b: XY) -> Interval | None:
    enter, leave = 0.0, 1.0
    for (nx, ny, nz), low, high in shape.slabs:
        at, along = a[0] * nx + a[1] * ny, (b[0] - a[0]) * nx + (b[1] - a[1]) * ny
        if abs(along) > 1e-12:
            first, last = sorted(((low - at) / along, (high - at) / along))
            enter, leave = max(enter, first), min(leave, last)
        elif not nz and not low < at < high:
            return None
    return (a[0] + enter * (b[0] - a[0]), a[0] + leave * (b[0] - a[0])) if enter < leave else None


def _depth(solid: Solid, half_width: float) -> Interval:
    if solid.depth is None:
        return -MAX_NUMBER, MAX_NUMBER
    return (solid.z or 0.0) - half_width, (solid.z or 0.0) + solid.depth + half_width


def _inside(span: Interval, limits: Interval, margin: float) -> Interval | None:
    low, high = max(span[0], limits[0]), min(span[1], limits[1])
    if low > high:
        return None
    middle = (low + high) / 2
    return min(middle, max(low, limits[0] + margin)), max(middle, min(high, limits[1] - margin))
