"""Places in mid-play from which the search may go on, and what the character can do at each."""

import heapq
import math
from itertools import count

from jumpcore.model import Jump
from jumpcore.motion.play import changes
from jumpcore.motion.play.modes import BUTTONS
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.walls import wall_to_jump_off
from jumpcore.reach.bound.bound import Bound
from jumpcore.reach.bound.closure import Closure
from jumpcore.reach.bound.launch import Launch
from jumpcore.reach.search.by_playing.ways import Option
from jumpcore.reach.search.pilot import Trip
from jumpcore.reach.terrain.geometry import Box


class Branches:
    def __init__(self, bound: Bound, closure: Closure) -> None:
        self._bound, self._closure = bound, closure
        self._waiting: list[tuple[float, int, Trip]] = []
        self._known: set[object] = set()
        self._order = count()
        self._steps: tuple[set[int], dict[Launch, int]] = set(), {}

    def add(self, trip: Trip, kind: str, missing: set[int], at_once: bool = False) -> None:
        """One of a kind is kept for each small square."""
        (x, y, _), size = trip.player.position, self._bound.row / 2
        key = kind, round(x / size), math.floor(y / size), trip.player.air_jumps, trip.player.dashes
        if missing and key not in self._known:
            self._known.add(key)
            heapq.heappush(self._waiting, (0.0 if at_once else self._far(trip, missing), next(self._order), trip))

    def next(self, missing: set[int], most: int) -> list[Trip]:
        """The branches that are nearest to a missing place, among those from which the bound still allows one."""
        found: list[Trip] = []
        while self._waiting and missing and len(found) < most:
            far, _, trip = heapq.heappop(self._waiting)
            if far and (now := self._far(trip, missing)) > far + 1e-9:
                heapq.heappush(self._waiting, (now, next(self._order), trip))
            elif far < math.inf:
                found.append(trip)
        return found

    def _far(self, trip: Trip, missing: set[int]) -> float:
        """The distance left, plus a jump's height for each launch that the bound says it needs; or infinity."""
        distance, bound = self.distance(self.nearest(trip, missing), trip), self._bound
        if trip.player.mode != "air" or self._closure.doubts:
            return distance
        if self._steps[0] != missing:
            self._steps = missing, self._closure.steps_to(missing)
        like = [
            other for launch, button in self.options(trip) if button for other in self._closure.holding(launch, 1e-3)
        ]
        return distance + 3 * bound.row * min((self._steps[1].get(other, math.inf) for other in like), default=1)

    def nearest(self, trip: Trip, places: set[int]) -> int:
        return min(places, key=lambda place: self.distance(place, trip))

    def distance(self, place: int, trip: Trip) -> float:
        """Being below counts for more than being beside or above."""
        (left, bottom, right, top), (x, y, _) = self._bound.terrain.bounds_of(place), trip.player.position
        return max(0.0, left - x, x - right) + 2 * max(0.0, bottom - y) + max(0.0, y - top) / 4 + 1e-6

    def options(self, trip: Trip) -> list[Option]:
        player, bound, rules = trip.player, self._bound, self._bound.rules
        box, spent = Box(*player.position[:2] * 2), _spent(player)
        drop: list[Option] = [(Launch(bound.library.drop, box, 0, *spent), None)]

        def jumps(mode: str, away: int) -> list[Option]:
            names = ((changes.action(rules, player, mode, button), button) for button in BUTTONS)
            return [(Launch(rules.jumps[name], box, away, *spent), button) for name, button in names if name]

        if player.contact:
            sprung = bound.launches.of_spring(player.contact.jump, box, player.contact.way)
            return [(launch, "jump" if isinstance(launch.what, Jump) else None) for launch in sprung]
        if player.mode != "air":
            return drop + jumps(player.mode, 0) + [each for each in self.in_the_air(trip) if each[0].dashes]
        if (away := wall_to_jump_off(rules, player)) and (off_it := jumps("wall", round(away[0]))):
            dashes = [each for each in self.in_the_air(trip) if each[0].dashes > player.dashes]
            return drop * bool(player.wall) + off_it + dashes
        return drop * (trip.before is None or bool(player.wall)) + self.in_the_air(trip)

    def in_the_air(self, trip: Trip) -> list[Option]:
        player, launches = trip.player, self._bound.launches
        flight = Launch(launches.drop, Box(*player.position[:2] * 2), 0, *_spent(player))
        return list(launches.in_the_air(flight, flight.box))


def _spent(player: Player) -> tuple[int, bool, int]:
    """The moves in the air that it has used, in the order of a `Launch`'s fields."""
    return player.air_jumps, player.air_attacked, player.dashes
