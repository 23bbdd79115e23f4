"""A library's arcs by number, as graphs that NumPy reads for many flights at once."""

import math
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import accumulate

import numpy as np

from jumpcore.model import Jump
from jumpcore.reach.arrays import Column, Graphs, groups
from jumpcore.reach.bound.arcs.arc import Arc, runs_of
from jumpcore.reach.bound.arcs.library import ArcLibrary
from jumpcore.reach.bound.arcs.recoil import has_recoil, recoil_of


class ArcTables:
    """A "run" is the furthest that a flight can have gone sideways. Each arc has one, and so has each bumped jump."""

    def __init__(self, library: ArcLibrary) -> None:
        self._library, self.arcs = library, list[Arc]()
        reaches = (ability.wall_reach(library.fastest * library.tuning.dt) for ability in library.abilities)
        self.wall_reach = max((reach for reach in reaches if reach is not None), default=None)
        """How far from a wall any ability acts, if one acts at walls."""
        self._numbers: dict[Arc, int] = {}
        self._facts: list[tuple[float, float, int]] = []
        self._columns: Column = np.zeros((3, 0))
        self.rise, self.fall, self.depth = Graphs(), Graphs(), Graphs()
        """For each arc: when it rises to a height, when it has fallen to a depth, and its depth at a time."""
        self._deepest, self._fallen = 0.0, 0
        self.run, self.run_time, self.pace = Graphs(), Graphs(), Graphs()
        """For each run: the distance for a time, the time for a distance, and the greatest speed from a time on."""
        self._moment = Graphs()
        self._bumped, self._slowed, self._bumped_run = cache(self._bump), cache(self._slow), cache(self._run_after_bump)
        self.least, self.from_rest, self.back, self.back_from_rest = Graphs(), Graphs(), Graphs(), Graphs()
        """For each recoil: its two distances for a time, and the time by which each has come back from its furthest."""
        self.recoils: list[tuple[float, float, float]] = []
        """For each recoil: its furthest from the wall, when that is, and when the character can first steer."""
        self._recoils: dict[Jump, int] = {}

    def number(self, arc: Arc) -> int:
        if arc not in self._numbers:
            self._numbers[arc] = self.rise.add(arc.heights[: arc.peak + 1], arc.times[: arc.peak + 1])
            self._moment.add(arc.times, range(len(arc.times)))
            self._facts.append((arc.top, arc.top_time, self._add_run(arc.times, arc.paces)))
            self.arcs.append(arc)
        return self._numbers[arc]

    def facts(self, arc: Column) -> tuple[Column, Column, Column]:
        """Each arc's top, the time of that top, and the number of its run."""
        if self._columns.shape[1] < len(self._facts):
            self._columns = np.array(self._facts).T.copy()
        top, time, run = self._columns
        return top[arc], time[arc], run.astype(np.intp)[arc]

    def reach_down(self, depth: float) -> Iterator[None]:
        """Work out the falls to this depth. Below it they go on at a steady speed, which is slower than the truth."""
        if depth > self._deepest:
            self.fall, self.depth, self._deepest, self._fallen = Graphs(), Graphs(), 1.1 * depth, 0
        while self._fallen < len(self.arcs):  # Another job may go on with it during a pause.
            arc = self.arcs[self._fallen]
            if arc.capped_from == math.inf:
                arc.down_by(self._deepest)
            times, speed = arc.times[arc.peak :], max(1e-9, arc.last_speed)
            self.fall.add(arc.depths, times, 1 / speed)
            self.depth.add([0.0, *times], [0.0, *arc.depths], speed)
            self._fallen += 1
            yield

    def recoil(self, jump: Jump | None) -> int:
        """The number of a jump's recoil, or −1 for none. It is even, and the next is the recoil after a ceiling."""
        library = self._library
        if jump is None or not has_recoil(jump) or library.rules.has_depth or library.tuning.horizontal_drag:
            return -1
        if jump not in self._recoils:
            self._recoils[jump], dt, fastest = len(self.recoils), library.tuning.dt, library.fastest
            for starts in (library.phase_starts[jump], None):
                least, from_rest, locked = recoil_of(library.rules.tuning, jump, starts)
                times, turn = np.arange(len(least)) * dt, least.index(max(least))
                self.least.add(times, least, -fastest)
                self.from_rest.add(times, from_rest, -fastest)
                self.back.add(least[turn] - np.array(least[turn:]), times[turn:], 1 / fastest)
                self.back_from_rest.add(-np.array(from_rest), times, 1 / fastest)
                self.recoils.append((least[turn], turn * dt, locked * dt))
        return self._recoils[jump]

    def bumped(self, arc: Column, earliest: Column, latest: Column) -> tuple[Column, Column, Column]:
        """The slowest fall from a ceiling that is met between these times, its latest start, and its run."""
        first = self._moment_at(arc, earliest)
        slow, start, run = _once_each(self._bumped, arc, first, np.maximum(first, self._moment_at(arc, latest))).T
        return slow.astype(np.intp), np.minimum(start, latest), run.astype(np.intp)

    def slowed(self, arc: Column, time: Column, stopped: bool) -> Column:
        """The slowest fall after a slanted wall has taken the upward speed or, if `stopped`, a wall all the speed."""
        return _once_each(partial(self._slowed, stopped), arc, self._moment_at(arc, time)).astype(np.intp)

    def sunk(self, arc: Column) -> Column:
        """For a fall that starts by hovering, the slowest fall from a wall once that is over. For any other, −1."""
        return _once_each(self._sink, arc).astype(np.intp)

    def _moment_at(self, arc: Column, time: Column) -> Column:
        return self._moment.at(arc, time - 1e-9, -1).astype(np.intp)

    def _sink(self, number: int) -> int:
        later = self._library.slowest_falls.after_hovering(self.arcs[number])
        return -1 if later is None else self.number(later)

    def _slow(self, stopped: bool, number: int, moment: int) -> int:
        arc = self.arcs[number]
        pace = 0.0 if stopped else max(arc.paces[max(0, moment - 1) :])
        return self.number(self._library.slowest_falls.after(arc.jump, arc.stages[moment], pace))

    def _bump(self, number: int, first: int, last: int) -> tuple[int, float, int]:
        arc, library, pace = self.arcs[number], self._library, self._library.fastest
        slow, start = library.slowest_falls.after(arc.jump, arc.stages[first], pace), math.inf
        if slow.top == 0 and (hover := slow.down_by(0.0)) > library.tuning.dt * 1.5:
            # A later bump has less of a weightless phase left, so it need not end later.
            # A stepped fall counts the tick of its bump, which may be the next if that comes at a tick's very end.
            exact = library.tuning.exact
            start = -hover + max(
                arc.times[n + exact] + library.slowest_falls.after(arc.jump, arc.stages[n], pace).down_by(0.0)
                for n in range(first, min(last + 2 - exact, len(arc.stages), len(arc.times) - exact))
            )
        return self.number(slow), start, self._bumped_run(arc.jump) if arc.jump else -1

    def _run_after_bump(self, jump: Jump) -> int:
        paces = self._library.bumped_paces(jump)
        return self._add_run([n * self._library.tuning.dt for n in range(len(paces))], paces)

    def _add_run(self, all_times: list[float], paces: list[float]) -> int:
        changes = [n for n, pace in enumerate(paces) if n == 0 or pace != paces[n - 1]]
        times, paces = [all_times[n] for n in changes], [paces[n] for n in changes]
        runs, most = runs_of(times, paces), list(accumulate(reversed(paces), max))[::-1]
        self.run_time.add(runs, times, 1 / max(1e-30, paces[-1]))
        self.pace.add(np.repeat(times, 2)[1:], np.repeat(most, 2)[:-1])  # A staircase.
        return self.run.add(times, runs, paces[-1])


def _once_each(function: Callable[..., object], *keys: Column) -> Column:
    """The function's result for each row of keys. Equal rows share one call."""
    order, starts = groups(*keys)
    results = np.array([function(*key) for key in zip(*(key[order[starts]].tolist() for key in keys), strict=True)])
    found = np.empty((len(order), *results.shape[1:]))
    found[order] = results.repeat(np.append(starts[1:], len(order)) - starts, 0)
    return found
