"""The region that a jump's flights cover between them."""

from collections.abc import Sequence

import numpy as np

from jumpcore.motion.flight import Flight


def reach_outline(flights: Sequence[Flight]) -> list[tuple[float, float]]:
    """For distances from the take-off, the greatest height that the feet can have there in these flights.

    The player can ease off the stick, so a height that a flight has far out can also be had nearer in.
    """
    paths = [np.array([sample.position[:2] for sample in flight.samples]) for flight in flights]
    distances = np.linspace(0, max(path[-1, 0] for path in paths), 64)
    heights = np.full(len(distances), -np.inf)
    for x, y in (path.T for path in paths):
        best_ahead = np.maximum.accumulate(y[::-1])[::-1]
        heights = np.maximum(heights, np.interp(distances, x, best_ahead, right=-np.inf))
    corners = np.ones(len(heights), bool)
    corners[1:-1] = (heights[1:-1] != heights[:-2]) | (heights[1:-1] != heights[2:])
    return list(zip(distances[corners].tolist(), heights[corners].tolist(), strict=True))
