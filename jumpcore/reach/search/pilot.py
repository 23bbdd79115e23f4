"""Play a plan with `play_tick`, and keep the input. Every hop but a plain flight is proved here."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar

from jumpcore.abilities.dash.aims import Aim, dash_names
from jumpcore.abilities.lift.carrying import carrier
from jumpcore.abilities.locks.state import UNTOUCHED, Progress
from jumpcore.abilities.zone.medium import tuning_in
from jumpcore.model import Jump
from jumpcore.motion.play.control import play_tick, spawn
from jumpcore.motion.play.modes import Button
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.state import Input, Vector
from jumpcore.reach.bound.launch import Launch
from jumpcore.reach.search.stick import stick_towards
from jumpcore.reach.terrain.openings import Opening
from jumpcore.reach.terrain.outside import goes_outside
from jumpcore.reach.terrain.terrain import Terrain

T = TypeVar("T")
Waypoints = tuple[tuple[float, float], ...]
"""Until each time since the launch, the x to make for."""

_LONGEST = 12.0  # Seconds of one plan.
_MOST_KEPT = 2_000  # Ticks.
_FREED_AT_ONCE = 128  # Ticks.
_MOVE_OF_MODE = {"ladder": "ladder", "ledge": "ledge", "pole": "targeted", "rail": "targeted"}
# No hop allows these moves, so a play that has made one proves nothing.
_BRUSH = "brush"  # Landing and running off within a tick, which touches a third surface.
_BURIED = "buried"  # Starting where a moving solid is at time 0.
_BLOWN = "blown"  # Starting where a wind lets nobody stand, so that no route could come to rest there first.
_GUESS = "guess"  # Being in a zone, or on a spring, whose numbers are a guess.


class Trip(NamedTuple):
    """A play so far, from rest."""

    player: Player
    start: Vector
    before: "Trip | None" = None
    input: Input | None = None
    moves: frozenset[str] = frozenset()

    def then(self, player: Player, input: Input | None, moves: frozenset[str]) -> "Trip":
        """The play one tick later."""
        return (Trip if player.tick % _FREED_AT_ONCE else _Checkpoint)(player, self.start, self, input, moves)

    @property
    def history(self) -> "list[Trip]":
        """The play at its start, and after each tick."""
        trips = [trip := self]
        while trip.before is not None:
            trips.append(trip := trip.before)
        return trips[::-1]

    @property
    def inputs(self) -> list[Input]:
        return [trip.input for trip in self.history if trip.input is not None]

    @property
    def path(self) -> list[Vector]:
        return [trip.player.position for trip in self.history]

    @property
    def is_still(self) -> bool:
        """Whether its last tick left the feet where they were."""
        return self.player.position == (self.before or self).player.position

    def leaves_by(self, opening: Opening) -> bool:
        """Whether its last tick went out through the opening."""
        return opening.is_left_by((self.before or self).player.position, self.player.position)


_unfreed: list[Trip | None] = []


class _Checkpoint(Trip):
    """Python frees a trip's earlier ticks by recursion, and a few thousand of them overflow a browser's stack.

    So the freeing stops at each of these, and `_kept` goes on with it later.
    """

    __slots__ = ()

    def __del__(self) -> None:
        _unfreed.append(self.before)


class FlightPlan(NamedTuple):
    button: Button | None  # None for a fall, or a jump that has been set off already.
    hold: int | None  # Ticks; None for throughout.
    waypoints: Waypoints
    brakes: bool = True
    climb: float = 0.0
    aim: Aim | None = None  # How the stick is held for a dash.


def flight_to(x: float, button: Button | None = "jump", hold: int | None = None) -> FlightPlan:
    return FlightPlan(button, hold, ((math.inf, x),))


def pressing(button: Button | None, move: float = 0.0, climb: float = 0.0) -> Input:
    return Input(move, button == "jump", climb, 0.0, button == "attack", button == "dodge")


def has_stopped(player: Player) -> bool:
    """Whether it has no speed across, and no button is down."""
    return abs(player.velocity[0]) < 1e-6 and not (player.last.jump or player.last.attack or player.last.dodge)


_recent: dict[Hashable, Trip] = {}  # One for all pilots, since a project can have hundreds.


def _kept(key: Hashable, trip: Trip) -> Trip:
    if len(_recent) >= _MOST_KEPT:
        _recent.clear()
        while _unfreed:
            _unfreed.pop()
    _recent[key] = trip
    return trip


class Pilot:
    def __init__(self, rules: Rules, terrain: Terrain, progress: Progress = UNTOUCHED) -> None:
        """Each play starts with this `progress`."""
        self._progress = progress
        self.rules, self.terrain, self.tuning = rules, terrain, rules.tuning.flat_out
        self.sprints = self.tuning is not rules.tuning
        """Whether it holds the sprint button throughout. It eases the stick to go more slowly."""
        self.stride = self.tuning.character.run_speed * self.tuning.dt
        """The distance of one tick at a full run."""
        self.ticks = 0
        """The count of ticks that it has played, which the searches' budgets go by."""
        self._most = min(self.tuning.max_ticks, round(_LONGEST / self.tuning.dt))

    def at_rest(self, x: float, y: float) -> Trip:
        return _recent.get(key := (self, x, y)) or _kept(key, self._spawned(x, y))

    def rest_on(self, place: int, x: float) -> Trip:
        return self.at_rest(x, self.terrain.surfaces[place].height_at(x))

    def start_of(self, start: Vector) -> Trip:
        """At rest where a play starts, which is in the level's own coordinates."""
        return self.at_rest(*self.rules.upright.inward(start)[:2])

    def _spawned(self, x: float, y: float) -> Trip:
        start = self.rules.upright.outward((x, y, 0.0))
        player = spawn(self.rules, start, self._progress)
        if self.rules.world.movers and not self.rules.world.is_free((x, y, 0.0)):
            return Trip(player, start, moves=frozenset({_BURIED}))
        blown = self.rules.zones and self.is_blown_away(player) and self._has_shelter(self.place_of(player))
        return Trip(player, start, moves=frozenset({_BLOWN} if blown else ()))

    def is_blown_away(self, player: Player) -> bool:
        """Whether a wind keeps it from standing here."""
        medium = self.rules.medium_at(player.position) if player.mode == "ground" and not player.contact else None
        return bool(medium and any(medium.wind) and play_tick(self.rules, player, Input()).position != player.position)

    def _has_shelter(self, place: int | None) -> bool:
        """No hop can end at rest on a surface without shelter. It is only ever a start, so any part of it will do."""
        if place is None:
            return False
        surface, outward = self.terrain.surfaces[place], self.rules.upright.outward
        starts = (outward((x, surface.height_at(x), 0.0)) for x in surface.spaced(16))
        return not all(self.is_blown_away(spawn(self.rules, start, self._progress)) for start in starts)

    def tick(self, trip: Trip, input: Input) -> Trip:
        """Many tries start alike, so a tick that was played lately is not played again. It still counts in `ticks`."""
        self.ticks += 1
        # The result holds on to the trip before it, so no other can have that id while it is kept.
        return _recent.get(key := (self, id(trip), input)) or _kept(key, self._played(trip, input))

    def play(self, trip: Trip, inputs: Iterable[Input]) -> Trip:
        for input in inputs:
            trip = self.tick(trip, input)
        return trip

    def keep_up(self, trip: Trip, input: Input) -> Iterator[Trip]:
        """The play after each tick of the same input, up to the limit on a flight's ticks."""
        for _ in range(self.tuning.max_ticks):
            yield (trip := self.tick(trip, input))

    def within(self, ticks: int, steps: Iterable[T]) -> Iterator[T]:
        """The steps of a search, until it has played more than these ticks."""
        before = self.ticks
        for step in steps:
            ticks -= self.ticks - before
            yield step
            if ticks < 0:
                return
            before = self.ticks  # Other searches may have played meanwhile.

    def _played(self, trip: Trip, input: Input) -> Trip:
        input = input._replace(sprint=True) if self.sprints else input
        before, player, moves = trip.player, play_tick(self.rules, trip.player, input), trip.moves
        if player.events or player.mode != before.mode:
            moves |= {self.move_made(before, player)} - {""}
        if player.flight and player.flight.tick == 2 and player.button == "jump" and not input.jump and "jump" in moves:
            sprung = "spring" in moves and self.rules.ground_jump.follows_button
            moves = moves - {"jump"} | {"tap"} if player.jump is self.rules.ground_jump and not sprung else moves
        medium = self.rules.zones and self.rules.zones.at(before.position)
        if (medium and medium.guessed) or (before.contact and before.contact.guessed):
            moves |= {_GUESS}
        if self.terrain.outside and goes_outside(self.terrain.outside, before.position, player.position):
            player = replace(player, mode="fell", flight=None, contact=None)  # An exit ends the play.
        return trip.then(player, input, moves)

    def aim_for(self, launch: Launch, button: Button | None) -> Aim | None:
        """How the stick is held, if this launch is a dash."""
        name = launch.what.name if button == "dodge" and isinstance(launch.what, Jump) else None
        return next((aim for aim, own in dash_names(self.rules.character.dash).items() if own == name), None)

    def place_of(self, player: Player) -> int | None:
        if player.mode != "ground" or (player.contact and player.contact.is_side_of_spring):
            return None
        world, feet = self.rules.world, player.position
        near = world.movers and world.movers_near(feet)
        if near and (mover := carrier(world.at(player.tick * self.tuning.dt), feet)):
            return self.terrain.place_on(mover)
        spring = player.contact is not None and player.contact.speed is None
        return self.terrain.surface_at(player.position[0], player.position[1], spring)

    def is_carried(self, player: Player) -> bool:
        place = self.place_of(player) if self.rules.world.movers else None
        return place is not None and self.terrain.mover_of(place) is not None

    def follow(
        self, trip: Trip, plan: FlightPlan, source: int | None, watch: Callable[[Trip], bool | None] = lambda _: False
    ) -> Trip:
        """Fly until it stands on a surface, has taken hold of something, or `watch` says to stop."""
        tuning, index, airborne = self.tuning, 0, False
        for tick in range(self._most):
            player = trip.player
            while index + 1 < len(plan.waypoints) and plan.waypoints[index][0] <= tick * tuning.dt:
                index += 1
            gap = plan.waypoints[index][1] - player.position[0] if plan.waypoints else 0.0
            move = round(stick_towards(tuning, gap, player.velocity[0], True, plan.brakes), 3)
            down = plan.button is not None and (plan.hold is None or tick < plan.hold)
            climb, button = plan.climb if airborne else 0.0, plan.button if down else None
            if tick == 0 and plan.aim:
                way = gap if abs(gap) > 1e-3 else plan.waypoints[-1][1] - player.position[0]
                move, climb = math.copysign(plan.aim[0], way) + 0.0, float(plan.aim[1])
            trip = self.tick(trip, pressing(button, move, climb))
            player = trip.player
            airborne = airborne or player.flight is not None
            if watch(trip) or (player.mode != "air" and (airborne or tick > 1 or self.place_of(player) != source)):
                break
            if player.contact and player.contact.is_side_of_spring:
                break
        return trip

    def run_to(self, trip: Trip, way: int, x: float, source: int, last: int, charging: Button | None = None) -> Trip:
        """At full stick, until one more tick would pass `x`, or for `last` ticks past the edge."""
        input, in_air = pressing(charging, float(way)), 0
        for _ in range(self._most):
            after = self.tick(trip, input)
            in_air += after.player.mode == "air"
            if (after.player.position[0] - x) * way > 1e-9 or after.is_still or in_air > last or after.player.ended:
                break
            trip = after
            if in_air == 0 and self.place_of(trip.player) != source:
                break
        return trip

    def walk_to(self, trip: Trip, x: float | None, place: int) -> Trip | None:
        """Come to rest at `x`, or as soon as it can. None if that takes it off the surface."""
        tuning, least_grip = self.tuning, self.least_grip(place)
        for _ in range(tuning.max_ticks):
            player = trip.player
            if self.place_of(player) != place:  # At `x` there may be a slot that the box just fits, and so falls into.
                stepped_off = player.mode == "air" and trip.before and self.place_of(trip.before.player) == place
                return trip if stepped_off and player.position[0] == x else None
            gap = 0.0 if x is None else x - player.position[0]
            if abs(gap) < 1e-10 and has_stopped(player) and not self.is_blown_away(player):
                return trip
            trip = self.walk_on(trip, gap, least_grip)
            if trip.is_still and abs(gap) > 1e-6 and not (trip.player.velocity[0] or player.velocity[0]):
                return None
        return None

    def walk_on(self, trip: Trip, gap: float, least_grip: float) -> Trip:
        """One tick towards coming to rest this far ahead."""
        player, tuning = trip.player, self.tuning
        grip, scale = (player.floor and player.floor.grip) or 1.0, (player.floor and player.floor.run_scale) or 1.0
        near = abs(gap) < abs(player.velocity[0]) * tuning.dt * 4  # Until then, ice may lie ahead.
        here = tuning_in(medium, tuning) if (medium := self.rules.medium_at(player.position)) else tuning
        stick = stick_towards(here, gap, player.velocity[0], False, grip=grip if near else least_grip)
        return self.tick(trip, Input(max(-1.0, min(1.0, stick / scale))))

    def can_stop(self, trip: Trip, place: int) -> bool:
        """Whether a play that has landed can come to rest there, or has a bounce to go on with."""
        return trip.player.contact is not None or self.walk_to(trip, None, place) is not None

    def least_grip(self, place: int) -> float:
        solids = self.rules.level.solids
        spans = self.terrain.surfaces[place].spans if place < len(self.terrain.surfaces) and solids else ()
        return min((solids[span.solid].grip or 1.0 for span in spans), default=1.0)

    def move_made(self, before: Player, player: Player) -> str:
        if not any(event.kind == "launch" for event in player.events):
            if player.mode == "air" and any(event.kind == "land" for event in player.events):
                return _BRUSH
            left = before.mode == "ground" and player.mode == "air"
            return _MOVE_OF_MODE.get(player.mode, "drop" * left)
        if player.arrival:
            return "targeted"
        if before.contact:
            return "spring"
        if player.dashed_at != before.dashed_at:
            return "dash"
        if (medium := self.rules.medium_at(before.position)) and medium.jump and player.button == "jump":
            return "swim"
        if player.air_jumps > before.air_jumps:
            return "air_jump"
        name, walls = next(event.text for event in player.events if event.kind == "launch"), self.rules.character.walls
        from_ground = player.flight and player.flight.from_ground
        if before.mode == "air" and name in (walls.jump, walls.dodge) and not from_ground:
            return "wall_jump"
        button = before.charge.button if before.charge else player.button
        return "drop" if button is None else "jump" if button == "jump" else "attack"
