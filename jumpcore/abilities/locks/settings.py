from typing import Annotated

from attrs import frozen

from jumpcore.model.levels.box import Bottom, DrawnByHand, Height, Left, Width
from jumpcore.model.params import Choice, Name, Number, PickupName, Value

ALL_PICKUPS = "all pickups"
"""As a check's end, unless something has that id."""
UNLOCKS = {
    "air_jump": "Air jumps",
    "wall_jump": "Wall jump",
    "wall_slide": "Wall slide",
    "ledge_grab": "Ledge grab",
    "attacks": "Attacks and dodges",
    "dash": "Dash",
    "glide": "Glide",
    "fast_fall": "Fast fall",
    "pogo": "Pogo",
}
"""By the names of their folders."""


@frozen(kw_only=True, cache_hash=True)
class Pickup(Value):
    """A box that is taken by the first tick that ends with the character's box touching it."""

    id: Annotated[str, Name("Name", "What checks and doors call it.")]
    x: Left
    y: Bottom
    width: Width
    height: Height
    unlocks: Annotated[
        str | None, Choice("Unlocks", "In this level the character lacks that ability until it has this.", UNLOCKS)
    ] = None
    drawn: DrawnByHand = False

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        return self.x, self.y, self.x + self.width, self.y + self.height


def _seconds(label: str, help: str, start: float) -> Number:
    return Number(label, help, "s", low=0, high=60, usual=(0, 4), step=0.05, start=start)


OpensWith = Annotated[str | None, PickupName("Opens with", "The solid is gone once this pickup has been touched.")]
CrumblesAfter = Annotated[
    float | None, _seconds("Crumbles after", "It is gone this long after it was first stood on.", 0.5)
]
BreaksWith = Annotated[
    str | None,
    Choice("Breaks with", "It is gone once this has hit it.", {"head": "The head", "attack": "Attack, dodge or dash"}),
]
ReturnsAfter = Annotated[
    float | None, _seconds("Returns after", "It is back this long after it has crumbled or broken.", 2)
]
