"""The replay that is handed out for a hop or a route. It is made when it is first asked for, so no verdict waits."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from jumpcore.design.steps import Steps, finish
from jumpcore.model import Replay
from jumpcore.motion.play.replaying import record
from jumpcore.reach.playable.easing import Easing
from jumpcore.reach.playable.keys import uses_a_stick, with_keys
from jumpcore.reach.playable.legs import Purpose, Rendition, RouteLeg, is_at_rest, legs_of_play, with_a_stop
from jumpcore.reach.search.found import Play
from jumpcore.reach.search.pilot import Pilot, Trip
from jumpcore.reach.search.waiting import repeats
from jumpcore.reach.terrain.geometry import inset

NEEDS_A_STICK = "needs an analogue stick"
_MOST_TICKS = 40_000  # For finding keys for one leg from one start.
_STARTS = 0.0, 0.5, -0.5, 0.25, -0.25  # Strides from where a hop was found to start.


class Proof:
    """Input that a search has found, and the input for a person that is made from it."""

    def __init__(self, pilot: Pilot, found: Play, purpose: Purpose, may_move_start: bool = False) -> None:
        self.pilot, self.purpose, self._may_move_start = pilot, purpose, may_move_start
        self.found = found
        self._made: dict[bool, Trip] = {}

    @property
    def replay(self) -> Replay:
        trip = finish(self.played())
        return record(trip.inputs, trip.start)

    @property
    def needs_stick(self) -> bool:
        """Whether no way was found to do it with keys alone."""
        rough = finish(self._make(eased=False))  # Most proofs answer without the cost of centring their presses.
        return uses_a_stick(rough.inputs) and uses_a_stick(finish(self.played()).inputs)

    def played(self) -> Steps[Trip]:
        trip = yield from self._make(eased=True)
        if uses_a_stick(trip.inputs) and not uses_a_stick((rough := (yield from self._make(eased=False))).inputs):
            return rough
        return trip

    def _make(self, eased: bool) -> Steps[Trip]:
        if eased not in self._made:
            pilot, purpose = self.pilot, self.purpose
            start = pilot.start_of(self.found.start)._replace(start=self.found.start, moves=frozenset())
            trips = with_a_stop(pilot, list(accumulate(self.found.inputs, pilot.tick, initial=start)))
            made = yield from self._through(start, legs_of_play(pilot, purpose, trips), eased)
            if made is None and len(trips) > 1:  # Where floors crumble, there may be no time to stop between legs.
                made = yield from self._through(start, [RouteLeg(pilot, purpose, (), trips)], eased)
            self._made[eased] = made or trips[-1]
        return self._made[eased]

    def _through(self, trip: Trip, legs: Sequence[RouteLeg], eased: bool) -> Steps[Trip | None]:
        """Each leg starts from wherever the last has really ended, so errors do not add up."""
        for leg in legs:
            is_free = self._may_move_start and trip.before is None and is_at_rest(trip)
            played = None
            for start in self._starts_near(trip) if is_free else [trip]:
                played = played or (yield from _keyed(leg, start))
            if played and eased:
                played = yield from Easing(leg, played, is_free).run()
            if not (played := played or _as_found(leg, trip)):
                return None
            trip = played.trips[-1]
        return trip if legs else None

    def _starts_near(self, trip: Trip) -> Iterator[Trip]:
        """First one that is well on the surface, since a search may start on its very edge."""
        pilot = self.pilot
        if (place := pilot.place_of(trip.player)) is not None:
            surface = pilot.terrain.surfaces[place]
            found = trip.player.position[0]
            clear = inset(found, surface.left, surface.right, pilot.rules.character.width / 2)
            xs = dict.fromkeys((clear, *(found + strides * pilot.stride for strides in _STARTS)))
            yield from (pilot.rest_on(place, x) for x in xs if surface.left <= x <= surface.right)


def _keyed(leg: RouteLeg, start: Trip) -> Steps[Rendition | None]:
    for played in leg.pilot.within(_MOST_TICKS, (leg.play(start, inputs) for inputs in with_keys(leg, start))):
        if played:
            return played
        yield
    return None


def _as_found(leg: RouteLeg, start: Trip) -> Rendition | None:
    """With the stick: walk to the very place where the found play stood, and do as it did."""
    pilot, model = leg.pilot, leg.model
    inputs, path = [trip.player.last for trip in model[1:]], [trip.player.position for trip in model]
    if start.player == model[0].player:
        return leg.play(start, inputs)
    place = pilot.place_of(start.player)
    for trip in () if place is None else repeats(pilot, start, place, inputs, path):
        if played := leg.play(start, trip.inputs[start.player.tick :]):
            return played
    return None
