"""It acts within `step`, so that previews have it too."""

from jumpcore.motion.arithmetic import EPSILON
from jumpcore.motion.geometry.collision import Hit
from jumpcore.motion.geometry.world import World
from jumpcore.motion.state import Vector


def way_round(world: World, /, start: Vector, move: Vector, hit: Hit, allowance: float) -> float | None:
    """The shift along x that takes a rising head past the corner that it has hit. It never opposes the move."""
    if not hit.normal[1] < 0 < move[1] or hit.solid.kind == "hazard":
        return None
    (x, y, z), (left, _, right, _) = start, hit.solid.bounds
    for shift in sorted((left - world.half_width - x, right + world.half_width - x), key=abs):
        if abs(shift) <= allowance + EPSILON and shift * move[0] >= 0 and not world.sweep(start, (shift, 0.0, 0.0)):
            above = world.sweep((x + shift, y, z), move)
            if above is None or (above.normal[1] >= 0 and above.solid.kind != "hazard"):
                return shift
    return None
