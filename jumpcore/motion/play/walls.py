"""Walls beside the character: to slide down, to jump off and to catch the top of."""

from jumpcore.motion.flight import Flight
from jumpcore.motion.geometry.collision import is_floor
from jumpcore.motion.geometry.world import TOUCH
from jumpcore.motion.phases import is_steered
from jumpcore.motion.play.modes import PUSHED
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.state import Flat, Input, State, Vector
from jumpcore.motion.steering import direction_of, stick_of


def wall_towards(rules: Setup, feet: Vector, way: Flat, reach: float = 0.0) -> Flat | None:
    """The direction away from a wall that lies this way."""
    hit = rules.world.sweep(feet, (way[0] * (reach + TOUCH), 0.0, way[1] * (reach + TOUCH)), one_ways=False)
    if hit is None or hit.solid.kind == "hazard" or is_floor(hit.normal) or hit.normal[1] < -0.5:
        return None
    return direction_of(hit.normal[0], hit.normal[2])


def wall_pushed_at(rules: Setup, player: Player, input: Input) -> Flat | None:
    x, z = stick_of(input)
    away = (x or z) and wall_towards(rules, player.position, (x, z))
    return away if away and x * away[0] + z * away[1] < -PUSHED else None


def wall_to_jump_off(rules: Setup, player: Player) -> Flat | None:
    """The one that it faces comes first."""
    (x, z), reach = player.facing, rules.character.walls.jump_reach or 0.0
    return wall_towards(rules, player.position, (x, z), reach) or wall_towards(rules, player.position, (-x, -z), reach)


def may_meet_a_wall(rules: Setup, free: Flight, start: State) -> bool:
    """The stick can also push at a wall without any speed, and then nothing hits it."""
    pushes = rules.character.run_speed and is_steered(start.jump) and (start.jump.stick_boost or 0) >= 0
    return not pushes or any(sample.kind == "wall" for sample in free.samples)
