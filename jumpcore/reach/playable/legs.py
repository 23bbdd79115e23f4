"""A found play, cut into legs from rest to rest. A leg says whether other input does the same job."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from jumpcore.model import Solid
from jumpcore.motion.play.player import Player
from jumpcore.motion.state import Input
from jumpcore.reach.search.pilot import Pilot, Trip
from jumpcore.reach.terrain.openings import Opening

IDLE = Input()
_SPARE = 3.0  # Seconds that a play may go on for after its last input, to land and to stop.


class Purpose(NamedTuple):
    """What a play is for, besides ending on the surface or at the exit where the found one ends."""

    moves: frozenset[str]
    """The moves that it may use."""
    prize: str | None = None
    """The pickup that it is for. Any other that is no key was only on the way."""
    span: tuple[float, float] = (-math.inf, math.inf)
    """Where along its last surface it must stop."""


class Rendition(NamedTuple):
    """Input that does a leg's job, with the play before each tick and after the last."""

    inputs: list[Input]
    trips: list[Trip]


def is_at_rest(trip: Trip) -> bool:
    player = trip.player
    calm = player.mode == "ground" and not (player.contact or player.charge or player.events)
    return calm and abs(player.velocity[0]) < 1e-6 and trip.is_still and not has_a_button(player.last)


def has_a_button(input: Input) -> bool:
    return input.jump or input.attack or input.dodge or bool(input.climb)


def footing_of(pilot: Pilot, player: Player) -> int | Solid | None:
    """The surface that it stands on. A floor that a door or a block has uncovered is none, so its solid serves."""
    if player.mode != "ground":
        return None
    place = pilot.place_of(player)
    return player.floor if place is None else place


def exit_taken(pilot: Pilot, trip: Trip) -> Opening | None:
    """The opening that its last tick has gone out through."""
    return next(filter(trip.leaves_by, pilot.terrain.openings), None)


class RouteLeg:
    def __init__(self, pilot: Pilot, purpose: Purpose, walk: Sequence[Trip], model: Sequence[Trip]) -> None:
        """The found play makes the `walk` to where the leg starts, and then the `model`, tick by tick."""
        self.pilot, self.model, self._span = pilot, model, purpose.span
        last = model[-1].player
        self._end, self._exit = footing_of(pilot, last), exit_taken(pilot, model[-1])
        self.stops = is_at_rest(model[-1]) and not self._exit and not pilot.is_carried(last)
        self._progress = _progress_of(pilot, last, purpose)
        self._footings = {None, *(footing_of(pilot, trip.player) for trip in (*walk, *model))}
        # A tap may become a longer press, and a jump may be made just past an edge.
        made = model[-1].moves | {"drop"} | ({"tap", "jump"} if model[-1].moves & {"tap", "jump"} else set())
        self._moves = made & purpose.moves
        self._lowest = min(trip.player.position[1] for trip in (*walk, *model)) - 4 * pilot.rules.world.height
        self._spare = math.ceil(_SPARE / pilot.tuning.dt)

    def play(self, start: Trip, inputs: Sequence[Input], known: Rendition | None = None) -> Rendition | None:
        """Play the inputs, or give None if they fail. Ticks that a `known` play shares are not played again."""
        tail, count, shared = IDLE if self.stops or not inputs else inputs[-1], len(inputs), 0
        while count and inputs[count - 1] == tail:
            count -= 1
        while known and shared < min(count, len(known.inputs) - 1) and inputs[shared] == known.inputs[shared]:
            shared += 1
        trips = known.trips[: shared + 1] if known else [start]
        for tick in range(shared, len(inputs) + self._spare + len(self.model)):
            trips.append(trip := self.pilot.tick(trips[-1], inputs[tick] if tick < count else tail))
            footing, over = footing_of(self.pilot, trip.player), tick >= count and is_at_rest(trip)
            if not trip.moves <= self._moves or footing not in self._footings:
                break
            if (over or not self.stops) and self._has_arrived(trip, footing):
                return Rendition([*inputs[:count], *[tail] * (tick + 1 - count)][: tick + 1], trips)
            if (over and self.stops) or self.is_lost(trip):
                break
        return None

    def is_lost(self, trip: Trip) -> bool:
        return trip.player.ended or trip.player.position[1] < self._lowest

    def _has_arrived(self, trip: Trip, footing: int | Solid | None) -> bool:
        player, (taken, broken) = trip.player, self._progress
        if not (taken <= player.progress.taken and broken <= player.progress.gone):
            return False
        if self._exit:
            return trip.leaves_by(self._exit)
        within = not self.stops or self._span[0] <= player.position[0] <= self._span[1]
        return self._end is None or (footing == self._end and within)


def _progress_of(pilot: Pilot, player: Player, purpose: Purpose) -> tuple[frozenset[str], frozenset[Solid]]:
    """The pickups that matter, and the blocks that have been broken."""
    taken, gone, _ = player.progress
    needed = frozenset(it for it in taken if it == purpose.prize or it in pilot.rules.level.keys)
    return needed, frozenset(it for it in gone if it.breaks_with)


def legs_of_play(pilot: Pilot, purpose: Purpose, trips: Sequence[Trip]) -> list[RouteLeg]:
    """A leg starts where the play last stood still, and ends with a stop after it has landed or taken a pickup."""
    rests = [n for n, trip in enumerate(trips) if is_at_rest(trip) and not pilot.is_carried(trip.player)]
    legs, walked, on_the_way = list[RouteLeg](), 0, Purpose(purpose.moves, purpose.prize)
    for first, last in pairwise(sorted({0, *rests, len(trips) - 1})):
        ticks = range(last, first, -1)
        end = next((n for n in ticks if _is_eventful(pilot, purpose, trips[n - 1].player, trips[n].player)), None)
        if end is not None:
            stop = with_a_stop(pilot, trips[first : end + 1])
            model = stop if is_at_rest(stop[-1]) else trips[first : last + 1]
            legs.append(RouteLeg(pilot, on_the_way, trips[walked:first], model))
            walked = end
    if is_at_rest(trips[-1]) and not pilot.is_carried(trips[-1].player) and (not legs or purpose != on_the_way):
        legs.append(RouteLeg(pilot, purpose, trips[walked:], trips[-1:]))
    return legs


def with_a_stop(pilot: Pilot, trips: Sequence[Trip]) -> list[Trip]:
    """The play, and then its coming to rest, if it can."""
    last, place = trips[-1], pilot.place_of(trips[-1].player)
    if place is None or last.player.contact or pilot.is_carried(last.player):
        return list(trips)
    stopped, more = pilot.walk_to(last, None, place), list[Trip]()
    trip = stopped and pilot.tick(stopped, IDLE)
    while trip and trip is not last:
        more.append(trip)
        trip = trip.before
    return [*trips, *reversed(more)] if more and is_at_rest(more[0]) else list(trips)


def _is_eventful(pilot: Pilot, purpose: Purpose, was: Player, now: Player) -> bool:
    """Whether a tick is more than a step along a floor that stands still."""
    walks = was.mode == now.mode == "ground" and not any(it.floor and it.floor.path for it in (was, now))
    return not walks or _progress_of(pilot, was, purpose) != _progress_of(pilot, now, purpose)
