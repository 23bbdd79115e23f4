"""The list of all kinds of item, the tools that they declare, and how to find an item and its kind."""

import math

from hangtime.editor.canvas.hooks import ITEM_KINDS
from hangtime.editor.canvas.items.agent import AgentKind
from hangtime.editor.canvas.items.arc_handles import ArcHandles
from hangtime.editor.canvas.items.fixtures import FixtureKind
from hangtime.editor.canvas.items.markers import MarkerKind
from hangtime.editor.canvas.items.passages import PassageKind
from hangtime.editor.canvas.items.pickups import PickupKind
from hangtime.editor.canvas.items.shared.base import POINT_REACH, ItemKind, Tool
from hangtime.editor.canvas.items.shared.grips import DetectorGrips, FacingGrips
from hangtime.editor.canvas.items.solids import SolidKind
from hangtime.editor.canvas.items.starts import SpawnKind, TakeOffKind
from hangtime.editor.canvas.items.stops import StopKind
from hangtime.editor.canvas.items.targets import TargetKind
from hangtime.editor.canvas.items.unmodelled import UnmodelledKind
from hangtime.editor.canvas.items.zones import ZoneKind
from hangtime.editor.common.pointer import Pointer
from hangtime.editor.shell import Item, Store

# From front to back. The pointer and the keys [ and ] try the kinds in this order.
KINDS: list[type[ItemKind]] = [
    TakeOffKind,
    DetectorGrips,
    FacingGrips,
    ArcHandles,
    SpawnKind,
    TargetKind,
    FixtureKind,
    MarkerKind,
    PassageKind,
    AgentKind,
    UnmodelledKind,
    PickupKind,
    StopKind,
    SolidKind,
    ZoneKind,
]
SELECT = Tool("select", "Select", "v", "Move things, or drag the background to pan", "")


def all_kinds(store: Store) -> list[type[ItemKind]]:
    return [*store.contributions(ITEM_KINDS), *KINDS]


def kinds_in_mode(store: Store) -> list[ItemKind]:
    return [kind(store) for kind in all_kinds(store) if store.camera.mode in kind.modes]


def selection(store: Store) -> tuple[ItemKind, Item] | None:
    """The selected item with its kind, if it is on the canvas."""
    if item := store.focus.item:
        for kind in (kind(store) for kind in all_kinds(store) if item[0] in kind.names):
            if kind.selected:
                return kind, item
    return None


def item_under(store: Store, pointer: Pointer) -> tuple[ItemKind, Item] | None:
    """The nearest point or handle within reach, or else the line or area that is in front."""
    kinds, camera = kinds_in_mode(store), store.camera
    places = [*((kind, kind.points()) for kind in kinds), *((kind, kind.handles()) for kind in kinds)]
    near = {
        (kind, item): (round(gap), not kind.is_preferred(item))
        for kind, items in places
        for item, at in items.items()
        if (gap := math.dist(camera.to_pixel(at), pointer.at)) <= POINT_REACH * pointer.hit_scale
    }
    if near:
        return min(near, key=near.__getitem__)
    return next(((kind, item) for kind in kinds if (item := kind.item_at(pointer))), None)


def all_tools(store: Store) -> dict[str, tuple[type[ItemKind], Tool]]:
    """Each tool by name, with its kind, in the order of the toolbar."""

    def gather() -> dict[str, tuple[type[ItemKind], Tool]]:
        kinds = [kind for kind in all_kinds(store) if kind.tools]
        kinds.sort(key=lambda kind: (kind.tools[0].in_menu, kind.tools[0].label))
        return {tool.name: (kind, tool) for kind in kinds for tool in kind.tools}

    return store.cached("tools", None, gather)


def tools_in(store: Store, mode: str) -> list[Tool]:
    return [tool for kind, tool in all_tools(store).values() if kind.modes[0] == mode]
