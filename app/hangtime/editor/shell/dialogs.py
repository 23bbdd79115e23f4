"""What floats over the whole page: a notice, and at most one dialog."""

import json
from copy import copy

from hangtime.editor.shell.description import DialogsData, NoticeData
from hangtime.editor.shell.hooks import DIALOGS, Dialog
from hangtime.editor.shell.views import PaneView, fault_text


class Dialogs(PaneView):
    slot = "dialogs"

    def inputs(self) -> object:
        store, dialog = self.store, self._open_dialog()
        shown = dialog and (store.now, store.background.finished, dialog.state and copy(store.state(dialog.state)))
        return store.notice, store.dialog, shown

    def refresh(self) -> None:
        try:
            super().refresh()
        except Exception as error:
            # This pane shows the report of the fault, so close the dialog that could not be drawn.
            self.store.dialog = None
            self.store.notify(fault_text(error), error=True)
            self._pane.show_description(json.dumps({"notice": self._notice()}))
            raise

    def _open_dialog(self) -> Dialog | None:
        name = self.store.dialog
        return {dialog.name: dialog for dialog in self.store.contributions(DIALOGS)}[name] if name else None

    def _notice(self) -> NoticeData | None:
        notice = self.store.notice
        return {"text": notice.text, "error": notice.error, "number": notice.number} if notice else None

    def describe(self) -> DialogsData:
        store, dialog = self.store, self._open_dialog()
        return {"notice": self._notice(), "dialog": store.dialog, "content": dialog and dialog.describe(store)}
