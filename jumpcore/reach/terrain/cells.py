"""A level's free space, cut into boxes at each height where something starts or ends.

A cell's sides are solid, so the only ways out of it are through its top and its bottom.
"""

import math
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np

from jumpcore.design.steps import Steps
from jumpcore.motion.geometry.segments import Segment
from jumpcore.reach.arrays import Column, Spans, connected, meeting, where
from jumpcore.reach.terrain.geometry import Box, Interval, without
from jumpcore.reach.terrain.surfaces import SAME

if TYPE_CHECKING:
    from jumpcore.reach.bound.doubts import Doubt

NEAR = 10 * SAME
SLANTED = "steep", "overhang", "mover"
"""The kinds of thing that may take a flight's speed, and are not plumb walls."""


class Block(NamedTuple):
    """A box that the feet surely cannot enter."""

    left: float
    bottom: float
    right: float
    top: float
    walls: tuple[bool, bool]  # Whether its left and its right side are real walls.


class Hold(NamedTuple):
    """A pole, or a straight piece of a ledge or a rail."""

    fixture: int
    segment: Segment


class Thing(NamedTuple):
    """A box round something that the feet may touch.

    A "slope" is part of a surface, or is where the top of a moving solid goes. A "mover" is where that solid's sides
    and underside go. A "steep" or an "overhang" is an edge that is neither a floor nor a plumb "wall".
    """

    left: float
    bottom: float
    right: float
    top: float
    kind: Literal[
        "flat", "one_way", "slope", "wall", "steep", "overhang", "mover",
        "ladder", "opening", "pickup", "doubt", "zone", "hold",
    ]  # fmt: skip
    place: int = -1  # The surface's index, or after all of those an opening's, and then a pickup's.
    side: int = 0  # The way that a wall faces along x.
    doubt: "Doubt | None" = None
    hold: Hold | None = None

    @property
    def box(self) -> Box:
        return Box(*self[:4])


class _Cell:
    def __init__(self, number: int, left: float, right: float, walls: tuple[bool, bool], bottom: float) -> None:
        self.number, self.left, self.right, self.walls = number, left, right, walls
        self.bottom, self.top = bottom, math.inf
        self.above: list[tuple[float, float, int]] = []
        self.below: list[tuple[float, float, int]] = []
        self.floors: list[tuple[float, float, int]] = []
        self.things: list[tuple[float, float, int]] = []


class Cells:
    """All the cells of a level, as columns that are indexed by the cell's number. `cut` makes one."""

    def __init__(self, cells: Sequence[_Cell], things: Sequence[Thing]) -> None:
        self.left, self.bottom, self.right, self.top = np.array([(c.left, c.bottom, c.right, c.top) for c in cells]).T
        self.left_wall, self.right_wall = np.array([cell.walls for cell in cells]).T
        self.above, self.below = Spans([cell.above for cell in cells]), Spans([cell.below for cell in cells])
        """The ways out through each cell's top and its bottom, each with the cell that it leads to."""
        shut = (without(cell.left, cell.right, [way[:2] for way in cell.above]) for cell in cells)
        self.ceilings = Spans([[(left, right, 0) for left, right in ceilings] for ceilings in shut])
        self.floors = Spans([cell.floors for cell in cells])
        """The flat surfaces at each cell's bottom, each with its index among the things."""
        for number, thing in enumerate(things):
            if thing.kind not in ("flat", "one_way"):
                for index in where(self._meet(slice(None), *thing.box.grown(NEAR, NEAR, NEAR))).tolist():
                    cells[index].things.append((thing.left, thing.right, number))
        self.things = Spans([cell.things for cell in cells])
        """The other things that overlap each cell."""
        columns = np.array([(t.bottom, t.top, t.place, t.kind in SLANTED) for t in things]).reshape(-1, 4)
        self.thing_bottom, self.thing_top = columns[:, 0], columns[:, 1]
        self.thing_flat = np.array([thing.kind == "flat" for thing in things], bool)
        self.thing_place, self.thing_slanted = columns[:, 2].astype(np.intp), columns[:, 3] > 0

    def holding(self, boxes: Column) -> tuple[Column, Column]:
        """The indices of each box and each cell that meet. A row of `boxes` is a left, bottom, right and top."""
        near = where(self._meet(slice(None), *boxes[:, :2].min(0), *boxes[:, 2:].max(0)))
        box, cell = self._meet(near, *boxes.T[:, :, None]).nonzero()
        return box, near[cell]

    def joined_to(self, seeds: Iterable[int], within: Sequence[Box] | None = None) -> list[int]:
        """The cells that can be got to from the seeds, through any one-ways, by ways that lie `within` some boxes."""
        pairs, lines = self._ways
        if within is not None:
            pairs = pairs[meeting(lines, np.array(within)).any(1)]
        return connected(seeds, pairs)

    @cached_property
    def _ways(self) -> tuple[Column, Column]:
        """For each way from a cell to one above it: the two cells, and the line between them as a box."""
        above, lower = self.above, np.arange(len(self.top)).repeat(self.above.count)
        height = self.top[lower]
        return np.stack([lower, above.number], 1), np.stack([above.left, height, above.right, height], 1)

    def boxes(self, cells: list[int]) -> Column:
        return np.stack([self.left[cells], self.bottom[cells], self.right[cells], self.top[cells]], 1)

    def _meet(self, cells: slice | Column, *box: float | Column) -> Column:
        left, bottom, right, top = box
        across = (self.left[cells] <= right) & (self.right[cells] >= left)
        met: Column = across & (self.bottom[cells] <= top) & (self.top[cells] > bottom)
        return met


def cut(blocks: Sequence[Block], things: Sequence[Thing]) -> Steps[Cells]:
    """Cut the space from the bottom up. At each height, only the cells beside what starts or ends there can change."""
    blocks = sorted(blocks)
    lefts, bottoms, rights, tops = np.array([block[:4] for block in blocks]).reshape(-1, 4).T.copy()
    changes: dict[float, list[Block | Thing]] = defaultdict(list)
    flats: dict[float, list[tuple[Thing, int]]] = defaultdict(list)
    for block in blocks:
        changes[block.bottom].append(block)
        changes[block.top].append(block)
    for number, thing in enumerate(things):
        if thing.kind in ("flat", "one_way"):
            changes[thing.top].append(thing)
            flats[thing.top].append((thing, number))
    cells = [_Cell(0, -math.inf, math.inf, (False, False), -math.inf)]
    open_cells = list(cells)
    for y in sorted(changes):
        for low, high in _stretches(open_cells, changes[y]):
            first, last = _among(open_cells, low, high)
            active = where((lefts <= high + NEAR) & (rights >= low - NEAR) & (bottoms <= y) & (tops > y)).tolist()
            gaps = [gap for gap in _gaps([blocks[index] for index in active]) if gap[1] >= low and gap[0] <= high]
            here = sorted(each for each in flats.get(y, ()) if each[0].left <= high and each[0].right >= low)
            open_cells[first:last] = _go_on(open_cells[first:last], gaps, y, here, cells)
        yield
    return Cells(cells, things)


def _among(cells: list[_Cell], low: float, high: float) -> tuple[int, int]:
    """The slice of cells, which are side by side, that an interval touches."""
    return bisect_left(cells, low, key=lambda cell: cell.right), bisect_right(cells, high, key=lambda cell: cell.left)


def _stretches(cells: list[_Cell], boxes: list[Block | Thing]) -> list[Interval]:
    """The boxes with the cells beside them, joined where those meet."""
    found: list[Interval] = []
    for low, high in sorted((box.left - NEAR, box.right + NEAR) for box in boxes):
        first, last = _among(cells, low, high)
        if first < last:
            low, high = min(low, cells[first].left), max(high, cells[last - 1].right)
        if found and low <= found[-1][1] + 2 * NEAR:
            before = found.pop()
            low, high = min(low, before[0]), max(high, before[1])
        found.append((low, high))
    return found


_Gap = tuple[float, float, tuple[bool, bool]]


def _go_on(
    lower: list[_Cell], gaps: list[_Gap], y: float, flats: list[tuple[Thing, int]], cells: list[_Cell]
) -> list[_Cell]:
    """The cells for these gaps: those from below that are unchanged, and new ones, which are added to `cells`."""
    barriers = [(flat.left + SAME, flat.right - SAME) for flat, _ in flats if flat.kind == "one_way"]
    before, upper, made = {(cell.left, cell.right, cell.walls): cell for cell in lower}, [], len(cells)
    for gap in gaps:
        floors = [(f.left, f.right, n) for f, n in flats if f.kind == "flat" and f.left <= gap[1] and f.right >= gap[0]]
        if gap in before and not floors:
            upper.append(before.pop(gap))
        else:
            upper.append(cell := _Cell(len(cells), *gap, y))
            cell.floors = floors
            cells.append(cell)
    for under in before.values():
        under.top = y
        for over in cells[made:]:
            if (left := max(under.left, over.left)) <= (right := min(under.right, over.right)):
                under.above.append((left, right, over.number))
                over.below += [(low, high, under.number) for low, high in without(left, right, barriers)]
    return upper


def _gaps(blocks: list[Block]) -> list[_Gap]:
    """The gaps between blocks, which must be in order of their left sides."""
    gaps, reached, wall = [], -math.inf, False
    for index, block in enumerate(blocks):
        if block.left > reached:
            same = blocks[index : bisect_right(blocks, block.left + SAME, index, key=lambda other: other.left)]
            gaps.append((reached, block.left, (wall, any(other.walls[0] for other in same))))
        if block.right > reached + SAME:
            reached, wall = block.right, block.walls[1]
        elif block.right > reached - SAME:
            wall = wall or block.walls[1]
    return [*gaps, (reached, math.inf, (wall, False))]


def inset(x: float, left: float, right: float, margin: float) -> float:
    """The nearest point to `x` that is `margin` in from both ends, or the middle if there is no room for that."""
    margin = min(margin, (right - left) / 2)
    return min(right - margin, max(left + margin, x))
