"""Falling and pushing at a wall, the character hangs once its head has come down to the top."""

from jumpcore.motion.flight import Flight
from jumpcore.motion.geometry.collision import is_floor
from jumpcore.motion.geometry.segments import moved
from jumpcore.motion.geometry.world import TOUCH
from jumpcore.motion.play import changes
from jumpcore.motion.play.ability import Ability
from jumpcore.motion.play.ground import footing
from jumpcore.motion.play.modes import PUSHED, Button
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.play.walls import may_meet_a_wall, wall_pushed_at
from jumpcore.motion.state import ORIGIN, Flat, Input, State, Vector
from jumpcore.motion.steering import stick_of
from jumpcore.motion.tuning import Tuning


class LedgeGrabAbility(Ability):
    title, mode, keeps_facing, move_name = "Ledge grab", "ledge", True, "ledge"
    mode_text = "on a ledge"
    switches, details = ("character.walls.ledge_grab",), ("character.walls.ledge_jump",)

    def hints(self, rules: Setup) -> dict[str, str]:
        return {"up": "climb", "down": "let go"}

    def may_change(self, rules: Setup, free: Flight, start: State) -> bool:
        return may_meet_a_wall(rules, free, start)

    def jump_for(self, rules: Setup, player: Player, mode: str, button: Button) -> str | None:
        return rules.character.walls.ledge_jump if (mode, button) == ("ledge", "jump") else None

    def move(self, rules: Setup, player: Player, input: Input) -> None:
        """Up climbs onto it; down, or away from the wall, lets go."""
        assert player.wall is not None
        (x, z), (away_x, away_z), character = stick_of(input), player.wall, rules.character
        if input.climb < -PUSHED or x * away_x + z * away_z > PUSHED:
            changes.fall_off(rules, player, "ledge")
        elif input.climb > PUSHED:
            top, inwards = moved(player.position, (0.0, character.height + TOUCH, 0.0)), (-away_x, 0.0, -away_z)
            stride = moved(ORIGIN, inwards, character.width / 2 + TOUCH)
            blocked = rules.world.sweep(top, stride)
            floor = footing(rules, blocked.position if blocked else moved(top, stride), TOUCH)
            if floor and floor.solid.kind != "hazard" and rules.world.is_free(top):
                player.position, player.wall = floor.position, None
                changes.stand(rules, player, floor)

    def catch(self, rules: Setup, player: Player, input: Input, before: State, tuning: Tuning) -> bool:
        if player.position[1] > before.position[1] or input.climb < -PUSHED or changes.just_let_go(rules, player):
            return False
        away = wall_pushed_at(rules, player, input)
        if hanging := away and _ledge_passed(rules, player, before.position, away):
            player.position, player.wall = hanging, away
            changes.settle(rules, player, "ledge", "ledge")
        return bool(hanging)


def _ledge_passed(rules: Setup, player: Player, start: Vector, away: Flat) -> Vector | None:
    """Where it would hang, if the head has just come down to within reach of the top of this wall."""
    (x, y, z), height, world = player.position, rules.character.height, rules.world
    above = x - away[0] * TOUCH, start[1] + height + TOUCH, z - away[1] * TOUCH
    if not world.is_free(above):
        return None
    top = world.sweep(above, (0.0, y - start[1] - (rules.character.walls.ledge_grab or 0) - 2 * TOUCH, 0.0))
    if top is None or top.solid.kind == "hazard" or top.solid.path or not is_floor(top.normal):
        return None
    hanging = top.position[1] - height
    return None if hanging < y and world.sweep(player.position, (0.0, hanging - y, 0.0)) else (x, hanging, z)
