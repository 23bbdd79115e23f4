"""Each length of charge is one hold of the jump, and so has an arc of its own."""

from collections.abc import Iterator

from jumpcore.model import Jump
from jumpcore.reach.bound.ability import AbilityBound
from jumpcore.reach.bound.launch import Launch
from jumpcore.reach.terrain.geometry import Box


class ChargeBound(AbilityBound):
    covers = ("jumps.charge_time", "jumps.uncharged_scale")

    def off_a_brink(self, brink: Box, way: int) -> Iterator[Launch]:
        """A charge goes off when its footing is gone."""
        return (Launch(jump, brink) for jump in self.launches.footing if isinstance(jump, Jump) and jump.charge_time)
