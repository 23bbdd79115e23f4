"""Send the palette its entries, and list the keys that move the focus."""

from collections.abc import Iterator

from hangtime.editor.shell import Store
from hangtime.editor.shell.commands import command, command_table, shortcut
from hangtime.editor.shell.description import PaletteEntry
from hangtime.editor.shell.hooks import PALETTE_ENTRIES
from hangtime.editor.shell.topbar import SCOPES


@command("palette", "Find a command, jump, level or field", "Mod+k", passive=True)
def send_entries(store: Store) -> None:
    named = (entry for source in store.contributions(PALETTE_ENTRIES) for entry in source(store))
    store.ask_page({"effect": "palette", "entries": [*_labelled_commands(store), *named]})


def _labelled_commands(store: Store) -> Iterator[PaletteEntry]:
    for name, entry in command_table(store).items():
        if not entry.label or (entry.scope == "play" and not store.in_play):
            continue
        place = "" if entry.scope == "page" else SCOPES[entry.scope]
        for key, label in entry.key_labels.items() or [(next(iter(entry.keys), ""), entry.label)]:
            arguments = entry.keys.get(key, {})
            yield {"label": label, "place": place, "command": name, "args": arguments, "key": key, "scope": entry.scope}


@command("pane.next", "Next or previous pane", passive=True)
@shortcut("F6", "Next pane", by=1)
@shortcut("Shift+F6", "Previous pane", by=-1)
def next_pane(store: Store, by: int) -> None:
    """Only the page can move the focus."""


@command("pane.go", "Go to the top bar, library, level, timeline or inspector", passive=True)
@shortcut("Alt+1", "Go to the top bar", index=0)
@shortcut("Alt+2", "Go to the library", index=1)
@shortcut("Alt+3", "Go to the level", index=2)
@shortcut("Alt+4", "Go to the timeline", index=3)
@shortcut("Alt+5", "Go to the inspector", index=4)
def go_to_pane(store: Store, index: int) -> None:
    """The panes are numbered as in static/js/input/panes.js."""
