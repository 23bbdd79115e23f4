"""A tick in the air: `step`, and what the character does about where that leaves it."""

from functools import lru_cache

from attrs import evolve

from jumpcore.limits import MAX_NUMBER
from jumpcore.motion.arithmetic import EPSILON
from jumpcore.motion.play import bouncing, changes, ground, holding, rail
from jumpcore.motion.play.player import PUSHED, Player
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.play.walls import slide_speed, wall_pushed_at
from jumpcore.motion.state import ON_CURVE, Input, State
from jumpcore.motion.steering import stick_of
from jumpcore.motion.step import step
from jumpcore.motion.tuning import Tuning


def fly(rules: Rules, player: Player, input: Input) -> State:
    """Gives the jump as `step` has left it, before anything was landed on or caught."""
    before, start = player.flight or changes.falling(player), player.position
    before = _steering_given_back(rules, player, before, input)
    tuning = _slowed_or_hurried(rules, player, before, input)
    if player.wall and before.phase == ON_CURVE:
        before = before._replace(phase=0)
    flight = player.flight = step(tuning, rules.world, before, held(player, input))
    player.position, player.velocity = flight.position, flight.velocity
    note_progress(rules, player, before, flight)

    last = flight.events[-1] if flight.events else None
    if player.arrival and _arrives(rules, player, flight):
        holding.take_hold(rules, player, player.arrival.fixture, player.arrival.position)
    elif flight.status == "hazard" or flight.status == "fell":
        changes.end(player, flight.status, last.cause if last else "")
    elif flight.status == "landed" and last:
        _land(rules, player, flight.tick * rules.tuning.dt - last.time, last.speed)
    elif not (player.arrival or bouncing.off_a_wall(rules, player, before, input)):
        _ = rail.catch(rules, player, start) or holding.catch(rules, player, start, input)
    return flight


def held(player: Player, input: Input) -> Input:
    """The input as the jump sees it: its button is whichever one made it."""
    down = player.button is None or getattr(input, player.button)
    return input if down == input.jump else input._replace(jump=down)


def note_progress(rules: Rules, player: Player, before: State, flight: State) -> None:
    """The apex, and the cues that have come due."""
    if player.jump is None:
        return
    player.rose = player.rose or flight.position[1] > before.position[1]
    if player.rose and not player.peaked and flight.velocity[1] <= EPSILON:
        player.peaked = True
        player.note("apex", player.jump.name)
        changes.cue(player, lambda event: event.on == "apex")
    start, end = before.tick * rules.tuning.dt - EPSILON, flight.tick * rules.tuning.dt - EPSILON
    changes.cue(player, lambda event: event.on == "time" and start <= event.time < end)


def _steering_given_back(rules: Rules, player: Player, flight: State, input: Input) -> State:
    """A targeted jump flies by itself unless, once its lock is over, the stick pulls against it."""
    (x, z), lock = stick_of(input), player.jump.steering_lock if player.jump else None
    against = x * flight.velocity[0] + z * flight.velocity[2] < 0
    if flight.steering or (player.arrival and (not against or rules.within(flight.tick, lock))):
        return flight
    player.arrival = None
    return flight._replace(steering=True)


def _arrives(rules: Rules, player: Player, flight: State) -> bool:
    """On the tick in which its time is up. Anything that it meets before then ends the attempt to get there."""
    assert player.arrival is not None
    due = player.arrival.time - 1e-6
    if any(s.kind in ("wall", "ceiling", "landed", "hazard", "fell") and s.time < due for s in flight.events):
        player.arrival = None
        return False
    return flight.tick * rules.tuning.dt >= due


def _slowed_or_hurried(rules: Rules, player: Player, flight: State, input: Input) -> Tuning:
    """The tuning for this tick: a wall slide lowers the fall cap, and a fast fall raises it."""
    falling, moves = flight.velocity[1] <= EPSILON and player.arrival is None, rules.character.moves
    wall = wall_pushed_at(rules, player, input) if falling and rules.character.walls.slide_speed else None
    if player.wall and wall is None:
        grace = changes.grace_after(rules, player, "wall")
        player.grace = grace._replace(since=player.tick) if grace else player.grace
    player.wall = wall
    if wall:
        player.slid += 1
        return _varied(rules.tuning, slide_speed(rules, player.slid - 1), 1.0)
    if falling and input.climb < -PUSHED and (moves.fast_fall_speed or moves.fast_fall_gravity):
        return _varied(
            rules.tuning, moves.fast_fall_speed or rules.character.max_fall_speed, moves.fast_fall_gravity or 1
        )
    return rules.tuning


@lru_cache(256)
def _varied(tuning: Tuning, cap: float | None, scale: float) -> Tuning:
    gravity = min(MAX_NUMBER, max(1 / MAX_NUMBER, tuning.character.gravity * scale))
    character = evolve(tuning.character, max_fall_speed=cap and min(cap, MAX_NUMBER), gravity=gravity)
    return Tuning(tuning.engine, character, tuning.rigid)


def _land(rules: Rules, player: Player, time_left: float, speed: float) -> None:
    """The rest of the tick is spent on the ground, unless that bounces."""
    floor = ground.footing(rules, player.position)
    player.wall = None
    if floor is None:  # It came down on the very corner.
        player.flight = changes.falling(player)
        return
    changes.stand(player, floor)
    bouncing.on_a_floor(rules, player, floor, speed)
    changes.settle(player, "ground", floor.solid.id or "")
    if player.contact is None:
        ground.walk(rules, player, time_left)
