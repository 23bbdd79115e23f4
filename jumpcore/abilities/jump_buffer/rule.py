"""A press of jump that finds nothing to do is tried again on each tick, for a while."""

from jumpcore.motion.arithmetic import EPSILON
from jumpcore.motion.play.ability import Ability
from jumpcore.motion.play.setup import Setup


class JumpBufferAbility(Ability):
    title, switches = "Jump buffer", ("character.jump_buffer",)
    may_change_previews = False

    def keeps_press(self, rules: Setup, ticks: int) -> bool:
        return ticks * rules.tuning.dt <= (rules.character.jump_buffer or 0) + EPSILON
