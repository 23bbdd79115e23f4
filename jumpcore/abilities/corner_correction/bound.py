"""The sweep widens each way up past a corner by the allowance, in `sweep.py`."""

from jumpcore.reach.bound.ability import AbilityBound


class CornerCorrectionBound(AbilityBound):
    covers = ("character.corner_correction",)
