"""A charge lasts only while what allowed the press still allows that jump."""

from jumpcore.abilities.charge.state import Charge
from jumpcore.motion import phases
from jumpcore.motion.play import changes
from jumpcore.motion.play.ability import Ability, Press
from jumpcore.motion.play.modes import Button
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.play.walls import wall_to_jump_off
from jumpcore.motion.state import Input


class ChargeAbility(Ability):
    title, switches, details = "Charged jumps", ("jumps.charge_time",), ("jumps.uncharged_scale",)
    may_change_previews = False

    def doing(self, rules: Setup, player: Player) -> str | None:
        return f"charging {player.charge.jump.name}" if player.charge else None

    def charged(self, rules: Setup, player: Player) -> float | None:
        if player.charge and (full := player.charge.jump.charge_time):
            return min(1.0, (player.tick - player.charge.since) * rules.tuning.dt / full)
        return None

    def launch(self, rules: Setup, player: Player, input: Input) -> bool:
        if charging := player.charge is not None:
            _go_on(rules, player, input)
        return charging

    def delays(self, rules: Setup, player: Player, input: Input, button: Button, press: Press) -> bool:
        jump = rules.jumps.get(press.jump, rules.ground_jump)
        if jump.charge_time is None:
            return False
        coyote = player.coyote if press.source == "coyote" else None
        player.charge = Charge(jump, button, player.tick, player.mode, press.from_ground, press.source, coyote)
        _go_on(rules, player, input)
        return True

    def on_land(self, rules: Setup, player: Player) -> None:
        player.charge = player.charge and player.charge._replace(mode=player.mode, source="carried")


def _go_on(rules: Setup, player: Player, input: Input) -> None:
    """It launches when the button comes up, when its footing is gone, or on the last tick of coyote time."""
    assert player.charge is not None
    charge = player.charge = _on_this_footing(rules, player, player.charge)
    if charge is None:
        return
    away = charge.coyote.away if charge.coyote else None
    if charge.source == "wall" and (away := wall_to_jump_off(rules, player)) is None:
        player.charge = None
    elif not getattr(input, charge.button) or _cannot_wait(rules, player, charge):
        player.facing = away or player.facing
        power = phases.charged(charge.jump, (player.tick - charge.since) * rules.tuning.dt)
        changes.start_jump(rules, player, charge.jump, None, charge.from_ground, power)


def _on_this_footing(rules: Setup, player: Player, charge: Charge) -> Charge | None:
    """A charge that has come to a new footing goes on only if its button makes the same jump there."""
    climbed_on = charge.source == "footing" and player.mode not in (charge.mode, "air")
    if not climbed_on and charge.source != "carried":
        return charge
    mode = player.mode if climbed_on else charge.mode
    if changes.action(rules, player, mode, charge.button) != charge.jump.name:
        return None
    return charge._replace(mode=mode, from_ground=mode == "ground", source="footing", coyote=None)


def _cannot_wait(rules: Setup, player: Player, charge: Charge) -> bool:
    if charge.coyote:
        return not rules.within(player.tick + 1 - charge.coyote.since, charge.coyote.duration)
    return charge.source == "footing" and player.mode == "air"
