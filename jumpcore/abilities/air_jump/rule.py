"""Each press in the air makes the next jump of the list."""

from jumpcore.motion.play.ability import Ability, Press
from jumpcore.motion.play.modes import Button
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup


class AirJumpAbility(Ability):
    title, switches, move_name = "Air jumps", ("character.air_jumps",), "air_jump"
    may_change_previews = False

    def press_in_air(self, rules: Setup, player: Player, button: Button) -> Press | None:
        if button != "jump" or player.air_jumps >= len(rules.character.air_jumps):
            return None
        player.air_jumps += 1
        return Press(rules.character.air_jumps[player.air_jumps - 1], "air")

    def on_land(self, rules: Setup, player: Player) -> None:
        player.air_jumps = 0
