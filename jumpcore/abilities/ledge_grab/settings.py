"""Its fields, which are in `character.walls`."""

from typing import Annotated

from jumpcore.model.params import LENGTH, JumpName, Number

Depth = Annotated[
    float | None,
    Number("Ledge grab", "Falling while pushing at a wall, catch an edge up to this far below the head.", LENGTH,
           low=0, usual=(0, 1), start=0.3),
]  # fmt: skip
LedgeJump = Annotated[
    str | None, JumpName("Ledge jump", "The jump from a grabbed ledge, if not the ground jump.", needs="ledge_grab")
]
