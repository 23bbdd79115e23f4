"""Its fields, which are in `character.walls`."""

from typing import Annotated

from jumpcore.model.params import LENGTH, JumpName, Number

WallJump = Annotated[str | None, JumpName("Wall jump", "The jump off a wall. Its forward is away from the wall.")]
WallDodge = Annotated[str | None, JumpName("Wall dodge", "The jump that the dodge button makes off a wall.")]
Distance = Annotated[
    float | None,
    Number("Wall jump reach", "How far from a wall it still works. Without it, the box must touch.", LENGTH,
           low=0, usual=(0, 1), start=0.2),
]  # fmt: skip
