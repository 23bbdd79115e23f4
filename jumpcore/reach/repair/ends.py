"""How a check names a place."""

from jumpcore.design.numbers import round_step, snap, tidy
from jumpcore.model import Level, Point
from jumpcore.reach.entrances import point_in_gap
from jumpcore.reach.reach import Reach
from jumpcore.reach.terrain.geometry import inset


def check_end(reach: Reach, level: Level, place: int, at: tuple[float, float] | None = None) -> str | Point:
    """The end of a check for a surface or an exit. If it must be a point on a surface, that is near `at`."""
    if place >= len(reach.surfaces):
        return point_in_gap(reach, place)
    return solid_of(reach, level, place) or point_on(reach, place, at)


def point_on(reach: Reach, place: int, at: tuple[float, float] | None) -> Point:
    """A point on the surface, away from its ends, and at a round x if there is room."""
    surface, upright = reach.surfaces[place], reach.rules.upright
    margin = min(reach.rules.character.width, (surface.right - surface.left) / 2)
    x = (surface.left + surface.right) / 2 if at is None else upright.inward((*at, 0.0))[0]
    x = snap(inset(x, surface.left, surface.right, margin), round_step(max(margin / 10, 1e-6)))
    x, y, _ = upright.outward((x, surface.height_at(x), 0.0))
    return Point(x=tidy(x), y=tidy(y))


def solid_of(reach: Reach, level: Level, place: int) -> str | None:
    """A solid's id follows it when it moves. In an imported map, only a point survives the next import."""
    surfaces = reach.surfaces
    solid = max(surfaces[place].spans, key=lambda span: span.right - span.left).solid
    parts = sum(any(span.solid == solid for span in surface.spans) for surface in surfaces)
    name = reach.level.solids[solid].id
    return name if level.source is None and parts == 1 and any(each.id == name for each in level.solids) else None
