"""A jump through a level as play makes it, with the stick held one way. It ends where play takes over.

Most arcs meet only solids, and `fly` gives those. One that may meet a pole, a ledge, a rail, or a wall that the
character can slide on, catch or bounce off, is flown by play's own tick. So is any among solids that move.
"""

from typing import Literal

from attrs import frozen

from jumpcore.abilities.lift import rule as lift
from jumpcore.abilities.lift.carrying import move_on
from jumpcore.motion.arithmetic import EPSILON
from jumpcore.motion.flight import Flight, at_full_run, charged_launch, fly
from jumpcore.motion.play import air
from jumpcore.motion.play.control import always_bounces
from jumpcore.motion.play.ground import footing
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.state import Flat, Input, Sample, State, Status

Ending = Literal["", "pole", "ledge", "rail", "spring", "bounce", "slide"]
_LONGEST_SLIDE = 10.0  # Seconds that an arc is followed for after its free flight would have ended.


@frozen(eq=False)
class Preview(Flight):
    """A flight that is caught, or bounces off a wall, has the status "landed" there."""

    ending: Ending = ""
    """What play does at its end, unless that is to stand there. "slide" is a wall slide that has yet to end."""
    slides: bool = False
    """Whether it slides down a wall on the way."""


def preview(rules: Rules, state: State, hold: float | None, way: Flat, hanging: int | None = None) -> Preview:
    """`hold` is as for `fly`. A jump starts at full run, or at rest if it is `hanging` from that fixture."""
    free = fly(rules.tuning, rules.world, state, hold, way[0], depth=way[1])
    changed = any(ability.may_change(rules, free, state) for ability in rules.abilities)
    if hanging is None and not changed:
        return Preview(free.samples, free.status, after_landing(rules, free.end), limit=free.limit)
    stick = Input(way[0], True, depth=way[1])
    if state.tick == 0:
        state, hold = charged_launch(rules.tuning, state, hold)
        at_rest = state._replace(facing=way, from_ground=False)
        state = at_full_run(rules.tuning, state, stick) if hanging is None else at_rest
    player = Player(state.position, velocity=state.velocity, facing=way, fixture=hanging)
    player.jump, player.flight, player.button = state.jump, state, "jump"
    player.lent = lift.lent_at(rules, state.position) if state.tick == 0 else None
    lift.lend_upwards(player)
    return _played(rules, player, stick, hold, free.end.time + (0.0 if free.status == "air" else _LONGEST_SLIDE))


def _played(rules: Rules, player: Player, stick: Input, hold: float | None, until: float) -> Preview:
    assert player.flight is not None
    tuning, state, slides = rules.tuning, player.flight, False
    samples = [Sample("tick", 0.0, state.position, state.velocity[1], state.phase)]
    while state.tick < tuning.max_ticks and (time := state.tick * tuning.dt) < until:
        now = rules.at(player.tick) if rules.world.movers else rules
        state = air.fly(now, player, stick._replace(jump=hold is None or time < hold - EPSILON))
        ending = after_landing(now, state.events[-1]) if state.status == "landed" else ""
        if rules.world.movers:
            lift.lend_across(now, player)
            move_on(now, player)
        player.tick += 1
        samples += state.events
        if state.status != "air":
            return Preview(tuple(samples), state.status, ending, slides)
        end = Sample("tick", state.tick * tuning.dt, player.position, state.velocity[1], state.phase)
        if player.mode in ("ground", "hazard"):  # Something has moved into it.
            status: Status = "hazard" if player.ended else "landed"
            return Preview((*samples, end._replace(kind=status)), status, "spring" if player.contact else "", slides)
        if player.contact:
            return Preview((*samples, end._replace(kind="landed")), "landed", "bounce", slides)
        if player.mode == "pole" or player.mode == "ledge" or player.mode == "rail":
            name = next(event.text for event in reversed(player.events) if event.kind in ("grab", "land"))
            return Preview((*samples, end._replace(kind="landed", cause=name)), "landed", player.mode, slides)
        samples.append(end)
        slides = slides or player.wall is not None
    return Preview(tuple(samples), "air", "slide" if player.wall else "", slides)


def after_landing(rules: Setup, end: Sample) -> Ending:
    """What play does where a flight has landed, unless that is to stand there."""
    floor = footing(rules, end.position) if end.kind == "landed" else None
    if floor is None:
        return ""
    return "spring" if floor.solid.spring else "bounce" if always_bounces(rules.project) else ""
