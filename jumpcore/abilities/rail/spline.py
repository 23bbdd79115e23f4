"""A rail's shape: a Catmull-Rom spline through its points, measured along its length."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise

from jumpcore.motion.arithmetic import EPSILON
from jumpcore.motion.geometry.segments import between, length, moved
from jumpcore.motion.state import Vector

_PIECES = 16  # Straight pieces between two points.


class Spline:
    def __init__(self, points: Sequence[Vector]) -> None:
        # Each end gets a neighbour in line with it, so that two points make a straight rail.
        padded = [moved(points[0], between(points[1], points[0])), *points, moved(points[-1], between(*points[-2:]))]
        self.points = [points[0]]
        for index in range(len(points) - 1):
            for piece in range(1, _PIECES + 1):
                x, y, z = (_blend(axis, piece / _PIECES) for axis in zip(*padded[index : index + 4], strict=True))
                point = points[index + 1] if piece == _PIECES else (x, y, z)
                if length(between(self.points[-1], point)) > EPSILON:
                    self.points.append(point)
        if len(self.points) == 1:
            self.points.append(moved(points[0], (1e-6, 0.0, 0.0)))
        self.distances = [0.0, *accumulate(length(between(*pair)) for pair in pairwise(self.points))]
        self.length = self.distances[-1]
        self.low, self.high = ([pick(axis) for axis in zip(*self.points, strict=True)] for pick in (min, max))

    def at(self, along: float) -> tuple[Vector, Vector]:
        """The point and the unit tangent. Past either end, the rail goes straight on."""
        index = min(max(0, bisect_right(self.distances, along) - 1), len(self.points) - 2)
        x, y, z = piece = between(self.points[index], self.points[index + 1])
        size = length(piece)
        tangent = x / size, y / size, z / size
        return moved(self.points[index], tangent, along - self.distances[index]), tangent

    def is_near(self, path: Sequence[Vector], reach: float) -> bool:
        """Whether the box round a path comes within `reach` of the box round the rail."""
        sides = zip(zip(*path, strict=True), self.low, self.high, strict=True)
        return all(min(along) <= high + reach and max(along) >= low - reach for along, low, high in sides)

    def crossing(self, start: Vector, end: Vector, reach: float) -> float | None:
        """How far along a move comes down onto the rail, passing within `reach` of it as seen from above."""
        if not self.is_near((start, end), reach):
            return None
        best: tuple[float, float] | None = None
        for index, (a, b) in enumerate(pairwise(self.points)):
            dx, dy, dz = between(a, b)
            if (run := dx * dx + dz * dz) == 0:
                continue
            before, after = (((p[0] - a[0]) * dx + (p[2] - a[2]) * dz) / run for p in (start, end))
            above, below = start[1] - a[1] - dy * before, end[1] - a[1] - dy * after
            # A bend between two pieces leaves a sliver that is above neither's line, so a little below counts too.
            if below > EPSILON or above < -reach / 2 or above < below:
                continue
            share = min(1.0, max(0.0, above / (above - below or 1.0)))
            x, _, z = moved(start, between(start, end), share)
            on = min(1.0, max(0.0, before + (after - before) * share))
            aside = length((a[0] + dx * on - x, 0.0, a[2] + dz * on - z))
            if aside <= reach and (best is None or aside < best[0]):
                best = aside, self.distances[index] + on * (self.distances[index + 1] - self.distances[index])
        return best and best[1]


def _blend(values: Sequence[float], t: float) -> float:
    before, start, end, after = values
    cubic, square = 3 * (start - end) + after - before, 2 * before - 5 * start + 4 * end - after
    return start + t * (end - before + t * (square + t * cubic)) / 2
