"""How far each point near a goal is from it, going round solids. It only guides a search."""

import numpy as np

from jumpcore.model.levels.box import Bounds
from jumpcore.reach.terrain.geometry import Box
from jumpcore.reach.terrain.terrain import Terrain

# Points along a side; rounds; and what a step costs inside a solid, up and down, against one sideways.
_ON_FOOT, _AFLOAT = (96, 4, 30.0, 3.0, 0.3), (320, 10, 200.0, 1.0, 1.0)


class Distances:
    def __init__(
        self, terrain: Terrain, start: Bounds, goal: Bounds, step: float, margin: float, afloat: bool = False
    ) -> None:
        """The grid holds the start and the goal with a `margin`, and is no finer than `step`.

        A character that is `afloat` can go a long way round in one hop, so its grid is finer and its walls dearer.
        """
        most, rounds, inside, up, down = _AFLOAT if afloat else _ON_FOOT
        self._left, self._bottom, right, top = Box.union((start, goal)).grown(margin, margin, margin)
        self._step = step = max(step, (right - self._left) / most, (top - self._bottom) / most)
        xs, ys = np.arange(self._left, right, step), np.arange(self._bottom, top, step)
        cost = np.full((len(xs), len(ys)), step)
        # So that a gap which the character just fits through has a point in it.
        aside, over = (afloat * min(step, size) / 2 for size in (2 * terrain.world.half_width, terrain.world.height))
        for block in terrain.between(self._left, right)[0]:
            columns = xs.searchsorted([block.left + aside, block.right - aside])
            cost[slice(*columns), slice(*ys.searchsorted([block.bottom + over, block.top - over]))] = step * inside
        far = np.full(cost.shape, 1e30)
        (first, low), (last, high) = self._index(*goal[:2]), self._index(*goal[2:])
        far[first : last + 1, low + 1 : high + 2] = 0.0
        across = (far, cost, 1.0), (far[::-1], cost[::-1], 1.0)
        for _ in range(rounds):  # Each round can turn a few corners.
            for view, costs, share in (*across, (far.T, cost.T, down), (far.T[::-1], cost.T[::-1], up)):
                total = (costs * share).cumsum(0)
                view[:] = np.minimum.accumulate(view - total) + total
        self._far = far

    def at(self, x: float, y: float) -> float:
        """The distance from the best of the four grid points round this one."""
        column, row = self._index(x, y)
        near = self._far[max(0, column) : max(0, column + 2), max(0, row) : max(0, row + 2)]
        return float(near.min(initial=1e30))

    def _index(self, x: float, y: float) -> tuple[int, int]:
        return int((x - self._left) // self._step), int((y - self._bottom) // self._step)
