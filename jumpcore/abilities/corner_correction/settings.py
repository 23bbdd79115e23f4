"""Its field of the character."""

from typing import Annotated

from jumpcore.model.params import LENGTH, Number

Allowance = Annotated[
    float | None,
    Number("Corner correction", "A head that clips a corner by up to this much is moved aside.", LENGTH,
           low=0, usual=(0, 0.8), start=0.3),
]  # fmt: skip
