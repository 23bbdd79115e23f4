"""A way to set off, from anywhere in a box, and something that a flight may touch."""

from typing import NamedTuple

from jumpcore.model import Jump
from jumpcore.reach.bound.arcs.arc import Arc
from jumpcore.reach.terrain.cells import SLANTED, Thing
from jumpcore.reach.terrain.geometry import Box

Move = Jump | Arc | tuple[Jump, ...]
"""A tuple is a choice of jumps."""


class Touch(NamedTuple):
    """A thing other than a place, which a flight may meet."""

    thing: Thing
    top: float = 0.0  # The greatest height at which it is met, if it is slanted.
    slow: Arc | None = None  # The slowest fall from there, if the thing can take the flight's speed.

    @property
    def is_slanted(self) -> bool:
        return self.thing.kind in SLANTED

    @property
    def is_wall(self) -> bool:
        return self.thing.kind == "wall" or self.is_slanted

    @property
    def box(self) -> Box:
        """Where the feet may be."""
        left, bottom, right, top = self.thing[:4]
        return Box(left, bottom, right, min(top, self.top) if self.is_slanted else top)


class Launch(NamedTuple):
    what: Jump | Arc  # A jump stands for all of its holds.
    box: Box
    away: int = 0  # The direction from the wall that it leaves.
    spent: int = 0  # Air jumps.
    attacked: bool = False
    dashes: int = 0

    @property
    def jump(self) -> Jump | None:
        return self.what.jump if isinstance(self.what, Arc) else self.what

    def then(self, what: Jump | Arc, box: Box, away: int = 0) -> "Launch":
        """A later launch of the same flight, which has spent as much."""
        return Launch(what, box, away, *self[3:])
