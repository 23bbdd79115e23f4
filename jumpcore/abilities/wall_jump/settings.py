"""Its fields, which are in `character.walls`."""

from typing import Annotated

from jumpcore.abilities.attacks.settings import DODGE
from jumpcore.model.jumps.usual_jump import usual_hop
from jumpcore.model.params import LENGTH, JumpName, Number

_USUAL = usual_hop("wall jump", 0.9, forward=1, air_control=1.0)._replace(steering_lock=0.2)

WallJump = Annotated[
    str | None, JumpName("Wall jump", "The jump off a wall. Its forward is away from the wall.", _USUAL)
]
WallDodge = Annotated[str | None, JumpName("Wall dodge", "The jump that the dodge button makes off a wall.", DODGE)]
Distance = Annotated[
    float | None,
    Number("Wall jump reach", "How far from a wall it still works. Without it, the box must touch.", LENGTH,
           low=0, usual=(0, 1), start=0.2),
]  # fmt: skip
