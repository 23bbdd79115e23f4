"""A view fills one element of the page: with a description for a script to draw, or with a Bokeh figure."""

import json
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import panel as pn
import param
from panel.custom import JSComponent

from hangtime.editor.common.sketch import GlyphLayer, bare_plot
from hangtime.editor.shell.feature import Hook
from hangtime.editor.shell.store import Store


class Pane(JSComponent):
    """Part of the page, drawn from a description by a script.

    Stock widgets take seconds to rebuild at this editor's size; one component for each pane takes milliseconds.
    This is the only class that uses Panel's private names, so Panel's version is pinned.
    """

    slot = param.String()
    description = param.String("null")  # JSON: one string crosses the bridge far faster than nested values do.

    _esm = "export const render = ({ model }) => globalThis.hangtime.mountPane(model);"

    @property
    def _linked_properties(self) -> tuple[str, ...]:
        return ()  # Nothing comes back from a pane, and Panel's two-way syncing costs more than a whole edit.

    def show_description(self, description: str) -> None:
        """Once rendered, write to the Bokeh model itself: without a server, Panel would hold the change back."""
        if not self._models:
            self.description = description
        for model, _ in self._models.values():
            model.data.description = description


class PanePart(NamedTuple):
    """Entries that a feature adds to the description of a pane that is not its own. They must be quick to make."""

    slot: str
    describe: Callable[[Store], Mapping[str, Any]]


VIEWS = Hook[type["BaseView"]]()
PANE_PARTS = Hook[PanePart]()


def fault_text(error: Exception) -> str:
    return f"Hangtime hit a fault ({type(error).__name__}: {error}). Your project is safe."


class BaseView(pn.viewable.Viewer):
    """Redraws only when one of its inputs has changed."""

    slot = ""  # The id of the element that it fills.
    takes_turns = False  # Whether it is slow enough to be redrawn only in turn while edits come fast.
    hidden_in_play = False

    def __init__(self, store: Store) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.store = store
        self._drawn: object = None

    def inputs(self) -> object:
        """All that the view depends on. By default it is redrawn every time."""
        return object()

    def draw(self) -> None:
        raise NotImplementedError

    def draw_ahead(self, send: Callable[[], None]) -> None:
        """Redraw the one part that must show before all else. If that has changed, call `send`."""

    def refresh(self) -> None:
        drawn, self._drawn = self._drawn, self.inputs()
        if drawn != self._drawn:
            self.draw()


class PaneView(BaseView):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._pane = Pane(slot=self.slot)  # type: ignore[no-untyped-call]
        self._parts: dict[str, Any] = {}
        self._sources = [part.describe for part in store.contributions(PANE_PARTS) if part.slot == self.slot]

    def describe(self) -> Any:
        raise NotImplementedError

    def parts(self) -> dict[str, Any]:
        """What features add to the description."""
        return {key: value for describe in self._sources for key, value in describe(self.store).items()}

    def refresh(self) -> None:
        if (parts := self.parts()) != self._parts:
            self._parts, self._drawn = parts, None
        super().refresh()

    def draw(self) -> None:
        description = self.describe() | self._parts if self._parts else self.describe()
        self._pane.show_description(self.encode(description))

    def encode(self, description: Any) -> str:
        return json.dumps(description, separators=(",", ":"), check_circular=False)

    def __panel__(self) -> Any:
        return self._pane


class FigureView(BaseView):
    """What a drag changes is on the `moving` overlay, so the `still` glyphs are not repainted for it."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.plot = bare_plot(self.slot)
        self.still = GlyphLayer(self.plot, f"{self.slot} still", "glyph")
        self.moving = GlyphLayer(self.plot, self.slot, "overlay")
        self._range: object = None

    def show_range(self, left: float, bottom: float, right: float, top: float) -> None:
        if self._range != (left, bottom, right, top):
            self._range = left, bottom, right, top
            self.plot.x_range.update(start=left, end=right)
            self.plot.y_range.update(start=bottom, end=top)

    def __panel__(self) -> Any:
        return pn.pane.Bokeh(self.plot, sizing_mode="stretch_both", margin=0)  # type: ignore[no-untyped-call]
