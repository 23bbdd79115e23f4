"""The selected jump's arc on the level. It has its own glyphs, so that an edit can show it before all else."""

from collections.abc import Callable

from bokeh.models import Plot

from hangtime.editor import preview
from hangtime.editor.canvas.hooks import CanvasGlyphs
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.common.sketch import GlyphLayer, Sketch
from hangtime.editor.features.tune.drawing import draw_arc
from hangtime.editor.shell import Store


class ArcGlyphs(CanvasGlyphs):
    def __init__(self, store: Store, plot: Plot) -> None:
        self._store = store
        self._sheet = GlyphLayer(plot, "canvas arc", "overlay", ("lines", "dots"))
        self._drawn: object = None
        self._drawn_in: object = None

    def draw_ahead(self, send: Callable[[], None]) -> None:
        """Redraw the arc if it has changed, unless the level or the camera has to be redrawn with it."""
        if self._drawn_in == self._setting() and self._redraw():
            send()

    def refresh(self) -> None:
        self._drawn_in = self._setting()
        self._redraw()

    def _setting(self) -> object:
        return self._store.level, self._store.camera, self._store.theme

    def _redraw(self) -> bool:
        store = self._store
        flight = store.camera.mode == "tune" and (preview.arc(store), preview.aimed(store), preview.on_rail(store))
        if self._drawn == (inputs := (flight, lens_of(store), store.theme)):
            return False
        self._drawn, sketch = inputs, Sketch()
        draw_arc(sketch, store)
        return self._sheet.show(sketch)
