"""Its field of the character."""

from typing import Annotated

from jumpcore.limits import MAX_JUMPS
from jumpcore.model.jumps.usual_jump import usual_hop
from jumpcore.model.params import JumpNames

_USUAL = usual_hop("air jump", 0.7)

AirJumps = Annotated[
    tuple[str, ...],
    JumpNames("Air jumps", "Jumps that can be made in the air, in the order they are spent.", MAX_JUMPS, usual=_USUAL),
]
