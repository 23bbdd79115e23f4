"""The modes, the tools, the camera, and the pointer on the canvas."""

from typing import Any

from attrs import evolve

from hangtime.editor.canvas import modes, panning
from hangtime.editor.canvas.items.kinds import SELECT, all_tools, item_under, tools_in
from hangtime.editor.canvas.items.shared.base import Tool
from hangtime.editor.common.pointer import Pointer, once_moved, zoom_factor
from hangtime.editor.shell import Store
from hangtime.editor.shell.commands import Command, command, shortcut
from jumpcore import InputError


def tool_commands(store: Store) -> dict[str, Command]:
    """The keys for the tools, with one line of the shortcut sheet for each mode."""

    def entry(mode: str, scope: str, *first: Tool) -> Command:
        tools = *first, *tools_in(store, mode)
        *names, last = (tool.label.lower() for tool in tools)
        label = f"{', '.join(names)} or {last} tool".capitalize()
        keys = {tool.key: {"name": tool.name} for tool in tools}
        return Command(choose_tool, label, keys, scope, False, {tool.key: f"{tool.label} tool" for tool in tools})

    return {
        "tool": entry("tune", "page", SELECT),
        "tool.ai": entry("ai", "canvas"),
        "tool.reach": entry("reach", "canvas"),
    }


def choose_tool(store: Store, name: str) -> None:
    if name in all_tools(store):
        modes.set_mode(store, all_tools(store)[name][0].modes[0])
    store.tool = name
    store.cursors["canvas"] = "default" if name == "select" else "crosshair"
    store.ask_page({"effect": "focus", "stage": "canvas"})


@command("canvas.mode", "Tune, Reach or AI mode")
@shortcut("1", "Tune mode", mode="tune")
@shortcut("2", "Reach mode", mode="reach")
@shortcut("3", "AI mode", mode="ai")
def choose_mode(store: Store, mode: str) -> None:
    modes.set_mode(store, mode)


@command("canvas.resize", passive=True)
def resize(store: Store, width: float, height: float) -> None:
    store.camera = evolve(store.camera, width=max(width, 50), height=max(height, 50), stale=True)


@command("canvas.fit", "Fit the level, or the jump")
@shortcut("f", "Fit level", what="level")
@shortcut("Shift+f", "Fit jump", what="jump")
def fit(store: Store, what: str) -> None:
    store.refit(what)


@command("canvas.view", "Look from the top, or from the side", "Shift+t")
def view(store: Store, top: bool | None = None) -> None:
    if store.camera.mode == "reach" and top is not False:
        raise InputError("Reach is worked out on the slice at z = 0, so it has no Top view.")
    if top != store.camera.top:
        store.camera = evolve(store.camera, top=not store.camera.top)
        store.refit(store.camera.fit or "auto")


@command("canvas.zoom", "Zoom in or out", scope="canvas", passive=True)
@shortcut("+", "Zoom in", by=1)
@shortcut("=", by=1)
@shortcut("-", "Zoom out", by=-1)
def zoom(store: Store, by: float, x: float | None = None, y: float = 0) -> None:
    camera = store.camera
    middle = camera.width / 2, camera.height / 2
    store.camera = camera.zoomed(zoom_factor(by), middle if x is None else (x, y))


@command("canvas.press")
def press(store: Store, **details: Any) -> None:
    pointer = Pointer(**details)
    store.begin("canvas")
    if pointer.pans:
        drag = panning.pan(store, pointer)
    elif store.tool in all_tools(store):
        drag = all_tools(store)[store.tool][0](store).press_tool(store.tool, pointer)
    elif found := item_under(store, pointer):
        drag = found[0].press(found[1], pointer)
    else:
        store.set_focus(item=None)
        drag = panning.pan(store, pointer)
    store.drag = once_moved(pointer, drag)


@command("canvas.pinch", passive=True)
def pinch(store: Store, **details: Any) -> None:
    """A second finger cancels the drag that the first began."""
    store.cancel()
    store.begin("canvas", panning.pinch(store, Pointer(**details)))


@command("canvas.hover", passive=True)
def hover(store: Store, **details: Any) -> None:
    if store.tool in all_tools(store):
        store.cursors["canvas"] = "crosshair"
    else:
        found = item_under(store, pointer := Pointer(**details))
        store.cursors["canvas"] = found[0].cursor(found[1], pointer) if found else "grab"
