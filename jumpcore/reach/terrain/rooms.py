"""A level that is made of rooms. A route may go from one into another, and ends where it leaves them all."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise, product
from typing import NamedTuple

from jumpcore.model import Character, Level
from jumpcore.model.levels.box import Bounds
from jumpcore.motion.geometry.upright import Upright
from jumpcore.motion.geometry.world import World
from jumpcore.reach.terrain.cells import Block
from jumpcore.reach.terrain.geometry import XY, Interval, united, without
from jumpcore.reach.terrain.openings import joined_bounds, openings_in
from jumpcore.reach.terrain.outside import FAR, PAST, cut_to_room
from jumpcore.reach.terrain.surfaces import Surface


class Doorway(NamedTuple):
    """A gap that the character fits through, on the line between two rooms."""

    rooms: tuple[str, str]
    ends: tuple[XY, XY]  # In the level's own coordinates.


def doorways(level: Level, character: Character) -> list[Doorway]:
    """What opens, breaks or moves is taken to be out of the way."""
    upright, lines = Upright(level.gravity_angle), defaultdict[tuple[str, float], list[tuple[str, Interval]]](list)
    fixed = (solid for solid in level.solids if not (solid.opens_with or solid.is_fragile or solid.path))
    world = World(map(upright.solid, fixed), character)
    for name, room in joined_bounds(level, upright).items():
        for opening in openings_in(room, world):
            along = opening.bounds[1::2] if opening.side in ("left", "right") else opening.bounds[::2]
            lines[opening.side, round(getattr(room, opening.side), 4)].append((name, along))
    found = []
    for (side, line), gaps in lines.items():
        facing = lines.get(({"right": "left", "top": "bottom"}.get(side, ""), line), [])
        for (one, a), (other, b) in product(gaps, facing):
            if (low := max(a[0], b[0])) < (high := min(a[1], b[1])):
                plumb = (line, low, 0.0), (line, high + world.height, 0.0)
                flat = (low - world.half_width, line, 0.0), (high + world.half_width, line, 0.0)
                start, end = (upright.outward(it)[:2] for it in (plumb if side == "right" else flat))
                found.append(Doorway((one, other), (start, end)))
    return found


def outside_of_rooms(rooms: Sequence[Bounds], world: World) -> list[Block]:
    """Blocks that fill all but the rooms and their skies. A sky ends halfway to a room above, so nothing falls in."""
    skies = {room for room in rooms if any(opening.is_sky for opening in openings_in(room, world))}
    cuts = sorted({-FAR, FAR, *(x for left, _, right, _ in rooms for x in (left - PAST, right + PAST))})
    blocks, starts = list[Block](), dict[Interval, float]()
    for left, right in pairwise(cuts):
        here = [room for room in rooms if room[0] - PAST <= left and right <= room[2] + PAST]
        free = united((room[1] - PAST, _sky(room, here) if room in skies else room[3] - PAST / 2) for room in here)
        gaps = without(-FAR, FAR, free)
        blocks += (Block(x, gap[0], left, gap[1], (False, False)) for gap, x in starts.items() if gap not in gaps)
        starts = {gap: starts.get(gap, left) for gap in gaps}
    return blocks + [Block(x, bottom, FAR, top, (False, False)) for (bottom, top), x in starts.items()]


def _sky(room: Bounds, column: Sequence[Bounds]) -> float:
    return min(((room[3] + other[1]) / 2 for other in column if other[1] > room[3] - PAST), default=FAR)


def cut_to_rooms(surface: Surface, outside: Sequence[Block]) -> list[Surface]:
    """The parts of a surface that are in rooms. A surface that is wholly outside is left whole."""
    holes = united(
        (block.left - PAST, block.right + PAST)
        for block in outside
        if block.left < surface.right and block.right > surface.left
        if any(block.bottom < surface.height_at(x) < block.top for x in (block.left, block.right))
    )
    parts = without(surface.left, surface.right, holes)
    return [cut_to_room(surface, (left, -FAR, right, FAR)) for left, right in parts] or [surface]


def parts_in(surface: Surface, room: Bounds) -> list[Interval]:
    """The stretches of a surface that are in a room. A floor on the line between two rooms is in the upper one."""
    left, bottom, right, top = room
    if surface.right <= left or surface.left >= right:
        return []
    parts = []
    for (x0, y0), (x1, y1) in pairwise(surface.points):
        if y0 != y1:
            low, high = sorted(x0 + (y - y0) * (x1 - x0) / (y1 - y0) for y in (bottom, top))
            parts.append((max(x0, low, left), min(x1, high, right)))
        elif bottom - PAST <= y0 < top - PAST:
            parts.append((max(x0, left), min(x1, right)))
    return united((low, high) for low, high in parts if high > low)
