"""The sweep widens each way up past a corner by the allowance, in `sweeping.py`."""

from jumpcore.levels.bound.ability import AbilityBound


class CornerCorrectionBound(AbilityBound):
    covers = ("character.corner_correction",)


BOUND = CornerCorrectionBound()
