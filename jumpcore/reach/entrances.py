"""Where a character comes into a level: at its spawn, and through the entrances that are switched on."""

import math

from attrs import evolve

from jumpcore.model import Level, Point, Solid
from jumpcore.model.levels.checks import Entrance
from jumpcore.reach.reach import Reach
from jumpcore.reach.terrain.geometry import Box
from jumpcore.reach.terrain.outside import goes_outside

_NEAR = 1e-3


def has_spawn(reach: Reach) -> bool:
    """Whether the map or the designer put the spawn in the room, so that it is no guess. `reach` must be prepared."""
    level = reach.level
    if spawn_is_outside(reach):
        return False
    if level.spawn_marked is not None:
        return level.spawn_marked
    return level.source is None or not _looks_guessed(level, reach.rules.character.height)


def spawn_is_outside(reach: Reach) -> bool:
    feet = reach.rules.feet_at(reach.level.spawn.xyz)
    return goes_outside(reach.terrain.outside, feet, feet)


def spawn_fault(reach: Reach) -> str | None:
    """Why the spawn does not tell where the character really starts, if that is so. Then nothing can be ruled out."""
    if spawn_is_outside(reach):
        return "the spawn is outside the room"
    is_free = reach.terrain.world.is_free(reach.rules.feet_at(reach.level.spawn.xyz))
    return None if is_free else "the character does not fit at the spawn"


def entrances_of(reach: Reach) -> dict[int, bool]:
    """Each opening that could be a way in, and whether it is switched on.

    Where the map marks a spawn, a hole in its border is seldom a door, so they start off.
    """
    level = reach.level
    marked = has_spawn(reach) and bool(level.source or level.spawn_marked)
    return {
        place: next((each.on for each in level.entrances if _is_in(reach, place, each.at)), not marked)
        for place, opening in reach.terrain.opening_at.items()
        if opening.side != "bottom" and not opening.sky
    }


def switched(level: Level, reach: Reach, place: int, on: bool) -> Level:
    """The level with one entrance switched on or off. It is kept by a point, since its number can change."""
    others = (each for each in level.entrances if not _is_in(reach, place, each.at))
    return evolve(level, entrances=(*others, Entrance(at=point_in_gap(reach, place), on=on)))


def point_in_gap(reach: Reach, place: int) -> Point:
    """The middle of an opening, on the room's edge."""
    x, y, _ = reach.rules.upright.outward((*_gap(reach, place).middle, 0.0))
    return Point(x=round(x, 6), y=round(y, 6))


def exit_at(reach: Reach, point: Point) -> int | None:
    """The opening whose gap in the room's edge has this point in it, unless the point is on a floor."""
    if reach.place_at(point, within=_NEAR) is not None:
        return None
    exits = (place for place, opening in reach.terrain.opening_at.items() if not opening.is_sky)
    return next((place for place in exits if _is_in(reach, place, point)), None)


def _gap(reach: Reach, place: int) -> Box:
    """The whole gap in the room's edge, which does not depend on the character's box."""
    opening, character = reach.terrain.opening_at[place], reach.rules.character
    if opening.side == "top":  # Its line is where the feet are when the head is at the room's edge.
        return opening.bounds.grown(character.width / 2, -character.height, character.height)
    return opening.bounds.grown(0.0, up=character.height)


def _is_in(reach: Reach, place: int, point: Point) -> bool:
    return _gap(reach, place).grown(_NEAR, _NEAR, _NEAR).holds(*reach.rules.upright.inward(point.xyz)[:2])


def _looks_guessed(level: Level, height: float) -> bool:
    """Whether the spawn is where the importer would guess: in the middle of a free stretch of floor, or of the top."""
    x, y, room = level.spawn.x, level.spawn.y, level.room
    if room and math.dist((x, y), (room.x + room.width / 2, room.y + room.height)) < _NEAR:
        return True
    return any(
        abs(_middle_of_stretch(solid, level.solids, x, headroom) - x) < _NEAR
        for solid in level.solids
        if solid.bounds[0] < x < solid.bounds[2]
        and (solid.bounds[1] if solid.points else solid.bounds[3]) - _NEAR < y < solid.bounds[3] + _NEAR
        for headroom in (_NEAR, height)
    )


def _middle_of_stretch(floor: Solid, solids: tuple[Solid, ...], x: float, headroom: float) -> float:
    """Halfway between the nearest sides, to the left and the right of x, of the floor and of what stands on it."""
    left, bottom, right, top = floor.bounds
    over = (each.bounds for each in solids if each.kind in ("solid", "hazard"))
    sides = [left, right, *(side for box in over if box[1] < top + headroom and box[3] > bottom for side in box[::2])]
    return (max(side for side in sides if side < x) + min(side for side in sides if side > x)) / 2
