"""Select a thing of the level and change it: a key for all that the pointer does."""

from typing import Any

from attrs import evolve

from hangtime.editor.canvas.items.fixtures import FixtureKind
from hangtime.editor.canvas.items.kinds import all_tools, kinds_in_mode, selection
from hangtime.editor.canvas.items.stops import StopKind
from hangtime.editor.canvas.panning import bring_into_view, pan_by_steps
from hangtime.editor.shell import Item, Store, command, shortcut
from jumpcore import InputError


@command("item.next", "Select the previous or next thing", scope="canvas")
@shortcut("[", "Select the previous thing", by=-1)
@shortcut("]", "Select the next thing", by=1)
def next_item(store: Store, by: int) -> None:
    """While a tool is chosen that picks among its own kind's items, the others are passed over."""
    found = selection(store)
    every = {item: kind for kind in kinds_in_mode(store) for item in kind.items()}
    own = {
        item: kind for item, kind in every.items() if any(tool.picks and tool.name == store.tool for tool in kind.tools)
    }
    if items := list(own or every):
        now = found and found[0].parent(found[1])
        item = items[(items.index(now) + by) % len(items) if now and now in items else min(by, 0)]
        store.set_focus(item=item)
        bring_into_view(store, [every[item].anchor(item)])


@command("item.select")
def select(store: Store, item: list[Any]) -> None:
    store.set_focus(item=tuple(item))


@command("item.nudge", "Move the selection, or pan; Shift is ×10", scope="canvas")
@shortcut("ArrowLeft", "Move or pan left", dx=-1, dy=0)
@shortcut("ArrowRight", "Move or pan right", dx=1, dy=0)
@shortcut("ArrowUp", "Move or pan up", dx=0, dy=1)
@shortcut("ArrowDown", "Move or pan down", dx=0, dy=-1)
@shortcut("Shift+ArrowLeft", dx=-10, dy=0)
@shortcut("Shift+ArrowRight", dx=10, dy=0)
@shortcut("Shift+ArrowUp", dx=0, dy=10)
@shortcut("Shift+ArrowDown", dx=0, dy=-10)
def nudge(store: Store, dx: int, dy: int) -> None:
    if found := selection(store):
        found[0].nudge(found[1], dx, dy)
    else:
        pan_by_steps(store, dx, dy)


@command("item.resize", "Resize the platform", scope="canvas")
@shortcut("Alt+ArrowLeft", "Narrower platform", dx=-1, dy=0)
@shortcut("Alt+ArrowRight", "Wider platform", dx=1, dy=0)
@shortcut("Alt+ArrowUp", "Taller platform", dx=0, dy=1)
@shortcut("Alt+ArrowDown", "Shorter platform", dx=0, dy=-1)
def resize_item(store: Store, dx: int, dy: int) -> None:
    if found := selection(store):
        found[0].resize(found[1], dx, dy)


@command("item.place", "Use the chosen tool, or watch the selected hop or check", "Enter", "canvas")
def place(store: Store) -> None:
    if (tool := store.tool) in all_tools(store):
        all_tools(store)[tool][0](store).enter_tool(tool)
    elif found := selection(store):
        found[0].activate(found[1])


@command("point.add", "Add a point to the ledge, rail or path", "n", "canvas")
def add_point(store: Store) -> None:
    """After the selected point, or else at the end."""
    if (found := selection(store)) and found[1][0] in ("solid", "stop") and store.level.solids[found[1][1]].path:
        StopKind(store).add_stop(found[1][1], found[1][-1] if found[1][0] == "stop" else None)
        return
    kind, item = _selected_fixture(store)
    kind.add_point(item[1], item[-1] if item[0] == "point" else len(kind.things[item[1]].points) - 1)


@command("takeoff.here", "Take off from the selected pole, ledge or rail", "j", "canvas")
def take_off_here(store: Store) -> None:
    kind, item = _selected_fixture(store)
    store.edit_level(evolve(kind.level, takeoff=kind.point(item)))


def _selected_fixture(store: Store) -> tuple[FixtureKind, Item]:
    if item := (kind := FixtureKind(store)).selected:
        return kind, item
    raise InputError("Select a pole, a ledge or a rail first.")


@command("item.duplicate", "Duplicate the selection", "Mod+d", "canvas")
def duplicate(store: Store) -> None:
    if found := selection(store):
        found[0].duplicate(found[1])


@command("item.delete", "Delete the selection", "Delete Backspace", "canvas")
def delete(store: Store, whole: bool = False) -> None:
    if found := selection(store):
        found[0].delete(found[1], whole)
