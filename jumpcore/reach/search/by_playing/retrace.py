"""Follow a play that was found under another tuning. It proves nothing by itself: the new play is the proof.

The same input would go astray, since a retune changes when the character gets to each point. So the old play is
followed by where the character is: each button changes where it did before, and the stick makes up for any drift.
"""

import math
from collections.abc import Iterator, Sequence

from jumpcore.motion.play.player import Player
from jumpcore.motion.steering import SPEEDING
from jumpcore.reach.bound.bound import Bound
from jumpcore.reach.search.by_playing.random_play import RandomSearch
from jumpcore.reach.search.found import Findings, Play
from jumpcore.reach.search.pilot import Pilot, Trip

Trace = Sequence[Player]
"""The character at the start of a play, and after each tick."""
_PATIENCE = 1.0  # Seconds without getting any further along the old play.
_STILL = 1e-4
_LEADS = None, 0, 2


def trace_of(pilot: Pilot, play: Play) -> Trace:
    """The `pilot` is the one that found it."""
    trip = play if isinstance(play, Trip) else pilot.play(pilot.start_of(play.start), play.inputs)
    return [each.player for each in trip.history]


def second_look(bound: Bound, pilot: Pilot, findings: Findings, goal: int, trace: Trace, ticks: int) -> Iterator[None]:
    """For a hop that another tuning has made: follow that play, and then try random input from moments of it."""
    source, seeds, before = findings.source, list[Trip](), pilot.ticks
    if source is None or pilot.place_of(pilot.at_rest(*trace[0].position[:2]).player) != source:
        return
    for lead in _LEADS:
        for trip in retraced(pilot, trace, lead) if goal in findings.missing else ():
            if not (findings.see(trip) or (pilot.is_carried(trip.player) and findings.allows(trip))):
                break
            seeds.append(trip)
        ticks -= pilot.ticks - before
        yield
        before = pilot.ticks  # Other searches may have played meanwhile.
    if goal in findings.missing and ticks > 0:
        yield from RandomSearch(bound, pilot, source, goal, findings).run(ticks, seeds)


def retraced(pilot: Pilot, trace: Trace, lead: int | None = 0) -> Iterator[Trip]:
    """The new play after each tick. In the air it steers as the old one did `lead` ticks later.

    With no `lead` it is the old input as it was.
    """
    trip, at, last, waited = pilot.at_rest(*trace[0].position[:2]), 0, len(trace) - 1, 0
    while (at < last or trip.player.mode == "air") and waited * pilot.tuning.dt < _PATIENCE and not trip.player.ended:
        player, input, before = trip.player, trace[min(last, at + 1)].last, at
        if lead is not None and not input.dodge:  # The stick aims a dash.
            input = input._replace(move=_stick(pilot, player, trace, min(last, at + 1 + lead * (player.mode == "air"))))
        yield (trip := pilot.tick(trip, input))
        if lead is None:
            at = min(last, at + 1)
        while lead is not None and at < last and _has_passed(trip.player, trace[at], trace[at + 1], at == before):
            at += 1
        waited = 0 if at > before else waited + 1


def _stick(pilot: Pilot, player: Player, trace: Trace, tick: int) -> float:
    """Where the old play was at full stick, so is this, until it has got as far. Elsewhere it keeps to the old x."""
    tuning, move, x = pilot.tuning, trace[tick].last.move, player.position[0]
    if player.mode not in ("air", "ground") or not (run := tuning.character.run_speed):
        return move
    for later in range(tick, len(trace)) if abs(move) == 1 else ():
        if (trace[later].last.move, trace[later].mode) != (move, trace[tick].mode):
            break
        if (trace[tick := later].position[0] - x) * move >= pilot.stride:
            return move
    rate = tuning.rate(SPEEDING, run, player.mode == "air")
    if rate == math.inf:
        move = (trace[tick].position[0] - x) / pilot.stride
    else:  # The drift is made up over the time that it takes to get up to speed.
        move += (trace[tick - 1].position[0] - x) / max(pilot.stride, run * run / (rate or math.inf))
    return max(-1.0, min(1.0, move))


def _has_passed(player: Player, start: Player, end: Player, first: bool) -> bool:
    """Whether the character has done what one old tick did. Only the `first` since its last tick can be a wait."""
    if (player.last.jump, *player.last[2:6]) != (end.last.jump, *end.last[2:6]):
        return False
    was_in_air, in_air = start.mode == "air", player.mode == "air"
    if was_in_air != (end.mode == "air"):
        return in_air != was_in_air or (end.ended and player.ended)
    if in_air != was_in_air:  # It has left the ground, or come down, sooner.
        return in_air or end.position[1] <= start.position[1]
    axis = 1 if in_air or abs(end.position[1] - start.position[1]) > abs(end.position[0] - start.position[0]) else 0
    step = end.position[axis] - start.position[axis]
    if abs(step) < _STILL:
        return first
    if in_air and abs(player.velocity[1]) > _STILL and (step > 0) != (player.velocity[1] > 0):
        return step > 0  # A jump that is lower is done with the rise.
    return (player.position[axis] - start.position[axis]) / step >= 0.5
