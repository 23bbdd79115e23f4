"""A movement mode that ends without a jump leaves its buttons working for a while, as its rule says."""

from jumpcore.abilities.coyote.state import CoyoteTime
from jumpcore.model import Coyote, Project
from jumpcore.motion.arithmetic import EPSILON
from jumpcore.motion.geometry.segments import length
from jumpcore.motion.play import changes
from jumpcore.motion.play.ability import Ability, Press
from jumpcore.motion.play.modes import BUTTONS, Button
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup

_PLAIN_RULE = Coyote()


class CoyoteAbility(Ability):
    title, switches = "Coyote time", ("character.coyote_time", "character.coyote")
    may_change_previews = False

    def why_idle(self, project: Project, owner: object, name: str) -> str | None:
        character = project.character
        match owner, name:
            case Coyote(duration=duration), "mode" if not (character.coyote_time if duration is None else duration):
                return "No effect without a duration, or a coyote time under Forgiveness."
            case Coyote(mode="wall"), "mode" if character.walls.slide_speed is None:
                return "No effect without a wall slide."
            case Coyote(mode="ledge"), "mode" if character.walls.ledge_grab is None:
                return "No effect without a ledge grab."
            case _, "coyote_time" if any(rule.mode == "ground" for rule in character.coyote):
                if all(rule.duration is not None for rule in character.coyote):
                    return "No effect: each rule has its own duration."
        return None

    def doing(self, rules: Setup, player: Player) -> str | None:
        time = None if player.wall else player.coyote
        return "coyote time" if time and rules.within(player.tick - time.since, time.duration) else None

    def hints(self, rules: Setup) -> dict[str, str]:
        return {
            button: button for button in BUTTONS[1:] if any(getattr(rule, button) for rule in rules.character.coyote)
        }

    def press_in_air(self, rules: Setup, player: Player, button: Button) -> Press | None:
        time = player.coyote
        name = (
            time.jumps[BUTTONS.index(button)]
            if time and rules.within(player.tick - time.since, time.duration)
            else None
        )
        if not (time and name):
            return None
        player.facing = time.away or player.facing
        return Press(name, "coyote", time.mode == "ground")

    def on_fall_off(self, rules: Setup, player: Player, left: str) -> None:
        time = _time_after(rules, player, left)
        if left == "wall":  # That is noticed within the first tick without it, and the flight goes on.
            player.coyote = time._replace(since=player.tick) if time else player.coyote
            return
        if time and (pre_jump := coyote_rule(rules, left).pre_jump):
            charge = player.charge  # A pre-jump is not what was being charged.
            changes.start_jump(rules, player, rules.jumps[pre_jump], None, from_ground=False)
            player.charge = charge
        player.coyote = time

    def on_launch(self, rules: Setup, player: Player, left: str, power: float) -> None:
        player.coyote = None

    def on_land(self, rules: Setup, player: Player) -> None:
        player.coyote = None


def coyote_rule(rules: Setup, mode: str) -> Coyote:
    return next((rule for rule in rules.character.coyote if rule.mode == mode), _PLAIN_RULE)


def coyote_time(rules: Setup, rule: Coyote) -> float:
    return (rules.character.coyote_time if rule.duration is None else rule.duration) or 0.0


def _time_after(rules: Setup, player: Player, mode: str) -> CoyoteTime | None:
    """Only the ground has coyote time without a rule of its own."""
    rule = coyote_rule(rules, mode)
    duration = coyote_time(rules, rule)
    if rule.mode != mode or not duration or length(player.velocity) < (rule.min_speed or 0) - EPSILON:
        return None
    jumps = tuple(getattr(rule, button) or changes.action(rules, player, mode, button) for button in BUTTONS)
    return CoyoteTime(mode, player.tick + 1, duration, jumps, player.wall if mode == "wall" else None)
