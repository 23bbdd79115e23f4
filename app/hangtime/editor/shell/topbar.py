"""The top bar with the key bindings, and the sheet of shortcuts. Features add their own buttons and menus."""

from hangtime.editor.shell.commands import command_table
from hangtime.editor.shell.description import ShortcutsData, TopBarData
from hangtime.editor.shell.store import Store
from hangtime.editor.shell.views import PaneView


class TopBar(PaneView):
    slot = "topbar"

    def inputs(self) -> object:
        store = self.store
        return store.project.name, self._can_undo(), bool(store.history.future), store.theme

    def _can_undo(self) -> bool:
        return bool(self.store.history.past) or self.store.settled.undoable != self.store.now.undoable

    def describe(self) -> TopBarData:
        store = self.store
        return {
            "name": store.project.name,
            "canUndo": self._can_undo(),
            "canRedo": bool(store.history.future),
            "theme": store.theme.name,
            "keys": {
                f"{entry.scope} {key}": (name, arguments)
                for name, entry in command_table(store).items()
                for key, arguments in entry.keys.items()
            },
        }


SCOPES = {"page": "Anywhere", "canvas": "On the level", "timeline": "On the timeline", "play": "In play"}
# What a newcomer needs first comes first, by how the command's name starts. The rest follow.
_ORDER = (
    "palette", "pane", "undo", "redo", "escape", "file", "import", "export", "preview", "play.", "pin", "canvas",
    "tool", "jump.next", "item", "playhead", "release", "phase", "ai", "event", "key", "jump.convert", "engine",
    "rates", "game", "goal", "jump", "midi", "dialog",
)  # fmt: skip
# These go straight to the game, and are no commands.
_GAME_KEYS = [
    ("Run and climb", ["Arrows", "WASD"]),
    ("Jump", ["Space", "z"]),
    ("Attack", ["x", "j"]),
    ("Dodge", ["c", "k"]),
    ("Sprint", ["Shift"]),
]


def describe_shortcuts(store: Store) -> ShortcutsData:
    rows: dict[str, list[tuple[str, list[str]]]] = {scope: [] for scope in SCOPES} | {"play": [*_GAME_KEYS]}
    for name in sorted(command_table(store), key=_rank):
        if (entry := command_table(store)[name]).keys:
            rows[entry.scope].append((entry.label, list(entry.keys)))
    return [(title, rows[scope]) for scope, title in SCOPES.items()]


def _rank(name: str) -> int:
    return next((rank for rank, start in enumerate(_ORDER) if name.startswith(start)), len(_ORDER))
