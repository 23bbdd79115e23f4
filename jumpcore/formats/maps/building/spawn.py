"""Places to stand among a level's solids."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from attrs import evolve

from jumpcore.model import Character, Level, Point, Solid
from jumpcore.model.levels.source import Room
from jumpcore.motion.geometry.world import World

_FLOORS = ("solid", "one_way")
_MOST_TRIED = 200


def span_at(solid: Solid, x: float) -> tuple[float, float] | None:
    """The solid's lowest and highest point at x."""
    left, bottom, right, top = solid.bounds
    if not left <= x <= right:
        return None
    if solid.points is None:
        return bottom, top
    edges = pairwise(solid.points if solid.is_line else (*solid.points, solid.points[0]))
    ys = [
        ay + (by - ay) * (x - ax) / (bx - ax) for (ax, ay), (bx, by) in edges if ax != bx and (x - ax) * (x - bx) <= 0
    ]
    return (min(ys), max(ys)) if ys else None


def floor_under(solids: Iterable[Solid], x: float, y: float) -> float | None:
    tops = (span[1] for solid in solids if solid.kind in _FLOORS and (span := span_at(solid, x)))
    return max((top for top in tops if top <= y), default=None)


def open_top(solid: Solid, solids: Sequence[Solid], headroom: float) -> Point | None:
    """The middle of the widest stretch of its top that has this much room above it."""
    left, bottom, right, top = solid.bounds
    over = [
        other
        for other in solids
        if other is not solid and other.kind in ("solid", "hazard")
        and other.bounds[0] < right and other.bounds[2] > left
        and other.bounds[1] < top + headroom and other.bounds[3] > bottom
    ]  # fmt: skip
    cuts = sorted({left, right, *(x for other in over for x in other.bounds[::2] if left < x < right)})
    for start, end in sorted(pairwise(cuts), key=lambda stretch: stretch[0] - stretch[1]):
        x = (start + end) / 2
        if own := span_at(solid, x):
            spans = filter(None, (span_at(other, x) for other in over))
            if not any(low < own[1] + headroom and high > own[1] for low, high in spans):
                return Point(x=x, y=own[1])
    return None


def likely_start(solids: Sequence[Solid], tile: float, ceiling: float, room: Room | None = None) -> Point | None:
    """The leftmost roomy floor below the ceiling, and the lowest of those. With a `room`, only its own floors count."""
    solids = [part for solid in solids if (part := _part_in(solid, room))] if room else solids
    floors = [solid for solid in solids if solid.kind in _FLOORS]

    def order(solid: Solid) -> tuple[bool, bool, float, float]:
        left, _, right, top = solid.bounds
        return top + tile > ceiling, right - left < tile, left // (4 * tile), top

    tried = sorted(floors, key=order)[:_MOST_TRIED]
    return next(filter(None, (open_top(solid, solids, tile) for solid in tried)), None)


def _part_in(solid: Solid, room: Room) -> Solid | None:
    """The solid, if it is in the room. A box is cut at the room's sides."""
    left, bottom, right, top = solid.bounds
    left, right = max(left, room.x), min(right, room.x + room.width)
    if right - left < 1e-3 or top < room.y or bottom >= room.y + room.height:
        return None
    return solid if solid.points else evolve(solid, x=left, width=right - left)


def with_room_to_start(level: Level, character: Character, marked: bool) -> Level | None:
    """The level, with its start moved to the nearest place where the character fits. None if there is no such place.

    A start that the map marks moves only a little, and never through a wall.
    """
    world, (x, y, _) = World(level.solids, character), level.spawn.xyz
    if world.is_free(world.out_of_floor(level.spawn.xyz)):
        fits = level.takeoff is None or world.is_free(world.out_of_floor(level.takeoff.xyz))
        return level if fits else evolve(level, takeoff=None)
    half, height, sight = character.width / 2, character.height, World(level.solids)
    limit = 2 * max(character.width, height) if marked else math.inf
    near = sorted(level.solids, key=lambda it: math.dist((x, y), _nearest(it, x, y)))[:_MOST_TRIED]
    xs = {x, *(side for it in near for side in (it.bounds[0] - half, it.bounds[2] + half))}
    spots = {
        (across, top)
        for it in near
        if it.kind in _FLOORS
        for left, _, right, top in [it.bounds]
        for across in (*xs, (left + right) / 2)
        if left <= across <= right and math.dist((x, y), (across, top)) <= limit
    }
    room, lift = level.room, height / 8
    for across, top in sorted(spots, key=lambda spot: (math.dist((x, y), spot), spot)):
        inside = room is None or (room.x <= across <= room.x + room.width and top < room.y + room.height)
        if inside and (not level.rooms or level.room_at(across, top)) and world.is_free((across, top, 0.0)):
            over, down = (across - x, 0.0, 0.0), (0.0, top - y, 0.0)
            blocked = sight.sweep((x, y + lift, 0.0), over, False) or sight.sweep((across, y + lift, 0.0), down, False)
            if not (marked and blocked):
                return evolve(level, spawn=Point(x=round(across, 9), y=top), takeoff=None)
    return None


def _nearest(solid: Solid, x: float, y: float) -> tuple[float, float]:
    left, bottom, right, top = solid.bounds
    return min(max(x, left), right), min(max(y, bottom), top)
