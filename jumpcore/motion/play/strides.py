"""The path of the feet through one tick of running."""

import math
from itertools import pairwise
from typing import NamedTuple

from jumpcore.motion.geometry.collision import STEEPEST, Hit, is_floor
from jumpcore.motion.geometry.world import TOUCH, World
from jumpcore.motion.state import Vector

_MOST_BENDS = 64  # In one straight stride.
_MOST_CORNERS = 256  # In one tick. Past them the stride goes straight on.


class Stride(NamedTuple):
    position: Vector
    vx: float
    vz: float
    sloped: bool  # Whether it has been on a slope.
    hazard: Hit | None = None  # The one that it has run into.


def straight(world: World, start: Stride, time: float, slope: float = 0.0) -> Stride:
    """Go on at this slope, and up any floor that is in the way. Walls stop the speed that goes into them."""
    position, vx, vz, sloped, _ = start
    for _ in range(_MOST_BENDS):
        if not (vx or vz) or time <= 0:
            break
        (x, y, z), move = position, (vx * time, vx * time * slope, vz * time)
        hit = world.sweep(position, move)
        position = hit.position if hit else (x + move[0], y + move[1], z + move[2])
        if hit is None:
            break
        time *= 1 - hit.fraction
        if hit.solid.kind == "hazard":
            return Stride(position, vx, vz, sloped, hit)
        if is_floor(hit.normal):
            slope, sloped = -hit.normal[0] / hit.normal[1], True
        elif hit.normal[2]:
            vz = 0.0
        else:
            vx = 0.0
    return Stride(position, vx, vz, sloped)


def along_the_floor(world: World, start: Stride, time: float) -> Stride | None:
    """Follow the floor from corner to corner, and go level where there is none. None if it has no slope."""
    stride, times = start, _times_of_corners(world, start, time)
    if not (times or start.sloped):
        return None
    for begin, end in pairwise((0.0, *times, time)):
        slope = _slope_ahead(world, stride.position, stride.vx * (end - begin))
        stride = straight(world, stride._replace(sloped=stride.sloped or slope != 0), end - begin, slope)
        if stride.hazard:
            break
    return stride if stride.sloped else None


def _times_of_corners(world: World, start: Stride, time: float) -> list[float]:
    """When either side of the box passes a corner of a polygon. Between those times a floor has no crest."""
    (x, y, _), half = start.position, world.half_width
    left, right = sorted((x, x + start.vx * time))
    climb = (right - left) * STEEPEST + TOUCH
    near = world.near(left - half, y - climb, right + half, y + climb)
    if not any(solid.points for solid in near):
        return []
    low, high = left - half, right + half
    corners = {cx for solid in near for cx, _ in solid.outline if low <= cx <= high}
    times = {(cx + side - x) / start.vx for cx in corners for side in (-half, half)}
    return sorted(at for at in times if 0 < at < time)[:_MOST_CORNERS]


def _slope_ahead(world: World, feet: Vector, run: float) -> float:
    """Rise over run of the floor at the very start of this run."""
    ahead = min(TOUCH, abs(run) / 2)
    lift = ahead * STEEPEST + TOUCH
    hit = world.sweep((feet[0] + math.copysign(ahead, run), feet[1] + lift, feet[2]), (0.0, -2 * lift, 0.0))
    return -hit.normal[0] / hit.normal[1] if hit and is_floor(hit.normal) else 0.0
