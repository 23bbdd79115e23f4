"""Holding a button to charge a jump. A charge lasts only while what allowed the press still allows that jump."""

from jumpcore.motion import phases
from jumpcore.motion.play import changes
from jumpcore.motion.play.player import Charge, Player
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.play.walls import wall_to_jump_off
from jumpcore.motion.state import Input


def go_on(rules: Rules, player: Player, input: Input) -> None:
    """It launches when the button comes up, when its footing is gone, or on the last tick of coyote time."""
    assert player.charge is not None
    charge = player.charge = _on_this_footing(rules, player, player.charge)
    if charge is None:
        return
    away = charge.grace.away if charge.grace else None
    if charge.source == "wall" and (away := wall_to_jump_off(rules, player)) is None:
        player.charge = None
    elif not getattr(input, charge.button) or _cannot_wait(rules, player, charge):
        player.facing = away or player.facing
        power = phases.charged(charge.jump, (player.tick - charge.since) * rules.tuning.dt)
        changes.start_jump(rules, player, charge.jump, None, charge.from_ground, power)


def _on_this_footing(rules: Rules, player: Player, charge: Charge) -> Charge | None:
    """A charge that has come to a new footing goes on only if its button makes the same jump there."""
    climbed_on = charge.source == "footing" and player.mode not in (charge.mode, "air")
    if not climbed_on and charge.source != "carried":
        return charge
    mode = player.mode if climbed_on else charge.mode
    if changes.action(rules, player, mode, charge.button) != charge.jump.name:
        return None
    return charge._replace(mode=mode, from_ground=mode == "ground", source="footing", grace=None)


def _cannot_wait(rules: Rules, player: Player, charge: Charge) -> bool:
    if charge.grace:
        return not rules.within(player.tick + 1 - charge.grace.since, charge.grace.duration)
    return charge.source == "footing" and player.mode == "air"
