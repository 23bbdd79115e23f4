"""The ways that sweeps find to something, and the tries that may follow one."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from jumpcore.motion.play.modes import Button
from jumpcore.reach.arrays import Column, groups, where
from jumpcore.reach.bound.arcs.arc import Arc
from jumpcore.reach.bound.bound import Bound
from jumpcore.reach.bound.launch import Launch
from jumpcore.reach.bound.sweep.sweep import Swept
from jumpcore.reach.bound.sweep.touches import LEFT_WALL
from jumpcore.reach.search.pilot import FlightPlan, Trip, Waypoints
from jumpcore.reach.search.takeoffs import Takeoffs
from jumpcore.reach.terrain.cells import Thing
from jumpcore.reach.terrain.geometry import Interval, inset

Option = tuple[Launch, Button | None]
"""A launch, and the button that makes it."""
Try = tuple[Trip, FlightPlan]


class Way(NamedTuple):
    what: Thing | int  # For a wall, −1 or 1: the side that it is on.
    left: float
    right: float
    top: float
    arc: Arc
    option: Option
    launch: Interval  # Where it can leave from.
    gates: list[tuple[float, float, float]]  # From the last back: a time, and the x from which the end is in reach.

    def waypoints(self, goal: float, margin: float) -> Waypoints:
        """The points to steer for, as near to the goal as each gate allows."""
        found = [(math.inf, goal)]
        for time, low, high in self.gates:
            found.append((time, inset(found[-1][1], low, high, margin)))
        return tuple(reversed(found))


class Ways:
    """The ways from a `start`, which is a surface or just where a play has got to."""

    def __init__(
        self, bound: Bound, takeoffs: Takeoffs, start: Trip | int, options: Sequence[Option], swept: Swept, first: int
    ) -> None:
        """The options are the sweep's launches from the `first` on."""
        self._bound, self._takeoffs, self._start, self._swept = bound, takeoffs, start, swept
        self._options = dict(enumerate(options, first))
        touches = swept.touches
        self._rows = where((touches.launch >= first) & (touches.launch < first + len(options)))
        self._places = np.append(bound.terrain.cells.thing_place, [-1, -1])[touches.thing[self._rows]]
        self.places: set[int] = set(self._places.tolist()) - {-1}

    def to_holds(self) -> Iterator[tuple[object, Way]]:
        """The highest way to each wall, ladder and hold."""
        touches, rows = self._swept.touches, self._rows[self._places < 0]
        order, starts = groups(
            touches.thing[rows], touches.left[rows], by=-touches.top[rows] - 1e-9 * touches.time[rows]
        )
        for way in map(self._way, rows[order[starts]].tolist()):
            if isinstance(way.what, int) or way.what.kind in ("ladder", "hold"):
                yield (way.what, way.left), way

    def tries(self, place: int) -> Iterator[Try]:
        """The plainest moves first, then those with the most room. Each way's first try comes before any's second."""
        touches, arcs, rows = self._swept.touches, self._bound.tables.arcs, self._rows[self._places == place]
        room: Column = touches.last[rows] - touches.first[rows] + touches.high[rows] - touches.low[rows]
        rooms = dict(sorted(zip(rows.tolist(), room.tolist(), strict=True), key=lambda each: -each[1]))
        falls = [row for row in rooms if self._options[touches.launch.item(row)][1] is None]
        jumps = [row for row in rooms if self._options[touches.launch.item(row)][1]]
        taps = [row for row in jumps if arcs[touches.arc[row]].hold == 1 and rooms[row] > rooms[jumps[0]] / 3]
        chosen = [*falls[:1], *taps[:1], *jumps[:1], *jumps[1 :: max(1, len(jumps) // 4)], *falls[1:3]]
        queues = [self.tries_of(self._way(row)) for row in dict.fromkeys(chosen)]
        while queues:
            queue = queues.pop(0)
            if found := next(queue, None):
                yield found
                queues.append(queue)

    def _way(self, row: int) -> Way:
        touches, thing = self._swept.touches, self._swept.touches.thing.item(row)
        what = self._bound.terrain.things[thing] if thing >= 0 else -1 if thing == LEFT_WALL else 1
        arc, option = self._bound.tables.arcs[touches.arc[row]], self._options[touches.launch.item(row)]
        (node, time, run, low, high), gates = (column.item(row) for column in touches[3:8]), []
        while node >= 0:
            gates.append((time, low, high))
            node, time, earlier, left, right = (column.item(node) for column in self._swept.gates)
            spread, run = run - earlier, earlier
            low, high = max(left, min(right, low - spread)), min(right, max(left, high + spread))
        left, right, top = (column.item(row) for column in (touches.left, touches.right, touches.top))
        return Way(what, left, right, top, arc, option, (low, high), gates)

    def tries_of(self, way: Way) -> Iterator[Try]:
        start, takeoffs, width = self._start, self._takeoffs, self._bound.character.width
        what, arc, button = way.what, way.arc, way.option[1]
        here = start.player.position[0] if isinstance(start, Trip) else sum(way.launch) / 2
        goal = inset(here, way.left, way.right, width + 2 * takeoffs.run_ups[-1])
        if isinstance(what, int) or (what.kind == "opening" and what.left == what.right):
            goal += math.copysign(width + takeoffs.run_ups[-1], what if isinstance(what, int) else goal - here)
        climb = float(isinstance(what, Thing) and what.kind == "ladder")
        charge = (button, arc.hold or 1) if button and arc.jump and arc.jump.charge_time is not None else None
        manners = [(True, takeoffs.margin), (False, takeoffs.margin), (True, width / 2)]
        if isinstance(start, Trip):
            trips = iter([start])
        else:
            trips, button = self._takeoffs_for(way, start, goal, charge), None if charge else button
            tuning = self._bound.rules.tuning
            manners = manners[:1] if tuning.air_rates[1:3] == (None, None) and not tuning.eases else manners
        aim = takeoffs.pilot.aim_for(*way.option)
        for trip in trips:
            for brakes, margin in manners:
                yield trip, FlightPlan(button, arc.hold, way.waypoints(goal, margin), brakes, climb, aim)

    def _takeoffs_for(self, way: Way, source: int, goal: float, charge: tuple[Button, int] | None) -> Iterator[Trip]:
        surface, launch, box = self._bound.terrain.surfaces[source], way.launch, way.option[0].box
        if surface.spring:
            return self._takeoffs.for_a_jump(source, launch, min(launch[1], max(launch[0], goal)), None)
        if way.option[1]:
            first = way.waypoints(goal, self._takeoffs.margin)[0][1]
            run_up = (1 if goal >= first else -1) if way.arc.jump and way.arc.jump.run_bonus else 0
            return self._takeoffs.for_a_jump(source, launch, first, charge, run_up)
        through = box.left < box.right and box.top < surface.height_at(sum(launch) / 2) - 1e-6
        return self._takeoffs.for_a_fall(source, launch, through, goal)
