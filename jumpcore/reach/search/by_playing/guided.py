"""Look for input that takes a character from one surface to each that the bound allows.

The bound's sweeps say where to launch and steer. Wherever a try leaves the character with another move to make, as at
a wall, the search may go on from there. It has a budget, so finding nothing proves nothing.
"""

import math
from itertools import islice

from jumpcore.design.steps import Steps
from jumpcore.motion.state import Input
from jumpcore.reach.bound.bound import Bound
from jumpcore.reach.bound.closure import Closure
from jumpcore.reach.bound.launch import Launch
from jumpcore.reach.bound.sweep.sweep import Swept
from jumpcore.reach.search.by_playing.branches import Branches
from jumpcore.reach.search.by_playing.plain import run_and_hold
from jumpcore.reach.search.by_playing.swimming import Swimming
from jumpcore.reach.search.by_playing.ways import Ways
from jumpcore.reach.search.found import Findings
from jumpcore.reach.search.pilot import FlightPlan, Trip, flight_to
from jumpcore.reach.search.takeoffs import Takeoffs
from jumpcore.reach.terrain.geometry import Box

_TRIES = 10  # Tries for one target from the surface. A later launch gets half as many.
_ROUNDS, _BRANCHES = 10, 4  # The rounds of later launches, and the launches in each.
_PLAIN_GOALS = 6
_LONGEST_SLIDE = 1.5  # Seconds.


class Guided:
    def __init__(self, bound: Bound, takeoffs: Takeoffs, closure: Closure, findings: Findings) -> None:
        self.bound, self.pilot, self.takeoffs, self.findings = bound, takeoffs.pilot, takeoffs, findings
        self.rules, self.terrain, self.character = bound.rules, bound.terrain, bound.character
        self.source, self._closure = findings.source, closure
        self._branches, self._known = Branches(bound, closure), set[object]()
        self._in_air = bound.launches.air_row(Launch(bound.library.drop, Box(0, 0, 0, 0))) > 0
        thrown = bool(self.rules.level.fixtures or self.character.pogo.jump)
        self._roams = self._in_air or thrown or closure.may_play_anywhere
        """Whether it may get further than the sweeps of its own jumps show."""

    @property
    def missing(self) -> set[int]:
        return self.findings.missing

    def from_surface(self, source: int, swept: Swept, first: int) -> Steps[None]:
        """The surface's launches are the sweep's from the `first` on."""
        options = [(launch, self.bound.launches.button_for(launch)) for launch in self._closure.firsts]
        yield from self._on_foot(source)
        yield from self._try(Ways(self.bound, self.takeoffs, source, options, swept, first), _TRIES)
        for goal in sorted(self.missing, key=lambda place: self.terrain.gap_between(source, place))[:_PLAIN_GOALS]:
            yield from run_and_hold(self.takeoffs, self.findings, source, goal)
        yield from self._swim(source)
        yield from self._head_for_the_rest(source)
        yield from self._branch_out()

    def from_trip(self, start: Trip) -> Steps[None]:
        self._branches.add(start, "start", self.missing, at_once=True)
        yield from self._branch_out()
        yield from self._swim(start)

    def _swim(self, start: int | Trip) -> Steps[None]:
        if self.bound.may_meet_a_zone(self._closure):
            yield from Swimming(self.bound, self.takeoffs, self.findings).run(start)

    def _on_foot(self, source: int) -> Steps[None]:
        """Walk onto each ladder that stands on the surface, and onto each surface that is a step away."""
        pilot, surface, launches = self.pilot, self.terrain.surfaces[source], self.bound.launches
        for ladder in (touch.box for touch in launches.on_foot(source) if touch.thing.kind == "ladder"):
            start = self.takeoffs.rest(source, (ladder.left + ladder.right) / 2)
            for climb in (1.0, -1.0):
                self._arrive(pilot.tick(start, Input(climb=climb)))
        for other in sorted(launches.beside(source)):
            left, _, right, _ = self.terrain.bounds_of(other)
            for way, x in ((1, max(left, surface.left)), (-1, min(right, surface.right))):
                start = self.takeoffs.rest(source, x - way * self.character.width)
                self._arrive(pilot.run_to(start, way, way * math.inf, source, 0))
                yield

    def _branch_out(self) -> Steps[None]:
        for _ in range(_ROUNDS):
            ready = []
            for trip in self._branches.next(self.missing, _BRANCHES):
                if after := (yield from self._make_ready(trip)):
                    ready.append((after, self._branches.options(after)))
            if launches := [launch for _, options in ready for launch, _ in options]:
                swept, first = (yield from self.bound.sweep(launches, sparse=True)), 0
                for trip, options in ready:
                    yield from self._try(Ways(self.bound, self.takeoffs, trip, options, swept, first), _TRIES // 2)
                    first += len(options)
                    for launch, button in options if self._roams else ():
                        if self.missing:
                            x, _ = self.terrain.bounds_of(self._branches.nearest(trip, self.missing)).middle
                            self._play(trip, flight_to(x, button)._replace(aim=self.pilot.aim_for(launch, button)))
                            yield

    def _try(self, ways: Ways, most: int) -> Steps[None]:
        """Try for each place, and then for each wall, ladder and spring as a way on."""
        surfaces, findings = self.terrain.surfaces, self.findings
        springs = {place for place in ways.places if place < len(surfaces) and surfaces[place].spring}
        for place in sorted(ways.places & (findings.wanted | springs)):
            for trip, plan in () if findings.is_done(place) else islice(ways.tries(place), most):
                self._play(trip, plan)
                yield
                if findings.is_done(place):
                    break
        for key, way in ways.to_holds() if self.missing else ():
            if self._is_new(key, round(way.top * 4 / self.bound.row)):
                for trip, plan in islice(ways.tries_of(way), 2):
                    self._play(trip, plan._replace(brakes=plan.brakes and bool(plan.climb)))
                    yield

    def _is_new(self, *mark: object) -> bool:
        new = mark not in self._known
        self._known.add(mark)
        return new

    def _head_for_the_rest(self, source: int) -> Steps[None]:
        """Jump towards what is missing and towards fixtures, in case a later move gets there."""
        rules = self.rules
        if not self._roams:
            return
        goals = [x for place in sorted(self.missing) for x in self.terrain.bounds_of(place)[::2]]
        fixtures = [segment[0][0] for _, segment in rules.holds] + [rail.points[1][0] for rail in rules.rails.values()]
        for goal in (fixtures + goals)[:24] if goals else ():
            for trip in islice(self.takeoffs.for_a_jump(source, self.takeoffs.span_of(source), goal, None), 2):
                ahead = (goal - trip.player.position[0]) / self.bound.row
                if self._is_new(trip.player.position, round(min(12, max(-12, ahead)) / 2)):
                    self._play(trip, flight_to(goal))
                    yield

    def _play(self, trip: Trip, plan: FlightPlan) -> None:
        wall_jump, sliding = self.character.walls.jump, 0

        def watch(now: Trip) -> bool:
            nonlocal sliding
            player, flight = now.player, now.player.flight
            self.findings.passing(now)
            if flight is None or player.mode != "air":
                return False
            falling = player.velocity[1] <= 0
            if wall_jump and (player.wall or any(sample.kind == "wall" for sample in flight.events)):
                if falling or flight.tick % 4 == 0:
                    self._branches.add(now, "wall", self.missing)
            elif falling and self._in_air and self._branches.in_the_air(now):
                self._branches.add(now, "air", self.missing)
            sliding += bool(player.wall and wall_jump)
            return sliding * self.rules.tuning.dt > _LONGEST_SLIDE

        self.findings.passing(trip)  # A run-up may have left the room already.
        walked = self.pilot.place_of(trip.player) not in (None, self.source) and not trip.player.contact
        self._arrive(trip if walked else self.pilot.follow(trip, plan, self.source, watch))

    def _arrive(self, trip: Trip) -> None:
        self.findings.arrive(trip)
        if trip.player.contact is not None or trip.player.mode in ("ladder", "ledge", "pole", "rail"):
            self._branches.add(trip, trip.player.mode, self.missing, at_once=True)

    def _make_ready(self, trip: Trip) -> Steps[Trip | None]:
        """Try what needs no launch from here. Gives the play with the button up, unless that has taken it elsewhere."""
        player, pilot = trip.player, self.pilot
        if player.mode == "ladder" and self._is_new(self.rules.world.ladder_at(player.position)):
            yield from self._ride(trip, Input(climb=1.0))
            yield from self._ride(trip, Input(climb=-1.0))
        elif player.mode == "rail" and self._is_new(player.fixture, player.forwards):
            yield from self._ride(trip, Input())
        elif player.mode == "ledge":
            self._arrive(pilot.tick(trip, Input(climb=1.0)))
        if (player.last.jump or (player.last.dodge and player.dashing)) and not player.contact:
            dodge = player.last.dodge and not player.dashing
            trip = pilot.tick(trip, player.last._replace(jump=False, climb=0.0, dodge=dodge))
            if trip.player.mode != player.mode:
                return None
        # A detector goes by the facing, and needs no steering.
        for way in (-1.0, 1.0) if player.mode == "pole" else ():
            self._play(pilot.tick(trip, Input(way)), FlightPlan("jump", None, ()))
            yield
        return trip

    def _ride(self, start: Trip, input: Input) -> Steps[None]:
        """Go along a ladder or a rail, with a branch every so often and at its end."""
        mode, last = start.player.mode, start.player.position
        for trip in self.pilot.keep_up(start, input):
            self.findings.passing(trip)
            if trip.player.mode != mode or trip.is_still:
                break
            if math.dist(trip.player.position, last) > 2 * self.bound.row:
                last = trip.player.position
                self._branches.add(trip, "on the way", self.missing)
                yield
        if trip.player.mode == "air":
            self._play(trip, flight_to(trip.player.position[0] + 1e6 * trip.player.velocity[0], None))
        elif trip.player.mode == mode:
            self._branches.add(trip, "at the end", self.missing, at_once=True)
        else:
            self._arrive(trip)
