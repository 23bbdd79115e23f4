"""What each tool adds to the level. Where the view cannot show a coordinate, it is the take-off's."""

from attrs import evolve

from hangtime.editor.canvas.fixtures import point_of
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.canvas.snapping import footing, grid_step, on_grid
from hangtime.editor.common.camera import XY
from hangtime.editor.common.pointer import Drag, Pointer
from hangtime.editor.shell.store import Store
from jumpcore import Level, Point, Rules, Solid, Target, World
from jumpcore.design.numbers import snap, tidy
from jumpcore.levels.ai.launching import limits_of
from jumpcore.limits import MAX_NUMBER
from jumpcore.model import Fixture, HandLink
from jumpcore.model.agent import Agent
from jumpcore.model.edits import fresh_name
from jumpcore.model.marker import Marker
from jumpcore.motion.play.setup import world_of
from jumpcore.motion.state import Vector

_STANDING = ("link", "marker", "agent", "goal")  # Tools that put feet somewhere.


def draw(store: Store, world: World, start: Pointer) -> Drag:
    """A click adds one of a handy size, and a drag goes from the press to the pointer."""
    level, tool, feet = store.level, store.tool, store.takeoff.xyz
    store.tool = "select"

    def place(pointer: Pointer) -> XY:
        return on_grid(store, store.camera.to_level(pointer.at), pointer)

    def stand(pointer: Pointer) -> Vector:
        return footing(store, world, feet, store.camera.to_level(pointer.at), pointer)

    if tool == "target":
        origin = stand(start)
        _add_target(store, level, origin)
        return lambda pointer: _add_target(store, level, stand(pointer), origin)
    if tool in _STANDING:
        origin = stand(start)
        _add_standing(store, level, tool, origin)
        return lambda pointer: _add_standing(store, level, tool, stand(pointer), origin)
    first = place(start)
    add(store, level, tool, first)
    return lambda pointer: add(store, level, tool, first, place(pointer))


def add(store: Store, level: Level, tool: str, at: XY, to: XY | None = None) -> None:
    if tool == "platform":
        _add_platform(store, level, at, to)
    elif tool == "target":
        _add_target(store, level, lens_of(store).placed(store.takeoff.xyz, at))
    elif tool in _STANDING:
        _add_standing(store, level, tool, _floor_near(store, at))
    else:
        _add_fixture(store, level, tool, at, to)


def _floor_near(store: Store, at: XY) -> Vector:
    """The floor under a place, if it has one."""
    lens, world = lens_of(store), world_of(store.project, store.level)
    point = lens.placed(store.takeoff.xyz, at)
    feet = lens.upright.inward(point)
    hit = world.sweep(feet, (0.0, min(0.0, world.bottom - feet[1]), 0.0)) if store.level.solids else None
    return lens.upright.outward(hit.position) if hit else point


def _add_standing(store: Store, level: Level, tool: str, to: Vector, origin: Vector | None = None) -> None:
    """A drag draws a link from its `origin`, or a new agent with its goal. A marker faces the way of the drag."""
    here, first = point_of(to), point_of(origin or to)
    ahead = here if origin else evolve(here, x=tidy(here.x + 3 * store.camera.grid))
    if tool == "link":
        link = HandLink(name=fresh_name("link", (link.name for link in level.links)), start=first, end=ahead)
        store.edit_level(evolve(level, links=(*level.links, link)), item=("link_end", len(level.links)))
    elif tool == "marker":
        name = fresh_name("marker", (marker.name for marker in level.markers))
        facing = "left" if here.x < first.x else "right"
        marker = Marker(name=name, start=first, jumps=(store.jump.name,), facing=facing)
        store.edit_level(evolve(level, markers=(*level.markers, marker)), item=("marker", len(level.markers)))
    elif level.agent:
        agent = evolve(level.agent, start=here) if tool == "agent" else evolve(level.agent, goal=here)
        store.edit_level(evolve(level, agent=agent), item=(tool, 0))
    else:
        start, goal = (first, ahead) if tool == "agent" else (level.spawn, here)
        store.edit_level(evolve(level, agent=_new_agent(store, start, goal)), item=(tool, 0))
        if tool == "agent" and origin is None:
            store.tool = "goal"
        elif tool == "agent":
            store.tool = "select"


def _new_agent(store: Store, start: Point, goal: Point) -> Agent:
    """Its limits start as round numbers near the ground jump's."""
    agent, step = Agent(start=start, goal=goal), store.size / 10
    distance, rise, drop, near = (
        min(MAX_NUMBER, max(step, snap(limit, step))) for limit in limits_of(Rules(store.project), agent)
    )
    return evolve(agent, distance=distance, rise=rise, drop=drop, near=near)


def _add_platform(store: Store, level: Level, corner: XY, opposite: XY | None) -> None:
    step, camera, lens = grid_step(store), store.camera, lens_of(store)
    thickness = 2 * camera.fine_grid
    opposite = opposite or (corner[0] + 2 * camera.grid, corner[1] - (2 * camera.grid if lens.top else thickness))
    (left, right), (bottom, top) = sorted((corner[0], opposite[0])), sorted((corner[1], opposite[1]))
    width, height = tidy(right - left) or step, tidy(top - bottom) or step
    name = fresh_name("platform", (solid.id for solid in level.solids))
    solid = Solid(id=name, x=tidy(left), y=tidy(top - height), width=width, height=height)
    if lens.top:
        y = tidy(lens.upright.inward(store.takeoff.xyz)[1] - thickness)
        solid = evolve(solid, y=y, height=tidy(thickness), z=solid.y, depth=height)
    if lens.top and lens.upright.turned:
        corners = (lens.upright.outward((x, y, 0.0)) for x, y in solid.outline)
        solid = Solid(id=name, points=tuple((tidy(x), tidy(y)) for x, y, _ in corners), z=solid.z, depth=height)
    solid = evolve(solid, drawn=level.source is not None)
    store.edit_level(evolve(level, solids=(*level.solids, solid)), item=("solid", len(level.solids)))


def _add_target(store: Store, level: Level, end: Vector, start: Vector | None = None) -> None:
    """Without a start, it is aimed from the take-off point."""
    target = Target(
        name=fresh_name("target", (target.name for target in level.targets)),
        jump=store.jump.name,
        start=point_of(start) if start else store.takeoff,
        end=point_of(end),
    )
    store.edit_level(evolve(level, targets=(*level.targets, target)), item=("end", len(level.targets)))


def _add_fixture(store: Store, level: Level, kind: str, at: XY, to: XY | None) -> None:
    """A rail gets a point in its middle, to bend it by."""
    if kind == "pole":
        places = [to or at]
    else:
        to = to if to and to != at else (tidy(at[0] + (4 if kind == "rail" else 2) * store.camera.grid), at[1])
        places = [at, (tidy((at[0] + to[0]) / 2), tidy((at[1] + to[1]) / 2)), to] if kind == "rail" else [at, to]
    points = tuple(point_of(lens_of(store).placed(store.takeoff.xyz, place)) for place in places)
    fixture = Fixture(name=fresh_name(kind, (other.name for other in level.fixtures)), kind=kind, points=points)
    store.edit_level(evolve(level, fixtures=(*level.fixtures, fixture)), item=("fixture", len(level.fixtures)))
