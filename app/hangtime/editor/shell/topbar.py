"""The top bar. Features add the entries for their own buttons and menus."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hangtime.editor.shell.commands import command_table
from hangtime.editor.shell.views import PaneView

if TYPE_CHECKING:
    from hangtime.editor.shell.description import TopBarData


class TopBar(PaneView):
    slot = "topbar"

    def describe(self) -> TopBarData:
        store = self.store
        return {
            "name": store.project.name,
            "canUndo": bool(store.history.past) or store.settled.work != store.now.work,
            "canRedo": bool(store.history.future),
            "theme": store.theme.name,
            "keys": {
                f"{entry.scope} {key}": (name, arguments)
                for name, entry in command_table(store).items()
                for key, arguments in entry.keys.items()
            },
        }
