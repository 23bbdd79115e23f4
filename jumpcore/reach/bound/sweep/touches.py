"""What flights may meet within their cells: floors, walls, ladders, slopes and openings, and the air itself."""

from typing import NamedTuple

import numpy as np

from jumpcore.motion.tuning import Tuning
from jumpcore.reach.arrays import Column, ranges, stack, take, where
from jumpcore.reach.bound.arcs.tables import ArcTables
from jumpcore.reach.bound.sweep.cones import ConeLimits, Cones
from jumpcore.reach.terrain.cells import NEAR, Cells

LEFT_WALL, RIGHT_WALL = -2, -1


class Gates(NamedTuple):
    """The ways that flights have passed through, from cell to cell."""

    before: Column  # −1 after the launch, which is a gate too.
    time: Column  # The latest, since the launch.
    run: Column
    left: Column
    right: Column


class Touches(NamedTuple):
    launch: Column
    thing: Column  # The index of the thing, or `LEFT_WALL` or `RIGHT_WALL`.
    arc: Column  # What was launched.
    before: Column  # This column and the next four are those of a gate, since a touch ends a way.
    time: Column
    run: Column
    left: Column
    right: Column
    low: Column  # The part of the thing that can be met.
    high: Column
    bottom: Column
    top: Column
    cell: Column
    slow: Column  # The slowest fall from there, if what it meets can take its speed; else −1.
    first: Column  # The launch was between `first` and `last` along x.
    last: Column
    plain: Column  # Whether the flight is still on the arc that it set off on.


class Air(NamedTuple):
    launch: Column
    cell: Column
    row: Column
    left: Column
    bottom: Column
    right: Column
    top: Column


class TouchFinder:
    def __init__(self, tuning: Tuning, tables: ArcTables, cells: Cells, air_rows: Column) -> None:
        """For each launch with an air row other than 0, all the air that it passes is noted, in rows of that height."""
        self._tables, self._cells, self._air_rows = tables, cells, air_rows
        self.limits, walls = ConeLimits(tables, cells, tuning), tuning.character.walls
        self._uses_walls, self._reach = tables.wall_reach is not None, (tables.wall_reach or 0.0) + 1e-4
        self._slides = bool(walls.slide_speed)
        self._plumb = not cells.thing_slanted.any()
        self.lag = tuning.dt / 4 if tuning.exact else 0.0
        """The time by which the true curve of a fall may be later than its straight pieces."""
        self._idle = not (self._uses_walls or len(cells.things.left) or air_rows.any())
        self._touches = [Touches(*[np.zeros(0, np.intp)] * 17)._replace(plain=np.zeros(0, bool))]
        self._air = [Air(*[np.zeros(0, np.intp)] * 7)]
        self.rows = 0
        """The rows of touches and of air that have been noted so far."""

    def found(self) -> tuple[Touches, Air]:
        return stack(self._touches), stack(self._air)

    def times(self, cones: Cones, low: Column, high: Column, falling: bool) -> tuple[Column, Column]:
        """The earliest and the latest that the cones can be between two heights."""
        tables = self._tables
        if falling:
            first, last = tables.fall.at_both((cones.short, cones.bottom - high), (cones.arc, cones.top - low))
            return first, last + self.lag
        rise = high - cones.bottom
        first, last = tables.rise.at_both((cones.arc, low - cones.top), (cones.short, rise))
        return first, np.where(rise >= tables.facts(cones.short)[0], tables.facts(cones.arc)[1], last)

    def floors(self, cones: Cones, low: Column, high: Column, time: Column, run: Column) -> None:
        """Note the floors that the cones may meet at the bottom of their cells, between `low` and `high` along x."""
        cells = self._cells
        row, span = cells.floors.meeting(cones.cell, low - NEAR, high + NEAR)
        if len(row):
            cell = cones.cell[row]
            ends = np.maximum(cells.floors.left[span], cells.left[cell])
            there = ends, np.minimum(cells.floors.right[span], cells.right[cell]), low[row], high[row]
            heights = cells.bottom[cell], cells.bottom[cell]
            self._note(cones, row, cells.floors.number[span], (time[row], run[row]), there, heights)

    def look(self, cones: Cones, leaves: Column, bottom: Column, top: Column, falling: bool) -> None:
        """Note what the cones may meet within their cells, between these heights."""
        if self._idle:
            return
        low, high, _ = self.limits.span(cones, cones.time, leaves)
        low, high, cells = low - self._reach, high + self._reach, self._cells
        row, span = cells.things.meeting(cones.cell, low, high)
        thing = cells.things.number[span]
        under, over = np.maximum(bottom[row], cells.thing_bottom[thing]), np.minimum(top[row], cells.thing_top[thing])
        if len(met := where(under <= over + NEAR)):
            heights = np.minimum(under, over)[met], over[met]
            self._things(take(cones, row[met]), span[met], heights, leaves[row[met]], falling)
        if self._uses_walls:
            for side, x, real in ((-1, cells.left, cells.left_wall), (1, cells.right, cells.right_wall)):
                x = x[cones.cell]
                if len(met := where(real[cones.cell] & (low <= x) & (x <= high))):
                    self._wall(take(cones, met), side, x[met], (bottom[met], top[met]), leaves[met], falling)
        if len(noted := where(self._air_rows[cones.launch] > 0)):
            size = self._air_rows[cones.launch[noted]]
            first, last = (np.floor(height[noted] / size).astype(np.intp) for height in (bottom, top))
            each, number = ranges(first, np.maximum(0, last - first + 1))
            row, some = noted[each], take(cones, noted[each])
            under, over = np.maximum(bottom[row], number * size[each]), np.minimum(top[row], (number + 1) * size[each])
            left, right, *_ = self._within(some, under, over, leaves[row], falling)
            self.rows += len(row) // 2
            self._air.append(take(Air(some.launch, some.cell, number, left, under, right, over), left <= right + NEAR))

    def _within(self, cones: Cones, low: Column, high: Column, leaves: Column, falling: bool) -> tuple[Column, ...]:
        """The cones' `span` while they are between two heights, and the earliest and the latest time of that."""
        first, last = self.times(cones, low, high, falling)
        first = np.maximum(first, cones.time)
        last = np.maximum(first, np.minimum(last, leaves))
        return *self.limits.span(cones, first, last), first, last

    def _things(
        self, cones: Cones, span: Column, heights: tuple[Column, Column], leaves: Column, falling: bool
    ) -> None:
        spans = self._cells.things
        thing, left, right = spans.number[span], spans.left[span], spans.right[span]
        low, high, run, first, last = self._within(cones, *heights, leaves, falling)
        slanted = self._cells.thing_slanted[thing]
        slack = np.where(slanted, self._reach, NEAR)
        met = (low <= high + NEAR) & (left <= high + slack) & (right >= low - slack)
        slow = np.full(len(thing), -1)
        if len(some := where(met & slanted)):
            slow[some] = self._tables.slowed(cones.arc[some], first[some], stopped=False)
        row = where(met)
        there = left[row], right[row], low[row], high[row]
        self._note(cones, row, thing[row], (last[row], run[row]), there, (heights[0][row], heights[1][row]), slow[row])

    def _wall(
        self, cones: Cones, side: int, x: Column, heights: tuple[Column, Column], leaves: Column, falling: bool
    ) -> None:
        tables, time = self._tables, self.limits.time_to(cones, x - side * self._reach, side)
        row = where(time <= leaves + 1e-9)
        time, arc, x, bottom, top, slow = time[row], cones.arc[row], x[row], heights[0][row], heights[1][row], None
        if falling:
            top = np.maximum(bottom, np.minimum(top, cones.top[row] - tables.depth.at(arc, time - self.lag, -1)))
            slow = tables.slowed(arc, time, stopped=True) if self._slides else None
            if slow is not None and self._plumb and ((sunk := tables.sunk(arc)) >= 0).any():
                # What is below where its fall began has no hover left.
                start = np.where(sunk < 0, -np.inf, cones.bottom[row])
                upper, lower = where(top >= start - NEAR), where(bottom < start - NEAR)
                start, both = np.clip(start, bottom, top), np.append(upper, lower)
                bottom, top = np.append(start[upper], bottom[lower]), np.append(top[upper], start[lower])
                row, time, x, slow = row[both], time[both], x[both], np.append(slow[upper], sunk[lower])
        else:
            time = leaves[row]
        when = time, tables.run.at(cones.run[row], cones.delay[row] + time)
        self._note(cones, row, np.full(len(row), RIGHT_WALL - (side < 0)), when, (x, x, x, x), (bottom, top), slow)

    def _note(
        self,
        cones: Cones,
        row: Column,
        thing: Column,
        when: tuple[Column, Column],
        there: tuple[Column, Column, Column, Column],
        heights: tuple[Column, Column],
        slow: Column | None = None,
    ) -> None:
        (time, run), (left, right, low, high), launched = when, there, cones.launched[row]
        self.rows += len(row)
        self._touches.append(
            Touches(
                cones.launch[row], thing, launched, cones.node[row], cones.delay[row] + time, run, left, right,
                np.maximum(low, left), np.minimum(high, right), *heights, cones.cell[row],
                np.full(len(row), -1) if slow is None else slow,
                np.maximum(cones.first[row], left - run), np.minimum(cones.last[row], right + run),
                cones.arc[row] == launched,
            )
        )  # fmt: skip
