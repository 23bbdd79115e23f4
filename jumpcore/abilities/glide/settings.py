"""`character.glide`."""

from typing import Annotated

from attrs import frozen

from jumpcore.model.params import SPEED, Number, Param, Value


@frozen(kw_only=True, cache_hash=True)
class Glide(Value):
    fall_speed: Annotated[
        float,
        Number("Glide fall", "Takes the place of the fall cap while jump is held in a fall.", SPEED,
               positive=True, usual=(0, 6), step=0.02, start=1.5),
    ]  # fmt: skip
    run_speed: Annotated[
        float | None,
        Number("Glide speed", "Takes the place of the run speed during a glide.", SPEED,
               low=0, usual=(0, 12), step=0.05, start=4),
    ] = None  # fmt: skip
    duration: Annotated[
        float | None,
        Number("Glide time", "How long it can glide, in all, until it lands.", "s", low=0, usual=(0, 3), start=1),
    ] = None


OptionalGlide = Annotated[Glide | None, Param("Glide", "Holding jump in a fall slows it.")]
