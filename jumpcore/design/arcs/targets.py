"""A target's arc through a level, and the first solid in its way."""

from itertools import pairwise

from attrs import frozen

from jumpcore.model import Aim, Target
from jumpcore.motion.aiming import Shot, aim
from jumpcore.motion.flight import fly
from jumpcore.motion.geometry.collision import Hit
from jumpcore.motion.geometry.segments import between
from jumpcore.motion.geometry.upright import Upright
from jumpcore.motion.geometry.world import OPEN_AIR, World
from jumpcore.motion.state import Vector
from jumpcore.motion.tuning import Tuning

_ARRIVED = 1e-6  # A touch this near the end of the last tick is the landing itself.


@frozen
class TargetArc:
    shot: Shot
    path: tuple[Vector, ...]
    """The feet at each tick, from the start to the target."""
    hit: Hit | None
    """Where the character's box first meets a solid on the way."""
    clear: int
    """How many points of the path come before the hit."""


def target_arc(tuning: Tuning, world: World, how: Aim, target: Target, gravity_angle: float = 0.0) -> TargetArc:
    """Raises `NoArc` if the target cannot be reached in this way. The world and the arc have y against gravity."""
    start, end = map(Upright(gravity_angle).inward, (target.start.xyz, target.end.xyz))
    return shot_arc(tuning, world, aim(tuning, how, between(start, end)), start, end)


def shot_arc(tuning: Tuning, world: World, shot: Shot, start: Vector, end: Vector) -> TargetArc:
    flight = fly(tuning, OPEN_AIR, shot.launch(start), until=shot.time)
    path = (*(sample.position for sample in flight.samples if sample.time < shot.time - 1e-9), end)
    for index, (here, there) in enumerate(pairwise(path), 1):
        hit = world.sweep(here, between(here, there)) if here != there else None
        if hit and (index < len(path) - 1 or hit.fraction < 1 - _ARRIVED or hit.solid.kind == "hazard"):
            return TargetArc(shot, path, hit, index)
    return TargetArc(shot, path, None, len(path))
