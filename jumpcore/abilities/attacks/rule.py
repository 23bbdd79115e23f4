"""From a footing each button makes its jump. In the air the attack button makes another, once until landing."""

from jumpcore.motion.play import changes
from jumpcore.motion.play.ability import Ability, Press
from jumpcore.motion.play.modes import Button
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup


class AttacksAbility(Ability):
    title, move_name = "Attacks and dodges", "attack"
    switches = "character.moves.attack", "character.moves.air_attack", "character.moves.dodge"
    may_change_previews = False

    def hints(self, rules: Setup) -> dict[str, str]:
        moves = rules.character.moves
        return {
            name: name for name, used in (("attack", moves.attack or moves.air_attack), ("dodge", moves.dodge)) if used
        }

    def jump_for(self, rules: Setup, player: Player, mode: str, button: Button) -> str | None:
        moves = rules.character.moves
        return None if mode == "wall" else {"attack": moves.attack, "dodge": moves.dodge}.get(button)

    def press_in_air(self, rules: Setup, player: Player, button: Button) -> Press | None:
        name = rules.character.moves.air_attack
        if button != "attack" or not name or player.air_attacked:
            return None
        player.air_attacked = True
        changes.leave_hold(player)
        return Press(name, "air")

    def on_land(self, rules: Setup, player: Player) -> None:
        player.air_attacked = False
