"""Surfaces, hops and checks as items of the canvas. They are results, so they can be selected but not moved."""

import math
from functools import partial

from attrs import evolve

from hangtime.editor.canvas.items.pickups import PickupKind
from hangtime.editor.canvas.items.shared.base import POINT_REACH, ItemKind, Tool
from hangtime.editor.canvas.items.solids import SolidKind
from hangtime.editor.canvas.panning import pan
from hangtime.editor.common.camera import XY
from hangtime.editor.common.pointer import Drag, Pointer
from hangtime.editor.features.reach.answers.findings import graph_of
from hangtime.editor.features.reach.checking import pick_end, pick_pickup
from hangtime.editor.features.reach.commands import show
from hangtime.editor.features.reach.on_level import shown
from hangtime.editor.features.reach.on_level.failures import RING, check_marks
from hangtime.editor.features.reach.replays import watch
from hangtime.editor.shell import Item
from jumpcore.model.paths import without

_HINT = "Click the surface to start from, or choose it with [ and ] and press Enter."


class ReachKind(ItemKind):
    names, modes = ("surface", "hop", "change", "route", "check"), ("reach",)
    tools = (Tool("check", "Check", "c", "Add a check between two surfaces", _HINT, picks=True),)

    def items(self) -> list[Item]:
        graph = graph_of(self.store)
        return [("surface", place) for place in graph.surfaces] if graph else []

    def exists(self, item: Item) -> bool:
        return item[0] != "check" or item[1] < len(self.level.checks)

    def parent(self, item: Item) -> Item:
        return ("surface", item[1]) if item[0] == "hop" else item

    def anchor(self, item: Item) -> XY:
        graph = graph_of(self.store)
        assert graph
        return graph.anchor(item[1])

    def item_at(self, pointer: Pointer) -> Item | None:
        """The selected solid comes before its own surface, so that it can still be resized."""
        for mark in check_marks(self.store):
            if math.dist(self.camera.to_pixel(mark.at), pointer.at) <= RING:
                return "check", mark.number
        if (solids := SolidKind(self.store)).selected and solids.item_at(pointer) == solids.selected:
            return None
        if PickupKind(self.store).item_at(pointer):
            return None
        if (place := shown.surface_under(self.store, pointer.at)) is not None:
            return "surface", place
        return shown.hop_under(self.store, pointer.at)

    def cursor(self, item: Item, pointer: Pointer) -> str:
        return "pointer"

    def press(self, item: Item, start: Pointer) -> Drag:
        if item[0] == "surface":
            self.store.set_focus(item=item)
        elif item[0] == "check":
            self.store.on_click = partial(show, self.store, list(item))
        else:
            self.store.on_click = partial(watch, self.store, list(item))
        return pan(self.store, start)

    def activate(self, item: Item) -> None:
        if item[0] in ("hop", "change", "check"):
            watch(self.store)
        elif item[0] == "surface":
            self.store.ask_page({"effect": "focus", "path": ("surface", "name")})

    def delete(self, item: Item, whole: bool) -> None:
        if item[0] == "check":
            self.store.edit_level(evolve(self.level, checks=without(self.level.checks, item[1])), item=None)

    def press_tool(self, tool: str, start: Pointer) -> Drag:
        if pickup := PickupKind(self.store).item_at(start):
            pick_pickup(self.store, self.level.pickups[pickup[1]].id, self.store.focus.check_from)
        else:
            pick_end(
                self.store, shown.surface_under(self.store, start.at, 3 * POINT_REACH), self.camera.to_level(start.at)
            )
        return lambda pointer: None

    def enter_tool(self, tool: str) -> None:
        if pickup := PickupKind(self.store).selected:
            pick_pickup(self.store, self.level.pickups[pickup[1]].id, self.store.focus.check_from)
        else:
            pick_end(self.store, shown.selected_surface(self.store))
