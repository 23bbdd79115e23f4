"""A level as the bound sees it: boxes that the feet surely cannot enter, and boxes round all that they may touch."""

import math
from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from itertools import pairwise

import numpy as np
from attrs import evolve

from jumpcore.levels.cells import Block, Thing, cut
from jumpcore.levels.openings import Opening, find_openings, room_bounds
from jumpcore.levels.outside import cut_to_room, outside_of
from jumpcore.levels.surfaces import SAME, XY, Surface, edges_of, find_surfaces
from jumpcore.model import Character, Level, Solid
from jumpcore.model.level import Bounds
from jumpcore.motion.collision import is_floor
from jumpcore.motion.upright import Upright
from jumpcore.motion.world import World

_STRIPS = 6  # A polygon is filled with this many boxes between two of its corners' heights.
_PIECES = 6  # A sloping edge is wrapped in this many boxes.


class Terrain:
    """It depends only on the level and the character's box, so a retune keeps it. Run `build` before using it."""

    def __init__(self, level: Level, character: Character) -> None:
        self.level, self.upright = level, Upright(level.gravity_angle)
        half = character.width / 2
        self.solids = [
            (index, _flattened(self.upright.solid(solid)))
            for index, solid in enumerate(level.solids)
            if solid.depth is None
            or (solid.z or 0) - half < 0 < (solid.z or 0) + solid.depth + half
            or solid.z == 0 == half
        ]
        self._by_index = dict(self.solids)
        self.world = World((solid for _, solid in self.solids), character)
        self.surfaces: list[Surface] = []
        self.openings: list[Opening] = []
        self.outside: list[Block] = []
        self.blocks: list[Block] = []
        self.things: list[Thing] = []
        self.built = False

    def build(self) -> Generator[None, None, None]:
        if self.built:
            return
        surfaces, room = [], room_bounds(self.level, self.upright)
        for surface in find_surfaces(self.solids, self.world):
            surfaces += [cut_to_room(surface, room)] if surface else []
            yield
        blocks, things = list[Block](), list[Thing]()
        for _, solid in self.solids:
            blocks += self._blocks(solid) if solid.kind in ("solid", "hazard") else []
            things += self._things(solid)
        for place, surface in enumerate(surfaces):
            things += self._of_surface(surface, place)
        yield
        self.surfaces, self.blocks = surfaces, blocks
        self.openings = find_openings(self.level, self.upright, self.world)
        self.outside = outside_of(room, self.openings)
        self.things = things + [Thing(*o.bounds, "opening", len(surfaces) + n) for n, o in enumerate(self.openings)]
        self._sides = [
            np.array([(box.left, box.right) for box in boxes]).reshape(-1, 2) for boxes in (blocks, self.things)
        ]
        self._width = max(1e-3, sorted(s.right - s.left for s in surfaces)[len(surfaces) // 2]) if surfaces else 1.0
        self._columns: dict[int, list[int]] = defaultdict(list)
        self._wide = []
        for place, surface in enumerate(surfaces):
            first, last = (math.floor(x / self._width) for x in (surface.left - 1e-4, surface.right + 1e-4))
            self._wide += [place] if last - first > 64 else []
            for column in range(first, last + 1 if last - first <= 64 else first):
                self._columns[column].append(place)
        self.cells = yield from cut(blocks + self.outside, self.things)
        self.built = True

    def between(self, left: float, right: float) -> tuple[list[Block], list[Thing]]:
        blocks, things = (np.flatnonzero((s[:, 0] <= right) & (s[:, 1] >= left)).tolist() for s in self._sides)
        return [self.blocks[n] for n in blocks], [self.things[n] for n in things]

    def bounds_of(self, place: int) -> Bounds:
        if place >= len(self.surfaces):
            return self.openings[place - len(self.surfaces)].bounds
        surface = self.surfaces[place]
        heights = [y for _, y in surface.points]
        return surface.left, min(heights), surface.right, max(heights)

    def gap_between(self, place: int, other: int) -> float:
        """Across plus up or down."""
        (left, bottom, right, top), (x0, y0, x1, y1) = self.bounds_of(place), self.bounds_of(other)
        return max(0.0, left - x1, x0 - right) + max(0.0, bottom - y1, y0 - top)

    def may_wedge(self, steep: Thing) -> bool:
        """Whether anything but a floor may stop a slide down this part of a steep slope."""
        blocks, things = self.between(steep.left - 1e-4, steep.right + 1e-4)
        others = (thing for thing in things if thing.kind in ("steep", "overhang") and thing.side == -steep.side)
        walls = (
            b
            for b in blocks
            if (b.walls[0] and b.left >= steep.left - 1e-4) or (b.walls[1] and b.right <= steep.right + 1e-4)
        )
        heights = [*((thing.bottom, thing.top) for thing in others), *((wall.bottom, wall.top) for wall in walls)]
        return any(bottom <= steep.top and top > steep.bottom + 1e-4 for bottom, top in heights)

    def over(self, x: float) -> list[int]:
        """The surfaces that have a point with this x."""
        near = (*self._columns.get(math.floor(x / self._width), ()), *self._wide)
        return [place for place in near if self.surfaces[place].left - 1e-4 <= x <= self.surfaces[place].right + 1e-4]

    def surface_at(self, x: float, y: float, spring: bool = False) -> int | None:
        """The one that feet here stand on. Where a spring and a floor overlap, `spring` picks."""
        found = [place for place in self.over(x) if abs(self.surfaces[place].height_at(x) - y) < 1e-4]
        return min(found, key=lambda place: bool(self.surfaces[place].spring) != spring, default=None)

    def _blocks(self, solid: Solid) -> Iterator[Block]:
        half, height, real = self.world.half_width, self.world.height, solid.kind == "solid"
        boxes = _filling(solid.points) if solid.points else [Block(*solid.bounds, (True, True))]
        for left, bottom, right, top, walls in boxes:  # A gap of just the box's size can be slid through.
            sides = real and walls[0], real and walls[1]
            yield Block(left - half + SAME, bottom - height + SAME, right + half - SAME, top, sides)

    def _things(self, solid: Solid) -> Iterator[Thing]:
        half, height = self.world.half_width, self.world.height
        if solid.kind == "ladder":
            left, bottom, right, top = solid.bounds
            yield Thing(left - half, bottom - height, right + half, top + 1e-4, "ladder")
        elif solid.points and solid.kind != "hazard":
            for (x0, y0), (x1, y1), (nx, ny) in edges_of(solid, self.world):
                shift, side = math.copysign(half, nx), math.copysign(1, nx)
                if nx and ny > 0 and not is_floor((nx, ny, 0.0)):
                    yield from (Thing(*box, "steep", -1, side) for box in _wrapped((x0 + shift, y0), (x1 + shift, y1)))
                if solid.kind == "solid" and nx and ny < 0:
                    ends = (x0 + shift, y0 - height), (x1 + shift, y1 - height)
                    yield from (Thing(*box, "overhang", -1, side) for box in _wrapped(*ends))
                if solid.kind == "solid" and nx and ny:  # At its outermost end, the box meets it with a flat side.
                    x, y = max((x0, y0), (x1, y1), key=lambda point: point[0] * nx)
                    if not is_floor((nx, ny, 0.0)) or not self._is_on_ground(x, y):
                        yield Thing(x + shift, y - height, x + shift, y, "overhang", -1, side)
                if solid.kind == "solid" and nx and ny < 0:  # And at its lowest, with a flat top.
                    x, y = min((x0, y0), (x1, y1), key=lambda point: point[1])
                    yield Thing(x - half, y - height, x + half, y - height, "overhang")

    def _of_surface(self, surface: Surface, place: int) -> Iterator[Thing]:
        for start, end in pairwise(surface.points):
            if start[1] != end[1]:
                yield from (Thing(*box, "slope", place) for box in _wrapped(start, end))
                continue
            yield Thing(start[0], start[1], end[0], end[1], "flat", place)
            for span in surface.spans:
                left, right = max(span.left, start[0]), min(span.right, end[0])
                if span.one_way and left < right:
                    solid, half = self._by_index[span.solid], self.world.half_width
                    if solid.points is None or solid.bounds[1] == solid.bounds[3]:  # It goes on under any wall.
                        left, right = solid.bounds[0] - half, solid.bounds[2] + half
                    yield Thing(left, start[1], right, start[1], "one_way", place)

    def _is_on_ground(self, x: float, y: float) -> bool:
        return any(
            s.kind == "solid" and s.points is None and s.bounds[0] < x < s.bounds[2] and s.bounds[1] < y <= s.bounds[3]
            for s in self.world.near(x, y, x, y)
        )


def _flattened(solid: Solid) -> Solid:
    return solid if solid.depth is None else evolve(solid, z=None, depth=None)


def _wrapped(start: XY, end: XY) -> Iterator[tuple[float, float, float, float]]:
    corners = [tuple(a + (b - a) * n / _PIECES for a, b in zip(start, end, strict=True)) for n in range(_PIECES + 1)]
    for (x0, y0), (x1, y1) in pairwise(corners):
        yield min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)


def _filling(points: Sequence[XY]) -> Iterator[Block]:
    """Boxes that lie wholly inside a polygon. Where it crosses itself some edges face inwards, so it gets none."""
    edges = list(pairwise((*points, points[0])))
    anticlockwise = math.fsum(ax * by - bx * ay for (ax, ay), (bx, by) in edges) >= 0
    found = []
    for low, high in pairwise(sorted({y for _, y in points})):
        crossing = sorted(
            (*(ax + (bx - ax) * (y - ay) / (by - ay) for y in ((low + high) / 2, low, high)), by < ay)
            for (ax, ay), (bx, by) in edges
            if min(ay, by) <= low and max(ay, by) >= high
        )
        if any(a[1] > b[1] + SAME or a[2] > b[2] + SAME for a, b in pairwise(crossing)):
            return
        for (_, l0, l1, down), (_, r0, r1, other) in zip(crossing[::2], crossing[1::2], strict=True):
            if down != anticlockwise or other == anticlockwise:
                return
            count = 1 if (l0, r0) == (l1, r1) else _STRIPS
            for first, second in pairwise(n / count for n in range(count + 1)):
                left = max(l0 + (l1 - l0) * first, l0 + (l1 - l0) * second)
                right = min(r0 + (r1 - r0) * first, r0 + (r1 - r0) * second)
                top = high if second == 1 else low + (high - low) * second
                if left <= right + SAME:
                    found.append(Block(left, low + (high - low) * first, right, top, (l0 == l1, r0 == r1)))
    yield from found
