"""The level's figure."""

from collections.abc import Callable
from functools import partial

from bokeh.models import Grid, SingleIntervalTicker

from hangtime.editor.canvas.framing import settle_camera
from hangtime.editor.canvas.hooks import GLYPHS, PAINTERS
from hangtime.editor.canvas.items.kinds import all_kinds, kinds_in_mode
from hangtime.editor.canvas.labels import Labels
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.canvas.modes import is_over_art
from hangtime.editor.common.sketch import Sketch
from hangtime.editor.shell import FigureView, Store


class LevelCanvas(FigureView):
    slot = "canvas"
    hidden_in_play = True

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._ticker = SingleIntervalTicker(interval=1)
        self._grids = [Grid(dimension=axis, ticker=self._ticker) for axis in (0, 1)]
        for grid in self._grids:
            self.plot.add_layout(grid)
        self._glyphs = [kind(store, self.plot) for kind in store.contributions(GLYPHS)]
        self._backdrop: object = None
        self._framed: object = None

    def inputs(self) -> object:
        store = self.store
        settle_camera(store)
        own = [painter.inputs(store) for painter in store.contributions(PAINTERS) if painter.inputs]
        look = store.camera, store.theme, is_over_art(store)
        return store.now, look, store.playhead, store.in_gesture, store.background.finished, own

    def refresh(self) -> None:
        super().refresh()
        for glyphs in self._glyphs:
            glyphs.refresh()

    def draw_ahead(self, send: Callable[[], None]) -> None:
        for glyphs in self._glyphs:
            glyphs.draw_ahead(send)

    def draw(self) -> None:
        store, theme, camera = self.store, self.store.theme, self.store.camera
        over_art = is_over_art(store)
        if self._framed != (camera, theme, over_art):
            self._framed = camera, theme, over_art
            self.show_range(*camera.bounds)
            self._ticker.update(interval=camera.grid, num_minor_ticks=camera.divisions)
            for grid in self._grids:
                grid.update(grid_line_color=theme.grid, minor_grid_line_color=theme.grid)
                grid.update(grid_line_alpha=0.3 if over_art else 1, minor_grid_line_alpha=0 if over_art else 0.4)

        kinds = [kind(store) for kind in reversed(all_kinds(store))]
        things = [kind.still_things() for kind in kinds]
        # From the top, a solid with no depth is drawn to the edges of the view.
        if self._backdrop != (shown := (things, theme, over_art, lens_of(store), camera.top and camera)):
            self._backdrop, backdrop = shown, Sketch()
            for kind, own in zip(kinds, things, strict=True):
                kind.draw_things(backdrop, own)
            self.still.show(backdrop)

        sketch = Sketch()
        for kind in kinds:
            if item := kind.selected:
                kind.draw_selected(sketch, item)
        _paint(sketch, Labels(sketch, camera, theme.canvas), store)
        self.moving.show(sketch)


def _paint(sketch: Sketch, labels: Labels, store: Store) -> None:
    """Draw the mode's painters and items, layer by layer."""
    kinds = kinds_in_mode(store)
    for kind in kinds:
        kind.reserve(labels)
    painters = (painter for painter in store.contributions(PAINTERS) if painter.mode == store.camera.mode)
    steps = [(painter.layer, partial(painter.draw, sketch, labels, store)) for painter in painters]
    steps += [(kind.layer, partial(kind.draw, sketch, labels)) for kind in kinds]
    for _, draw in sorted(steps, key=lambda step: step[0]):
        draw()
