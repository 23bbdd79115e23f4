"""What is known of a tile, an object or a layer, before the rest of its map is looked at."""

from typing import NamedTuple

from attrs import field, frozen

ZoneNumbers = tuple[tuple[str, float], ...]
"""A zone's or a spring's numbers by name, in the map's pixels and seconds, with y down."""
UNSURE: ZoneNumbers = (("unsure", 1.0),)
"""Marks numbers that may not be all that the game does there."""

# What a thing does besides standing where it is drawn.
MOVES, CHANGES, SWITCHED_OFF, SURFACE = "moves", "changes", "switched off", "special surface"


class FloorFeel(NamedTuple):
    """The fields of a solid that change a run."""

    grip: float | None = None
    run_scale: float | None = None


@frozen
class Meaning:
    """What a name or a property says of a tile, an object or a layer."""

    label: str
    role: str | None = None
    firm: bool = False  # True for a word such as "collides", and false for a hint such as "ground".
    behaviour: str | None = None
    holds: bool = False  # Whether it says that, as a one-way, it cannot be dropped through.
    numbers: ZoneNumbers = field(default=(), kw_only=True)
    feel: FloorFeel | None = field(default=None, kw_only=True)  # The amounts, if its properties give them.
    floor: str | None = field(default=None, kw_only=True)  # The role, if they say only that it slips or sticks.

    @property
    def is_collision(self) -> bool:
        return self.firm and self.role == "solid"
