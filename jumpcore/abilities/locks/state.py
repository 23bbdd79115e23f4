from typing import NamedTuple

from jumpcore.model import Solid


class Progress(NamedTuple):
    """What the character has done to the level. The solids are upright, as its world has them."""

    taken: frozenset[str] = frozenset()
    gone: frozenset[Solid] = frozenset()  # Crumbled or broken.
    due: tuple[tuple[int, Solid], ...] = ()  # The tick at whose start each one goes, or comes back if it is gone.

    def lacks(self, solid: Solid) -> bool:
        return solid.opens_with in self.taken or (solid.is_fragile and solid in self.gone)


UNTOUCHED = Progress()
