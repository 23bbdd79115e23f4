"""Its fields, which are in `character.moves`."""

from typing import Annotated

from jumpcore.model.params import JumpName

Attack = Annotated[str | None, JumpName("Attack", "The jump that the attack button makes from a footing.")]
AirAttack = Annotated[
    str | None, JumpName("Air attack", "The jump that the attack button makes in the air, once until landing.")
]
Dodge = Annotated[str | None, JumpName("Dodge", "The jump that the dodge button makes from a footing.")]
