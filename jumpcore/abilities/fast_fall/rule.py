"""While the character falls with down held, it has another fall cap and more gravity."""

from jumpcore.motion.play.ability import Ability, Fall
from jumpcore.motion.play.modes import PUSHED
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.state import Input


class FastFallAbility(Ability):
    title, switches = "Fast fall", ("character.moves.fast_fall_gravity", "character.moves.fast_fall_speed")
    may_change_previews = False

    def hints(self, rules: Setup) -> dict[str, str]:
        return {"down": "fast fall"}

    def vary_fall(self, rules: Setup, player: Player, input: Input) -> Fall | None:
        if input.climb >= -PUSHED or not player.is_falling:
            return None
        character = rules.character
        return Fall(character.moves.fast_fall_speed or character.max_fall_speed, character.moves.fast_fall_gravity or 1)
