"""Boxes that stand for a polygon in the bound: some that lie wholly inside it, and some that wrap its sloping edges.

A polygon with many corners gets coarser boxes, so its cost goes by its size and not by its corners.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from jumpcore.reach.arrays import Column
from jumpcore.reach.terrain.cells import Block
from jumpcore.reach.terrain.geometry import XY, Box, Interval, boxes_along, combined, united, without
from jumpcore.reach.terrain.surfaces import SAME

_PIECES = 6  # Boxes along one edge, or between the heights of two corners.
_FEW = 48  # Up to this many boxes are never made coarser.
_MOST_ROWS = 256


def coarseness(points: Sequence[XY], body_height: float) -> float:
    """The height up to which the boxes of an outline are joined."""
    if len(points) * _PIECES <= _FEW:
        return 0.0
    span = max(y for _, y in points) - min(y for _, y in points)
    return max(body_height / 4 if body_height > 1e-3 else span / _FEW, span / _MOST_ROWS)


def wrapping(points: Sequence[XY], coarse: float) -> list[Box]:
    """Boxes that together hold the line through these points."""
    boxes: list[Box] = []
    for start, end in pairwise(points):
        count = min(_PIECES, math.ceil(abs(end[1] - start[1]) / coarse) or 1) if coarse else _PIECES
        boxes += boxes_along(start, end, count)
    return combined(boxes, coarse)


def filling(points: Sequence[XY], coarse: float) -> list[Block]:
    """Boxes that lie wholly inside a polygon. Where it crosses itself some edges face inwards, so it gets none."""
    edges = _Edges(points)
    heights = sorted({y for _, y in points})
    if not all(edges.enclose(low, high) for low, high in pairwise(heights)):
        return []
    # A plumb edge is a real wall and a level one a real ceiling, so each gets a box, however thin.
    found = []
    for (ax, ay), (bx, by) in pairwise((*points, points[0])):
        plumb, faces_left = ax == bx, (by < ay) == edges.anticlockwise
        if plumb != (ay == by):
            walls = plumb and faces_left, plumb and not faces_left
            found.append(Block(min(ax, bx), min(ay, by), max(ax, bx), max(ay, by), walls))
    cuts = heights[:1]
    for low, high in pairwise(heights):
        count = _PIECES if edges.slope_between(low, high) else 1
        for y in (*(low + (high - low) * n / count for n in range(1, count)), high):
            cuts += [y] if y - cuts[-1] >= coarse or y == heights[-1] else []
    for low, high in pairwise(cuts):
        found += (Block(left, low, right, high, (False, False)) for left, right in edges.inside(low, high))
    return found


class _Edges:
    def __init__(self, points: Sequence[XY]) -> None:
        starts = np.array(points, float)
        (self._ax, self._ay), (self._bx, self._by) = starts.T, np.roll(starts, -1, 0).T
        self.anticlockwise = math.fsum((self._ax * self._by - self._bx * self._ay).tolist()) >= 0
        self._low, self._high = np.minimum(self._ay, self._by), np.maximum(self._ay, self._by)

    def enclose(self, low: float, high: float) -> bool:
        """Whether the edges between the heights of two neighbouring corners take turns to enter and to leave."""
        some = np.flatnonzero((self._low <= low) & (self._high >= high))
        some = some[np.argsort(self._x(some, (low + high) / 2), kind="stable")]
        entering = (self._by[some] < self._ay[some]) == self.anticlockwise
        apart = all((np.diff(self._x(some, y)) >= -SAME).all() for y in (low, high))
        return bool(apart and entering[::2].all() and not entering[1::2].any())

    def slope_between(self, low: float, high: float) -> bool:
        return bool(((self._low < high) & (self._high > low) & (self._ax != self._bx)).any())

    def inside(self, low: float, high: float) -> Iterator[Interval]:
        """The stretches of x that are inside the polygon at every height between these two."""
        middle = (low + high) / 2
        crossings = np.sort(self._x(np.flatnonzero((self._low <= middle) & (self._high > middle)), middle)).tolist()
        some = np.flatnonzero((self._low < high) & (self._high > low))
        level = self._ay[some] == self._by[some]
        ends = [np.where(level, x[some], self._x(some, y)) for x, y in ((self._ax, low), (self._bx, high))]
        edges = united(zip(np.minimum(*ends).tolist(), np.maximum(*ends).tolist(), strict=True))
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            yield from without(left, right, edges)

    def _x(self, some: Column, y: float) -> Column:
        """Where these edges are at a height, or at their ends that are nearest to it."""
        ax, ay, bx, by = self._ax[some], self._ay[some], self._bx[some], self._by[some]
        found: Column = ax + (bx - ax) * np.clip((y - ay) / np.where(by == ay, 1.0, by - ay), 0.0, 1.0)
        return found
