"""Why a place is out of reach, and by how much. It only explains: the verdict is the bound's."""

import math
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, reduce
from typing import Literal, NamedTuple

import numpy as np

from jumpcore.design.numbers import figure
from jumpcore.model import Jump
from jumpcore.reach.arrays import Column
from jumpcore.reach.bound.arcs.arc import Arc
from jumpcore.reach.bound.bound import Bound
from jumpcore.reach.bound.launch import Launch, Move

_DEPTHS = 257  # The depths at which the run of a chain of moves is worked out.
_SHARES = np.linspace(0, 1, 65)[:, None]  # The square roots of the shares of a fall that come before the next move.


class Shortfall(NamedTuple):
    kind: Literal["high", "far", "blocked"]
    amount: float = 0.0

    def text(self, units: str) -> str:
        if self.kind == "blocked":
            return "a wall, a ceiling, a hazard or another surface is in the way"
        short = figure(round(self.amount, 1) if units == "px" and self.amount >= 0.1 else self.amount)
        return f"{short.rstrip('0').rstrip('.') if '.' in short else short} {units} too {self.kind}"


class Shortfalls:
    """A miss is measured in open air, for the best launch followed by every move in the air at its best moment."""

    def __init__(self, bound: Bound) -> None:
        self._bound = bound
        moves = [ability.air_moves() for ability in reversed(bound.library.abilities)]
        self._flies, self._in_air = None in moves, [move for some in moves for move in some or ()]
        self._top, self._run = cache(self._top_of), cache(self._run_of)  # Many launches differ only in where they are.
        self._lift = math.fsum(self._top(jump) for jump in self._in_air)
        self._chain = cache(self._chain_of)

    def to(self, end: int, start: int, launches: Iterable[Launch]) -> Shortfall:
        """The `launches` are those that follow from the surface at `start`."""
        if self._flies:
            return Shortfall("blocked")
        own, goal = self._bound.terrain.bounds_of(start), self._bound.terrain.bounds_of(end)
        bottom = goal.bottom - self._bound.character.height * self._can_grab(end)
        misses = []  # For each launch, by how much the goal is too high and too far.
        for launch in (launch for launch in launches if self._heads_for(end, launch)):
            spare, gap = self._highest(launch) - bottom, max(goal.left - launch.box.right, launch.box.left - goal.right)
            misses.append((-spare, gap - self._run(launch.what, spare)))
        if not misses:  # The character can only walk.
            return Shortfall("high", bottom - own.top) if bottom > own.top else Shortfall("blocked")
        if (high := min(high for high, _ in misses)) > 0:  # If the goal is too far as well, the greater miss is named.
            surface = self._bound.terrain.surfaces[start]
            far = min(*(far for _, far in misses), max(goal.left - surface.right, surface.left - goal.right))
            return Shortfall("high", high) if high >= far else Shortfall("far", far)
        # A far launch, such as one from a ladder, may be high enough while a near one only just fails to be.
        far = min(far for high, far in misses if high <= 0)
        if (high := min((high for high, far in misses if high > 0 >= far), default=math.inf)) < far:
            return Shortfall("high", high)
        return Shortfall("far", far) if far > 0 else Shortfall("blocked")

    def just_too_high(self, start: int, launches: Sequence[Launch], by: float) -> set[int]:
        """The surfaces that would be in range from the one at `start` if they were up to this much lower."""
        terrain, tops = self._bound.terrain, {launch: self._highest(launch) for launch in launches}
        heights, levels = [terrain.bounds_of(end).bottom for end in range(len(terrain.surfaces))], set(tops.values())
        near = [end for end, height in enumerate(heights) if any(0 < height - top <= by for top in levels)]
        # One launch that is high enough settles it, and spares working out how far each of them goes.
        near = [end for end in near if not any(t >= heights[end] and self._heads_for(end, a) for a, t in tops.items())]
        return {end for end in near if (miss := self.to(end, start, launches)).kind == "high" and miss.amount <= by}

    def _highest(self, launch: Launch) -> float:
        return launch.box.top + self._top(launch.what) + self._lift

    def _heads_for(self, end: int, launch: Launch) -> bool:
        """Whether a launch has all its moves left and, if it is a wall jump, goes towards the place."""
        (_, box, away, *spent), goal = launch, self._bound.terrain.bounds_of(end)
        return not any(spent) and (not away or (goal.left > box.right if away > 0 else goal.right < box.left))

    def _can_grab(self, place: int) -> bool:
        surfaces = self._bound.terrain.surfaces
        if self._bound.character.walls.ledge_grab is None or place >= len(surfaces):
            return False
        return any(surfaces[place].open_ends) and not all(span.one_way for span in surfaces[place].spans)

    def _arcs(self, what: Move) -> list[Arc]:
        if isinstance(what, tuple):
            return [arc for jump in what for arc in self._arcs(jump)]
        return [what] if isinstance(what, Arc) else self._bound.library.of(what)

    def _top_of(self, what: Move) -> float:
        return max(arc.top for arc in self._arcs(what))

    def _run_of(self, what: Jump | Arc, depth: float) -> float:
        """How far sideways a launch can have gone when it is this far below the highest that it could get."""
        depth = max(0.0, depth)
        if self._in_air:
            return float(np.interp(math.sqrt(depth), self._roots, self._chain(what)))
        below = ((arc, depth - self._top(what) + arc.top) for arc in self._arcs(what))
        return max(arc.run(arc.down_by(max(0.0, own))) for arc, own in below if own >= -1e-9)

    @cached_property
    def _roots(self) -> Column:
        """The square roots of the table's depths, since the run of a fall grows in step with those."""
        highest = max(map(self._top, self._bound.rules.used_jumps))
        return np.linspace(0, math.sqrt(self._bound.terrain.height + self._lift + highest + 1), _DEPTHS)

    @cached_property
    def _air_chain(self) -> Column:
        return reduce(self._after, map(self._alone, self._in_air))

    def _chain_of(self, what: Jump | Arc) -> Column:
        """For each depth, the run of a launch that is followed by all the moves in the air."""
        return self._after(self._alone(what), self._air_chain)

    def _alone(self, what: Move) -> Column:
        depths, top = self._roots**2, self._top(what)
        found: Column = np.max([arc.runs_at(depths - (top - arc.top)) for arc in self._arcs(what)], 0)
        return found

    def _after(self, first: Column, second: Column) -> Column:
        """The best way to share each depth between two moves."""
        roots = self._roots
        runs = np.interp(roots * _SHARES, roots, first) + np.interp(roots * np.sqrt(1 - _SHARES**2), roots, second)
        found: Column = runs.max(0)
        return found
