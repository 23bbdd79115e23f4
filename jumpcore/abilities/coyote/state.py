"""`Player.coyote`."""

from typing import NamedTuple

from jumpcore.motion.state import Flat


class CoyoteTime(NamedTuple):
    """What the movement mode that has ended still allows."""

    mode: str
    since: int  # The first tick without it.
    duration: float
    jumps: tuple[str | None, ...]  # For each of `BUTTONS`.
    away: Flat | None = None  # From the wall that was left.
