"""Its fields, which are in `character.moves`."""

from typing import Annotated

from jumpcore.model.jumps.usual_jump import UsualJump, UsualPhase, usual_hop
from jumpcore.model.params import JumpName

LEAP = usual_hop("leap attack", 0.35, forward=1.6)
DODGE = usual_hop("dodge", 0.15, forward=-1.3)
_HANG = UsualPhase("hang", height=0.0, gravity_scale=1.0, duration=0.15, hang=True)
_POUND = UsualJump("ground pound", (_HANG, UsualPhase("dive", height=-4, forward=0.0, gravity_scale=1.0)))

Attack = Annotated[str | None, JumpName("Attack", "The jump that the attack button makes from a footing.", LEAP)]
AirAttack = Annotated[
    str | None, JumpName("Air attack", "The jump that the attack button makes in the air, once until landing.", _POUND)
]
Dodge = Annotated[str | None, JumpName("Dodge", "The jump that the dodge button makes from a footing.", DODGE)]
