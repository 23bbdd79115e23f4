"""Its fields, which are in `character.walls`."""

from typing import Annotated

from jumpcore.model.params import SPEED, Number

Speed = Annotated[
    float | None,
    Number("Wall slide", "The fastest fall while pushing against a wall.", SPEED,
           positive=True, usual=(0, 10), step=0.05, start=2),
]  # fmt: skip
EaseTime = Annotated[
    float | None,
    Number("Slide eases over", "The slide speeds up to the fall cap over this long.", "s",
           positive=True, usual=(0, 3), start=1.2, needs="slide_speed"),
]  # fmt: skip
