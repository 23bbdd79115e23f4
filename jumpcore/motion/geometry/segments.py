"""Points and straight segments in three dimensions."""

import math

from jumpcore.motion.state import Vector

Segment = tuple[Vector, Vector]


def between(start: Vector, end: Vector) -> Vector:
    return end[0] - start[0], end[1] - start[1], end[2] - start[2]


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def length(vector: Vector) -> float:
    return math.sqrt(dot(vector, vector))


def moved(start: Vector, by: Vector, times: float = 1.0) -> Vector:
    return start[0] + by[0] * times, start[1] + by[1] * times, start[2] + by[2] * times


def nearest_on(segment: Segment, point: Vector) -> Vector:
    along = between(*segment)
    share = dot(between(segment[0], point), along) / (dot(along, along) or 1.0)
    return segment[0] if share <= 0 else segment[1] if share >= 1 else moved(segment[0], along, share)


def gap(segment: Segment, point: Vector) -> float:
    return length(between(nearest_on(segment, point), point))


def nearest_to_segment(segment: Segment, other: Segment) -> Vector:
    """The point of `segment` that is nearest to `other`: where their lines pass closest, or else at some end."""
    u, v, w = between(*segment), between(*other), between(other[0], segment[0])
    candidates = [*segment, *(nearest_on(segment, end) for end in other)]
    if (skew := dot(u, u) * dot(v, v) - dot(u, v) * dot(u, v)) > 0:
        share = (dot(u, v) * dot(v, w) - dot(v, v) * dot(u, w)) / skew
        candidates += [moved(segment[0], u, share)] if 0 < share < 1 else []
    return min(candidates, key=lambda point: gap(other, point))
