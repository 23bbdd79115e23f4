"""In a zone with a stroke, every press of jump makes that. `ground.run` and `air.fly` apply a zone's numbers."""

from jumpcore.model import Project
from jumpcore.motion.flight import Flight
from jumpcore.motion.play import changes
from jumpcore.motion.play.ability import Ability, Press
from jumpcore.motion.play.modes import Button
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.state import ON_CURVE, Input, State


class ZoneAbility(Ability):
    title, in_levels, move_name = "Zones", True, "swim"

    def is_used(self, project: Project) -> bool:
        return any(level.zones for level in project.levels)

    def prepared_for(self, rules: Setup) -> Ability | None:
        return self if rules.zones else None

    def hints(self, rules: Setup) -> dict[str, str]:
        return {"jump": "jump, and swim"} if any(zone.jump for zone in rules.level.zones) else {}

    def may_change(self, rules: Setup, free: Flight, start: State) -> bool:
        return any(rules.medium_at(sample.position) for sample in free.ticks)

    def take_hold(self, rules: Setup, player: Player, input: Input) -> None:
        """A wind that is stronger than gravity lifts the character off the ground."""
        if player.mode == "ground" and not player.contact and (medium := rules.medium_at(player.position)):
            weight = rules.character.gravity * medium.gravity_scale * max(1.0, rules.tuning.fall_gravity_scale)
            if medium.wind[1] > weight:
                changes.fall_off(rules, player, "ground")

    def jump_for(self, rules: Setup, player: Player, mode: str, button: Button) -> str | None:
        """Coyote time asks about a mode that is over. It keeps the ordinary jump, for use outside the zone."""
        return _stroke(rules, player, button) if mode == player.mode else None

    def press_in_air(self, rules: Setup, player: Player, button: Button) -> Press | None:
        return Press(name, "air") if (name := _stroke(rules, player, button)) else None

    def before_flight(self, rules: Setup, player: Player, input: Input) -> None:
        """A curve knows no gravity, so any but the zone's own stroke is left, at the speed that it has."""
        flight = player.flight
        medium = rules.medium_at(player.position) if flight and flight.phase == ON_CURVE else None
        if flight and medium and medium.changes_height and flight.jump.name != medium.jump:
            player.flight = flight._replace(phase=0)


def _stroke(rules: Setup, player: Player, button: Button) -> str | None:
    medium = rules.medium_at(player.position) if button == "jump" else None
    return medium.jump if medium else None
