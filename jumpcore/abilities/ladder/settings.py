"""Its field of the character."""

from typing import Annotated

from jumpcore.model.params import SPEED, Number

ClimbSpeed = Annotated[
    float | None,
    Number("Climb speed", "On a ladder. Without it, half the run speed.", SPEED,
           positive=True, usual=(0, 8), step=0.05, start=3),
]  # fmt: skip
