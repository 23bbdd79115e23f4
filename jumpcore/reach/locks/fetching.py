"""Input that takes a pickup from rest on a surface and, if it can, lives on."""

import math
from collections.abc import Iterator

from jumpcore.design.steps import Steps
from jumpcore.motion.state import Input
from jumpcore.reach.hop import Hop
from jumpcore.reach.locks.stages import pickup_place
from jumpcore.reach.moves import main_move
from jumpcore.reach.reach import Reach
from jumpcore.reach.routes import proof_of
from jumpcore.reach.search.efforts import Effort, up_to
from jumpcore.reach.search.found import Findings, Found
from jumpcore.reach.search.pilot import Pilot, Trip
from jumpcore.reach.search.stick import stick_towards
from jumpcore.reach.terrain.geometry import inset

NO_WAY_ON = "but no way to live on was found"
_LONGEST = 8.0  # Seconds of coming down.
_LANDINGS = 3  # Surfaces near the pickup that are steered for.


class Fetching(Findings):
    """A play that ends in a hazard is kept only until one is found that does not."""

    def __init__(self, reach: Reach, source: int, name: str) -> None:
        self.goal, self._name, self._flaps = pickup_place(reach, name), name, bool(reach.bound.character.air_jumps)
        super().__init__(reach.pilot, reach.moves, source, {self.goal})
        terrain = reach.terrain
        near = sorted(range(len(reach.surfaces)), key=lambda place: terrain.gap_between(place, self.goal))
        self._landings = [terrain.bounds_of(place) for place in dict.fromkeys((source, *near[:_LANDINGS]))]
        self.efforts: set[Effort] = set()
        """The efforts that have been made."""
        self.hop: Hop | None = None
        """The hop that has been found. It is made only once, since its measured windows are kept under it."""

    @property
    def missing(self) -> set[int]:
        return set() if self.is_done(self.goal) else self.wanted

    def passing(self, trip: Trip) -> None:
        if any(event.kind == "pickup" for event in trip.player.events):
            self.arrive(trip)

    def arrive(self, trip: Trip) -> None:
        if self._name in trip.player.progress.taken and self.missing and self.allows(trip):
            landed = next((each for each in self._ways_down(trip) if each and self.allows(each)), None)
            if landed or self.goal not in self.found:
                self.found[self.goal] = Found(landed or trip, stops=landed is not None)

    def _ways_down(self, trip: Trip) -> Iterator[Trip | None]:
        here, width = trip.player.position[0], self._pilot.rules.character.width
        for flaps in (False, True)[: 1 + self._flaps]:
            for left, _, right, _ in self._landings:
                yield come_down(self._pilot, trip, inset(here, left, right, 2 * width), flaps)


def fetch(reach: Reach, source: int, name: str, effort: Effort) -> Steps[Hop | None]:
    findings = reach.keep((source, name), lambda: Fetching(reach, source, name))
    beneath = reach.takeoffs.rest(source, reach.terrain.bounds_of(findings.goal).middle[0])
    findings.arrive(reach.pilot.tick(beneath, Input()))
    for each in up_to(effort):
        if findings.missing and each not in findings.efforts:
            yield from reach.searches.look_for(source, findings.goal, findings, each)
            findings.efforts.add(each)
    if (found := findings.found.get(findings.goal)) and not (findings.hop and findings.hop.found is found):
        assert isinstance(found.play, Trip)
        move, proof = main_move(found.play.moves), proof_of(reach, found.play, name)
        findings.hop = Hop(source, findings.goal, "reachable", move, found=found, proof=proof)
    return findings.hop


def come_down(pilot: Pilot, trip: Trip, x: float, flaps: bool = False) -> Trip | None:
    """Steer for `x` until it is on the ground, and stop there. With `flaps`, jump is pressed whenever it falls."""
    tuning = pilot.tuning
    for _ in range(min(tuning.max_ticks, math.ceil(_LONGEST / tuning.dt))):
        player = trip.player
        if player.ended:
            break
        if player.mode == "ground" and not player.contact:
            if abs(player.velocity[0]) < 1e-6 and not (player.events or player.last.jump):
                return trip
            input = Input()
        else:
            move = round(stick_towards(tuning, x - player.position[0], player.velocity[0], True), 3)
            jump = not player.last.jump if flaps and player.is_falling else player.last.jump
            input = Input(move, jump, {"ladder": -1.0, "ledge": 1.0}.get(player.mode, 0.0))
        trip = pilot.tick(trip, input)
    return None
