"""Look for input through water, wind and low gravity, where the bound's arcs say nothing of how to steer.

It plays short stretches of input, always going on from the play that is nearest the goal by a way round the solids.
"""

import heapq
import math
from collections.abc import Iterator
from itertools import count, product

from jumpcore.motion.play.player import Player
from jumpcore.motion.state import Input
from jumpcore.reach.bound.bound import Bound
from jumpcore.reach.search.by_playing.distances import Distances
from jumpcore.reach.search.found import Findings
from jumpcore.reach.search.pilot import Trip
from jumpcore.reach.search.takeoffs import Takeoffs
from jumpcore.reach.terrain.geometry import Box

_LEAST, _MOST = 5000, 30_000  # Ticks for one goal.
_DETOURS = 30  # Ticks more, for each that a run straight to it would take.
_IN_ALL = 20_000  # After this many ticks from one start, no further goal is tried.
_STARTS = 12
_LONGEST = 3.0  # Seconds of one stretch.
_PAUSE = 32  # Ticks.
_BUTTONS = "swim", "up", "hold"
"""Press whenever that gains height; keep the button up; press once and keep it down."""


class Swimming:
    def __init__(self, bound: Bound, takeoffs: Takeoffs, findings: Findings) -> None:
        self._bound, self._takeoffs, self._findings = bound, takeoffs, findings
        self._ticks = 0
        self._pilot, self._rules, self._size = takeoffs.pilot, bound.rules, max(bound.row, bound.character.height / 2)

    def run(self, start: int | Trip) -> Iterator[None]:
        """Make for the nearest few missing places, from rest on a surface or from where a play has got to."""
        findings, last = self._findings, self._ticks + _IN_ALL
        for goal in sorted(findings.missing, key=lambda place: self._box(start).gap(self._box(place))):
            if goal in findings.missing and self._ticks < last:
                yield from self.to(goal, start)

    def _box(self, start: int | Trip) -> Box:
        return self._bound.terrain.bounds_of(start) if isinstance(start, int) else Box.around([start.player.position])

    def _starts(self, start: int | Trip) -> list[Trip]:
        if isinstance(start, Trip):
            return [start]
        surface = self._bound.terrain.surfaces[start]
        parts = min(_STARTS, math.ceil((surface.right - surface.left) / self._size) + 1)
        trips = (self._takeoffs.rest(start, x) for x in surface.spaced(parts))
        return [trip for trip in trips if self._pilot.place_of(trip.player) == start and self._findings.allows(trip)]

    def to(self, goal: int, start: int | Trip) -> Iterator[None]:
        """Make for one place. Whatever else it comes upon is kept too."""
        tuning, size, here, there = self._rules.tuning, self._size, self._box(start), self._box(goal)
        distances = Distances(self._bound.terrain, here, there, size / 4, 12 * size, afloat=True)
        running = here.gap(there) / (tuning.character.run_speed or math.inf) / tuning.dt
        last = self._ticks + min(_MOST, _LEAST + _DETOURS * running)
        queue: list[tuple[float, int, Trip, float, str]] = []
        order, seen = count(), dict[object, float]()

        def keep(trip: Trip) -> None:
            """Queue each stretch by where it is likely to end. One play is kept for each way through a small square."""
            player = trip.player
            (x, y, _), (across, up, _) = player.position, player.velocity
            speed = round(2 * across / (self._rules.character.run_speed or 1.0))
            key = round(2 * x / size), round(2 * y / size), speed, up > 0, player.mode, player.air_jumps
            worth = y + up * abs(up) / (2 * self._rules.character.gravity)
            if worth > seen.get(key, -math.inf) + size / 16:
                seen[key] = worth
                for move, (button, rise) in product((1.0, -1.0, 0.0), zip(_BUTTONS, (0.5, -0.5, 0.25), strict=True)):
                    far = distances.at(x, y) + distances.at(x + move * size / 2, y + rise * size) / 2
                    heapq.heappush(queue, (min(far, 1e30), next(order), trip, move, button))

        for trip in self._starts(start):
            keep(trip)
        while queue and self._ticks < last and goal in self._findings.missing:
            _, _, trip, move, button = heapq.heappop(queue)
            for after in self._stretch(trip, move, button):
                self._ticks += 1
                if self._ticks % _PAUSE == 0:
                    yield
                if after:
                    keep(after)

    def _stretch(self, trip: Trip, move: float, button: str) -> Iterator[Trip | None]:
        """Yield None for each tick, and at last the play, unless that is over."""
        start, length = trip.player.position, self._size if move else self._size * 0.6
        for tick in range(math.ceil(_LONGEST / self._rules.tuning.dt)):
            down = self._swims(trip.player) if button == "swim" else button == "hold"
            trip = self._pilot.tick(trip, Input(move, down))
            goes_on = self._findings.see(trip)
            yield None
            if not goes_on:
                return
            if math.dist(start, trip.player.position) > length or (tick > 2 and trip.is_still):
                break
        yield trip

    def _swims(self, player: Player) -> bool:
        """Whether the button is down for the most height. In water, the last press comes just under the surface."""
        rules, (x, y, z), (across, up, _) = self._rules, player.position, player.velocity
        if not ((medium := rules.medium_at(player.position)) and medium.jump):
            return up > 0 or not player.last.jump
        ahead = [rules.medium_at((x + across * n * rules.tuning.dt, y + up * n * rules.tuning.dt, z)) for n in (1, 2)]
        if not player.last.jump:
            return True if ahead[0] is None or not ahead[0].jump else ahead[1] is not None or up <= 0
        is_stroke = player.jump and player.jump.name == medium.jump
        fresh = is_stroke and player.flight and rules.within(player.flight.tick, 0.15)
        return bool(up > 0 and fresh and (ahead[1] is not None or ahead[0] is None))
