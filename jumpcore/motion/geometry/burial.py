"""Feet that are inside a solid, and the place on top of it. Y is up."""

from collections.abc import Iterable
from itertools import pairwise

from jumpcore.model import Solid
from jumpcore.motion.state import Vector

_DEEP = 1e-4  # Feet that are less far inside than this are on the surface.


def spans_at(solid: Solid, x: float, z: float, margin: float = 0.0) -> list[tuple[float, float]]:
    """The bottom and top of each stretch of the solid that an upright line meets, from the lowest up.

    A line that passes within `margin` of the solid's sides meets it there.
    """
    left, bottom, right, top = solid.bounds
    near = solid.z or 0.0
    if not left - margin < x < right + margin or (solid.depth and not near - margin < z < near + solid.depth + margin):
        return []
    if solid.points is None:
        return [(bottom, top)]
    x = min(max(x, left), right)
    edges = pairwise(solid.points if solid.is_line else (*solid.points, solid.points[0]))
    # Each edge counts at one of its ends only, so that a corner is crossed once.
    crossed = [(a, b) for a, b in edges if ((a[0] < x) != (b[0] < x) if x == right else (a[0] > x) != (b[0] > x))]
    heights = sorted(ay + (by - ay) * (x - ax) / (bx - ax) for (ax, ay), (bx, by) in crossed)
    return [(y, y) for y in heights] if solid.is_line else list(zip(heights[::2], heights[1::2], strict=True))


def on_top(solids: Iterable[Solid], feet: Vector, width: float, height: float, legs: float = 0.0) -> Vector:
    """Feet that are inside a solid go straight up to the first place with room for the box. Others stay.

    Feet on a solid's side count as inside it if the box has a width, since half of the box is.
    So do those under a solid that is no more than `legs` above them.
    """
    x, y, z = feet
    margin = _DEEP if width else -_DEEP
    spans = sorted(span for solid in solids if solid.kind == "solid" for span in spans_at(solid, x, z, margin))
    if not any(bottom - legs <= y < top - _DEEP for bottom, top in spans):
        return feet
    for bottom, top in spans:
        if top > y and bottom < y + max(height - _DEEP, _DEEP):
            y = top
    return x, y, z
