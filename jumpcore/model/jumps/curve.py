"""The keys of a height-over-time curve, and the tangents that their modes give."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated

from attrs import evolve, frozen

from jumpcore.errors import InputError
from jumpcore.limits import LEAST_KEY_GAP, MAX_KEY_TIME
from jumpcore.model.params import LENGTH, SPEED, Choice, Number, Value

TANGENT_MODES = {"auto": "Auto", "flat": "Flat", "linear": "Linear", "free": "Free", "broken": "Broken"}
_SPEEDS_OF_MODE = {"free": ("speed",), "broken": ("speed", "leave_speed")}
"""The speeds that a key holds itself. The other modes work theirs out."""


@frozen(kw_only=True, cache_hash=True)
class Key(Value):
    time: Annotated[
        float,
        Number("Time", "From the press. The first key is at 0.", "s",
               low=0, high=MAX_KEY_TIME, usual=(0, 1.5), step=0.005),
    ]  # fmt: skip
    height: Annotated[
        float, Number("Height", "Above the take-off. The first key is at 0.", LENGTH, usual=(0, 5), step=0.01)
    ]
    tangent: Annotated[
        str,
        Choice("Tangents", "Auto is smooth and never overshoots; linear points at each neighbour; broken has a corner.",
               TANGENT_MODES),
    ] = "auto"  # fmt: skip
    speed: Annotated[
        float | None,
        Number("Speed", "Upward speed through a free key, or into a broken one.", SPEED, usual=(-15, 15), step=0.05),
    ] = None
    leave_speed: Annotated[
        float | None, Number("Leaving speed", "Upward speed out of a broken key.", SPEED, usual=(-15, 15), step=0.05)
    ] = None

    def _check(self) -> None:
        for name, modes in (("speed", "free or broken"), ("leave_speed", "broken")):
            needed = name in _SPEEDS_OF_MODE.get(self.tangent, ())
            if needed and getattr(self, name) is None:
                raise InputError(f"is needed for {self.tangent} tangents", name)
            if not needed and getattr(self, name) is not None:
                raise InputError(f"is only for {modes} tangents, and this key's are {self.tangent}", name)


def check_keys(keys: Sequence[Key]) -> None:
    if len(keys) < 2:
        raise InputError("needs at least 2 keys", "curve")
    for name in ("time", "height"):
        if getattr(keys[0], name) != 0:
            raise InputError("must be 0 for the first key, which is the take-off", "curve", 0, name)
    for index, (before, key) in enumerate(pairwise(keys), 1):
        if key.time - before.time < LEAST_KEY_GAP * (1 - 1e-6):
            order = f"{before.time:g} s is followed by {key.time:g} s"
            cause = f"must keep the keys in order and {LEAST_KEY_GAP:g} s apart, but {order}"
            raise InputError(cause, "curve", index, "time")


def tangents(keys: Sequence[Key], index: int) -> tuple[float, float]:
    """The upward speeds with which the curve arrives at a key, and leaves it."""
    key = keys[index]
    if key.speed is not None:
        return key.speed, key.speed if key.leave_speed is None else key.leave_speed
    around = keys[max(0, index - 1) : index + 2]
    slopes = [_slope(before, after) for before, after in pairwise(around)]
    if key.tangent == "linear":
        return slopes[0], slopes[-1]
    if key.tangent == "flat" or len(slopes) == 1 or slopes[0] * slopes[1] <= 0:  # An end, a peak or a dip.
        return 0.0, 0.0
    # A cubic stays between its ends while neither tangent is more than three times as steep as its chord.
    speed = min(_slope(around[0], around[2]), 3 * slopes[0], 3 * slopes[1], key=abs)
    return speed, speed


def with_mode(keys: Sequence[Key], index: int, mode: str) -> Key:
    """A key in another tangent mode. Free and broken start from the tangents that it has now."""
    arriving, leaving = (float(f"{speed:.12g}") for speed in tangents(keys, index))
    if mode == "broken":
        return evolve(keys[index], tangent=mode, speed=arriving, leave_speed=leaving)
    speed = leaving if index == 0 else arriving if index == len(keys) - 1 else (arriving + leaving) / 2
    return evolve(keys[index], tangent=mode, speed=speed if mode == "free" else None, leave_speed=None)


def _slope(before: Key, after: Key) -> float:
    return (after.height - before.height) / (after.time - before.time)
