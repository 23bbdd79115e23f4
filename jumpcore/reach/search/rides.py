"""Hops that need timing: onto moving solids, from one to the next, off them, and past moving hazards.

A rough estimate picks the moments at which a jump has most room to spare, and each is then played, waiting included.
"""

import math
from collections import deque
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from jumpcore.abilities.dash.aims import dash_names
from jumpcore.design.steps import Steps
from jumpcore.limits import MAX_RIDE_TICKS, MAX_WAIT
from jumpcore.motion.state import Input
from jumpcore.reach.bound.bound import Bound
from jumpcore.reach.search.found import Findings
from jumpcore.reach.search.pilot import FlightPlan, Trip, flight_to
from jumpcore.reach.search.takeoffs import Takeoffs
from jumpcore.reach.search.waiting import carried_by, meets_a_mover, movers_in, round_of, stand_at
from jumpcore.reach.terrain.geometry import inset

_STEPS = 60  # Moments that are weighed in one round of a path.
_MOMENTS, _LONG_SHOTS = 8, 2  # The most moments that are played, and the most if the estimate says they will miss.
_EASY = 0.3  # With this share of a jump to spare, sooner is better than easier.


class Leap(NamedTuple):
    spare: float
    tick: int
    x: float  # Where it takes off, on the surface as it is at time 0.
    way: int
    goal: float


class Rides:
    def __init__(self, bound: Bound, takeoffs: Takeoffs, findings: Findings, onward: Mapping[int, set[int]]) -> None:
        """`onward` has what the bound allows from the source, and from each moving solid and spring that follows."""
        self._pilot, self._takeoffs, self._findings, self._onward = takeoffs.pilot, takeoffs, findings, onward
        self._terrain, self._character, self._dt = bound.terrain, takeoffs.pilot.tuning.character, bound.rules.tuning.dt
        self._library, self._jumps = bound.library, bound.rules.jumps
        self._held = bound.library.of(bound.rules.ground_jump)[0]
        self._in_air = [bound.library.of(self._jumps[name])[0] for name in self._character.air_jumps]
        self._room = 2 * self._character.width + self._held.top / 2  # Between a landing and an edge.
        self._charge = math.ceil((bound.rules.ground_jump.charge_time or 0.0) / self._dt)

    def run(self, source: int, start: Trip | None = None) -> Steps[None]:
        """Search from a play that stands on the source, or else from rest anywhere on it at time 0."""
        pilot, findings, spent = self._pilot, self._findings, 0
        todo, boarded = deque([(source, start)]), {source}
        while todo and findings.missing:
            place, trip = todo.popleft()
            for goal in sorted(self._onward[place] - {place}, key=lambda end: self._terrain.gap_between(place, end)):
                tries = self._tries(place, trip, goal)
                while findings.missing and (goal not in boarded if goal in self._onward else self._is_open(goal)):
                    before, played = pilot.ticks, next(tries, None)
                    if (spent := spent + pilot.ticks - before) > MAX_RIDE_TICKS:
                        return
                    if played is None:
                        break
                    findings.arrive(played)
                    end = pilot.place_of(played.player)
                    if end is None:
                        continue
                    if end in self._onward.keys() - boarded and findings.allows(played) and pilot.can_stop(played, end):
                        boarded.add(end)
                        todo.append((end, played))
                    yield

    def _is_open(self, place: int) -> bool:
        findings = self._findings  # Nothing stops on a moving solid, so one play that gets there will do.
        is_done = place in findings.found if self._terrain.mover_of(place) else findings.is_done(place)
        return place in findings.wanted and not is_done

    def _tries(self, place: int, trip: Trip | None, goal: int) -> Iterator[Trip]:
        pilot, takeoffs, surface = self._pilot, self._takeoffs, self._terrain.surfaces[place]
        if surface.spring:
            trip = trip or takeoffs.rest(place, (surface.left + surface.right) / 2)
            arc = self._library.of(self._jumps[surface.spring])[0]
            for share in (2.0, 1.4):
                left, right, _ = self._span(goal, trip.player.tick + share * arc.top_time / self._dt)
                yield from self._fly(trip, place, flight_to((left + right) / 2, None), goal)
            return
        timeless = set[tuple[float, ...]]()  # Leaps that met nothing that moves, and so go the same way at any time.
        for leap in self._leaps(place, trip, goal):
            if leap[2:] not in timeless:
                met = list[bool]()
                for played in self._leap(place, trip, goal, leap):
                    met.append(meets_a_mover(pilot, played, trip))
                    yield played
                if met and not (any(met) or self._terrain.mover_of(goal) or pilot.rules.level.changes):
                    timeless.add(leap[2:])

    def _leap(self, place: int, trip: Trip | None, goal: int, leap: Leap) -> Iterator[Trip]:
        pilot, takeoffs, surface = self._pilot, self._takeoffs, self._terrain.surfaces[place]
        room = leap.x - surface.left if leap.way > 0 else surface.right - leap.x
        ticks = sum(distance < room - takeoffs.margin for distance in takeoffs.run_ups[1:]) * abs(leap.way)
        x = leap.x - leap.way * takeoffs.run_ups[ticks]
        start = trip or takeoffs.rest(place, x)
        if (ready := stand_at(pilot, start, place, x, leap.tick - ticks - self._charge, self._findings)) is None:
            return
        running = pilot.play(ready, [Input(jump=True)] * self._charge + [Input(leap.way, bool(self._charge))] * ticks)
        if pilot.place_of(running.player) != place:  # It has walked across.
            yield running
            return
        if self._span(goal, leap.tick)[2] <= running.player.position[1] + 1e-3:
            for off in self._steps_off(running, place, leap):
                yield from self._fly(off, place, flight_to(leap.goal, None), goal)
        is_near = leap.spare >= _EASY and not self._charge
        for hold in (None, 1) if is_near else (None,):
            yield from self._fly(running, place, flight_to(leap.goal, None if self._charge else "jump", hold), goal)

    def _steps_off(self, trip: Trip, place: int, leap: Leap) -> Iterator[Trip]:
        """Leave without a jump: off the end that it is at, or down through a one-way."""
        pilot = self._pilot
        for off in islice(pilot.keep_up(trip, Input(leap.way)), 3 * abs(leap.way)):
            if pilot.place_of(off.player) != place:
                yield off
                break
        if any(span.drops for span in self._terrain.surfaces[place].spans):
            yield pilot.tick(trip, Input(jump=True, climb=-1.0))

    def _fly(self, trip: Trip, place: int, plan: FlightPlan, goal: int) -> Iterator[Trip]:
        """Fly without air jumps, and then with one more at each apex. A dash is tried from each apex too."""
        pilot, passing, apexes = self._pilot, self._findings.passing, list[Trip]()

        def watch(now: Trip) -> None:
            if not apexes and now.player.is_falling:
                apexes.append(now)
            passing(now)

        if pilot.place_of(trip.player) not in (None, place):
            yield trip
            return
        for _ in range(1 + len(self._in_air)):
            landed = pilot.follow(trip, plan, place, watch)
            yield pilot.tick(landed, Input(climb=1.0)) if landed.player.mode == "ledge" else landed
            if not apexes:
                return
            apex = apexes.pop()
            trip = pilot.tick(apex, apex.player.last._replace(jump=False))
            left, right, _ = self._span(goal, trip.player.tick + 2 * self._held.top_time / self._dt)
            plan = flight_to(inset(trip.player.position[0], left, right, self._room))
            for aim in (aim for aim in dash_names(self._character.dash) if aim[1] >= 0):
                yield pilot.follow(trip, plan._replace(button="dodge", aim=aim), place, passing)

    def _leaps(self, place: int, trip: Trip | None, goal: int) -> list[Leap]:
        """The leaps to try, likeliest first and well apart in time. With no moving solid on the way, none."""
        terrain, pad = self._terrain, self._held.top
        (left, bottom, right, top), (x0, y0, x1, y1) = terrain.bounds_of(place), terrain.bounds_of(goal)
        near, far = sorted((max(left, x0), min(right, x1)))
        moving = [mover for mover in (terrain.mover_of(place), terrain.mover_of(goal)) if mover]
        hull = near - 2 * pad, min(bottom, y0), far + 2 * pad, max(top, y1) + pad
        if not (ticks := round_of(self._pilot, moving or movers_in(self._pilot, hull))):
            return []
        now, run = trip.player.tick if trip else 0, self._pilot.stride or math.inf
        here = trip.player.position[0] - carried_by(self._pilot, place, now)[0] if trip else None
        ready, step = now + len(self._takeoffs.run_ups) + self._charge, max(1, round(ticks / _STEPS))
        walk = (right - left) / run if trip and not terrain.mover_of(place) else 0.0
        last = ready + walk + min(MAX_WAIT / self._dt, ticks * (2, 2, 4)[len(moving)])
        leaps = [
            leap
            for tick in range(ready, round(last) + 1, step)
            for leap in self._leaps_at(place, goal, tick)
            if here is None or tick >= ready + 2 * len(self._takeoffs.run_ups) + abs(leap.x - here) / run
        ]
        chosen: list[Leap] = []
        for leap in sorted(leaps, key=lambda leap: (-min(_EASY, round(leap.spare, 3)), leap.tick)):
            if len(chosen) >= (_MOMENTS if leap.spare >= 0 else _LONG_SHOTS):
                break
            if all(abs(leap.tick - other.tick) >= ticks / _MOMENTS / 2 or leap.way != other.way for other in chosen):
                chosen.append(leap)
        return chosen

    def _leaps_at(self, place: int, goal: int, tick: int) -> Iterator[Leap]:
        """The leaps from either side of the goal, and from straight below or above it."""
        surface, held, (dx, dy) = self._terrain.surfaces[place], self._held, carried_by(self._pilot, place, tick)
        top, margin = held.top + sum(arc.top for arc in self._in_air), self._takeoffs.margin
        share = self._character.platform_speed_share or 0.0
        lent = share * (carried_by(self._pilot, place, tick + 1)[1] - dy) / self._dt
        top = max(0.0, top + lent * (held.top_time + lent / self._character.gravity / 2))
        in_air, time = sum(arc.top_time for arc in self._in_air), held.top_time
        for _ in range(2):  # When it lands depends on where the goal is by then.
            left, right, height = self._span(goal, tick + time / self._dt)
            spare = surface.height_at(left - dx) + dy + top - height
            time = in_air + held.down_by(max(0.0, spare))
        reach = self._character.run_speed * time or 1e-9
        above = self._character.run_speed * held.top_time / 2 if spare < top else 0.0
        for way, edge in ((1, left - above), (-1, right + above), (0, (left + right) / 2)):
            x = min(surface.right - margin, max(surface.left + margin, edge - dx))
            if way and spare >= top:  # A goal that is lower is left for from the end.
                x = surface.right - margin if way > 0 else surface.left + margin
            gap = max(left - x - dx, x + dx - right)
            if (way * (x + dx - (right if way > 0 else left)) < 0) if way else gap < 0:
                landing = inset(x + dx, left, right, self._room)
                yield Leap(min(1 - gap / reach, spare / (top or 1e-9)), tick, x, way, landing)

    def _span(self, place: int, tick: float) -> tuple[float, float, float]:
        """The left, the right and the height of a place at a tick."""
        if not self._terrain.mover_of(place):
            left, bottom, right, _ = self._terrain.bounds_of(place)
            return left, right, bottom
        surface, (dx, dy) = self._terrain.surfaces[place], carried_by(self._pilot, place, tick)
        return surface.left + dx, surface.right + dx, surface.points[0][1] + dy
