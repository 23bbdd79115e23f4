"""Gaps in a room's edges that the character fits through: its entrances and exits."""

import math

from attrs import frozen

from jumpcore.model import Level
from jumpcore.model.levels.box import Bounds
from jumpcore.model.levels.source import Room
from jumpcore.motion.geometry.upright import Upright
from jumpcore.motion.geometry.world import World
from jumpcore.motion.state import Vector
from jumpcore.reach.terrain.geometry import Box


@frozen
class Opening:
    name: str
    side: str
    """"left", "right", "top" or "bottom", as the character has them."""
    bounds: Box
    """The line along the room's edge that the feet can be on."""
    sky: bool = False
    """Whether it is open air, and so no way in: the top edge is mostly open, or it reaches an open upper corner."""

    @property
    def is_sky(self) -> bool:
        """Whether it is the open air above the room, which a jump passes through. Every other opening is an exit."""
        return self.sky and self.side == "top"

    @property
    def is_pit_or_sky(self) -> bool:
        """Whether it is no way out that a player would look for."""
        return self.is_sky or self.side == "bottom"

    def is_left_by(self, start: Vector, end: Vector) -> bool:
        """Whether a move of the feet goes out through it."""
        axis, way = {"left": (0, -1), "right": (0, 1), "bottom": (1, -1), "top": (1, 1)}[self.side]
        line, low, high = self.bounds[axis], self.bounds[1 - axis], self.bounds[3 - axis]
        return (start[axis] - line) * way < 0 <= (end[axis] - line) * way and low - 1e-6 <= end[1 - axis] <= high


def room_bounds(level: Level, upright: Upright) -> Box | None:
    """None if the level has no room, or if its gravity is not along one of the room's edges."""
    return _upright_bounds(level.room, upright) if level.room and 0 in upright.up else None


def joined_bounds(level: Level, upright: Upright) -> dict[str, Box]:
    """The bounds of each room of a world, by its name. Under slanted gravity there are none."""
    return {room.id: _upright_bounds(room, upright) for room in level.rooms if 0 in upright.up}


def _upright_bounds(room: Room, upright: Upright) -> Box:
    return Box.around(map(upright.inward, [(room.x, room.y, 0.0), (room.x + room.width, room.y + room.height, 0.0)]))


def openings_in(room: Bounds, world: World) -> list[Opening]:
    left, bottom, right, top = room
    half, height, found = world.half_width, world.height, list[Opening]()
    # A box goes out once its middle is over a side, its head is at the top, or its feet are at the bottom.
    # A solid in the strip along an edge shuts that part of it.
    for side, line, strip in (
        ("left", left, (left - half, bottom, left + half, top)),
        ("right", right, (right - half, bottom, right + half, top)),
        ("top", top - height, (left, top - height / 8, right, top)),
        ("bottom", bottom, (left, bottom, right, bottom + height / 8)),
    ):
        plumb = side in ("left", "right")
        start, end = (bottom, top - height) if plumb else (left + half, right - half)
        shut = sorted(
            (b[1] - height, b[3]) if plumb else (b[0] - half, b[2] + half)
            for b in (solid.bounds for solid in world.near(*strip) if solid.kind in ("solid", "hazard"))
            if b[0] < strip[2] and b[2] > strip[0] and b[1] < strip[3] and b[3] > strip[1]
        )
        gaps = []
        first, size = start, height if plumb else half
        for low, high in (*shut, (end, end)):
            just_fits = size and first < start == low < end  # Between two solids, as in a ladder's shaft.
            gaps += [(start, min(low, end))] if min(low, end) > start or just_fits else []
            start = max(start, high)
        sides = [each for each in found if each.sky and each.side in ("left", "right")]
        for number, (low, high) in enumerate(gaps, 1):
            name = f"{side} edge {number}" if len(gaps) > 1 else f"{side} edge"
            corner = any(min(abs(each.bounds[0] - x) for x in (low, high)) < half + 1e-6 for each in sides)
            sky = high >= end if plumb else corner or math.fsum(b - a for a, b in gaps) > (right - left) / 2
            bounds = Box(line, low, line, high) if plumb else Box(low, line, high, line)
            found.append(Opening(name, side, bounds, sky and side != "bottom"))
    return found
