"""Running over floors and slopes."""

from jumpcore.abilities.zone.medium import tuning_in
from jumpcore.motion.geometry.collision import STEEPEST, Hit, is_floor
from jumpcore.motion.geometry.segments import between, length
from jumpcore.motion.geometry.world import TOUCH
from jumpcore.motion.play import changes
from jumpcore.motion.play.modes import UP
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.play.strides import Stride, along_the_floor, straight
from jumpcore.motion.state import Input, Vector
from jumpcore.motion.steering import steer, stick_of


def run(rules: Setup, player: Player, input: Input) -> None:
    if player.contact:  # A pogo that is being charged.
        return
    tuning, stick, floor = rules.tuning.sprinting if input.sprint else rules.tuning, stick_of(input), player.floor
    if floor and floor.run_scale:
        stick = stick[0] * floor.run_scale, stick[1] * floor.run_scale
    x, _, z = player.velocity
    if rules.zones and (medium := rules.zones.at(player.position)):
        tuning = tuning_in(medium, tuning)
        x += tuning.crosswind * tuning.dt  # Before the steering, so that feet can hold against it.
    x, z = steer(tuning, (x, z), stick, None, (floor and floor.grip) or 1.0)
    player.velocity = x, 0.0, z
    walk(rules, player, rules.tuning.dt)


def walk(rules: Setup, player: Player, time: float) -> None:
    """Move for `time`. A slope changes the height and leaves the horizontal speed as it is."""
    world, (vx, _, vz) = rules.world, player.velocity
    start = Stride(player.position, vx, vz, player.ground != UP)
    stride = straight(world, start, time)

    # The feet follow a slope down and over its crest, but a step down from one flat floor to another is a fall.
    floor = stride.hazard or footing(rules, stride.position, abs(vx) * time * STEEPEST)
    drop = stride.position[1] - floor.position[1] if floor else 0.0
    if floor and not (stride.sloped or floor.normal != UP) and drop > TOUCH:
        floor = None

    # A straight stride overshoots a crest, where it can miss the floor or meet something that the floor leads under.
    doubtful = floor is None or floor.solid.kind == "hazard" or (floor.solid.kind == "one_way" and drop > TOUCH)
    if vx and (doubtful or not stride.vx):
        traced = along_the_floor(world, start, time)
        under = traced and (traced.hazard or footing(rules, traced.position))
        same = traced and under and floor and length(between(under.position, floor.position)) <= TOUCH
        if traced and not same and (under or floor is None):
            stride, floor = traced, under

    player.position, player.velocity = floor.position if floor else stride.position, (stride.vx, 0.0, stride.vz)
    if floor is None:
        changes.fall_off(rules, player, "ground")
    elif floor.solid.kind == "hazard":
        changes.end(player, "hazard", floor.solid.id or "")
    else:
        changes.stand(rules, player, floor)


def footing(rules: Setup, feet: Vector, depth: float = 0.0) -> Hit | None:
    """What holds the feet up, or the hazard under them. A steep slope does so only where they cannot slide down it."""
    hit = floor_under(rules, feet, depth)
    if hit is None or is_floor(hit.normal) or hit.solid.kind == "hazard":
        return hit
    nx, ny, _ = hit.normal
    below = rules.world.sweep(hit.position, (TOUCH * ny / nx, -TOUCH, 0.0))
    if below and (is_floor(below.normal) or below.solid.kind == "hazard"):
        return below._replace(position=hit.position)
    return hit if below and below.normal[0] * nx < 0 else None


def floor_under(rules: Setup, feet: Vector, depth: float = 0.0) -> Hit | None:
    return rules.world.sweep(feet, (0.0, -depth - TOUCH, 0.0))


def drop_through(rules: Setup, player: Player) -> bool:
    """Go down through a one-way, if nothing else holds the feet up."""
    x, y, z = player.position
    if rules.world.sweep(player.position, (0.0, -2 * TOUCH, 0.0), dropping=True) or not rules.level.solids:
        return False
    player.position = x, y - 2 * TOUCH, z
    changes.fall_off(rules, player, "")
    return True
