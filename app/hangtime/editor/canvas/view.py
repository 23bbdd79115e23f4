"""The two Bokeh figures. What a drag changes is on an overlay, so the rest is not repainted for it."""

from typing import Any

import panel as pn
from bokeh.models import Grid, SingleIntervalTicker

from hangtime.editor import preview
from hangtime.editor.canvas import items
from hangtime.editor.canvas.draw_fixtures import draw_fixtures, draw_selected_fixture
from hangtime.editor.canvas.draw_level import draw_selected_solid, draw_through, draw_unmodelled
from hangtime.editor.canvas.framing import settle_camera
from hangtime.editor.canvas.grips import grips
from hangtime.editor.canvas.labels import Labels
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.canvas.painters import PAINTERS
from hangtime.editor.common.sketch import Sheet, Sketch, bare_plot
from hangtime.editor.features.backdrop.view import Picture, picture_of
from hangtime.editor.features.timeline import draw
from hangtime.editor.features.timeline.conversions import last_conversion
from hangtime.editor.features.timeline.layout import lay_out
from hangtime.editor.shell.store import Store
from hangtime.editor.shell.views import View
from jumpcore.model.paths import without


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

        sketch, item, lens = Sketch(), items.selected(store), lens_of(store)
        solids, fixtures = store.level.solids, store.level.fixtures
        if item and item[0] == "solid":
            draw_selected_solid(sketch, solids[item[1]], theme, lens, camera)
            solids = without(solids, item[1])
        elif item and item[0] in ("fixture", "point"):
            draw_selected_fixture(sketch, fixtures[item[1]], item, theme, lens)
            fixtures = without(fixtures, item[1])
        # From the top, a solid with no depth is drawn to the edges of the view.
        if self._backdrop != (shown := (solids, fixtures, store.level.unmodelled, theme, lens, lens.top and camera)):
            self._backdrop = shown
            backdrop = Sketch()
            draw_through(backdrop, solids, theme, lens, camera)
            draw_unmodelled(backdrop, () if lens.top else store.level.unmodelled, theme)
            draw_fixtures(backdrop, fixtures, theme, lens)
            self.still.show(backdrop)

        labels = Labels(sketch, camera, theme.canvas)
        for at in grips(self.store).values():
            labels.avoid(at)
        for paint in PAINTERS[camera.mode]:
            paint(sketch, labels, self.store)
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
        for sheet, paint in ((self.still, draw.draw_frame), (self.moving, draw.draw_jump)):
            sketch = Sketch()
            paint(sketch, layout, self.store)
            sheet.show(sketch)
