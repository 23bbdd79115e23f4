"""The move itself is in shift.py, so this needs no hook."""

from jumpcore.motion.flight import Flight
from jumpcore.motion.play.ability import Ability
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.state import State


class CornerCorrectionAbility(Ability):
    title, switches = "Corner correction", ("character.corner_correction",)

    def may_change(self, rules: Setup, free: Flight, start: State) -> bool:
        return False
