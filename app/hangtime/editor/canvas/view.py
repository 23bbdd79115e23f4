"""The two Bokeh figures. What a drag changes is on an overlay, so the rest is not repainted for it."""

from typing import Any

import panel as pn
from bokeh.models import Grid, SingleIntervalTicker

from hangtime.editor import preview
from hangtime.editor.canvas.framing import settle_camera
from hangtime.editor.canvas.items.kinds import KINDS
from hangtime.editor.canvas.labels import Labels
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.canvas.painters import paint
from hangtime.editor.common.sketch import Sheet, Sketch, bare_plot
from hangtime.editor.features.backdrop.view import Picture, picture_of
from hangtime.editor.features.timeline import draw
from hangtime.editor.features.timeline.conversions import last_conversion
from hangtime.editor.features.timeline.layout import lay_out
from hangtime.editor.shell.store import Store
from hangtime.editor.shell.views import View


class FigureView(View):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.plot = bare_plot(self.slot)
        self.still = Sheet(self.plot, f"{self.slot} still", "glyph")
        self.moving = Sheet(self.plot, self.slot, "overlay")

    def show_range(self, left: float, bottom: float, right: float, top: float) -> None:
        self.plot.x_range.update(start=left, end=right)
        self.plot.y_range.update(start=bottom, end=top)

    def __panel__(self) -> Any:
        return pn.pane.Bokeh(self.plot, sizing_mode="stretch_both", margin=0)  # type: ignore[no-untyped-call]


class LevelCanvas(FigureView):
    slot = "canvas"

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._ticker = SingleIntervalTicker(interval=1)
        self._grids = [Grid(dimension=axis, ticker=self._ticker, minor_grid_line_alpha=0.4) for axis in (0, 1)]
        for grid in self._grids:
            self.plot.add_layout(grid)
        self._picture = Picture(self.plot)
        self._backdrop: object = None
        self._framed: object = None

    def inputs(self) -> object:
        store = self.store
        settle_camera(self.store)
        return store.now, store.camera, store.theme, store.playhead, store.in_gesture, self.store.background.finished

    def refresh(self) -> None:
        super().refresh()
        self._picture.show(picture_of(self.store))

    def draw(self) -> None:
        store, theme, camera = self.store, self.store.theme, self.store.camera
        if self._framed != (camera, theme):
            self._framed = camera, theme
            self.show_range(*camera.bounds)
            self._ticker.update(interval=camera.grid, num_minor_ticks=camera.divisions)
            for grid in self._grids:
                grid.update(grid_line_color=theme.grid, minor_grid_line_color=theme.grid)

        kinds = [kind(self.store) for kind in reversed(KINDS)]
        things = [kind.still_things() for kind in kinds]
        # From the top, a solid with no depth is drawn to the edges of the view.
        if self._backdrop != (shown := (things, theme, lens_of(store), camera.top and camera)):
            self._backdrop, backdrop = shown, Sketch()
            for kind, own in zip(kinds, things, strict=True):
                kind.draw_things(backdrop, own)
            self.still.show(backdrop)

        sketch = Sketch()
        for kind in kinds:
            if item := kind.selected:
                kind.draw_selected(sketch, item)
        paint(sketch, Labels(sketch, camera, theme.canvas), self.store)
        self.moving.show(sketch)


class Timeline(FigureView):
    slot = "timeline"

    def inputs(self) -> object:
        store, focus = self.store, self.store.focus
        jump = self.store.tuning, store.jump, store.project.units, focus.phase, focus.item, focus.hold, focus.pinned
        looks = store.timeline, store.theme, store.ruler, store.playhead, store.in_gesture
        return jump, focus.log, preview.arc(self.store), last_conversion(self.store), store.moved, looks

    def draw(self) -> None:
        layout = lay_out(self.store)
        self.show_range(self.store.timeline.left, layout.height, self.store.timeline.right, 0)
        for sheet, painter in ((self.still, draw.draw_frame), (self.moving, draw.draw_jump)):
            sketch = Sketch()
            painter(sketch, layout, self.store)
            sheet.show(sketch)
