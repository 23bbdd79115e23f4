"""Where a character can stand. Coordinates are those of its feet, with y against gravity, on the slice at z = 0."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import frozen

from jumpcore.abilities.spring.settings import SIGNS
from jumpcore.model import Solid
from jumpcore.motion.geometry.collision import Shape, is_floor
from jumpcore.motion.geometry.world import World
from jumpcore.reach.terrain.geometry import XY

SAME = 1e-7  # Lengths closer than this are equal.


class Span(NamedTuple):
    """The part of a surface that one solid holds up."""

    solid: int  # Its index in the level.
    left: float
    right: float
    one_way: bool
    drops: bool  # Whether down with jump passes through it.
    spring_way: int  # Along x, where a spring turns the character.


@frozen(eq=False)
class Surface:
    """A stretch that can be walked from end to end. It sticks out past an open edge by half the box's width."""

    name: str
    """The id of the solid that makes most of it, or that solid's number."""
    points: tuple[XY, ...]
    """From left to right."""
    spans: tuple[Span, ...]
    spring: str | None
    open_ends: tuple[bool, bool]
    """Whether the left and the right end can be walked off."""
    mover: Solid | None = None
    """The solid that it is the top of, if that has a path. The points are then those of time 0."""

    @property
    def left(self) -> float:
        return self.points[0][0]

    @property
    def right(self) -> float:
        return self.points[-1][0]

    def spaced(self, count: int) -> list[float]:
        """The middles of so many equal parts of it."""
        return [self.left + (self.right - self.left) * (n + 0.5) / count for n in range(count)]

    @property
    def middle(self) -> XY:
        x = (self.left + self.right) / 2
        return x, self.height_at(x)

    def height_at(self, x: float) -> float:
        """An `x` that is past an end gives the height of that end."""
        index = min(max(1, bisect_right(self.points, (x, math.inf))), len(self.points) - 1)
        (x0, y0), (x1, y1) = self.points[index - 1 : index + 1]
        return y0 if y0 == y1 else y0 + (y1 - y0) * min(1.0, max(0.0, (x - x0) / (x1 - x0)))


class _Piece(NamedTuple):
    start: XY
    end: XY
    spans: tuple[Span, ...]
    spring: str | None


def find_surfaces(solids: Sequence[tuple[int, Solid]], world: World) -> Iterator[Surface | None]:
    """Each solid comes with its index in the level. None is yielded now and then, as a chance to pause."""
    pieces: list[_Piece] = []
    for index, solid in solids:
        if solid.kind in ("solid", "one_way"):
            for start, end in (part for top in _tops(solid, world) for part in _uncovered(*top, solid, world)):
                one_way, way = solid.kind == "one_way", SIGNS[solid.spring_way]
                span = Span(index, start[0], end[0], one_way, solid.can_be_dropped_through, way)
                pieces.append(_Piece(start, end, (span,), solid.spring))
                yield from [None] * (len(pieces) % 16 == 0)
            yield None
    names = {index: name_of(index, solid) for index, solid in solids}
    for chain in _chains(_with_flats_merged(pieces)):
        spans = tuple(span for piece in chain for span in piece.spans)
        points = (chain[0].start, *(piece.end for piece in chain))
        (left, left_y), (right, right_y) = points[0], points[-1]
        ends = world.is_free((left - 100 * SAME, left_y, 0.0)), world.is_free((right + 100 * SAME, right_y, 0.0))
        widest = max(spans, key=lambda span: span.right - span.left)
        yield Surface(names[widest.solid], points, spans, chain[0].spring, ends)


def name_of(index: int, solid: Solid) -> str:
    return solid.id or f"solid {index + 1}"


def edges_of(solid: Solid, world: World) -> Iterator[tuple[XY, XY, XY]]:
    """A polygon's edges, each with its outward normal."""
    return ((*shape.edge, shape.outward) for shape in world.grown(solid) if shape.edge and shape.outward)


def _tops(solid: Solid, world: World) -> Iterator[tuple[XY, XY]]:
    half = world.half_width
    if solid.points is None:
        left, _, right, top = solid.bounds
        yield (left - half, top), (right + half, top)
        return
    for start, end, (nx, ny) in edges_of(solid, world):
        (x0, y0), (x1, y1) = sorted((start, end))
        if ny > 0 and y0 == y1:
            yield (x0 - half, y0), (x1 + half, y0)
        elif ny > 0:  # On a slope the box rests on its uphill corner, and on the slope's top it rests flat.
            x, y = (x0, y0) if y0 > y1 else (x1, y1)
            yield (x - half, y), (x + half, y)
            if is_floor((nx, ny, 0.0)):
                shift = math.copysign(half, nx)
                yield (x0 + shift, y0), (x1 + shift, y1)


def _uncovered(start: XY, end: XY, own: Solid, world: World) -> Iterator[tuple[XY, XY]]:
    (x0, y0), (x1, y1) = start, end
    low, high, half = min(y0, y1), max(y0, y1), world.half_width
    near = world.near(x0 - half, low - SAME, x1 + half, high + world.height)
    near = [s for s in near if s.bounds[0] < x1 + half and s.bounds[2] > x0 - half and s.bounds[3] >= low - SAME]
    blockers = [solid for solid in near if solid.kind in ("solid", "hazard") or solid is own]
    polygons = [solid for solid in blockers if solid.kind != "one_way" and solid.points]
    # A hazard that is flush with a floor counts, and so does a spring, which is a surface of its own.
    covered = sorted(
        part
        for solid in blockers
        for shape in world.shapes_between(solid, x0, x1)
        if (part := _inside(shape, start, end, solid.kind == "hazard"))
    )

    def at(share: float) -> XY:
        return end if share == 1 else (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)

    free = 0.0
    for enter, leave in (*covered, (1.0, 1.0)):
        if (enter - free) * (x1 - x0) > SAME:
            x, y = at((free + enter) / 2)
            if not any(_within_polygon(solid, world, x, y + world.height / 2) for solid in polygons):
                yield at(free), at(enter)
        free = max(free, leave)


def _inside(shape: Shape, start: XY, end: XY, with_top: bool) -> tuple[float, float] | None:
    """The shares of a segment between which it is inside a shape."""
    enter, leave = 0.0, 1.0
    for (ax, ay, _), low, high in shape.slabs:
        at, along = start[0] * ax + start[1] * ay, (end[0] - start[0]) * ax + (end[1] - start[1]) * ay
        if abs(along) < SAME:
            if not low + SAME < at < high + (SAME if with_top and ay == 1 else -SAME):
                return None
        else:
            first, second = sorted(((low - at) / along, (high - at) / along))
            enter, leave = max(enter, first), min(leave, second)
    return (enter, leave) if (leave - enter) * (end[0] - start[0]) > SAME else None


def _within_polygon(solid: Solid, world: World, x: float, y: float) -> bool:
    """A point is inside if an odd number of the polygon's edges pass over it."""
    edges = (shape.edge for shape in world.shapes_between(solid, x, x) if shape.edge)
    over = ((ax > x) != (bx > x) and y < ay + (x - ax) * (by - ay) / (bx - ax) for (ax, ay), (bx, by) in edges)
    return sum(over) % 2 == 1


def _with_flats_merged(pieces: Sequence[_Piece]) -> list[_Piece]:
    merged = [piece for piece in pieces if piece.start[1] != piece.end[1]]
    rows: dict[tuple[float, str | None], list[_Piece]] = defaultdict(list)
    for piece in sorted(pieces, key=lambda piece: piece.start):
        if piece.start[1] == piece.end[1]:
            row = rows[round(piece.start[1], 8), piece.spring]
            if row and piece.start[0] <= row[-1].end[0] + SAME:
                end = max(piece.end[0], row[-1].end[0]), row[-1].end[1]
                row[-1] = row[-1]._replace(end=end, spans=row[-1].spans + piece.spans)
            else:
                row.append(piece)
    return sorted([*merged, *(piece for row in rows.values() for piece in row)], key=lambda piece: piece.start)


def _chains(pieces: Sequence[_Piece]) -> list[list[_Piece]]:
    chains: list[list[_Piece]] = []
    ends: dict[tuple[float, float, str | None], list[_Piece]] = {}
    for piece in pieces:
        chain = ends.pop((round(piece.start[0], 5), round(piece.start[1], 5), piece.spring), None)
        if chain is None:
            chains.append(chain := [])
        chain.append(piece)
        ends[round(piece.end[0], 5), round(piece.end[1], 5), piece.spring] = chain
    return chains
