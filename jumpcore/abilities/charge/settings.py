"""Its fields of a jump."""

from typing import Annotated

from jumpcore.model.params import Number

ChargeTime = Annotated[
    float | None,
    Number("Charge time", "It launches when the button comes up, at full strength after this long.", "s",
           positive=True, high=10, usual=(0, 2), start=0.5),
]  # fmt: skip
UnchargedScale = Annotated[
    float,
    Number("Uncharged", "Multiplies the speeds that it sets when it has no charge at all.", "×",
           low=0, high=1000, usual=(0, 1), needs="charge_time"),
]  # fmt: skip
