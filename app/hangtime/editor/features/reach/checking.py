"""Make a check from two surfaces, or to a pickup or a room, and change its ends."""

from attrs import evolve

from hangtime.editor.common.camera import XY
from hangtime.editor.features.reach.answers.findings import graph_of
from hangtime.editor.features.reach.answers.graph import ReachGraph
from hangtime.editor.features.reach.lists.rooms import room_statuses
from hangtime.editor.features.reach.on_level import shown
from hangtime.editor.features.reach.state import ReachState
from hangtime.editor.shell import Store, command
from jumpcore import InputError, Point
from jumpcore.abilities.locks.settings import ALL_PICKUPS
from jumpcore.model import Check
from jumpcore.model.paths import put
from jumpcore.reach.graph import spread
from jumpcore.reach.repair.ends import point_on, solid_of


@command("check.ends")
def pick_ends_again(store: Store) -> None:
    store.state(ReachState).redoing, store.tool = shown.selected_check(store), "check"
    store.ask_page({"effect": "focus", "stage": "canvas"})


@command("check.pickups")
def check_all_pickups(store: Store) -> None:
    pick_pickup(store, ALL_PICKUPS)


@command("check.swap")
def swap_ends(store: Store) -> None:
    if (index := shown.selected_check(store)) is not None:
        check = store.level.checks[index]
        store.edit_level(put(store.level, ("checks", index), evolve(check, start=check.end, end=check.start)))


@command("check.room")
def check_room(store: Store, name: str) -> None:
    is_cut_off = room_statuses(store, _graph(store)).get(name) == "unreachable"
    pick_pickup(store, name, store.focus.check_from, not is_cut_off)


def pick_end(store: Store, place: int | None, at: XY | None = None) -> None:
    """Take a check's first end or, on the next call, its second. A new check expects the present verdict."""
    graph = _graph(store)
    if place is None:
        raise InputError("A check goes from one surface to another. Click a surface's line, or choose it with [ and ].")
    end, first = point_on(graph.reach, place, at), store.focus.check_from
    if first is None:
        store.set_focus(check_from=end, item=("surface", place))
        return
    if (start := graph.reach.place_under(first)) == place:
        raise InputError("That is the surface that the check starts from. Choose another.")
    ends = _followed(store, graph, first), solid_of(graph.reach, store.level, place) or end
    _finish(store, ends, start is None or _leads_to(graph, start, place))


def pick_pickup(store: Store, name: str, first: Point | None = None, reachable: bool = True) -> None:
    """End a check on a pickup, all of them, or a room. It starts at its first end if that was picked, or the start."""
    graph = _graph(store)
    if first is None and not graph.survey.origins:
        raise InputError("The spawn leads to no surface. Drag it.")
    first = first or point_on(graph.reach, min(graph.survey.origins), store.level.spawn.xyz[:2])
    route = graph.survey.pickups.get(name)
    _finish(store, (_followed(store, graph, first), name), route.verdict != "unreachable" if route else reachable)


def _followed(store: Store, graph: ReachGraph, point: Point) -> str | Point:
    """The solid under a point, if a check can follow that, or else the point."""
    place = graph.reach.place_under(point)
    return point if place is None else solid_of(graph.reach, store.level, place) or point


def _graph(store: Store) -> ReachGraph:
    if (graph := graph_of(store)) is None:
        raise InputError("The level's surfaces are still being worked out.")
    return graph


def _finish(store: Store, ends: tuple[str | Point, str | Point], reachable: bool) -> None:
    level, index, store.tool = store.level, store.state(ReachState).redoing, "select"
    if index is not None and index < len(level.checks):
        level = put(level, ("checks", index), evolve(level.checks[index], start=ends[0], end=ends[1]))
    else:
        expect = "reachable" if reachable else "unreachable"
        index = len(level.checks)
        level = evolve(level, checks=(*level.checks, Check(start=ends[0], end=ends[1], expect=expect)))
    store.set_focus(check_from=None)
    store.edit_level(level, item=("check", index))


def _leads_to(graph: ReachGraph, start: int, end: int) -> bool:
    """In a level that changes, a hop may be open only later on, so what the start leads to counts too."""
    later = graph.reach.level.changes and graph.survey.verdicts.get(end) == "reachable"
    return later or end in spread([start], lambda place: graph.leads.get(place, ()))
