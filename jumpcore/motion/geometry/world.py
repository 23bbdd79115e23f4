"""The solids that a character can run into, indexed by place."""

import math
from collections.abc import Callable, Iterable

from jumpcore.abilities.lift.timetable import offset_of, swept_bounds
from jumpcore.limits import MAX_NUMBER
from jumpcore.model import Character, Solid
from jumpcore.motion.arithmetic import EPSILON
from jumpcore.motion.geometry.collision import STEEPEST, Hit, Shape, contains, grow, is_floor, sweep
from jumpcore.motion.state import Vector

TOUCH = 1e-5  # A box this near to a solid is touching it.
_LEAST_SIZE = 1e-6  # A character without a box still must not slip between two solids that touch.
_FEW_EDGES = 8  # A polygon with more is looked up by columns.
_Listed = tuple[tuple[float, float, float, float], Solid]  # With the bounds of everywhere that it goes.


class World:
    """Solids as one character meets them.

    The index is a grid whose cells are filled when first asked for, so a new world for each frame of a drag is cheap.
    A solid with a path is listed wherever it goes, and is met where it is at the world's `time`.
    """

    def __init__(self, solids: Iterable[Solid], character: Character | None = None) -> None:
        self._solids = [(swept_bounds(solid) if solid.path else solid.bounds, solid) for solid in solids]
        self.movers = [(bounds, solid) for bounds, solid in self._solids if solid.path]
        self._swept = {id(solid): bounds for bounds, solid in self.movers}
        self.time = 0.0
        self._without: Solid | None = None
        self.half_width = max(character.width if character else 0.0, _LEAST_SIZE) / 2
        self.height = max(character.height if character else 0.0, _LEAST_SIZE)
        self._cells: dict[tuple[int, int], list[_Listed]] = {}
        self._shapes: dict[int, list[Shape]] = {}
        self._columns: dict[tuple[int, float, float], list[Shape]] = {}
        sizes = sorted(max(b[2] - b[0], b[3] - b[1]) for b, _ in self._solids[:: len(self._solids) // 32 + 1])
        self._cell = 4 * max(sizes[len(sizes) // 2] if sizes else 1.0, self.height)
        self.bottom = min((bounds[1] for bounds, _ in self._solids), default=-math.inf) - self.height
        """Feet that fall below this have left the level."""
        self.top = max((bounds[3] for bounds, _ in self._solids), default=-math.inf) + TOUCH
        """Feet that stay above this meet nothing."""
        self.lowest_top = min((b[3] for b, solid in self._solids if solid.kind != "ladder"), default=0.0)

    @property
    def solids(self) -> list[Solid]:
        return [solid for _, solid in self._solids]

    def lacking(self, is_gone: Callable[[Solid], bool]) -> "World":
        """Without some of its solids. A fall leaves the level at the same height."""
        rest = self.at(self.time)
        rest._solids, rest._cells = [each for each in self._solids if not is_gone(each[1])], {}
        return rest

    def at(self, time: float, without: Solid | None = None) -> "World":
        """The same solids at another time, with one of those that move left out if that is asked for."""
        later = object.__new__(World)
        later.__dict__ = self.__dict__ | {"time": time, "_without": without}
        return later

    def sweep(self, start: Vector, move: Vector, one_ways: bool = True, dropping: bool = False) -> Hit | None:
        """The first solid that the box meets when its feet make this move, or are `dropping` through what lets them."""
        (x, y, _), (dx, dy, _) = start, move
        side = self.half_width + EPSILON
        left, right = (x + dx - side, x + side) if dx < 0 else (x - side, x + dx + side)
        bottom, top = (y + dy - EPSILON, y) if dy < 0 else (y - EPSILON, y + dy)
        top += self.height + EPSILON
        first = None
        for b, solid in self._listed_near(left, bottom, right, top):
            if (b[0] > right or b[2] < left or b[3] < bottom or b[1] > top) and not (self.movers and solid.path):
                continue
            if solid.kind == "one_way" and (not one_ways or (dropping and solid.drop_through)):
                continue
            if solid.path:
                hit = self.sweep_mover(solid, start, move)
                first = hit if hit and (first is None or _comes_before(hit, first)) else first
                continue
            if solid.kind == "ladder":
                continue
            for shape in self.shapes_between(solid, left, right) if solid.points else self.grown(solid):
                hit = sweep(shape, start, move)
                if hit and (first is None or _comes_before(hit, first)):
                    first = hit
        return first

    def sweep_mover(self, solid: Solid, start: Vector, move: Vector) -> Hit | None:
        """The move is made from the solid's point of view, so its shapes are never made again."""
        across, up = self.half_width + abs(move[0]) + TOUCH, abs(move[1]) + TOUCH
        (x, y, _), (left, bottom, right, top) = start, self._swept[id(solid)]
        if not (left - across <= x <= right + across and bottom - self.height - up <= y <= top + up):
            return None  # It is nowhere near at any time, so there is no need to ask where it is now.
        (dx, dy), first = offset_of(solid, self.time), None
        x, y, (left, bottom, right, top) = x - dx, y - dy, solid.bounds
        if not (bottom - self.height - up <= y <= top + up and left - across <= x <= right + across):
            return None
        for shape in self.grown(solid) if solid is not self._without else ():
            hit = sweep(shape, (x, y, start[2]), move)
            if hit and (first is None or _comes_before(hit, first)):
                first = hit
        if first is None:
            return None
        x, y, z = first.position
        return first._replace(position=(x + dx if move[0] else start[0], y + dy if move[1] else start[1], z))

    def movers_near(self, feet: Vector) -> list[Solid]:
        """Those that may touch the box here, at one time or another."""
        (x, y, _), side, height = feet, self.half_width + TOUCH, self.height + TOUCH
        return [s for b, s in self.movers if b[0] - side <= x <= b[2] + side and b[1] - height <= y <= b[3] + TOUCH]

    def out_of_floor(self, feet: Vector) -> Vector:
        """Feet that are put on a slope leave a corner of the box in it. This lifts the box until it rests there."""
        if self.sweep(feet, (0.0, -TOUCH, 0.0)):
            return feet
        (x, y, z), lift = feet, self.half_width * STEEPEST + TOUCH
        hit = self.sweep((x, y + lift, z), (0.0, -lift, 0.0))
        sunk = hit and is_floor(hit.normal) and (hit.solid.kind == "solid" or hit.normal[0])
        return hit.position if hit and sunk else feet

    def is_free(self, feet: Vector) -> bool:
        """Whether the box here cuts no wall or hazard."""
        for solid in self.movers_near(feet) if self.movers else ():
            dx, dy = offset_of(solid, self.time)
            if solid.kind != "one_way" and any(
                contains(s, (feet[0] - dx, feet[1] - dy, feet[2])) for s in self.grown(solid)
            ):
                return False
        solids = (solid for solid in self._around(feet) if solid.kind in ("solid", "hazard") and not solid.path)
        return not any(contains(shape, feet) for s in solids for shape in self.shapes_between(s, feet[0], feet[0]))

    def ladder_at(self, feet: Vector) -> Solid | None:
        """Of the ladders that the box overlaps or stands on top of, the one that goes highest."""
        below = feet[0], feet[1] - TOUCH, feet[2]
        ladders = [
            solid
            for solid in self._around(feet)
            if solid.kind == "ladder" and any(contains(s, p) for s in self.grown(solid) for p in (feet, below))
        ]
        return max(ladders, key=lambda solid: solid.bounds[3], default=None)

    def _around(self, feet: Vector) -> list[Solid]:
        x, y, _ = feet
        left, bottom, right, top = x - self.half_width, y - TOUCH, x + self.half_width, y + self.height
        near = self.near(left, bottom, right, top)
        return [s for s in near if (b := s.bounds)[0] <= right and b[2] >= left and b[1] <= top and b[3] >= bottom]

    def grown(self, solid: Solid) -> list[Shape]:
        if id(solid) not in self._shapes:
            self._shapes[id(solid)] = grow(solid, self.half_width, self.height)
        return self._shapes[id(solid)]

    def shapes_between(self, solid: Solid, left: float, right: float) -> list[Shape]:
        """Those of a solid's shapes that reach between these two x, and perhaps others close by, in order."""
        shapes = self.grown(solid)
        if len(shapes) <= _FEW_EDGES:
            return shapes
        start, _, end, _ = solid.bounds
        width = max((end - start) * 4 / len(shapes), self.half_width)
        if (key := (id(solid), left // width, right // width)) not in self._columns:
            low, high = key[1] * width - TOUCH, (key[2] + 1) * width + TOUCH
            self._columns[key] = [shape for shape in shapes if shape.slabs[1][1] <= high and shape.slabs[1][2] >= low]
        return self._columns[key]

    def near(self, left: float, bottom: float, right: float, top: float) -> list[Solid]:
        """All solids that touch a box, and perhaps others close by."""
        return [solid for _, solid in self._listed_near(left, bottom, right, top)]

    def _listed_near(self, left: float, bottom: float, right: float, top: float) -> list[_Listed]:
        cell = self._cell
        if right - left > cell or top - bottom > cell:
            return self._overlapping(left, bottom, right, top)
        # A cell lists all within two cells of its lower left corner, so one look-up covers any small box.
        key = column, row = int(left // cell), int(bottom // cell)
        if key not in self._cells:
            self._cells[key] = self._overlapping(column * cell, row * cell, (column + 2) * cell, (row + 2) * cell)
        return self._cells[key]

    def _overlapping(self, left: float, bottom: float, right: float, top: float) -> list[_Listed]:
        return [
            it for it in self._solids if (b := it[0])[0] <= right and b[2] >= left and b[1] <= top and b[3] >= bottom
        ]


def _comes_before(hit: Hit, other: Hit) -> bool:
    if abs(hit.fraction - other.fraction) > EPSILON:
        return hit.fraction < other.fraction
    # Where ground and a hazard are met at once, the hazard counts.
    return (hit.corner, hit.solid.kind != "hazard") < (other.corner, other.solid.kind != "hazard")


def flat_ground(y: float = 0.0) -> World:
    """Level ground at this height, as wide as any level can be."""
    y = min(MAX_NUMBER, max(-MAX_NUMBER, y))
    corners = ((-MAX_NUMBER, y), (MAX_NUMBER, y))
    return World([Solid(id="ground", kind="one_way", points=corners)])


OPEN_AIR = World([])
FLAT_GROUND = flat_ground()
