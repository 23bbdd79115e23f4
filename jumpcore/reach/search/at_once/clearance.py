"""Whether paths keep clear of every solid. It goes by the solids themselves, and owes nothing to the bound."""

from collections.abc import Iterator
from itertools import accumulate

import numpy as np

from jumpcore.motion.geometry.world import TOUCH
from jumpcore.reach.arrays import Column, where
from jumpcore.reach.terrain.surfaces import Surface
from jumpcore.reach.terrain.terrain import Terrain

CLEAR = 10 * TOUCH
"""A path must miss everything by this much, which is far more than any rounding."""
STRETCH = 8
"""Ticks that are first tested as one. Paths are a whole number of these long."""


class Clearance:
    def __init__(self, terrain: Terrain) -> None:
        half, height = terrain.world.half_width, terrain.world.height
        solids = [solid for _, solid in terrain.solids if solid.kind != "ladder"]
        left, bottom, right, top = np.array([solid.bounds for solid in solids]).reshape(-1, 4).T
        self._shaped = np.array([solid.points is not None for solid in solids], bool)
        one_way = np.array([solid.kind == "one_way" for solid in solids], bool)
        self._flat_one_way = one_way & ~self._shaped
        bottom = np.where(self._flat_one_way, top, bottom - height * ~(one_way & (bottom == top)))
        self._sides = left - half - CLEAR, bottom - CLEAR, right + half + CLEAR, top + CLEAR
        self._outside = [box[:4] for box in terrain.outside] + list(terrain.zones)
        self._seams = np.array([seam for surface in terrain.surfaces for seam in _seams(surface)]).reshape(-1, 2).T

    def is_whole(self, left: Column, right: Column, height: Column) -> Column:
        """Whether these stretches of floor have no slot that the box just fits, and would fall down."""
        x, y = self._seams[:, :, None]
        whole: Column = ~((left - CLEAR < x) & (x < right + CLEAR) & (np.abs(y - height) < CLEAR)).any(0)
        return whole

    def of(self, boxes: tuple[Column, Column, Column, Column], falling: Column, step_down: Column) -> Column:
        """Whether each path is clear. `boxes` hold its moves, by tick and path, and are inside out once it is over.

        A polygon counts as the box round it, and as `step_down` higher, since feet follow a slope down.
        """
        count = boxes[0].shape[1]
        sides = [side.reshape(-1, STRETCH, count) for side in boxes]
        coarse = [sides[0].min(1), sides[1].min(1), sides[2].max(1), sides[3].max(1)]
        whole = coarse[0].min(0), coarse[1].min(0) - step_down, coarse[2].max(0), coarse[3].max(0)
        near = where((self._sides[0] < whole[2].max()) & (self._sides[2] > whole[0].min()))
        path, solid = _meet([side[:, None] for side in whole], [side[near] for side in self._sides]).nonzero()
        solid = near[solid]
        solids = [side[solid] for side in self._sides]
        solids[3] += step_down[path] * self._shaped[solid]
        stretch, pair = _meet([side[:, path] for side in coarse], solids).nonzero()
        path = path[pair]
        hit = _meet([side[stretch, :, path] for side in sides], [side[pair, None] for side in solids])
        passed = ~falling.reshape(-1, STRETCH, count)[stretch, :, path] & self._flat_one_way[solid[pair], None]
        clear = np.ones(count, bool)
        clear[path[(hit & ~passed).any(1)]] = False
        for box in self._outside:
            clear &= ~_meet(list(boxes), list(np.array(box))).any(0)
        return clear


def _seams(surface: Surface) -> Iterator[tuple[float, float]]:
    spans = sorted(surface.spans, key=lambda span: span.left)
    for reached, span in zip(accumulate((span.right for span in spans), max), spans[1:], strict=False):
        if span.left > reached - CLEAR:
            yield span.left, surface.height_at(span.left)


def _meet(a: list[Column], b: list[Column]) -> Column:
    met: Column = (a[0] < b[2]) & (a[2] > b[0]) & (a[1] < b[3]) & (a[3] > b[1])
    return met
