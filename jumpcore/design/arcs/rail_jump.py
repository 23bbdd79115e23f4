"""A jump from a take-off on a rail, as the character plays it."""

from itertools import pairwise
from typing import NamedTuple

from attrs import evolve

from jumpcore.design.arcs.preview import Ending, Preview, after_landing
from jumpcore.model import Jump
from jumpcore.motion.arithmetic import EPSILON
from jumpcore.motion.flight import charged_launch
from jumpcore.motion.geometry.segments import between, dot, gap, length, nearest_on
from jumpcore.motion.play.changes import start_jump
from jumpcore.motion.play.control import play_tick
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.state import Input, Sample, Status, Vector, launch

_LONGEST = 10.0  # Seconds that a jump is followed for.
_HOLDS: dict[str, Ending] = {"pole": "pole", "ledge": "ledge", "rail": "rail"}
_ENDINGS: dict[str, Status] = {"land": "landed", "grab": "landed", "hazard": "hazard", "fell": "fell"}


class FixtureStart(NamedTuple):
    """The fixture that the feet are on."""

    fixture: int
    along: float | None = None  # On a rail, how far.


def fixture_start_at(rules: Rules, feet: Vector) -> FixtureStart | None:
    """As in play, a pole or a ledge holds what is within reach. A rail must be all but touched."""
    for index, segment in rules.holds:
        if gap(segment, feet) <= rules.grab_reach:
            return FixtureStart(index)
    near = max(rules.grab_reach / 8, 1e-6)
    for index, spline in rules.rails.items():
        if all(low - near <= at <= high + near for low, at, high in zip(spline.low, feet, spline.high, strict=True)):
            miss, number = min((gap(piece, feet), n) for n, piece in enumerate(pairwise(spline.points)))
            if miss <= near:
                start, end = spline.points[number : number + 2]
                into_piece = length(between(start, nearest_on((start, end), feet)))
                return FixtureStart(index, spline.distances[number] + into_piece)
    return None


def rail_jump(rules: Rules, jump: Jump, on_rail: FixtureStart, hold: float | None = None) -> Preview:
    """The character slides the way that the level faces. As in `fly`, the jump's detector is left out."""
    assert on_rail.along is not None
    (x, z), dt = rules.facing, rules.tuning.dt
    start, tangent = rules.rails[on_rail.fixture].at(on_rail.along)
    player = Player(start, "rail", facing=(x, z), last=Input(jump=True), fixture=on_rail.fixture, along=on_rail.along)
    player.forwards = dot((x, 0.0, z), tangent) >= 0
    charged, hold = charged_launch(rules.tuning, launch(jump), hold)
    start_jump(rules, player, evolve(jump, detector=None), "jump", False, charged.power)
    assert player.flight is not None
    samples = [Sample("tick", 0.0, start, player.flight.velocity[1], player.flight.phase)]
    for tick in range(min(rules.tuning.max_ticks, int(_LONGEST / dt) + 1)):
        # Off the rail's end, the stick keeps it going the way that it was.
        held = hold is None or tick == 0 or tick * dt < hold - EPSILON
        player = play_tick(rules, player, Input(player.facing[0], held, depth=player.facing[1]))
        last = samples[-1]
        now = last._replace(kind="tick", time=(tick + 1) * dt, position=player.position)
        if ending := next((event for event in player.events if event.kind in _ENDINGS), None):
            status = _ENDINGS[ending.kind]
            end = now._replace(kind=status, position=ending.position, cause=ending.text)
            return Preview((*samples, end), status, _HOLDS.get(player.mode) or after_landing(rules, end))
        if player.contact:
            return Preview((*samples, now._replace(kind="landed")), "landed", "bounce")
        phase = player.flight.phase if player.flight and player.jump else len(jump.phases)
        if phase != last.phase:
            samples.append(last._replace(kind="phase_start", phase=phase))
        samples.append(now._replace(speed=player.velocity[1], phase=phase))
    return Preview(tuple(samples), "air")
