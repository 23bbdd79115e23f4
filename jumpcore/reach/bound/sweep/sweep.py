"""Carry intervals of x along arcs, from cell to cell, for many launches at once: first all rises, then all falls."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from jumpcore.design.steps import Steps
from jumpcore.limits import MAX_SWEEP_ROWS
from jumpcore.motion.tuning import Tuning
from jumpcore.reach.arrays import Column, groups, overlaps, reshuffled, stack, take, where
from jumpcore.reach.bound.arcs.holds import Band
from jumpcore.reach.bound.arcs.tables import ArcTables
from jumpcore.reach.bound.sweep.cones import Cones, merged
from jumpcore.reach.bound.sweep.touches import Air, Gates, Touches, TouchFinder
from jumpcore.reach.terrain.cells import NEAR, Cells
from jumpcore.reach.terrain.geometry import Box
from jumpcore.reach.terrain.surfaces import SAME
from jumpcore.reach.terrain.terrain import Terrain

_CROWD = 3  # Up to this many ways of one flight into a cell are kept apart, so that each can be followed back.


class TooManyRows(Exception):
    """A sweep would take too much memory. Fewer launches at once may do."""


class Start(NamedTuple):
    box: Box
    bands: Sequence[Band]
    away: int  # The direction from the wall that it leaves, if it leaves one.
    air_row: float  # 0, unless the air that it passes is wanted too.


class Swept(NamedTuple):
    touches: Touches
    air: Air
    gates: Gates


def sweep(tuning: Tuning, tables: ArcTables, terrain: Terrain, starts: Sequence[Start]) -> Steps[Swept]:
    floor = terrain.world.bottom  # Nothing is followed below this.
    work = _Sweep(tuning, tables, terrain.cells, floor, np.array([start.air_row for start in starts]))
    if not starts:
        return Swept(*work.finder.found(), Gates(*[np.zeros(0, np.intp)] * 5))
    cones = work.launched(starts)
    yield
    while len(cones.cell):
        cones = work.rise(cones)
        yield
    if work.peaks and floor > -np.inf:
        cones = stack(work.peaks)
        cones = take(cones._replace(flight=np.arange(len(cones.cell))), where(cones.top >= floor))
        depth = cones.top.max(initial=floor) - floor
        while len(cones.cell):
            yield
            yield from tables.reach_down(depth)  # Another job may have started the tables anew meanwhile.
            cones = work.fall(cones)
    return Swept(*work.finder.found(), stack(work.gates))


def joined(parts: Sequence[tuple[int, Swept]]) -> Swept:
    """One sweep made of several, each of which comes with the number of its first launch."""
    touches, gates, nodes = [], [], 0
    for first, (some, _, passed) in parts:
        touches.append(some._replace(launch=some.launch + first, before=some.before + nodes))
        gates.append(passed._replace(before=np.where(passed.before < 0, -1, passed.before + nodes)))
        nodes += len(passed.before)
    return Swept(stack(touches), parts[0][1].air, stack(gates))


def roomiest(swept: Swept, places: Column) -> Swept:
    """Keep only the roomiest way from each launch to each place or other thing. `places` has each thing's place."""
    touches, air, gates = swept
    place = np.append(places, [-1, -1])[touches.thing]
    room = touches.last - touches.first + touches.high - touches.low
    order, starts = groups(touches.launch, place, np.where(place < 0, touches.thing, 0), by=-room)
    touches, kept = take(touches, order[starts]), np.zeros(len(gates.before), bool)
    nodes = touches.before
    while len(nodes := nodes[nodes >= 0]):
        kept[nodes] = True
        nodes = gates.before[nodes]
    numbers = np.append(kept.cumsum() - 1, -1)
    gates = take(gates._replace(before=numbers[gates.before]), where(kept))
    return Swept(touches._replace(before=numbers[touches.before]), take(air, where(air.launch < 0)), gates)


class _Sweep:
    def __init__(self, tuning: Tuning, tables: ArcTables, cells: Cells, floor: float, air_rows: Column) -> None:
        self._tuning, self._tables, self._cells, self._floor = tuning, tables, cells, floor
        self.finder = TouchFinder(tuning, tables, cells, air_rows)
        self._limits = self.finder.limits
        self.peaks, self.gates, self._nodes = list[Cones](), list[Gates](), 0

    def launched(self, starts: Sequence[Start]) -> Cones:
        tables, cells, boxes = self._tables, self._cells, np.array([each.box for each in starts], float)
        bands: dict[int, list[tuple[int, int, int, bool]]] = {}
        for start in starts:
            if id(start.bands) not in bands:
                bands[id(start.bands)] = [
                    (tables.number(arc), tables.number(short), tables.recoil(arc.jump) if arc.sure else -1, arc.sure)
                    for arc, short in start.bands
                ]
        held = list(zip(*(column.tolist() for column in cells.holding(boxes)), strict=True))
        if 20 * sum(len(starts[launch].bands) for launch, _ in held) > MAX_SWEEP_ROWS:
            raise TooManyRows
        rows = [(n, cell, starts[n].away, *band) for n, cell in held for band in bands[id(starts[n].bands)]]
        launch, cell, away, arc, short, recoil, sure = np.array(rows, np.intp).reshape(-1, 7).T
        left, bottom, right, top = boxes[launch].T
        left, right = np.maximum(left, cells.left[cell]), np.minimum(right, cells.right[cell])
        run, zero, never = tables.facts(arc)[2], np.zeros(len(cell)), np.full(len(cell), np.inf)
        node = self._gates(np.full(len(cell), -1), zero, zero, left, right)
        return Cones(
            cell, zero, node, left, right, left, right, left, right, np.where(away > 0, left, -right), never,
            never.copy(), node, launch, arc, arc, short, np.maximum(bottom, cells.bottom[cell]),
            np.minimum(top, cells.top[cell]), run, tables.pace.at(run, zero), sure > 0, zero, zero,
            np.where(away != 0, recoil, -1), away, right - left,
        )  # fmt: skip

    def rise(self, cones: Cones) -> Cones:
        """Carry rising cones through one cell, and give those that leave it. Those that may turn go to `peaks`."""
        cells, tables, cones = self._cells, self._tables, self._limits.hemmed_in(cones)
        floor, ceiling, most = cells.bottom[cones.cell], cells.top[cones.cell], tables.facts(cones.arc)[0]
        lowest, highest = cones.bottom + tables.facts(cones.short)[0], cones.top + most
        earliest, leaves = self.finder.times(cones, ceiling, ceiling, falling=False)
        top = np.minimum(ceiling, highest)
        self.finder.look(cones, leaves, np.maximum(floor, cones.bottom), top, falling=False)
        turns = where(lowest <= ceiling)
        self._peak(take(cones, turns), np.maximum(lowest, floor)[turns], top[turns])

        out = where((highest >= ceiling - SAME) & (most > 0))
        cones, earliest, leaves = take(cones, out), earliest[out], leaves[out]
        low, high, run = self._limits.span(cones, earliest, leaves)
        when, there = (earliest, leaves, run), (low, np.where(low > high + NEAR, -np.inf, high))
        return stack([self._upwards(cones, when, there), *self._bumped(cones, when, there)])

    def fall(self, cones: Cones) -> Cones:
        """Carry falling cones through one cell."""
        cells, cones = self._cells, self._limits.hemmed_in(cones)
        floor = cells.bottom[cones.cell]
        bottom = np.maximum(floor, self._floor)
        earliest, leaves = self.finder.times(cones, bottom, bottom, falling=True)
        self.finder.look(cones, leaves, bottom, np.minimum(cells.top[cones.cell], cones.top), falling=True)
        low, high, run = self._limits.span(cones, earliest, leaves)
        high[(low > high + NEAR) | (floor < self._floor)] = -1e300
        self.finder.floors(cones, low, high, leaves, run)
        row, way = cells.below.meeting(cones.cell, low, high)
        cones, order = reshuffled(cones, row)
        row, way = row[order], way[order]
        left, right = cells.below.left[way], cells.below.right[way]
        cones = self._passed(cones, left, right, (earliest[row], leaves[row], run[row]))
        cones = cones._replace(cell=cells.below.number[way])
        return self._thinned(cones, np.maximum(left, low[row]), np.minimum(right, high[row]))

    def _peak(self, cones: Cones, bottom: Column, top: Column) -> None:
        """Keep cones that turn between these heights, for the fall. Their timing is no longer exact."""
        tables = self._tables
        first = tables.facts(cones.short)[1]
        pace = np.where(cones.sure, tables.pace.at(cones.run, first, -1), cones.pace)
        so_far, spread = tables.run.at(cones.run, first), pace * first
        steady_low = np.where(cones.sure, cones.low - so_far + spread, cones.steady_low)
        steady_high = np.where(cones.sure, cones.high + so_far - spread, cones.steady_high)
        since, sure = np.where(cones.sure, first, cones.since), np.zeros(len(top), bool)
        self.peaks.append(
            cones._replace(
                time=first, steady_low=steady_low, steady_high=steady_high, bottom=bottom, top=top, pace=pace,
                sure=sure, since=since,
            )
        )  # fmt: skip

    def _upwards(self, cones: Cones, when: tuple[Column, ...], there: tuple[Column, Column]) -> Cones:
        cells, allowance, (low, high) = self._cells, self._tuning.character.corner_correction or 0.0, there
        row, way = cells.above.meeting(cones.cell, low - allowance, high + allowance)
        left, right, cones = cells.above.left[way], cells.above.right[way], take(cones, row)
        when, low, high = tuple(column[row] for column in when), low[row], high[row]
        if allowance:  # Corner correction moves the character aside at the start of a tick, before the tick's move.
            stride, spread = cones.pace * self._tuning.dt, cones.pace * when[0]
            so_far = self._tables.run.at(cones.run, np.where(cones.sure, when[0], cones.since), -1)
            rightwards = np.where(left > cells.left[cones.cell], allowance, 0.0)
            leftwards = np.where(right < cells.right[cones.cell], allowance, 0.0)

            def moved(limit: Column, most: Column, edge: Column) -> Column:
                found: Column = np.maximum(limit, np.minimum(limit + most, edge + stride))
                return found

            back = np.where(cones.away > 0, leftwards * (low > right - stride), rightwards * (high < left + stride))
            cones = cones._replace(
                low=-moved(-cones.low, leftwards, -right - so_far),
                high=moved(cones.high, rightwards, left - so_far),
                steady_low=-moved(-cones.steady_low, leftwards, -right - spread),
                steady_high=moved(cones.steady_high, rightwards, left - spread),
                base=cones.base - back,
                width=cones.width + back,
            )
            low, high, when = low - leftwards, high + rightwards, (*when[:2], when[2] + allowance * (high < left))
        cones = self._passed(cones, left, right, when)._replace(cell=cells.above.number[way])
        return self._thinned(cones, np.maximum(left, low), np.minimum(right, high))

    def _bumped(self, cones: Cones, when: tuple[Column, ...], there: tuple[Column, Column]) -> list[Cones]:
        """The falls from a ceiling. A jump whose later phase rises again is started lower, so that its top is there."""
        cells, tables = self._cells, self._tables
        row, ceiling = cells.ceilings.meeting(cones.cell, *there)
        if not len(row):
            return []
        left, right, (earliest, latest, run) = cells.ceilings.left[ceiling], cells.ceilings.right[ceiling], when
        cones = self._passed(take(cones, row), left, right, (earliest[row], latest[row], run[row]))
        slow, start, bumped_run = tables.bumped(cones.arc, cones.time, latest[row])
        since, run = np.where(cones.sure, cones.time, cones.since), np.where(cones.sure, bumped_run, cones.run)
        shift = tables.run.at(cones.run, since) - tables.run.at(run, since)
        top = cells.top[cones.cell]
        cones = cones._replace(
            time=np.zeros(len(row)), low=cones.low - shift, high=cones.high + shift,
            steady_low=np.maximum(left, there[0][row]), steady_high=np.minimum(right, there[1][row]), arc=slow,
            short=slow, bottom=np.maximum(cells.bottom[cones.cell], top - tables.facts(slow)[0]), top=top, run=run,
            pace=tables.pace.at(run, since, -1), sure=np.zeros(len(row), bool), since=since, delay=cones.delay + start,
            flight=cones.node, recoil=cones.recoil | 1,
        )  # fmt: skip
        return [merged(cones, cones.launch, ceiling, slow, by=cones.steady_low - cones.steady_high)]

    def _passed(self, cones: Cones, left: Column, right: Column, when: tuple[Column, ...]) -> Cones:
        earliest, latest, run = when
        node = self._gates(cones.node, cones.delay + latest, run, left, right)
        return self._limits.through(cones, left, right, earliest, run)._replace(node=node)

    def _gates(self, *columns: Column) -> Column:
        self.gates.append(Gates(*columns))
        self._nodes += len(columns[0])
        if self._nodes + 3 * self.finder.rows > MAX_SWEEP_ROWS:  # A touch has three times the columns of a gate.
            raise TooManyRows
        return np.arange(self._nodes - len(columns[0]), self._nodes)

    def _thinned(self, cones: Cones, low: Column, high: Column) -> Cones:
        """Join the cones of one flight that crowd into one cell. Each solid splits them, so they would multiply."""
        key = cones.flight.astype(np.int64) * len(self._cells.top) + cones.cell
        in_order = np.sort(key, kind="stable")
        crowded = in_order[_CROWD:][in_order[_CROWD:] == in_order[:-_CROWD]]
        if not len(crowded):
            return cones
        many = crowded[np.minimum(len(crowded) - 1, crowded.searchsorted(key))] == key
        some = where(many)
        joined = merged(take(cones, some), overlaps(low[some], high[some], key[some]), by=(low - high)[some])
        return stack([take(cones, where(~many)), joined])
