"""How far sideways the feet can be at each time along an arc. That spreads out from the launch like a cone.

The stick is taken to turn the character at once, except after a wall jump, so a cone holds all that steering can give.

An arc's timing is exact, or `sure`, only while it first rises. After that the arc is the slowest possible fall. A real
fall may be faster, but at a steady horizontal speed a slower fall can go wherever a faster one can. So each side of a
cone has two limits, and the tighter one counts. The first goes by the time since the launch, with extra speed fading.
The second goes by the arc's own time, at a steady speed.

Here a "pace" is the greatest horizontal speed, and a "run" is the greatest horizontal distance so far.
"""

from typing import NamedTuple

import numpy as np

from jumpcore.motion.tuning import Tuning
from jumpcore.reach.arrays import Column, groups, take, where
from jumpcore.reach.bound.arcs.tables import ArcTables
from jumpcore.reach.terrain.cells import Cells


class Cones(NamedTuple):
    """Flights, each as it comes into a cell."""

    cell: Column
    time: Column  # The earliest, by the arc's own time.
    node: Column  # The last gate that it passed.
    low: Column  # By the first limit, the feet are between `low` − run and `high` + run.
    high: Column
    steady_low: Column  # By the second, they are between these two, widened by `pace` × the arc's time.
    steady_high: Column
    first: Column  # The launch was between `first` and `last` along x.
    last: Column
    base: Column  # For a wall jump, the x of the launch times `away`.
    room: Column  # For a wall jump, the distance to the nearest other wall that may have stopped it.
    freed: Column  # The earliest time at which it could set off back from that wall.

    flight: Column  # Cones that differ only in the columns above share this number.
    launch: Column
    launched: Column  # The arc that it set off on.
    arc: Column  # The longest hold of a band.
    short: Column  # The shortest hold of that band.
    bottom: Column  # The heights that it started from or, once it falls, those of its top.
    top: Column
    run: Column
    pace: Column
    sure: Column
    since: Column  # Unless it is `sure`, the earliest time after the launch at which this arc began.
    delay: Column  # The latest such time.
    recoil: Column  # −1 for none.
    away: Column
    width: Column  # The width of the box that it started from.


_LEAST = ("time", "low", "steady_low", "first", "base", "room", "freed", "bottom", "since")
_MOST = ("high", "steady_high", "last", "top", "pace", "delay", "width")


class ConeLimits:
    def __init__(self, tables: ArcTables, cells: Cells, tuning: Tuning) -> None:
        self._tables, self._cells, self._dt = tables, cells, tuning.dt
        # The button must come up before it can jump off a wall again, unless there is another for that.
        self._rejump_time = tuning.dt * (1 if tuning.character.walls.dodge else 2)

    def span(self, cones: Cones, earliest: Column, latest: Column) -> tuple[Column, Column, Column]:
        """The least and the greatest x in the cell at any time between these two, and the run by the later one."""
        tables, left, right = self._tables, self._cells.left[cones.cell], self._cells.right[cones.cell]
        run, spread = tables.run.at(cones.run, cones.delay + latest), cones.pace * latest
        low = np.maximum(left, np.maximum(cones.low - run, cones.steady_low - spread))
        high = np.minimum(right, np.minimum(cones.high + run, cones.steady_high + spread))
        if tables.recoils and len(off := where(cones.recoil >= 0)):
            # The least distance from the wall grows and then shrinks, so it is least at one end of the time.
            recoil, away, end = cones.recoil[off], cones.away[off], (cones.delay + latest)[off]
            start = np.where(cones.sure, earliest, cones.since)[off]
            least = np.minimum(tables.least.at(recoil, start, -1), tables.least.at(recoil, end))
            stopped = cones.room[off] + tables.from_rest.at(recoil, end - cones.freed[off])
            edge = (cones.base[off] + np.minimum(least, stopped)) * away
            low[off] = np.where(away > 0, np.maximum(low[off], np.minimum(edge, right[off])), low[off])
            high[off] = np.where(away < 0, np.minimum(high[off], np.maximum(edge, left[off])), high[off])
        return low, high, run

    def hemmed_in(self, cones: Cones) -> Cones:
        """Note the walls that may stop a wall jump on its way out, since it can then come back sooner."""
        tables, cells = self._tables, self._cells
        if not tables.recoils or not len(off := where(cones.recoil >= 0)):
            return cones
        _, turn, locked = np.array(tables.recoils)[cones.recoil[off]].T
        cell, run, width = cones.cell[off], cones.run[off], cones.width[off]
        room = np.maximum(0.0, np.where(cones.away[off] > 0, cells.right[cell], -cells.left[cell]) - cones.base[off])
        early = np.where(cones.sure, cones.time, cones.since)[off] < turn
        near = where(early & (room < tables.run.at(run, turn) + width) & (room < cones.room[off]))
        ticks = np.floor(tables.run_time.at(run[near], room[near] - width[near], -1) / self._dt)
        cones.room[off[near]] = room[near]
        cones.freed[off[near]] = np.minimum(cones.freed[off[near]], np.maximum(locked[near], ticks * self._dt))
        return cones

    def time_to(self, cones: Cones, x: Column, side: int) -> Column:
        """The earliest time, by the arc's own, at which the feet can be at `x`, which lies to that side."""
        tables, dt = self._tables, self._dt
        gap, steady = (x - cones.high, x - cones.steady_high) if side > 0 else (cones.low - x, cones.steady_low - x)
        time = tables.run_time.at(cones.run, gap, -1)
        if tables.recoils and len(off := where((cones.recoil >= 0) & (cones.away == -side))):
            recoil, out = cones.recoil[off], -side * x[off] - cones.base[off]
            soonest = np.maximum(np.where(cones.sure, cones.time, cones.since)[off], time[off])
            soonest = np.maximum(soonest, self._rejump_time)
            back = tables.back.at(recoil, np.array(tables.recoils)[recoil, 0] - out, -1)
            room = np.minimum(cones.room[off], 1e30) - out
            after_a_stop = cones.freed[off] + tables.back_from_rest.at(recoil, room, -1)
            back = np.minimum(back, np.where(room > 0, after_a_stop, 0))
            gone = tables.least.at(recoil, soonest, -1) > out
            time[off] = np.ceil(np.where(gone, np.maximum(soonest, back), soonest) / dt - 1e-6) * dt
        found: Column = np.maximum(np.maximum(cones.time, time - cones.delay), steady / np.maximum(cones.pace, 1e-30))
        return found

    def through(self, cones: Cones, left: Column, right: Column, earliest: Column, run: Column) -> Cones:
        """The cones narrowed by a gap from `left` to `right`, which they pass at `earliest` or later."""
        spread = cones.pace * earliest
        cones = cones._replace(
            time=earliest,
            steady_low=np.maximum(cones.steady_low, left + spread),
            steady_high=np.minimum(cones.steady_high, right - spread),
            first=np.maximum(cones.first, left - run),
            last=np.minimum(cones.last, right + run),
        )
        if not cones.sure.any():
            return cones
        so_far = np.where(cones.sure, self._tables.run.at(cones.run, earliest, -1), -np.inf)
        return cones._replace(low=np.maximum(cones.low, left + so_far), high=np.minimum(cones.high, right - so_far))


def merged(cones: Cones, *keys: Column, by: Column) -> Cones:
    """One cone for each set of equal keys, wide enough for all of them. It keeps the gates of the least `by`."""
    order, starts = groups(*keys, by=by)
    if len(starts) == len(order):
        return cones
    least = {name: np.minimum.reduceat(getattr(cones, name)[order], starts) for name in _LEAST}
    most = {name: np.maximum.reduceat(getattr(cones, name)[order], starts) for name in _MOST}
    return take(cones, order[starts])._replace(**least, **most)
