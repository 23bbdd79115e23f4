"""Get about on one surface, and let time pass there, while solids move."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from jumpcore.abilities.lift.timetable import offset_of, timetable_of
from jumpcore.limits import MAX_WAIT
from jumpcore.model import Solid
from jumpcore.model.levels.box import Bounds
from jumpcore.motion.state import Input, Vector
from jumpcore.reach.search.found import Findings
from jumpcore.reach.search.pilot import Pilot, Trip, flight_to, has_stopped
from jumpcore.reach.terrain.geometry import Box

_DODGES = 12  # The most in one walk or wait.
_WARNINGS = 0.3, 0.18, 0.45, 0.1  # Seconds before being hit at which a jump is tried.
_PHASES = 16  # Waits that are tried within one round of a path.


def movers_in(pilot: Pilot, bounds: Bounds) -> list[Solid]:
    """The moving solids that may touch the character while its feet are within these bounds."""
    world, (left, bottom, right, top) = pilot.rules.world, bounds
    left, bottom, right, top = left - world.half_width, bottom - 1e-3, right + world.half_width, top + world.height
    return [s for b, s in world.movers if b[0] <= right and b[2] >= left and b[1] <= top and b[3] >= bottom]


def movers_along(pilot: Pilot, path: Sequence[Vector]) -> list[Solid]:
    return movers_in(pilot, Box.around(path))


def meets_a_mover(pilot: Pilot, trip: Trip, since: Trip | None) -> bool:
    """Whether any tick of a play, since an earlier moment of it, was where a moving solid can be."""
    world = pilot.rules.world
    while trip is not since and trip.before is not None:
        if world.movers_near(trip.player.position):
            return True
        trip = trip.before
    return False


def round_of(pilot: Pilot, movers: Sequence[Solid]) -> float:
    """The ticks that the slowest of these solids takes to come round."""
    periods = (timetable_of(solid.path).period for solid in movers if solid.path)
    return min(MAX_WAIT, max(periods, default=0.0)) / pilot.tuning.dt


def carried_by(pilot: Pilot, place: int, tick: float) -> tuple[float, float]:
    """How far a place has moved by this tick."""
    mover = pilot.terrain.mover_of(place)
    return offset_of(mover, tick * pilot.tuning.dt) if mover else (0.0, 0.0)


def stand_at(
    pilot: Pilot, trip: Trip, place: int, x: float, until: int = 0, seen: Findings | None = None
) -> Trip | None:
    """Be at rest at `x` of the surface as it is at time 0, no sooner than a tick. It dodges what would hit it."""
    tuning, grip, dodges = pilot.tuning, pilot.least_grip(place), 0
    for _ in range(tuning.max_ticks + max(0, until - trip.player.tick)):
        player = trip.player
        gap = x + carried_by(pilot, place, player.tick)[0] - player.position[0]
        if abs(gap) < 1e-8 and player.tick >= until and has_stopped(player):
            return trip
        if player.tick < until and abs(gap) < 1e-8 and _is_settled(pilot, trip):
            return _waited(trip, until)
        after = pilot.walk_on(trip, gap * (abs(gap) >= 1e-8), grip)
        if seen:
            seen.passing(after)
        blocked = abs(gap) > 1e-6 and not (player.velocity[0] or after.player.velocity[0])
        if pilot.place_of(after.player) == place and not blocked:
            trip = after
        elif (dodges := dodges + 1) <= _DODGES and (dodged := next(_dodges(pilot, trip, place, x), None)):
            trip = dodged
        else:
            break
    return None


def _is_settled(pilot: Pilot, trip: Trip) -> bool:
    """Whether its last tick changed nothing but the time, and nothing can come to it where it stands."""
    player, rules = trip.player, pilot.rules
    if trip.before is None or player.progress.due or rules.world.movers_near(player.position):
        return False
    return replace(trip.before.player, tick=player.tick) == player


def _waited(trip: Trip, until: int) -> Trip:
    """The same tick over and over, without playing it."""
    for tick in range(trip.player.tick + 1, until + 1):
        player = trip.player.copy()
        player.tick = tick
        trip = trip.then(player, trip.input, trip.moves)
    return trip


def _dodges(pilot: Pilot, trip: Trip, place: int, x: float) -> Iterator[Trip]:
    """Ways to be on the surface still, after the tick that went wrong: by stopping short for a while, or by a jump."""
    dt, now = pilot.tuning.dt, trip.player.tick
    waited = _earlier(trip, _WARNINGS[0] / dt)
    until = now + 2 + round_of(pilot, movers_along(pilot, [trip.player.position])) / 8
    while waited.player.tick < until and pilot.place_of(waited.player) == place:
        waited = pilot.tick(waited, Input())
    if trip.player.velocity[0] and pilot.place_of(waited.player) == place:
        yield waited
    for start in (_earlier(trip, warning / dt) for warning in _WARNINGS):
        goal = x + carried_by(pilot, place, 2 * now - start.player.tick)[0]
        landed = pilot.follow(start, flight_to(goal), place)
        if pilot.place_of(landed.player) == place and landed.player.tick > now + 1:
            yield landed


def _earlier(trip: Trip, ticks: float) -> Trip:
    """The play as it was these ticks ago, but no earlier than its last landing."""
    for _ in range(math.ceil(ticks)):
        trip = trip.before if trip.before and trip.before.player.mode == "ground" else trip
    return trip


def repeats(pilot: Pilot, trip: Trip, place: int, inputs: Sequence[Input], path: Sequence[Vector]) -> Iterator[Trip]:
    """Input that was found for time 0, played after each of several waits at its start.

    The first wait brings the slowest solid on its way round to where it was then.
    """
    ready, ticks = stand_at(pilot, trip, place, path[0][0]), round_of(pilot, movers_along(pilot, path))
    if ready is None:
        return
    now, waited = ready.player.tick, ready
    waits = [-now % ticks, *(ticks * n / _PHASES for n in range(_PHASES))] if ticks else [0.0]
    for until in dict.fromkeys(now + round(wait) for wait in waits):
        if played := stand_at(pilot, waited if waited.player.tick <= until else ready, place, path[0][0], until):
            waited = played
            for input in inputs:
                played = played if played.player.ended else pilot.tick(played, input)
            yield played
