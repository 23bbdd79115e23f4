"""Where a dragged thing comes to rest: on the grid or on a surface."""

import math

from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.common.camera import XY
from hangtime.editor.common.pointer import Pointer
from hangtime.editor.shell import Store
from jumpcore import World
from jumpcore.design.numbers import round_step, snap
from jumpcore.motion.geometry.burial import on_top
from jumpcore.motion.state import Vector

MAGNET = 10  # Pixels within which feet are pulled onto a surface or a fixture.


def grid_step(store: Store, free: bool = False) -> float:
    """What positions are rounded to: the grid, or else about a pixel."""
    return store.camera.fine_grid if store.snapping and not free else round_step(0.5 / store.camera.scale)


def on_grid(store: Store, place: XY, pointer: Pointer) -> XY:
    step = grid_step(store, pointer.alt)
    return snap(place[0], step), snap(place[1], step)


def footing(store: Store, world: World, point: Vector, place: XY, pointer: Pointer) -> Vector:
    """Where feet go from `point`: on a surface if one is near, else on the grid."""
    lens = lens_of(store)
    snapped = lens.placed(point, on_grid(store, place, pointer))
    if lens.top and store.camera.mode == "ai":  # Heights cannot be seen, so the agent and its goal follow the ground.
        x, y, z = lens.upright.inward(snapped)
        feet = on_top(world.near(x, y, x, math.inf), (x, y, z), 2 * world.half_width, world.height)
        hit = world.sweep(feet, (0.0, min(0.0, world.bottom - feet[1]), 0.0)) if store.level.solids else None
        return lens.upright.outward(hit.position if hit and hit.solid.kind != "hazard" else feet)
    if store.snapping and not pointer.alt and not lens.top and store.level.solids:
        (x, _, z), y = lens.upright.inward(snapped), lens.upright.inward(lens.placed(point, place))[1]
        reach = MAGNET / store.camera.scale
        hit = world.sweep((x, y + 2 * reach, z), (0.0, -3 * reach, 0.0))
        if hit and hit.normal[1] > 0:
            return lens.upright.outward((x, hit.position[1], z))
    return snapped
