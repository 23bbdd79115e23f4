"""While the character falls with jump held, the glide's numbers replace its fall cap and its run speed."""

from jumpcore.motion.play.ability import Ability, Fall
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.state import ON_CURVE, Input


class GlideAbility(Ability):
    title, switches = "Glide", ("character.glide.fall_speed",)
    details = "character.glide.run_speed", "character.glide.duration"
    lengthens_held_jumps = True

    def hints(self, rules: Setup) -> dict[str, str]:
        return {"jump": "jump, and hold to glide"}

    def doing(self, rules: Setup, player: Player) -> str | None:
        glide = rules.character.glide
        if not (glide and player.glided and player.last.jump and player.is_falling) or player.wall:
            return None
        return "glide" if glide.duration is None or rules.within(player.glided, glide.duration) else None

    def vary_fall(self, rules: Setup, player: Player, input: Input) -> Fall | None:
        glide = rules.character.glide
        if not (glide and input.jump and player.flight and player.is_falling):
            return None
        if glide.duration is not None and not rules.within(player.glided, glide.duration):
            return None
        if player.jump and player.jump.curve and not player.peaked:  # A curve may start from rest.
            return None
        if player.flight.phase == ON_CURVE:  # A curve knows no fall cap, so the glide leaves it.
            player.flight = player.flight._replace(phase=0)
        player.glided += 1
        return Fall(glide.fall_speed, run_speed=glide.run_speed)

    def on_land(self, rules: Setup, player: Player) -> None:
        player.glided = 0
