"""What floats over the whole page: a notice, the offer after a change of engine, and at most one dialog."""

import json
from typing import Any

from attrs import asdict

from hangtime.editor.features.backdrop.view import describe_backdrop
from hangtime.editor.features.engines.change import before_engine_change
from hangtime.editor.features.engines.view import describe_offer
from hangtime.editor.features.frame_rates.view import describe_rates
from hangtime.editor.features.maps.view import describe_import
from hangtime.editor.features.my_game.view import describe_game
from hangtime.editor.features.share.view import describe_share
from hangtime.editor.shell.shortcuts import describe_shortcuts
from hangtime.editor.shell.store import Store
from hangtime.editor.shell.views import PaneView, fault_text


class Dialogs(PaneView):
    slot = "dialogs"

    def inputs(self) -> object:
        store = self.store
        shown = (store.now, store.sharing, store.exporting, self.store.background.finished) if store.dialog else None
        changed = before_engine_change(store) and store.now
        return store.notice, store.dialog, store.engines, store.importing.draft, store.importing.tracing, shown, changed

    def draw(self) -> None:
        try:
            super().draw()
        except Exception as error:
            # The report of this fault is shown here, so what cannot be drawn has to go.
            self.store.dialog = None
            self.store.notify(fault_text(error), error=True)
            self._pane.show_description(json.dumps({"notice": self.store.notice and asdict(self.store.notice)}))
            raise

    def describe(self) -> Any:
        store = self.store
        return {
            "notice": store.notice and asdict(store.notice),
            "offer": describe_offer(self.store),
            "dialog": store.dialog,
            "content": store.dialog and _CONTENTS[store.dialog](self.store),
        }


def _describe_export(store: Store) -> Any:
    from hangtime.editor.features.export.view import describe_export

    return describe_export(store)


_CONTENTS = {
    "export": _describe_export,
    "share": describe_share,
    "shortcuts": describe_shortcuts,
    "game": describe_game,
    "rates": describe_rates,
    "import": describe_import,
    "backdrop": describe_backdrop,
}
