"""A level as the bound sees it: boxes that the feet surely cannot enter, and boxes round all that they may touch."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple
from weakref import WeakValueDictionary

import numpy as np
from attrs import evolve

from jumpcore.abilities.lift.timetable import swept_bounds
from jumpcore.abilities.locks.rule import pickup_boxes
from jumpcore.abilities.locks.state import Progress
from jumpcore.design.steps import Steps
from jumpcore.limits import MAX_POINTS
from jumpcore.model import Character, Level, Solid
from jumpcore.motion.geometry.upright import Upright
from jumpcore.motion.geometry.world import World
from jumpcore.reach.bound.coverage import uncovered
from jumpcore.reach.bound.doubts import Doubt, not_bounded, round_solid
from jumpcore.reach.terrain import movers
from jumpcore.reach.terrain.cells import Block, Thing, cut
from jumpcore.reach.terrain.geometry import Box
from jumpcore.reach.terrain.obstacles import blocks_of, things_of
from jumpcore.reach.terrain.openings import Opening, joined_bounds, openings_in, room_bounds
from jumpcore.reach.terrain.outlines import coarseness, wrapping
from jumpcore.reach.terrain.outside import cut_to_room, outside_of
from jumpcore.reach.terrain.rooms import cut_to_rooms, outside_of_rooms
from jumpcore.reach.terrain.surfaces import Surface, find_surfaces, name_of


class LevelStage(NamedTuple):
    """How far the character has got in a level that changes."""

    keys: frozenset[str] = frozenset()
    gone: frozenset[Solid] = frozenset()
    loose: bool = False
    """Whether the doors of those keys, and all that crumbles or breaks, may be either there or gone at any instant."""
    strikes: bool = True
    """Whether the character has an attack or a dodge to break a block with."""

    @property
    def progress(self) -> Progress:
        return Progress(self.keys, self.gone)

    def loosens(self, solid: Solid) -> bool:
        breaks = solid.breaks_with == "head" or (solid.breaks_with == "attack" and self.strikes)
        return self.loose and (breaks or solid.crumbles_after is not None or solid.opens_with in self.keys)


FIRST_STAGE = LevelStage()


class TerrainOptions(NamedTuple):
    areas: tuple[Thing, ...]
    """The holds, the zones and the doubts that come with the tuning."""
    stage: LevelStage
    ladders: bool
    in_depth: bool = False
    """Whether a solid that has a depth can be stood on but stops nothing, as if it were gone round."""


class Terrain:
    """A terrain does not depend on the jumps, so a retune keeps it. Run `build` before using it."""

    def __init__(self, level: Level, character: Character, options: TerrainOptions) -> None:
        self._areas, stage, ladders, in_depth = options
        self.upright = Upright(level.gravity_angle)
        self.room, self.rooms = room_bounds(level, self.upright), joined_bounds(level, self.upright)
        self.zones = [area.box for area in self._areas if area.kind == "zone"]
        """Where the feet are while a zone may be acting."""
        every = {n: self.upright.solid(s) for n, s in enumerate(level.solids) if ladders or s.kind != "ladder"}
        self._off_slice = {n: solid for n, solid in every.items() if not is_at_depth(solid, 0.0, character.width)}
        self.with_depth = {n: solid for n, solid in every.items() if solid.depth and n not in self._off_slice}
        """The solids that the character could go round by leaving the slice, by their indices."""
        loose = {n: solid for n, solid in every.items() if stage.loosens(solid) and n not in self._off_slice}
        self.passable = (self.with_depth if in_depth else {}) | loose
        self.solids = [
            (index, _passable(solid) if index in self.passable else _flattened(solid))
            for index, solid in every.items()
            if index not in self._off_slice and not (index in self.passable and solid.kind == "hazard")
        ]
        self._by_index, self._character = dict(self.solids), character
        self.played = self.world = World((solid for _, solid in self.solids), character)
        """`world` has only what stands still, as `solids` does, and `played` has what moves as well."""
        self._movers = [(index, solid) for index, solid in self.solids if solid.path]
        if self._movers:
            cores = ((n, movers.always_covered(solid)) for n, solid in self._movers if solid.kind == "hazard")
            self.solids = [(n, s) for n, s in (*self.solids, *cores) if s and not s.path]
            self.world = World((solid for _, solid in self.solids), character)
            self.world.bottom = self.played.bottom
        if (stage.keys or stage.gone) and not stage.loose:
            self.solids = [(n, solid) for n, solid in self.solids if not stage.progress.lacks(solid)]
            self.world = self.world.lacking(stage.progress.lacks)
        self._pickups = [Box(*box) for box in pickup_boxes(level, self.world.half_width, self.world.height)]
        if in_depth or loose:
            self.world.bottom = World(every.values(), character).bottom
        self.surfaces: list[Surface] = []
        self.openings: list[Opening] = []
        self.outside: list[Block] = []
        self.blocks: list[Block] = []
        self.things: list[Thing] = []
        self.built = False

    def build(self) -> Steps[None]:
        if self.built:
            return
        surfaces = []
        between = outside_of_rooms(list(self.rooms.values()), self.world) if self.rooms else []
        for surface in find_surfaces(self.solids, self.world):
            surfaces += cut_to_rooms(cut_to_room(surface, self.room), between) if surface else []
            yield
        blocks, things = list[Block](), list[Thing]()
        for _, solid in self.solids:
            blocks += blocks_of(solid, self.world)
            things += things_of(solid, self.world)
        for solid in (solid for solid in self.passable.values() if solid.kind == "solid"):
            # Its near and far faces are walls, so anywhere in its outline it may stop a rise or be jumped off.
            things.append(Thing(*Box(*swept_bounds(solid)).grown(self.world.half_width, self.world.height), "overhang"))
        things += (area for area in self._areas if not area.doubt or area.doubt.helps)
        things += self._doubts()
        for place, surface in enumerate(surfaces):
            things += self._of_surface(surface, place)
        self._moving_places = {}
        for index, solid in (each for each in self._movers if each[1].kind != "hazard"):
            things += dict.fromkeys(movers.things_of(solid, len(surfaces), self.world))
            self._moving_places[id(solid)] = len(surfaces)
            surfaces.append(movers.surface_of(index, solid, self._character))
        yield
        self.surfaces, self.blocks = surfaces, blocks
        self.openings = openings_in(self.room, self.world) if self.room else []
        self.opening_at = dict(enumerate(self.openings, len(surfaces)))
        """The openings, by their places."""
        self.outside = outside_of(self.room, self.openings) + between
        self._bounds = [*map(_bounds_of, surfaces), *(opening.bounds for opening in self.openings), *self._pickups]
        for place in self.ends[len(surfaces) :]:
            things.append(Thing(*self._bounds[place], "pickup" if place in self.pickups else "opening", place))
        self.things = things
        self._sides = [np.array([(box.left, box.right) for box in boxes]).reshape(-1, 2) for boxes in (blocks, things)]
        self._width = max(1e-3, sorted(s.right - s.left for s in surfaces)[len(surfaces) // 2]) if surfaces else 1.0
        self._columns: dict[int, list[int]] = defaultdict(list)
        """For `over`: the surfaces in each strip of that width, except for very wide ones."""
        self._wide: list[int] = []
        for place, surface in enumerate(surfaces[: len(surfaces) - len(self._moving_places)]):
            first, last = (math.floor(x / self._width) for x in (surface.left - 1e-4, surface.right + 1e-4))
            for strip in [self._wide] if last - first > 64 else (self._columns[n] for n in range(first, last + 1)):
                strip.append(place)
        self.cells = yield from cut(blocks + self.outside, self.things)
        self.built = True

    @property
    def places(self) -> range:
        """The surfaces, and then the openings."""
        return range(len(self.surfaces) + len(self.openings))

    @property
    def pickups(self) -> range:
        """Pickups are numbered after the places. The bound leads to them too, but no hop ends on one."""
        return range(len(self.places), len(self.places) + len(self._pickups))

    @property
    def ends(self) -> range:
        """The places and the pickups."""
        return range(self.pickups.stop)

    @property
    def height(self) -> float:
        """The distance from the bottom of the lowest solid to the top of the highest."""
        heights = [height for _, solid in self.solids for height in solid.bounds[1::2]] or [0.0]
        return max(heights) - min(heights)

    def between(self, left: float, right: float) -> tuple[list[Block], list[Thing]]:
        blocks, things = (np.flatnonzero((s[:, 0] <= right) & (s[:, 1] >= left)).tolist() for s in self._sides)
        return [self.blocks[n] for n in blocks], [self.things[n] for n in things]

    def bounds_of(self, place: int) -> Box:
        return self._bounds[place]

    def mover_of(self, place: int) -> Solid | None:
        return self.surfaces[place].mover if place < len(self.surfaces) else None

    def place_on(self, mover: Solid) -> int | None:
        """The surface on top of a moving solid of `played`."""
        return self._moving_places.get(id(mover))

    def gap_between(self, place: int, other: int) -> float:
        return self._bounds[place].gap(self._bounds[other])

    def may_wedge(self, steep: Thing) -> bool:
        """Whether anything but a floor may stop a slide down this part of a steep slope."""
        left, right = steep.left - 1e-4, steep.right + 1e-4
        blocks, things = self.between(left, right)
        others = [t for t in things if t.kind == "mover" or (t.kind in ("steep", "overhang") and t.side == -steep.side)]
        walls = [b for b in blocks if (b.walls[0] and b.left >= left) or (b.walls[1] and b.right <= right)]
        return any(box.bottom <= steep.top and box.top > steep.bottom + 1e-4 for box in others + walls)

    def over(self, x: float) -> list[int]:
        """The surfaces that have a point with this x."""
        near = (*self._columns.get(math.floor(x / self._width), ()), *self._wide)
        return [place for place in near if self.surfaces[place].left - 1e-4 <= x <= self.surfaces[place].right + 1e-4]

    def surface_at(self, x: float, y: float, spring: bool = False) -> int | None:
        """The surface that feet at this point stand on. Where a spring and a floor overlap, `spring` chooses."""
        found = [place for place in self.over(x) if abs(self.surfaces[place].height_at(x) - y) < 1e-4]
        return min(found, key=lambda place: bool(self.surfaces[place].spring) != spring, default=None)

    def _doubts(self) -> Iterator[Thing]:
        for index, solid in self._off_slice.items():
            if solid.kind != "hazard":  # A hazard could only get in the way.
                where = f"at z = {solid.z or 0:g}, off the slice that reach works on"
                doubt = Doubt(f"“{name_of(index, solid)}” is within reach {where}", playable=False)
                yield round_solid(solid, doubt, self.world)
        for index, solid in self._by_index.items():
            for field in uncovered(solid, nested=False):
                yield round_solid(solid, not_bounded(f"{field} of “{name_of(index, solid)}”"), self.world)

    def _of_surface(self, surface: Surface, place: int) -> Iterator[Thing]:
        coarse = coarseness(surface.points, self.world.height)
        one_ways = [span for span in surface.spans if span.one_way and span.solid not in self.passable]
        for flat, some in groupby(pairwise(surface.points), lambda edge: edge[0][1] == edge[1][1]):
            edges = list(some)
            start, end = edges[0][0], edges[-1][1]
            if not flat:
                yield from (Thing(*box, "slope", place) for box in wrapping([start, *(b for _, b in edges)], coarse))
                continue
            yield Thing(start[0], start[1], end[0], end[1], "flat", place)
            for span in one_ways:
                left, right = max(span.left, start[0]), min(span.right, end[0])
                if left < right:
                    solid, half = self._by_index[span.solid], self.world.half_width
                    if (
                        solid.points is None or solid.bounds[1] == solid.bounds[3]
                    ):  # A flat one-way goes on under walls.
                        left, right = solid.bounds[0] - half, solid.bounds[2] + half
                    yield Thing(left, start[1], right, start[1], "one_way", place)


_SHAPING_FIELDS = "solids", "pickups", "room", "rooms", "gravity_angle"
_in_use = WeakValueDictionary[Hashable, Terrain]()


def shared_terrain(level: Level, character: Character, options: TerrainOptions) -> Terrain:
    """An equal terrain is used again if it is a recent one, or if anything still holds it."""
    shape = {name: getattr(level, name) for name in _SHAPING_FIELDS}
    key = *shape.values(), character.width, character.height, options
    if (terrain := _in_use.get(key)) is None:
        size = Character(gravity=1, width=character.width, height=character.height)
        terrain = _in_use[key] = Terrain(Level(name="terrain", **shape), size, options)
    return _kept_alive(terrain)


@lru_cache(32)
def _kept_alive(terrain: Terrain) -> Terrain:
    return terrain


def is_at_depth(solid: Solid, z: float, width: float) -> bool:
    """Whether a character of this width whose middle is at `z` can meet it."""
    near, half = solid.z or 0.0, width / 2
    return solid.depth is None or near - half < z < near + solid.depth + half or (near == z and not half)


def _bounds_of(surface: Surface) -> Box:
    """A box round everywhere that a surface goes."""
    own, path = Box.around(surface.points), surface.mover and surface.mover.path
    left, bottom, right, top = Box.around([(0.0, 0.0), *(path.by if path else ())])
    return Box(own.left + left, own.bottom + bottom, own.right + right, own.top + top)


def _flattened(solid: Solid) -> Solid:
    return solid if solid.depth is None else evolve(solid, z=None, depth=None)


def _passable(solid: Solid) -> Solid:
    if solid.kind != "solid":
        return _flattened(solid)
    closed = solid.points and (*solid.points[: MAX_POINTS - 1], solid.points[0])
    return evolve(_flattened(solid), kind="one_way", points=closed, drop_through=True)
