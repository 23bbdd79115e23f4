"""The last resort: random input, again and again from the most promising moments of earlier tries.

In each small region one play is kept for each way of moving through it. It is seeded, so its verdicts can be repeated.
"""

import heapq
import math
import random
from collections.abc import Hashable, Iterable, Iterator

from jumpcore.abilities.dash.aims import dash_names
from jumpcore.reach.bound.bound import Bound
from jumpcore.reach.search.by_playing.distances import Distances
from jumpcore.reach.search.found import Findings
from jumpcore.reach.search.pilot import Pilot, Trip
from jumpcore.reach.search.stick import stick_towards

_BUDGET = 30_000  # Ticks.
_TRY = 0.7  # Seconds, at most; and as long again before the moment that it is made from.
_PAUSE = 16  # Ticks.
Region = tuple[int, int]


class RandomSearch:
    """A search from one surface to one place. Whatever else it comes upon is kept too."""

    def __init__(self, bound: Bound, pilot: Pilot, source: int, goal: int, findings: Findings) -> None:
        self._pilot, self._source, self._goal, self._findings = pilot, source, goal, findings
        self._row, self._gravity, self._dt = bound.row, bound.character.gravity, bound.rules.tuning.dt
        terrain, self._random, self._ticks = bound.terrain, random.Random(f"{source} {goal}"), 0
        self._bounds, self._surface = terrain.bounds_of(goal), terrain.surfaces[source]
        self._distances = Distances(terrain, terrain.bounds_of(source), self._bounds, self._row / 3, 8 * self._row)
        self._climbs = any(thing.kind in ("ladder", "one_way") for thing in terrain.things)
        self._climbs |= len(dashes := dash_names(bound.character.dash)) > 1
        moves, walls, rules = bound.character.moves, bound.character.walls, bound.character.coyote
        used = {
            "attack": moves.attack or moves.air_attack or any(rule.attack for rule in rules),
            "dodge": dashes or moves.dodge or walls.dodge or any(rule.dodge for rule in rules),
        }
        self._other_buttons = [button for button, jump in used.items() if jump]
        ways = terrain.cells.below
        narrow = ways.right - ways.left < pilot.stride
        self._shafts: list[float] = sorted({*((ways.left[narrow] + ways.right[narrow]) / 2).tolist()})
        """The middles of the ways down that are too narrow to be hit at full stick."""
        self._plays: dict[Region, dict[Hashable, tuple[float, Trip]]] = {}
        self._queue: list[tuple[float, float, Region]] = []  # Each try puts a region back by its own weight.

    def run(self, budget: int = _BUDGET, seeds: Iterable[Trip] = ()) -> Iterator[None]:
        """The `seeds` are moments of other plays from the same surface, to go on from."""
        surface, chance = self._surface, self._random
        for seed in seeds:
            self._keep(seed)
        count = min(100, math.ceil((surface.right - surface.left) / self._row) + 1)
        for x in surface.spaced(count):
            if self._pilot.place_of((trip := self._pilot.rest_on(self._source, x)).player) == self._source:
                self._keep(trip)
            yield
        while self._queue and self._ticks < budget and self._goal in self._findings.missing:
            turn, weight, region = self._queue[0]
            heapq.heapreplace(self._queue, (turn + weight, weight, region))
            plays = list(self._plays[region].values())
            _, trip = max(chance.choice(plays), chance.choice(plays), key=lambda play: play[0])
            for _ in range(chance.randrange(round(_TRY / self._dt) + 1) if chance.random() < 0.4 else 0):
                trip = trip.before or trip
            yield from self._play(trip)

    def _play(self, trip: Trip) -> Iterator[None]:
        pick, chance, pilot = self._random.choice, self._random.random, self._pilot
        input, restless = trip.player.last, pick([2, 6, 18]) * self._dt  # Changes of mind a second.
        aim: float | None = None
        for tick in range(round(_TRY / self._dt) + 1):
            player, odds = trip.player, restless if tick else 0.5
            if chance() < odds:
                towards = math.copysign(1.0, self._bounds.middle[0] - player.position[0])
                input = input._replace(move=pick([towards, towards, towards, -towards, -towards, 0.0]))
                shafts = [x for x in self._shafts if abs(x - player.position[0]) < 4 * self._row]
                aim = pick(shafts) if shafts and chance() < 0.4 else None
            if aim is not None:
                gap = aim - player.position[0]
                input = input._replace(move=stick_towards(pilot.tuning, gap, player.velocity[0], True))
            if chance() < odds * (0.3 if input.jump and player.velocity[1] > 0 else 1.5):
                input = input._replace(jump=not input.jump)
            for button in self._other_buttons:
                input = input._replace(**{button: not getattr(input, button)}) if chance() < odds / 2 else input
            if self._climbs and chance() < odds / 2:
                input = input._replace(climb=pick([0.0, 0.0, 1.0, 1.0, -1.0]))
            trip, self._ticks = pilot.tick(trip, input), self._ticks + 1
            if not self._findings.see(trip):
                return
            self._keep(trip)
            if self._ticks % _PAUSE == 0:
                yield

    def _keep(self, trip: Trip) -> None:
        player, size = trip.player, self._row / 2
        (x, y, _), (across, up, _) = player.position, player.velocity
        if (region := (math.floor(x / size), math.floor(y / size))) not in self._plays:
            weight = (1 + self._distances.at(x, y) / self._row / 3) ** 2
            heapq.heappush(self._queue, (weight, weight, region))
        plays = self._plays.setdefault(region, {})
        key = (across > 0) - (across < 0), up > 0, player.mode, player.air_jumps, player.dashes, bool(player.wall)
        worth = y + up * abs(up) / (2 * self._gravity) + abs(across) * self._dt * 3
        if key not in plays or worth > plays[key][0] + 1e-6:
            plays[key] = worth, trip
