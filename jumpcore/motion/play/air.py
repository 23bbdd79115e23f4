"""A tick in the air: `step`, and what the character does about where that leaves it."""

from functools import lru_cache

from attrs import evolve

from jumpcore.abilities.zone.medium import tuning_in
from jumpcore.limits import MAX_NUMBER
from jumpcore.motion.arithmetic import EPSILON
from jumpcore.motion.play import changes, ground
from jumpcore.motion.play.ability import Fall
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.state import Input, State
from jumpcore.motion.step import step
from jumpcore.motion.tuning import Tuning


def fly(rules: Setup, player: Player, input: Input) -> State:
    """Gives the jump as `step` has left it, before anything was landed on or caught."""
    player.flight = player.flight or changes.falling(player)
    for ability in rules.with_hook["before_flight"]:
        ability.before_flight(rules, player, input)
    tuning = rules.tuning.sprinting if input.sprint else rules.tuning  # First, so that a glide's speed replaces it.
    fall = None
    for ability in rules.with_hook["vary_fall"]:
        if fall := ability.vary_fall(rules, player, input):
            tuning = _varied(tuning, fall)
            break
    if rules.zones and not player.arrival and (medium := rules.zones.at(player.position)):
        tuning = tuning_in(medium, tuning, player.is_falling, fall is not None)
    before = player.flight
    flight = player.flight = step(tuning, rules.world, before, held(player, input))
    player.position, player.velocity = flight.position, flight.velocity
    note_progress(rules, player, before, flight)

    last = flight.events[-1] if flight.events else None
    if player.arrival and any(ability.arrives(rules, player) for ability in rules.abilities):
        return flight
    if flight.status == "hazard" or flight.status == "fell":
        changes.end(player, flight.status, last.cause if last else "")
    elif flight.status == "landed" and last:
        land(rules, player, flight.tick * rules.tuning.dt - last.time, last.speed)
    elif not player.arrival:
        for ability in rules.with_hook["catch"]:
            if ability.catch(rules, player, input, before, tuning):
                break
    return flight


def held(player: Player, input: Input) -> Input:
    """The input as the jump sees it: its button is whichever one made it."""
    down = player.button is None or getattr(input, player.button)
    return input if down == input.jump else input._replace(jump=down)


def note_progress(rules: Setup, player: Player, before: State, flight: State) -> None:
    """The apex, and the cues that have come due."""
    if player.jump is None:
        return
    player.rose = player.rose or flight.position[1] > before.position[1]
    if player.rose and not player.peaked and flight.velocity[1] <= EPSILON:
        player.peaked = True
        player.note("apex", player.jump.name)
        changes.cue(player, lambda event: event.on == "apex")
    if player.jump.events:
        start, end = before.tick * rules.tuning.dt - EPSILON, flight.tick * rules.tuning.dt - EPSILON
        changes.cue(player, lambda event: event.on == "time" and start <= event.time < end)


@lru_cache(256)
def _varied(tuning: Tuning, fall: Fall) -> Tuning:
    own, cap = tuning.character, fall.max_fall_speed and min(fall.max_fall_speed, MAX_NUMBER)
    gravity = min(MAX_NUMBER, max(1 / MAX_NUMBER, own.gravity * fall.gravity_scale))
    run_speed = own.run_speed if fall.run_speed is None else fall.run_speed
    return Tuning(tuning.engine, evolve(own, max_fall_speed=cap, gravity=gravity, run_speed=run_speed), tuning.rigid)


def land(rules: Setup, player: Player, time_left: float, speed: float) -> None:
    """The rest of the tick is spent on the ground, unless that bounces."""
    floor = ground.footing(rules, player.position)
    player.wall = None
    if floor is None:  # It came down on the very corner.
        player.flight = changes.falling(player)
        return
    changes.stand(rules, player, floor)
    for ability in rules.abilities:
        ability.on_impact(rules, player, floor, speed)
    changes.settle(rules, player, "ground", floor.solid.id or "")
    if player.contact is None:
        ground.walk(rules, player, time_left)
