"""Input with keys alone for a leg: go to where the found play leaves the floor, and follow it from there."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from jumpcore.model import Run
from jumpcore.motion.play.player import Player
from jumpcore.motion.state import Input
from jumpcore.motion.steering import steer
from jumpcore.reach.playable.legs import IDLE, RouteLeg, has_a_button, is_at_rest
from jumpcore.reach.search.pilot import Pilot, Trip
from jumpcore.reach.search.waiting import movers_along, round_of

KEYS = 0.0, 1.0, -1.0
_LOOK_AHEAD = 0.1  # Seconds. A difference in speed counts as the distance that it makes in this time.
_LONGEST_STOP = 5.0  # Seconds.
# In strides: how far it may stray before it steers back, and how far to the right of the found path it makes for.
_MANNERS = (3.0, 0.0), (1.0, 0.0), (0.5, 0.5), (0.5, -0.5), (0.0, 0.0), (1.0, 1.5), (1.0, -1.5)
_LEADS = 0, 1, -1, 3  # Ticks by which it takes off sooner than the found play.


def uses_a_stick(inputs: Sequence[Input | Run]) -> bool:
    return any(input.move not in KEYS or input.climb not in KEYS for input in inputs)


def with_keys(leg: RouteLeg, start: Trip) -> Iterator[list[Input]]:
    """The likeliest and plainest come first."""
    pilot, model, tried = leg.pilot, leg.model, set[tuple[Input, ...]]()
    takeoff = next((n for n, trip in enumerate(model[1:]) if _is_off(trip)), 0)
    readies = list(_approaches(leg, start))
    for (slack, bias), lead, (walk, ready) in product(_MANNERS, (*_LEADS, None), readies):
        run, trip = ([], ready) if lead is None else _run_up(pilot, ready, model[takeoff].player.position[0], lead)
        inputs = [*walk, *run, *_following(leg, trip, 0 if lead is None else takeoff, slack, bias)]
        if (key := tuple(inputs)) not in tried:
            tried.add(key)
            yield inputs


def _is_off(trip: Trip) -> bool:
    player = trip.player
    return player.mode != "ground" or has_a_button(player.last) or bool(player.floor and player.floor.path)


def _approaches(leg: RouteLeg, start: Trip) -> Iterator[tuple[list[Input], Trip]]:
    """Ways to be ready for the run-up: where it stands, and at rest near where the found play stood."""
    pilot, home = leg.pilot, leg.model[0].player
    period = round_of(pilot, movers_along(pilot, [trip.player.position for trip in leg.model]))
    walks = _walks(pilot, start, home.position[0]) if is_at_rest(start) else []
    for walk in [*walks, []] if period or len(leg.model) == 1 else [[], *walks]:
        trip, pause = pilot.play(start, walk), 0
        while walk and not is_at_rest(trip) and pause < _LONGEST_STOP / pilot.tuning.dt:
            trip, pause = pilot.tick(trip, IDLE), pause + 1
        # What moves must be where it was for the found play.
        wait = [IDLE] * (round((home.tick - trip.player.tick) % period) if period else 0)
        if not leg.is_lost(trip := pilot.play(trip, wait)):
            yield [*walk, *[IDLE] * pause, *wait], trip


def _walks(pilot: Pilot, trip: Trip, x: float) -> list[list[Input]]:
    """One press, let go so that it stops just short of `x`, or just past it."""
    way, ticks = math.copysign(1.0, x - trip.player.position[0]), 0
    while (x - _stopping_place(pilot, trip.player)) * way > 1e-9 and ticks < pilot.tuning.max_ticks:
        trip, ticks = pilot.tick(trip, Input(way)), ticks + 1
        if trip.player.mode != "ground" or trip.is_still:
            break
    return [[Input(way)] * count for count in (ticks - 1, ticks) if count > 0]


def _stopping_place(pilot: Pilot, player: Player) -> float:
    x, speed, tuning = player.position[0], player.velocity[0], pilot.tuning
    for _ in range(math.ceil(_LONGEST_STOP / tuning.dt)):
        if not (speed := steer(tuning, (speed, 0.0), (0.0, 0.0), None, (player.floor and player.floor.grip) or 1.0)[0]):
            break
        x += speed * tuning.dt
    return x


def _run_up(pilot: Pilot, trip: Trip, x: float, lead: int) -> tuple[list[Input], Trip]:
    """Until one more tick would pass `x`, less the `lead`."""
    run, trips = Input(math.copysign(1.0, x - trip.player.position[0])), [trip]
    while len(trips) < pilot.tuning.max_ticks and trip.player.mode == "ground":
        trips.append(trip := pilot.tick(trip, run))
        if (trip.player.position[0] - x) * run.move > 1e-9 or trip.is_still:
            break
    ticks = max(0, min(len(trips) - 1, len(trips) - 2 - lead))
    return [run] * ticks, trips[ticks]


def _following(leg: RouteLeg, trip: Trip, first: int, slack: float, bias: float) -> list[Input]:
    """The found play's buttons, and the keys that stay near its path while they change as seldom as they can."""
    pilot, model, stride, inputs = leg.pilot, leg.model, leg.pilot.stride, list[Input]()
    key, late = trip.player.last.move, 0

    def miss(after: Trip) -> float:
        now, goal = after.player, wanted
        ahead = (now.velocity[0] - goal.velocity[0]) * _LOOK_AHEAD * has_inertia
        return abs(now.position[0] - goal.position[0] - bias * stride + ahead)

    has_inertia = steer(pilot.tuning, (pilot.tuning.character.run_speed, 0.0), (0.0, 0.0), 1.0)[0] != 0
    while first + 1 < len(model) and not leg.is_lost(trip):
        was, wanted = model[first].player, model[first + 1].player
        stick, input = wanted.last.move, wanted.last._replace(climb=float(round(wanted.last.climb)), sprint=False)
        steps_off = was.mode == trip.player.mode == "ground" and wanted.mode == "air" and not has_a_button(input)
        aims = (input.dodge and not was.last.dodge) or (input.attack and not was.last.attack) or bool(wanted.wall)
        if steps_off or aims:
            key = math.copysign(1.0, stick) if stick else key * steps_off
        elif stick in KEYS:
            key = stick + 0.0
        after = pilot.tick(trip, input._replace(move=key))
        if not (steps_off or aims) and miss(after) > slack * stride + 1e-9:
            others = (pilot.tick(trip, input._replace(move=other)) for other in KEYS if other != key)
            after = min(after, *others, key=lambda each: round(miss(each), 9))
        trip, key = after, after.player.last.move if not after.player.ended else key
        inputs.append(input._replace(move=key))
        # The found play waits at an edge until this one has gone over it too.
        waits = steps_off and trip.player.mode == "ground" and (late := late + 1) < 1 / pilot.tuning.dt
        first += not waits
    return inputs
