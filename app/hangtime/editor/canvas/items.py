"""The things of a level that can be selected: listing, moving and resizing them, as the lens shows them."""

from attrs import evolve

from hangtime.editor.canvas import fixtures
from hangtime.editor.canvas.lens import Lens
from hangtime.editor.common.camera import XY
from hangtime.editor.shell.history import Item
from hangtime.editor.shell.store import Store
from jumpcore import Level, Point, Solid
from jumpcore.design.numbers import tidy
from jumpcore.errors import Path
from jumpcore.model.level import Bounds
from jumpcore.model.paths import get, put
from jumpcore.motion.state import ORIGIN, Vector

TAKEOFF: Item = ("takeoff", 0)
SPAWN: Item = ("spawn", 0)
AGENT: Item = ("agent", 0)
GOAL: Item = ("goal", 0)

Grip = tuple[int, int]
"""Which of a solid's edges are held: across and up, −1 the lower, 1 the upper, 0 neither."""


def all_items(level: Level, mode: str = "tune") -> list[Item]:
    """All but the solids."""
    if mode == "ai":
        return [AGENT, GOAL] if level.agent else []
    if mode == "reach":
        ends = [(end, index) for index in range(len(level.links)) for end in ("link_end", "link_start")]
        return [SPAWN, *(("marker", index) for index in range(len(level.markers))), *ends]
    found: list[Item] = [TAKEOFF, SPAWN] if level.takeoff not in (None, level.spawn) else [TAKEOFF]
    found += [(end, index) for index in range(len(level.targets)) for end in ("end", "start")]
    for index, fixture in enumerate(level.fixtures):
        found.append(("fixture", index))
        found += [("point", index, number) for number in range(len(fixture.points)) if fixture.kind != "pole"]
    return found


def selected(store: Store) -> Item | None:
    """The selection, if it is a thing of the level."""
    item, level = store.focus.item, store.level
    if item is None or item[0] == "solid":
        return item
    if store.camera.mode != "tune":  # Undo may bring back what was selected in another mode.
        return item if item in all_items(level, store.camera.mode) else None
    match item:
        case ("point", index, number):
            there = index < len(level.fixtures) and number < len(level.fixtures[index].points) > 1
            return item if there else None
        case ("takeoff" | "spawn" | "start" | "end" | "fixture", _):
            return item
    return None


def anchor(level: Level, lens: Lens, item: Item) -> XY:
    """A point's position, a fixture's first point, or a solid's top left corner."""
    if item[0] != "solid":
        return lens.of_level(point_of(level, item).xyz)
    solid = level.solids[item[1]]
    left, _, _, top = lens.bounds(solid)
    return left, 0.0 if lens.top and solid.depth is None else top


def can_widen(lens: Lens) -> bool:
    """From the top of a level whose gravity is turned, across is not along a solid's width."""
    return not (lens.top and lens.upright.turned)


def moved(level: Level, lens: Lens, item: Item, place: XY) -> Level:
    """The level with the item's anchor at `place`."""
    if item[0] not in ("solid", "fixture"):
        return with_point(level, item, lens.placed(point_of(level, item).xyz, place))
    index, (x, y) = item[1], anchor(level, lens, item)
    dx, dy, dz = shift = lens.placed(ORIGIN, (place[0] - x, place[1] - y))
    if item[0] == "fixture":
        points = tuple(fixtures.shifted(point, shift) for point in level.fixtures[index].points)
        return put(level, ("fixtures", index, "points"), points)
    solid = level.solids[index]
    left, bottom, right, top = solid.bounds
    solid = fitted(solid, (left + dx, bottom + dy, right + dx, top + dy))
    return put(level, ("solids", index), evolve(solid, z=tidy((solid.z or 0) + dz)) if dz and solid.depth else solid)


def with_point(level: Level, item: Item, place: Vector) -> Level:
    return put(level, path_of(item), fixtures.point_of(place))


def resized(solid: Solid, lens: Lens, grip: Grip, place: XY, least: float) -> Solid:
    """The solid with the held edges at `place`, and no thinner than `least`."""
    (left, bottom, right, top), (x, y) = lens.bounds(solid), place
    left, bottom, right, top = (
        min(x, right - least) if grip[0] < 0 else left,
        min(y, top - least) if grip[1] < 0 else bottom,
        max(x, left + least) if grip[0] > 0 else right,
        max(y, bottom + least) if grip[1] > 0 else top,
    )
    if not lens.top:
        return fitted(solid, (left, bottom, right, top))
    if grip[0] and can_widen(lens):
        solid = fitted(solid, (left, solid.bounds[1], right, solid.bounds[3]))
    return evolve(solid, z=tidy(bottom), depth=tidy(top - bottom)) if grip[1] and solid.depth else solid


def fitted(solid: Solid, bounds: Bounds) -> Solid:
    left, bottom, right, top = bounds
    if solid.points is None:
        return evolve(solid, x=tidy(left), y=tidy(bottom), width=tidy(right - left), height=tidy(top - bottom))
    x0, y0, x1, y1 = solid.bounds
    across, up = (right - left) / (x1 - x0 or 1), (top - bottom) / (y1 - y0 or 1)
    points = tuple((tidy(left + (x - x0) * across), tidy(bottom + (y - y0) * up)) for x, y in solid.points)
    return evolve(solid, points=points)


def path_of(item: Item) -> Path:
    """Where an item's point is in its level."""
    kind, index = item[0], item[1]
    if kind in ("fixture", "point"):
        return "fixtures", index, "points", item[-1] if kind == "point" else 0
    if item in (AGENT, GOAL):
        return "agent", "start" if item == AGENT else "goal"
    if kind in ("marker", "link_start", "link_end"):
        return ("markers", index, "start") if kind == "marker" else ("links", index, kind.removeprefix("link_"))
    return (kind,) if item in (TAKEOFF, SPAWN) else ("targets", index, kind)


def point_of(level: Level, item: Item) -> Point:
    return get(level, path_of(item)) or level.spawn
