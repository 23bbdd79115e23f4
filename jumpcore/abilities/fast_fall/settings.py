"""Its fields, which are in `character.moves`."""

from typing import Annotated

from jumpcore.model.params import SPEED, Number

Speed = Annotated[
    float | None,
    Number("Fast fall cap", "Takes the place of the fall cap while down is held.", SPEED,
           positive=True, usual=(0, 40), step=0.05, start=15),
]  # fmt: skip
GravityScale = Annotated[
    float | None,
    Number("Fast fall gravity", "Multiplies gravity while falling with down held.", "×",
           positive=True, high=1000, usual=(0, 5), start=2),
]  # fmt: skip
