"""Get a character from rest on a surface to the instant of a launch."""

import math
from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice

from jumpcore.abilities.coyote.rule import coyote_rule, coyote_time
from jumpcore.motion.play.modes import Button
from jumpcore.motion.state import Input
from jumpcore.motion.steering import steer
from jumpcore.reach.search.pilot import Pilot, Trip, pressing
from jumpcore.reach.terrain.geometry import Interval, inset

_NEARLY = 0.999  # The share of the run speed that counts as all of it. An easing takes as long again over the rest.


class Takeoffs:
    def __init__(self, pilot: Pilot) -> None:
        self.pilot, tuning, rules = pilot, pilot.tuning, pilot.rules
        self.run_ups, self.speeds, speed = [0.0], [0.0], 0.0
        """The distance covered from rest after each tick, and the speed, up to full speed."""
        full = tuning.character.run_speed * (_NEARLY if tuning.eases else 1.0)
        while speed < full and len(self.run_ups) < 5 / tuning.dt:
            speed = steer(tuning, (speed, 0.0), (1.0, 0.0))[0]
            self.run_ups.append(self.run_ups[-1] + speed * tuning.dt)
            self.speeds.append(speed)
        self.late_ticks = max(0, math.ceil(coyote_time(rules, coyote_rule(rules, "ground")) / tuning.dt - 1e-6))
        self.margin = max(1e-4, 1e-3 * rules.character.width)

    def span_of(self, source: int) -> Interval:
        """Where a running jump can start, with coyote time."""
        surface, tuning = self.pilot.terrain.surfaces[source], self.pilot.tuning
        past = self.late_ticks * tuning.character.run_speed * tuning.dt
        return surface.left - past * surface.open_ends[0], surface.right + past * surface.open_ends[1]

    def for_a_jump(
        self, source: int, launch: Interval, goal: float, charge: tuple[Button, int] | None, run_up: int = 0
    ) -> Iterator[Trip]:
        """Take-offs to try, in order: running from nearest the goal, from further back, standing, and furthest back.

        A jump that needs its speed for height first tries running the way of `run_up`, and then the other way.
        """
        low, high = launch
        nearest = min(high, max(low, goal))
        way = 1 if goal >= (low + high) / 2 else -1
        back = min(high - low, 4 * self.run_ups[-1] + 4 * self.pilot.rules.character.width)
        tries = [
            *[(nearest, run_up), (nearest, -run_up)] * abs(run_up),
            (nearest, way if nearest != goal else 0),
            (nearest - way * back / 2, way),
            (nearest, 0),
            (nearest - way * back, way),
        ]
        for x, run in dict.fromkeys((min(high, max(low, x)), run) for x, run in tries):
            if trip := self.running_at(source, x, run, charge):
                yield trip

    def for_a_fall(self, source: int, launch: Interval, through: bool, goal: float) -> Iterator[Trip]:
        """Take-offs down through a one-way; or off an end, at full run and then creeping."""
        surface, pilot, (low, high) = self.pilot.terrain.surfaces[source], self.pilot, launch
        if through:
            for x in dict.fromkeys((min(high, max(low, goal)), (low + high) / 2)):
                yield pilot.tick(self.rest(source, x), Input(jump=True, climb=-1.0))
            return
        way, edge = (1, surface.right) if high > surface.right else (-1, surface.left)
        if trip := self.running_at(source, edge, way, None):
            yield pilot.tick(trip, Input(float(way)))
        creep = Input(way * min(1.0, 3 * self.margin / (pilot.stride or 1.0)))
        for trip in islice(pilot.keep_up(self.rest(source, edge), creep), 30):
            if pilot.place_of(trip.player) != source:
                yield trip
                return

    def rest(self, source: int, x: float) -> Trip:
        surface = self.pilot.terrain.surfaces[source]
        return self.pilot.rest_on(source, inset(x, surface.left, surface.right, self.margin))

    def running_at(self, source: int, x: float, way: int, charge: tuple[Button, int] | None) -> Trip | None:
        """Past an end, `x` is reached in coyote time."""
        pilot, surface = self.pilot, self.pilot.terrain.surfaces[source]
        way = way or (x > surface.right) - (x < surface.left)
        on = min(surface.right - self.margin, max(surface.left + self.margin, x))
        room = on - surface.left - self.margin if way > 0 else surface.right - self.margin - on
        grip = min(1.0, pilot.least_grip(source))
        ticks = max(0, bisect_right(self.run_ups, room * grip) - 1) if way else 0
        run_up = self.run_ups[ticks] / grip
        trip = self.rest(source, on - way * run_up)
        if pilot.place_of(trip.player) != source:
            return None
        if charge:
            trip = pilot.play(trip, [pressing(charge[0])] * max(1, charge[1] - round(ticks / grip)))
        if way and (run_up or x != on):
            until = on if surface.left <= x <= surface.right else x
            trip = pilot.run_to(trip, way, until, source, self.late_ticks, charge and charge[0])
        return trip
