"""The top bar. Features add the entries for their own buttons and menus."""

from typing import Any

from hangtime.editor.shell.commands import command_table
from hangtime.editor.shell.views import PaneView


class TopBar(PaneView):
    slot = "topbar"

    def describe(self) -> Any:
        store = self.store
        return {
            "name": store.project.name,
            "canUndo": bool(store.history.past) or store.settled.work != store.now.work,
            "canRedo": bool(store.history.future),
            "theme": store.theme.name,
            "keys": {
                f"{entry.scope} {key}": [name, arguments]
                for name, entry in command_table(store).items()
                for key, arguments in entry.keys.items()
            },
        }
