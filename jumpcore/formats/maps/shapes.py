"""Boxes and outlines, in a map's pixels with y down."""

from collections.abc import Callable, Iterable

from attrs import evolve, frozen

XY = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, right, bottom."""


@frozen
class Outline:
    points: tuple[XY, ...]
    closed: bool = True
    curved: bool = False  # Whether the points only approximate a curve.

    @staticmethod
    def of(left: float, top: float, right: float, bottom: float) -> "Outline":
        return Outline(((left, top), (right, top), (right, bottom), (left, bottom)))

    def moved(self, move: Callable[[float, float], XY]) -> "Outline":
        return evolve(self, points=tuple(move(x, y) for x, y in self.points))

    def shifted(self, by: XY) -> "Outline":
        return self.moved(lambda x, y: (x + by[0], y + by[1]))

    @property
    def bounds(self) -> Box:
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def is_box(self) -> bool:
        if not self.closed or len(self.points) != 4 or len(set(self.points)) != 4:
            return False
        sides = zip(self.points, self.points[1:] + self.points[:1], strict=True)
        return all(a[0] == b[0] or a[1] == b[1] for a, b in sides)


def around(boxes: Iterable[Box]) -> Box:
    """The smallest box that holds them all."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def shifted_box(box: Box, by: XY) -> Box:
    return box[0] + by[0], box[1] + by[1], box[2] + by[0], box[3] + by[1]


def middle_of_top(box: Box) -> XY:
    return (box[0] + box[2]) / 2, box[1]


def middle_of_bottom(box: Box) -> XY:
    return (box[0] + box[2]) / 2, box[3]
