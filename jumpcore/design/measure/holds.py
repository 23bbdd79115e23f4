"""Fly a jump with every length of hold. A longer hold does not always go higher."""

import math
from collections.abc import Iterator

from jumpcore.limits import MAX_BATCH_TICKS, MAX_FINE_BATCH_TICKS, MAX_FLIGHT_STEPS, MAX_USUAL_HZ
from jumpcore.model import Jump
from jumpcore.motion.flight import TAP, Flight, fly
from jumpcore.motion.geometry.world import FLAT_GROUND, World
from jumpcore.motion.phases import heeds_button
from jumpcore.motion.state import launch
from jumpcore.motion.tuning import Tuning

MOST_HOLDS = 120  # A longer jump is tried at this many, evenly spread, and a very long one at fewer.

Trial = tuple[float | None, Flight]
"""A hold, and the flight that it gives."""


def batch_limit(hz: float) -> int:
    """The ticks that a sheet or a merge may simulate. The higher limit is for many jumps, not for a very high rate."""
    return MAX_BATCH_TICKS if hz <= MAX_USUAL_HZ else MAX_FINE_BATCH_TICKS


def most_tries(ticks: int, most: int = MOST_HOLDS) -> int:
    """How many timings are tried for a flight of this length."""
    return min(most, ticks, max(2, MAX_FLIGHT_STEPS // ticks))


def try_holds(tuning: Tuning, jump: Jump, ground: World = FLAT_GROUND) -> Iterator[Trial]:
    """The full hold, the tap, then a release on each tick between."""
    held = fly(tuning, ground, launch(jump))
    yield None, held
    if heeds_button(jump):
        ticks = len(held.ticks)
        for tick in range(1, ticks, math.ceil(ticks / most_tries(ticks))):
            hold = TAP if tick == 1 else tick * tuning.dt
            yield hold, fly(tuning, ground, launch(jump), hold)
