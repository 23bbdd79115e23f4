"""What a press on the canvas starts. Each drag is a function of the pointer and of the level as it was at the press."""

import math
from functools import partial

from hangtime.editor.canvas import fixtures, grips, handles, items, picking, tools
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.canvas.snapping import footing, grid_step, on_fixture, on_grid
from hangtime.editor.common.pointer import Drag, Pointer
from hangtime.editor.features.reach import shown
from hangtime.editor.features.reach.checking import pick_end
from hangtime.editor.shell.history import Item
from hangtime.editor.shell.store import Store
from jumpcore.model.paths import put

_RESIZE_CURSORS = {(1, 0): "ew-resize", (0, 1): "ns-resize", (1, 1): "nesw-resize", (1, -1): "nwse-resize"}
_LINKS = ("link", "change", "route")
_CURSORS = {"landing": "ew-resize", "middle": "copy"} | dict.fromkeys(("surface", *_LINKS), "pointer")


def press(store: Store, pointer: Pointer) -> Drag:
    if pointer.pans:
        return _pan(store, pointer)
    if store.tool == "check":
        pick_end(store, shown.surface_under(store, pointer.at, 3 * picking.REACH), store.camera.to_level(pointer.at))
        return lambda pointer: None
    if store.tool != "select":
        return tools.draw(store, store.world, pointer)
    item = _under(store, pointer)
    if item is None:
        store.set_focus(item=None)
        return _pan(store, pointer)
    if item[0] == "surface":
        store.set_focus(item=item)
        return _pan(store, pointer)
    if item[0] in _LINKS:
        store.modes.pressed = item
        return _pan(store, pointer)
    if item[0] in ("apex", "landing"):
        return handles.drag_handle(store, item[0], pointer)
    if item in grips.grips(store):
        return grips.press(store, item, pointer)
    if item[0] == "middle":
        item = add_point(store, item[1], item[-1])
    grip = _grip(store, item, pointer)
    store.set_focus(item=item)
    return _resize(store, item, grip) if any(grip) else _move(store, item, pointer)


def pinch(store: Store, start: Pointer) -> Drag:
    """What was between the fingers stays between them."""
    camera = store.camera

    def drag(pointer: Pointer) -> None:
        closer = camera.zoomed(pointer.spread / start.spread, start.at)
        store.camera = closer.panned(pointer.x - start.x, pointer.y - start.y)

    return drag


def cursor(store: Store, pointer: Pointer) -> str:
    if store.tool != "select":
        return "crosshair"
    if (item := _under(store, pointer)) is None:
        return "grab"
    x, y = _grip(store, item, pointer)
    return _RESIZE_CURSORS.get((x, y)) or _RESIZE_CURSORS.get((-x, -y)) or _CURSORS.get(item[0], "move")


def add_point(store: Store, index: int, after: int) -> Item:
    item = "point", index, after + 1
    fixture = fixtures.with_point_after(store.level.fixtures[index], after)
    store.edit_level(put(store.level, ("fixtures", index), fixture), item=item)
    return item


def _under(store: Store, pointer: Pointer) -> Item | None:
    """The nearest of all points, grips and handles, else a line or a solid. Of those that coincide, the selected."""
    lens, chosen = lens_of(store), items.selected(store)
    level, camera = store.level, store.camera
    item = picking.item_at(level, camera, pointer.at, chosen, pointer.bluntness)
    if camera.mode == "reach" and (item is None or (item[0] == "solid" and item != chosen)):
        if (place := shown.surface_under(store, pointer.at)) is not None:
            return "surface", place
        return link.item if (link := shown.link_under(store, pointer.at)) else item
    places = {item: items.anchor(level, lens, item)} if item and item[0] != "solid" else {}
    places |= grips.grips(store) | {(name, 0): at for name, at in handles.handles(store).items()}
    if chosen and chosen[0] in ("fixture", "point"):
        middles = fixtures.middles(level.fixtures[chosen[1]])
        places |= {("middle", chosen[1], number): lens.of_level(at) for number, at in enumerate(middles)}
    gaps = {thing: math.dist(camera.to_pixel(at), pointer.at) for thing, at in places.items()}
    near = (thing for thing, gap in gaps.items() if gap <= picking.REACH * pointer.bluntness)
    return min(near, key=lambda thing: (round(gaps[thing]), thing != store.focus.item), default=item)


def _grip(store: Store, item: Item, pointer: Pointer) -> items.Grip:
    if item[0] != "solid" or item != store.focus.item:
        return 0, 0
    return picking.grip_at(store.level.solids[item[1]], lens_of(store), store.camera, pointer.at, pointer.bluntness)


def _pan(store: Store, start: Pointer) -> Drag:
    camera = store.camera

    def drag(pointer: Pointer) -> None:
        store.modes.pressed = None
        store.camera = camera.panned(pointer.x - start.x, pointer.y - start.y)

    return drag


def _move(store: Store, item: Item, start: Pointer) -> Drag:
    world = store.world
    level, lens = store.level, lens_of(store)
    (x, y), (grab_x, grab_y) = items.anchor(level, lens, item), store.camera.to_level(start.at)
    moved = partial(items.moved, level, lens, item)

    def drag(pointer: Pointer) -> None:
        to_x, to_y = store.camera.to_level(pointer.at)
        place = x + to_x - grab_x, y + to_y - grab_y
        if item[0] in ("solid", "fixture", "point"):
            place = on_grid(store, place, pointer)
        else:
            held = on_fixture(store, place, pointer) if item in (items.TAKEOFF, items.SPAWN) else None
            feet = held or footing(store, world, items.point_of(level, item).xyz, place, pointer)
            if not pointer.shift:
                store.edit_level(items.with_point(level, item, feet))
                return
            place = lens.of_level(feet)
        if pointer.shift:  # Along one axis only.
            place = (place[0], y) if abs(to_x - grab_x) > abs(to_y - grab_y) else (x, place[1])
        store.edit_level(moved(place))

    return drag


def _resize(store: Store, item: Item, grip: items.Grip) -> Drag:
    level, index = store.level, item[1]

    def drag(pointer: Pointer) -> None:
        place = on_grid(store, store.camera.to_level(pointer.at), pointer)
        solid = items.resized(level.solids[index], lens_of(store), grip, place, grid_step(store, pointer.alt))
        store.edit_level(put(level, ("solids", index), solid))

    return drag
