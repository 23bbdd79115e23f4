"""A solid with a path, as the bound sees it: it is wherever it may help, and never in the way."""

import math
from collections.abc import Iterator

from attrs import evolve

from jumpcore.abilities.lift.timetable import Leg, legs_of
from jumpcore.model import Character, Solid
from jumpcore.motion.geometry.world import TOUCH, World
from jumpcore.reach.terrain.cells import Thing
from jumpcore.reach.terrain.geometry import Box, boxes_along
from jumpcore.reach.terrain.surfaces import Span, Surface, find_surfaces, name_of

_MOST_PIECES = 24  # A leg that goes both across and up is cut into no more pieces than this.


def surface_of(index: int, solid: Solid, character: Character) -> Surface:
    """The widest part of the solid's top, where that is at time 0."""
    still = evolve(solid, path=None)
    world, (left, _, right, top) = World([still], character), solid.bounds
    spans = (Span(index, left, right, False, False, 0),)
    flat = Surface(name_of(index, solid), ((left, top), (right, top)), spans, solid.spring, (True, True))
    tops = filter(None, find_surfaces([(index, still)], world))
    return evolve(max(tops, key=lambda each: each.right - each.left, default=flat), mover=solid)


def riding(solid: Solid, leg: Leg, world: World) -> Iterator[Box]:
    """Boxes round the feet of a character that stands on the solid during a leg."""
    left, bottom, right, top = solid.bounds
    return _along(leg, Box(left, bottom if solid.points else top, right, top).grown(world.half_width), world)


def things_of(solid: Solid, place: int, world: World) -> Iterator[Thing]:
    """A moving solid's top can be landed on. Its sides and underside may take a flight's speed, or be jumped off."""
    body = Box(*solid.bounds).grown(world.half_width + TOUCH, world.height + TOUCH)
    for leg in legs_of(solid):
        yield from (Thing(*box, "slope", place) for box in riding(solid, leg, world))
        if solid.kind == "solid" or solid.points:
            yield from (Thing(*box, "mover") for box in _along(leg, body, world))


def always_covered(hazard: Solid) -> Solid | None:
    """The area that a moving hazard never leaves, as a still one."""
    xs, ys = zip(*(leg.start for leg in legs_of(hazard)), strict=True)
    left, bottom, right, top = hazard.bounds
    width, height = right - left - max(xs) + min(xs), top - bottom - max(ys) + min(ys)
    if hazard.points or min(width, height) < TOUCH:
        return None
    return evolve(hazard, x=left + max(xs), y=bottom + max(ys), width=width, height=height, path=None)


def _along(leg: Leg, box: Box, world: World) -> Iterator[Box]:
    """Where a box goes during a leg. The ends are sorted, so that the way back gives the very same boxes."""
    (x0, y0), (x1, y1) = sorted((leg.start, leg.end))
    count = min(_MOST_PIECES, max(1, math.ceil(4 * min(x1 - x0, abs(y1 - y0)) / world.height)))
    for left, bottom, right, top in boxes_along((x0, y0), (x1, y1), count):
        yield Box(box.left + left, box.bottom + bottom, box.right + right, box.top + top)
