"""Boxes and intervals. In reach, a position is that of the character's feet, with y against gravity."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

XY = tuple[float, float]
Interval = tuple[float, float]


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, points: Iterable[Sequence[float]]) -> "Box":
        xs, ys, *_ = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @classmethod
    def union(cls, boxes: Iterable[Sequence[float]]) -> "Box":
        lefts, bottoms, rights, tops = zip(*boxes, strict=True)
        return cls(min(lefts), min(bottoms), max(rights), max(tops))

    @property
    def middle(self) -> XY:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    def grown(self, aside: float, down: float = 0.0, up: float = 0.0) -> "Box":
        return Box(self.left - aside, self.bottom - down, self.right + aside, self.top + up)

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.bottom <= y <= self.top

    def common(self, other: "Box") -> "Box | None":
        """The part that is in both boxes, which may be only a line or a point."""
        left, right = max(self.left, other.left), min(self.right, other.right)
        bottom, top = max(self.bottom, other.bottom), min(self.top, other.top)
        return Box(left, bottom, right, top) if left <= right and bottom <= top else None

    def gap(self, other: "Box") -> float:
        """The distance across plus the distance up or down."""
        (left, bottom, right, top), (x0, y0, x1, y1) = self, other
        return max(0.0, left - x1, x0 - right) + max(0.0, bottom - y1, y0 - top)


def boxes_along(start: XY, end: XY, count: int) -> Iterator[Box]:
    """A box round each of `count` equal parts of a line."""
    (x0, y0), (x1, y1) = start, end
    corners = [(x0 + (x1 - x0) * n / count, y0 + (y1 - y0) * n / count) for n in range(count + 1)]
    return (Box(min(ax, bx), min(ay, by), max(ax, bx), max(ay, by)) for (ax, ay), (bx, by) in pairwise(corners))


def combined(boxes: Iterable[Box], height: float) -> list[Box]:
    """Each box is joined to the one before it, unless the two together would be higher than `height`."""
    found: list[Box] = []
    for box in boxes:
        if found and max(found[-1].top, box.top) - min(found[-1].bottom, box.bottom) <= height:
            box = Box.union((found.pop(), box))
        found.append(box)
    return found


def united(intervals: Iterable[Interval]) -> list[Interval]:
    """The intervals in order, with those that meet joined."""
    found: list[Interval] = []
    for low, high in sorted(intervals):
        if found and low <= found[-1][1]:
            low, high = found[-1][0], max(found.pop()[1], high)
        found.append((low, high))
    return found


def without(low: float, high: float, holes: Iterable[Interval]) -> list[Interval]:
    """What is left of an interval. The holes must be in order."""
    left = []
    for start, end in holes:
        if end > low and start < high:
            left += [(low, start)] if start > low else []
            low = end
    return [*left, (low, high)] if high > low else left


def inset(x: float, left: float, right: float, margin: float) -> float:
    """The nearest point to `x` that is `margin` in from both ends, or the middle if there is no room for that."""
    margin = min(margin, (right - left) / 2)
    return min(right - margin, max(left + margin, x))
