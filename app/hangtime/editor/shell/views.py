"""What the views are made of."""

import json
from typing import Any

import panel as pn

from hangtime.editor.shell.component import Pane
from hangtime.editor.shell.store import Store


def fault_text(error: Exception) -> str:
    return f"Hangtime hit a fault ({type(error).__name__}: {error}). Your project is safe."


class View(pn.viewable.Viewer):
    """Redraws only when one of its inputs has changed."""

    slot = ""  # The id of the element that it fills.

    def __init__(self, store: Store) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.store = store
        self._drawn: object = None

    def inputs(self) -> object:
        """All that the view depends on. A cheap view need not say."""
        return object()

    def draw(self) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        inputs = self.inputs()
        if inputs != self._drawn:
            self._drawn = inputs
            self.draw()


class PaneView(View):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._pane = Pane(slot=self.slot)  # type: ignore[no-untyped-call]

    def describe(self) -> Any:
        raise NotImplementedError

    def draw(self) -> None:
        self._pane.show_description(json.dumps(self.describe(), separators=(",", ":")))

    def __panel__(self) -> Any:
        return self._pane
