"""A press of dodge makes the dash's jump for the way that the stick is held, if a dash is left and has cooled down."""

from jumpcore.abilities.dash.aims import LEVEL, dash_names
from jumpcore.abilities.dash.settings import Dash
from jumpcore.model import Project
from jumpcore.model.params import fields
from jumpcore.motion import phases
from jumpcore.motion.play import changes, ground
from jumpcore.motion.play.ability import Ability, Fall, Press
from jumpcore.motion.play.modes import PUSHED, Button
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.state import ON_CURVE, Input
from jumpcore.motion.steering import direction_of, stick_of


class DashAbility(Ability):
    title, switches, move_name = "Dash", ("character.dash.jump",), "dash"
    details = tuple(f"character.dash.{name}" for name in fields(Dash) if name != "jump")
    may_change_previews = False

    def why_idle(self, project: Project, owner: object, name: str) -> str | None:
        if not isinstance(owner, Dash):
            return None
        if owner.jump is None:
            return "No effect without a dash."
        pushes = sum(bool(phase.forward_speed and not phase.hang) for phase in project.jump(owner.jump).phases)
        match name:
            case "directions" if owner.directions != "two" and not pushes:
                return f"No effect until a phase of “{owner.jump}” has a forward speed."
            case "up_scale" | "down_scale" if owner.directions == "two":
                return "No effect with two directions."
            case "up_scale" | "down_scale" if pushes < 2:
                return f"No effect until a later phase of “{owner.jump}” has a forward speed too."
            case "count" if owner.refill == "cooldown":
                return "No effect: only the cooldown limits it."
            case "refill" if owner.refill == "wall" and project.character.walls.slide_speed is None:
                return "A wall gives nothing back without a wall slide."
        return None

    def hints(self, rules: Setup) -> dict[str, str]:
        aims = {} if rules.character.dash.directions == "two" else dict.fromkeys(("up", "down"), "aim the dash")
        return {"dodge": "dash", **aims}

    def launch(self, rules: Setup, player: Player, input: Input) -> bool:
        dash = rules.character.dash
        if not input.dodge or player.last.dodge or not has_a_dash(rules, player):
            return False
        if player.dashed_at is not None and rules.within(player.tick - player.dashed_at, dash.cooldown):
            return False
        (x, z), names = stick_of(input), dash_names(dash)
        aim = int(x * x + z * z > PUSHED * PUSHED), (input.climb > PUSHED) - (input.climb < -PUSHED)
        player.facing = direction_of(x, z) or player.facing
        if player.flight:
            changes.leave_hold(player)
        changes.start_jump(rules, player, rules.jumps[names.get(aim, names[LEVEL])], "dodge", from_ground=False)
        player.dashes += dash.refill != "cooldown"
        player.dashed_at, player.dashing = player.tick, True
        return True

    def press_in_air(self, rules: Setup, player: Player, button: Button) -> Press | None:
        """A jump out of a dash has the floor under it, so it gives back all that a landing does."""
        name = rules.character.dash.jump_out
        if not (name and button == "jump" and player.dashing and player.jump) or player.velocity[1]:
            return None
        floor = ground.footing(rules, player.position)
        if floor is None or floor.solid.kind == "hazard" or floor.solid.spring:
            return None
        for ability in rules.abilities:
            ability.on_land(rules, player)
        return Press(name, "air")

    def vary_fall(self, rules: Setup, player: Player, input: Input) -> Fall | None:
        """While it is weightless it has no fall cap, and nothing slows it."""
        flight = player.flight
        if not (player.dashing and flight and player.is_falling) or flight.phase == ON_CURVE:
            return None
        return None if phases.gravity_scale(flight.jump, flight.phase, False) else Fall(None)

    def after_tick(self, rules: Setup, player: Player) -> None:
        if player.wall and rules.character.dash.refill == "wall":
            player.dashes = 0

    def on_launch(self, rules: Setup, player: Player, left: str, power: float) -> None:
        player.dashing = False

    def on_land(self, rules: Setup, player: Player) -> None:
        player.dashes = 0


def has_a_dash(rules: Setup, player: Player) -> bool:
    return rules.character.dash.jump is not None and player.dashes < rules.character.dash.count
