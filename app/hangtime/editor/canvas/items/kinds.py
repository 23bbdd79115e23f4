"""The list of all kinds of item, and how to find the kind that an item belongs to."""

from hangtime.editor.canvas.hooks import ITEM_KINDS
from hangtime.editor.canvas.items.agent import AgentKind
from hangtime.editor.canvas.items.arc_handles import ArcHandles
from hangtime.editor.canvas.items.base import ItemKind
from hangtime.editor.canvas.items.fixtures import FixtureKind
from hangtime.editor.canvas.items.grips import DetectorGrips, FacingGrips
from hangtime.editor.canvas.items.hand_links import HandLinkKind
from hangtime.editor.canvas.items.markers import MarkerKind
from hangtime.editor.canvas.items.solids import SolidKind
from hangtime.editor.canvas.items.starts import SpawnKind, TakeOffKind
from hangtime.editor.canvas.items.targets import TargetKind
from hangtime.editor.canvas.items.unmodelled import UnmodelledKind
from hangtime.editor.shell.history import Item
from hangtime.editor.shell.store import Store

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
    HandLinkKind,
    AgentKind,
    UnmodelledKind,
    SolidKind,
]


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
