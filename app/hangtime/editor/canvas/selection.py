"""Select a thing of the level and change it: a key for all that the pointer does."""

from typing import Any

from attrs import evolve

from hangtime.editor.canvas import drags, fixtures, grips, items, tools
from hangtime.editor.canvas.commands import choose_tool
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.canvas.snapping import grid_step
from hangtime.editor.common.wording import listed
from hangtime.editor.features.inspector.additions import add_field
from hangtime.editor.features.reach import shown
from hangtime.editor.features.reach.answers.chart import middle
from hangtime.editor.features.reach.answers.findings import chart_of
from hangtime.editor.features.reach.checking import pick_end
from hangtime.editor.features.reach.commands import bring_into_view, watch
from hangtime.editor.shell.commands import command
from hangtime.editor.shell.history import Item
from hangtime.editor.shell.store import Store
from jumpcore import InputError
from jumpcore.design.numbers import snap, tidy
from jumpcore.model.edits import fresh_name, remove_solid
from jumpcore.model.level import Check
from jumpcore.model.paths import put, without

# For each kind of item, the level's list that holds its thing, and the kind of item that stands for all of that thing.
_LISTS = {
    "fixture": ("fixtures", "fixture"),
    "point": ("fixtures", "fixture"),
    "start": ("targets", "end"),
    "end": ("targets", "end"),
    "marker": ("markers", "marker"),
    "link_start": ("links", "link_end"),
    "link_end": ("links", "link_end"),
}
_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}


def _arrows(prefix: str, steps: int = 1) -> dict[str, dict[str, int]]:
    return {prefix + key: {"dx": dx * steps, "dy": dy * steps} for key, (dx, dy) in _ARROWS.items()}


@command("item.next", "Select the previous or next thing", {"[": {"by": -1}, "]": {"by": 1}}, "canvas")
def next_item(store: Store, by: int) -> None:
    places, now = grips.grips(store), store.focus.item
    things = items.all_items(store.level, store.camera.mode)
    every: list[Item] = [*things[:1], *places, *things[1:], *(("solid", n) for n in range(len(store.level.solids)))]
    if chart := chart_of(store):
        places = {("surface", place): middle(chart.lines[place]) for place in chart.surfaces}
        every = [*places, *(() if store.tool == "check" else every)]
        now = ("surface", now[1]) if now and now[0] == "link" else now
    if not every:
        return
    item = every[(every.index(now) + by) % len(every) if now and now in every else min(by, 0)]
    store.set_focus(item=item)
    bring_into_view(store, [places.get(item) or items.anchor(store.level, lens_of(store), item)])


@command("item.select")
def select(store: Store, item: list[Any]) -> None:
    store.set_focus(item=tuple(item))


@command("item.nudge", "Move the selection, or pan; Shift is ×10", _arrows("") | _arrows("Shift+", 10), "canvas")
def nudge(store: Store, dx: int, dy: int) -> None:
    lens = lens_of(store)
    if item := items.selected(store):
        (x, y), step = items.anchor(store.level, lens, item), grid_step(store)
        store.edit_level(items.moved(store.level, lens, item, (tidy(x + dx * step), tidy(y + dy * step))))
    elif store.focus.item and store.focus.item in grips.grips(store):
        grips.nudge(store, store.focus.item, dx, dy)
    else:
        store.camera = store.camera.panned(-40 * dx, 40 * dy)


@command("item.resize", "Resize the platform", _arrows("Alt+"), "canvas")
def resize_item(store: Store, dx: int, dy: int) -> None:
    """From the top, up or down gives a depth to one that has none."""
    item, lens = store.focus.item, lens_of(store)
    if item is None or item[0] != "solid":
        return
    solid, step = store.level.solids[item[1]], grid_step(store)
    if lens.top and dy and solid.depth is None:
        add_field(store, ("levels", store.focus.level, "solids", item[1], "depth"), focus=False)
        return
    _, _, right, top = lens.bounds(solid)
    solid = items.resized(solid, lens, (abs(dx), abs(dy)), (right + dx * step, top + dy * step), step)
    store.edit_level(put(store.level, ("solids", item[1]), solid))


@command("item.place", "Use the chosen tool, or watch the selected link or check", "Enter", "canvas")
def place(store: Store) -> None:
    step = grid_step(store)
    if (tool := store.tool) == "check":
        pick_end(store, shown.selected_surface(store))
    elif tool == "select" and store.focus.item and store.focus.item[0] in ("link", "change", "check"):
        watch(store)
    elif tool != "select":
        choose_tool(store, "select")
        tools.add(store, store.level, tool, (snap(store.camera.x, step), snap(store.camera.y, step)))


@command("point.add", "Add a point to the ledge or rail", "n", "canvas")
def add_point(store: Store) -> None:
    """After the selected point, or else at the end."""
    item = _fixture_item(store)
    drags.add_point(store, item[1], item[-1] if item[0] == "point" else len(store.level.fixtures[item[1]].points) - 1)


@command("takeoff.here", "Take off from the selected pole, ledge or rail", "j", "canvas")
def take_off_here(store: Store) -> None:
    level = store.level
    store.edit_level(evolve(level, takeoff=items.point_of(level, _fixture_item(store))))


def _fixture_item(store: Store) -> Item:
    item = items.selected(store)
    if item is None or item[0] not in ("fixture", "point"):
        raise InputError("Select a pole, a ledge or a rail first.")
    return item


@command("item.duplicate", "Duplicate the selection", "Mod+d", "canvas")
def duplicate(store: Store) -> None:
    level, item, lens = store.level, items.selected(store), lens_of(store)
    if item is None or item in (items.TAKEOFF, items.SPAWN, items.AGENT, items.GOAL):
        return
    if item[0] == "solid":
        solid = level.solids[item[1]]
        name = fresh_name(solid.id or "platform", (other.id for other in level.solids))
        solid = evolve(solid, id=name, drawn=level.source is not None)
        level, item = evolve(level, solids=(*level.solids, solid)), ("solid", len(level.solids))
    else:
        name, kind = _LISTS[item[0]]
        things = getattr(level, name)
        copy = evolve(things[item[1]], name=fresh_name(things[item[1]].name, (other.name for other in things)))
        level, item = put(level, (name,), (*things, copy)), (kind, len(things))
    (x, y), step = items.anchor(level, lens, item), store.camera.grid
    store.edit_level(items.moved(level, lens, item, (tidy(x + step), tidy(y + step))), item=item)


@command("item.delete", "Delete the selection", "Delete Backspace", "canvas")
def delete(store: Store, whole: bool = False) -> None:
    """With a point selected, `whole` deletes its fixture."""
    level = store.level
    if (check := shown.selected_check(store)) is not None:
        store.edit_level(evolve(level, checks=without(level.checks, check)), item=None)
        return
    match items.selected(store):
        case ("point", index, number) if not whole:
            fixture = fixtures.without_point(level.fixtures[index], number)
            store.edit_level(put(level, ("fixtures", index), fixture), item=("point", index, max(0, number - 1)))
        case (kind, index, *_) if kind in _LISTS:
            name = _LISTS[kind][0]
            store.edit_level(put(level, (name,), without(getattr(level, name), index)), item=None)
        case ("agent" | "goal", _):
            store.edit_level(evolve(level, agent=None), item=None)
            store.notify("Deleted the agent, its goal and its settings. Undo brings them back.")
        case ("solid", index):
            store.edit_level(remove_solid(level, index), item=None)
            if lost := [_ends(check) for check in level.checks if check not in store.level.checks]:
                store.notify(f"Checks deleted with the platform: {listed(lost)}. Undo brings them back.")


def _ends(check: Check) -> str:
    return " to ".join(f"“{end}”" if isinstance(end, str) else "a point" for end in (check.start, check.end))
