"""One solid as the bound sees it. All boxes are for the feet, so they are grown by the character's box."""

import math
from collections.abc import Iterator

from jumpcore.model import Solid
from jumpcore.motion.geometry.collision import is_floor
from jumpcore.motion.geometry.world import World
from jumpcore.reach.terrain.cells import Block, Thing
from jumpcore.reach.terrain.geometry import Box
from jumpcore.reach.terrain.outlines import coarseness, filling, wrapping
from jumpcore.reach.terrain.surfaces import SAME, edges_of


def blocks_of(solid: Solid, world: World) -> Iterator[Block]:
    if solid.kind not in ("solid", "hazard"):
        return
    half, height, real, points = world.half_width, world.height, solid.kind == "solid", solid.points
    boxes = filling(points, coarseness(points, height)) if points else [Block(*solid.bounds, (True, True))]
    for left, bottom, right, top, walls in boxes:  # A gap of just the box's size can be slid through.
        sides = real and walls[0], real and walls[1]
        yield Block(left - half + SAME, bottom - height + SAME, right + half - SAME, top, sides)


def things_of(solid: Solid, world: World) -> Iterator[Thing]:
    """A ladder, or those parts of a polygon that are neither floor nor plumb wall."""
    half, height = world.half_width, world.height
    if solid.kind == "ladder":
        yield Thing(*Box(*solid.bounds).grown(half, height, 1e-4), "ladder")
    if solid.kind not in ("solid", "one_way") or not solid.points:
        return
    coarse, edges = coarseness(solid.points, height), list(edges_of(solid, world))
    for index, (start, end, (nx, ny)) in enumerate(edges):
        if not (nx and ny):
            continue
        shift, side, walkable = math.copysign(half, nx), 1 if nx > 0 else -1, is_floor((nx, ny, 0.0))
        if not walkable and (ny > 0 or solid.kind == "solid"):
            ends = [(x + shift, y - height * (ny < 0)) for x, y in (start, end)]
            yield from (Thing(*box, "steep" if ny > 0 else "overhang", -1, side) for box in wrapping(ends, coarse))
        if solid.kind != "solid":
            continue
        # The box meets a corner that sticks out sideways with its flat side, and one that hangs down with its top.
        corners = (start, edges[index - 1][0]), (end, edges[(index + 1) % len(edges)][1])
        (x, y), (next_x, _) = max(corners, key=lambda corner: corner[0][0] * nx)
        if (next_x - x) * nx <= 0 and not (walkable and _is_on_ground(world, x, y)):
            yield Thing(x + shift, y - height, x + shift, y, "overhang", -1, side)
        (x, y), (_, next_y) = min(corners, key=lambda corner: corner[0][1])
        if ny < 0 and next_y >= y:
            yield Thing(x - half, y - height, x + half, y - height, "overhang")


def _is_on_ground(world: World, x: float, y: float) -> bool:
    return any(
        s.kind == "solid" and s.points is None and s.bounds[0] < x < s.bounds[2] and s.bounds[1] < y <= s.bounds[3]
        for s in world.near(x, y, x, y)
    )
