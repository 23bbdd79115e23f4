"""The move itself is in shift.py, so this needs no hook."""

from jumpcore.motion.play.ability import Ability


class CornerCorrectionAbility(Ability):
    title, switches = "Corner correction", ("character.corner_correction",)
    may_change_previews = False
