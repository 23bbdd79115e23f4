"""Sweep the character's box against one solid.

Each solid is grown by the box, which leaves a point, the middle of the feet, to test against convex shapes.
A convex shape is where a few slabs overlap; the point is inside from the last slab it enters to the first it leaves.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from jumpcore.model import Solid
from jumpcore.motion.arithmetic import EPSILON
from jumpcore.motion.state import Vector

Slab = tuple[Vector, float, float]
"""A unit axis, and the least and greatest position along it."""

_X, _Y, _Z = (1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0)
STEEPEST = 1.7321  # Rise over run: 60°. A steeper slope is a wall.


class Shape(NamedTuple):
    solid: Solid
    slabs: tuple[Slab, ...]
    outward: tuple[float, float] | None = None  # For a polygon's edge, which stops nothing from behind.
    edge: tuple[tuple[float, float], tuple[float, float]] | None = None  # Its two corners.


class Hit(NamedTuple):
    fraction: float  # Of the move.
    corner: bool  # Met exactly on a corner. Such a hit yields to a face, so seams between tiles catch nothing.
    normal: Vector
    position: Vector
    solid: Solid


def is_floor(normal: Vector) -> bool:
    return normal[1] > 0 and abs(normal[0]) <= STEEPEST * normal[1]


def encloses(points: Sequence[tuple[float, float]], x: float, y: float) -> bool:
    """Whether a point is inside a polygon, by the count of its edges that pass to the right."""
    edges = pairwise((*points, points[0]))
    crossings = sum((ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in edges)
    return crossings % 2 == 1


def contains(shape: Shape, point: Vector) -> bool:
    x, y, z = point
    return all(low + EPSILON < x * a[0] + y * a[1] + z * a[2] < high - EPSILON for a, low, high in shape.slabs)


def grow(solid: Solid, half_width: float, height: float) -> list[Shape]:
    """The shapes that the feet cannot enter. The box is as deep as it is wide."""

    def slabs(left: float, bottom: float, right: float, top: float) -> tuple[Slab, ...]:
        flat = (_Y, bottom - height, top), (_X, left - half_width, right + half_width)
        if solid.depth is None:
            return flat
        near = solid.z or 0.0
        return *flat, (_Z, near - half_width, near + solid.depth + half_width)

    if solid.points is None or solid.kind == "ladder":
        return [Shape(solid, slabs(*solid.bounds))]
    edges = list(pairwise(solid.points if solid.is_line else (*solid.points, solid.points[0])))
    turning = math.fsum(ax * by - bx * ay for (ax, ay), (bx, by) in edges)
    shapes = []
    for (ax, ay), (bx, by) in edges:
        length = math.sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay))
        if length == 0:
            continue
        nx, ny = (by - ay) / length, (ax - bx) / length
        if ny < 0 if solid.is_line else turning < 0:
            nx, ny = -nx, -ny
        own = slabs(min(ax, bx), min(ay, by), max(ax, bx), max(ay, by))
        if nx and ny:
            line, side = ax * nx + ay * ny, abs(nx) * half_width
            own += (((nx, ny, 0.0), line - side - max(0.0, ny * height), line + side - min(0.0, ny * height)),)
        shapes.append(Shape(solid, own, (nx, ny), ((ax, ay), (bx, by))))
    return shapes


def sweep(shape: Shape, start: Vector, move: Vector) -> Hit | None:
    """Where a move first meets the shape. Sliding along it is no hit, and nor is a move that starts inside it."""
    (x, y, z), (dx, dy, dz) = start, move
    if shape.outward and dx * shape.outward[0] + dy * shape.outward[1] >= 0:
        return None
    enter, leave, corner = -math.inf, math.inf, False
    face: tuple[Vector, float, float] | None = None
    for axis, low, high in shape.slabs:
        at, along = x * axis[0] + y * axis[1] + z * axis[2], dx * axis[0] + dy * axis[1] + dz * axis[2]
        if abs(along) < 1e-13:
            if not low + EPSILON < at < high - EPSILON:
                return None
            continue
        near, far = (low, high) if along > 0 else (high, low)
        fraction = (near - at) / along
        if fraction > enter + EPSILON:
            enter, corner, face = fraction, False, (axis, along, near)
        elif fraction > enter - EPSILON:
            corner = True
            if axis[0] and along * axis[1] < 0:  # At its very foot, a slope is met as a slope and not as a wall.
                face = (axis, along, near) if face and face[0] is _X else face
        leave = min(leave, (far - at) / along)
    if face is None:
        return None
    axis, along, near = face
    slack = EPSILON / abs(along)
    if not -slack <= enter <= 1 + slack or leave <= max(enter, 0.0) + slack:
        return None
    sign = -1.0 if along > 0 else 1.0
    normal = (sign * axis[0], sign * axis[1], sign * axis[2])
    if shape.solid.kind == "one_way" and normal[1] <= 0:
        return None
    fraction = min(1.0, max(0.0, enter))
    # On a face that is square to an axis, rest exactly on it.
    position = (
        near if axis is _X else x + dx * fraction,
        near if axis is _Y else y + dy * fraction,
        near if axis is _Z else z + dz * fraction,
    )
    if normal == _Y and shape.outward:
        normal = _at_the_top(shape, position)
    return Hit(fraction, corner, normal, position, shape.solid)


def _at_the_top(edge: Shape, feet: Vector) -> Vector:
    """The normal on top of a polygon's edge. Where a steep face starts there is no ledge, so a fall slides on."""
    face, _, high = edge.slabs[-1]
    steep = face[1] > 0 and not is_floor(face)
    return face if steep and feet[0] * face[0] + feet[1] * face[1] > high - EPSILON else _Y
