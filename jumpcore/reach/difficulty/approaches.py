"""The ways to come to a hop's first press. A proof's own run-up is seldom long enough for that press to come early."""

import math
from collections.abc import Iterator
from typing import Literal

from jumpcore.motion.state import Input
from jumpcore.reach.difficulty.person import Person
from jumpcore.reach.difficulty.script import Script
from jumpcore.reach.search.pilot import Trip
from jumpcore.reach.search.takeoffs import Takeoffs

Approach = Literal["running", "standing", "as proved"]


class Approaches:
    def __init__(self, takeoffs: Takeoffs, person: Person, widest: int) -> None:
        """A run has room for a press that is `widest` ticks early."""
        self._takeoffs, self._person, self._pilot, self._widest = takeoffs, person, person.pilot, widest
        self._surface = person.pilot.terrain.surfaces[person.start]
        self._stride = person.pilot.stride

    @property
    def running_does_as_well(self) -> bool:
        """Whether a run can do all that a standing jump can: speed follows the stick at once, and no jump heeds it."""
        pilot = self._pilot
        rates = (pilot.tuning.rate(case, 0.0, in_air) for case in range(4) for in_air in (False, True))
        heeds = any(jump.run_bonus or jump.steering_lock or jump.charge_time for jump in pilot.rules.used_jumps)
        return min(rates) == math.inf and pilot.tuning.air_control > 0 and not (heeds or pilot.rules.zones)

    def of(self, script: Script) -> Iterator[tuple[Approach, Script]]:
        """Other approaches to the same spot, not yet played. On moving solids there are none, as they take time."""
        lead = [trip.player for trip in script.trips[: script.presses[0].at + 1]]
        on_foot = all(player.mode in ("ground", "air") and not player.contact for player in lead)
        rides = self._surface.mover or any(self._pilot.is_carried(trip.player) for trip in script.trips)
        if rides or not (on_foot and self._stride):
            return
        x = lead[-1].position[0]
        ahead = (trip.player.position[0] - x for trip in script.trips[len(lead) :])
        way = lead[-1].velocity[0] or next((gap for gap in ahead if abs(gap) > self._stride), 1.0)
        yield "running", script.after(self._run(x, 1 if way > 0 else -1))
        if lead[-1].mode == "ground":
            yield "standing", script.after(self._takeoffs.rest(self._person.start, x))

    def play(self, approach: Approach, script: Script, shift: int) -> Trip | None:
        """Play with the first press this many ticks late. A standing jump has the stop before it late instead."""
        surface, person, at = self._surface, self._person, script.presses[0].at
        if approach == "standing":
            x = script.trips[0].player.position[0] + shift * self._stride
            side = None if surface.left <= x <= surface.right else int(x > surface.right)
            trip = self._standing_at(script, x)
            return trip if trip and (side is None or self._needs_no_care(script, side)) else None
        if at + shift >= 0:
            return person.play(script, {0: shift})
        trip = person.play(script, {0: -at})
        if approach == "running":
            x = script.trips[0].player.position[0]
            side = int(script.inputs[0].move < 0)
            near = abs(x - (surface.left, surface.right)[side]) <= self._stride + 2 * self._takeoffs.margin
            return trip if trip and near and self._needs_no_care(script, side) else None
        return trip if surface.spring else None

    def _needs_no_care(self, script: Script, side: int) -> bool:
        """Whether a jump from one end of its surface is easy: a wall stops the character there, or anywhere does."""
        surface = self._surface
        others = (surface.right, surface.left)[side], (surface.left + surface.right) / 2
        return not surface.open_ends[side] or all(self._standing_at(script, x) for x in others)

    def _standing_at(self, script: Script, x: float) -> Trip | None:
        return self._person.play(script.after(self._takeoffs.rest(self._person.start, x)), {0: 0})

    def _run(self, x: float, way: int) -> Trip:
        """A run to `x` from a whole number of ticks back, so that on a plain floor it ends on the very spot."""
        takeoffs, surface = self._takeoffs, self._surface
        room = (x - surface.left if way > 0 else surface.right - x) - takeoffs.margin
        further = (takeoffs.run_ups[-1] + self._stride * ticks for ticks in range(1, 2 * self._widest))
        back = max(distance for distance in (*takeoffs.run_ups, *further) if distance <= max(0.0, room))
        trip = takeoffs.rest(self._person.start, x - way * back)
        for _ in range(4 * (len(takeoffs.run_ups) + 2 * self._widest)):
            after = self._pilot.tick(trip, Input(float(way)))
            if trip.before and abs(after.player.position[0] - x) >= abs(trip.player.position[0] - x):
                break
            trip = after
        return trip
