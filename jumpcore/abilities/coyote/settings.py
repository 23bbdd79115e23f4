"""`character.coyote_time`, and the rules in `character.coyote`."""

from typing import Annotated

from attrs import frozen

from jumpcore.abilities.attacks.settings import DODGE, LEAP
from jumpcore.model.jumps.usual_jump import UsualJump, UsualPhase
from jumpcore.model.params import SPEED, Choice, Items, JumpName, Number, Value

MOVEMENT_MODES = {
    "ground": "The ground",
    "wall": "A wall slide",
    "ledge": "A ledge",
    "ladder": "A ladder",
    "pole": "A pole",
    "rail": "A rail",
}
_FLOAT = UsualJump("pre-jump", (UsualPhase("float", height=0.0, gravity_scale=0.25, duration=0.15),))


@frozen(kw_only=True, cache_hash=True)
class Coyote(Value):
    """What a movement mode leaves behind when it ends without a jump. A button with no jump here does as it did."""

    mode: Annotated[str, Choice("After leaving", "The movement mode that has just ended.", MOVEMENT_MODES)] = "ground"
    duration: Annotated[
        float | None,
        Number("Duration", "How long the buttons still work. Without it, the character's coyote time.", "s",
               low=0, usual=(0, 0.4), step=0.005, start=0.2, forgives=True),
    ] = None  # fmt: skip
    min_speed: Annotated[
        float | None,
        Number("Least speed", "Leaving more slowly than this gives no coyote time.", SPEED,
               low=0, usual=(0, 12), step=0.05, start=1),
    ] = None  # fmt: skip
    jump: Annotated[str | None, JumpName("Jump does", "What the jump button does in that time.")] = None
    attack: Annotated[str | None, JumpName("Attack does", "What the attack button does in that time.", LEAP)] = None
    dodge: Annotated[str | None, JumpName("Dodge does", "What the dodge button does in that time.", DODGE)] = None
    pre_jump: Annotated[
        str | None,
        JumpName("Pre-jump", "Made at once on leaving: most often no launch, and a moment of low gravity.", _FLOAT),
    ] = None


Duration = Annotated[
    float | None,
    Number("Coyote time", "How long after leaving an edge the ground jump still works.", "s",
           low=0, usual=(0, 0.4), step=0.005, start=0.1, forgives=True),
]  # fmt: skip
CoyoteRules = Annotated[
    tuple[Coyote, ...], Items("Coyote rules", "At most one for each movement mode.", len(MOVEMENT_MODES))
]
