"""From a sweep's way to something, to what a player would do with the stick."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from jumpcore.motion.tuning import Tuning
from jumpcore.reach.bound.sweep.sweep import Swept
from jumpcore.reach.terrain.cells import Interval

Waypoints = tuple[tuple[float, float], ...]
"""Until each time since the launch, the x to make for."""


class Corridor(NamedTuple):
    """For each gate on a way, its time and the x from which the end can still be reached."""

    launch: Interval
    gates: tuple[tuple[float, float, float], ...]

    def waypoints(self, goal: float, margin: float) -> Waypoints:
        """As near to the goal as each gate allows."""
        found = []
        for time, low, high in reversed(self.gates):
            inset = min(margin, (high - low) / 2)
            goal = min(high - inset, max(low + inset, goal))
            found.append((time, goal))
        return tuple(reversed(found))


def corridor_of(swept: Swept, row: int) -> Corridor:
    """To one of its touches."""
    touches, gates, found = swept.touches, swept.gates, []
    node, time, run, low, high = (column.item(row) for column in touches[3:8])
    while node >= 0:
        found.append((time, low, high))
        node, time, earlier, left, right = (column.item(node) for column in gates)
        spread, run = run - earlier, earlier
        low, high = max(left, min(right, low - spread)), min(right, max(left, high + spread))
    return Corridor((low, high), tuple(reversed(found)))


def stick_towards(tuning: Tuning, gap: float, rates: Sequence[float | None], control: float = 1.0) -> float:
    """The stick that covers a distance as fast as it can and still stops there."""
    run, braking = tuning.character.run_speed, min(math.inf if rate is None else rate for rate in rates[1:3]) * control
    if run == 0 or abs(gap) < 1e-10:
        return 0.0
    speed = abs(gap) / tuning.dt
    if braking < math.inf:  # Each tick's speed is less than the last by what braking takes off in a tick.
        lost = braking * tuning.dt
        speed = min(speed, math.sqrt(lost * lost / 4 + 1.8 * braking * abs(gap)) - lost / 2 if speed > lost else speed)
    return math.copysign(min(1.0, speed / run), gap)
