"""`Player.arrival`."""

from typing import NamedTuple

from jumpcore.motion.state import Vector


class Arrival(NamedTuple):
    """Where a targeted jump is going."""

    fixture: int
    position: Vector
    time: float
