"""Keep feet out of solids. An edit that would bury a start or a goal puts it on top, in the same undo step."""

from collections.abc import Iterator

from attrs import evolve

from jumpcore import Level, Point, Project, Rules, Solid
from jumpcore.design.numbers import tidy
from jumpcore.errors import Path
from jumpcore.model.paths import put
from jumpcore.motion.geometry.burial import on_top, spans_at
from jumpcore.motion.geometry.upright import Upright
from jumpcore.motion.geometry.world import TOUCH
from jumpcore.motion.state import Vector


def standing_points(level: Level) -> Iterator[tuple[Path, Point, str]]:
    """Each place in the level where feet are put, with what the designer calls it."""
    yield ("spawn",), level.spawn, "the spawn"
    if level.takeoff:
        yield ("takeoff",), level.takeoff, "the take-off"
    if level.agent:
        yield ("agent", "start"), level.agent.start, "the agent"
        yield ("agent", "goal"), level.agent.goal, "the goal"
    for index, marker in enumerate(level.markers):
        yield ("markers", index, "start"), marker.start, f"“{marker.name}”"
    for things in ("targets", "links", "checks"):
        for index, thing in enumerate(getattr(level, things)):
            name = "a check" if things == "checks" else f"“{thing.name}”"
            for end in ("start", "end"):
                if isinstance(point := getattr(thing, end), Point):
                    yield (things, index, end), point, f"the {end} of {name}"


def with_feet_on_top(project: Project, before: Level, level: Level) -> tuple[Level, dict[Path, str]]:
    """The edited level with nothing newly buried, and the path and name of each point that was lifted.

    What stood on a platform that was raised goes up with it, even if the platform is now clear above it.
    """
    upright, character = Upright(level.gravity_angle), project.character
    box = character.width, character.height, character.height / 2  # A solid through the lower half buries it.
    was = {point for _, point, _ in standing_points(before)}
    new = [] if level.solids is before.solids else [*map(upright.solid, set(level.solids) - set(before.solids))]
    pairs = zip(before.solids, level.solids, strict=True) if new and len(before.solids) == len(level.solids) else ()
    edited = [(upright.solid(old), upright.solid(now)) for old, now in pairs if old is not now and old.id == now.id]

    lifted = {}
    for path, point, name in list(standing_points(level)):
        start = feet = upright.inward(point.xyz)
        if point in was:
            feet = max([feet, *(_carried(feet, old, now, character.width) for old, now in edited)])
            if feet == start and on_top(new, feet, *box) == feet:
                continue
        feet = on_top(map(upright.solid, level.solids), feet, *box)
        if feet != start and not (level.fixtures and Rules(project, level).can_hold(start)):
            x, y, _ = upright.outward(feet)
            level = put(level, path, evolve(point, x=tidy(x) if upright.turned else point.x, y=tidy(y)))
            lifted[path] = name
    return level, lifted


def _carried(feet: Vector, old: Solid, now: Solid, width: float) -> Vector:
    """Where feet go when a solid is edited: up with its top, if they stood on that."""
    x, y, z = feet
    if old.kind not in ("solid", "one_way") or now.kind != old.kind:
        return feet
    tops = ([top for _, top in spans_at(solid, x, z, width / 2 + TOUCH)] for solid in (old, now))
    risen = (top for was, top in zip(*tops, strict=False) if abs(was - y) <= TOUCH < top - was)
    return x, next(risen, y), z
