"""A level's backdrop: on the canvas, and in the dialog that sets its scale."""

from bokeh.models import ColumnDataSource, ImageURL, Plot
from bokeh.models.renderers.glyph_renderer import GlyphRenderer

from hangtime.editor.canvas.hooks import CanvasGlyphs
from hangtime.editor.common.typed_numbers import show
from hangtime.editor.features.backdrop.description import BackdropPart, TracingData
from hangtime.editor.features.backdrop.tracing import BackdropState, Pictures
from hangtime.editor.shell import Store
from jumpcore.design.numbers import figure

_COLUMNS = ("url", "x", "y", "w", "h")


class BackdropGlyphs(CanvasGlyphs):
    """The picture lies under the grid, and is faint so that what is traced stands out. The Top view has none."""

    def __init__(self, store: Store, plot: Plot) -> None:
        self._store = store
        self._shown: object = None
        self._source = ColumnDataSource(data={column: [] for column in _COLUMNS}, name="backdrop")
        glyph = ImageURL(url="url", x="x", y="y", w="w", h="h", global_alpha=0.6)
        plot.renderers += [GlyphRenderer(data_source=self._source, glyph=glyph, level="image")]

    def refresh(self) -> None:
        backdrop, row = self._store.level.backdrop, None
        if backdrop and not self._store.camera.top and (url := self._store.state(Pictures).urls.get(backdrop.key)):
            row = url, backdrop.x, backdrop.y + backdrop.height, backdrop.width, backdrop.height
        if row != self._shown:
            self._shown = row
            self._source.data = {column: [row[index]] if row else [] for index, column in enumerate(_COLUMNS)}


def describe_backdrop(store: Store) -> TracingData:
    tracing = store.state(BackdropState).tracing
    assert tracing is not None
    units, scale = store.project.units, tracing.scale
    if scale:
        step = f"The picture is {figure(tracing.size[0] * scale)} by {figure(tracing.size[1] * scale)} {units}."
    elif tracing.points:
        step = "Click a second point, a known distance away: some tiles along, or the top of the character."
    elif tracing.former:
        step = "Click a point that is to stay where it is."
    else:
        step = "Click a point on the ground. The character will stand there."
    return {
        "title": f"Trace {tracing.name}",
        "url": store.state(Pictures).urls[tracing.key],
        "size": tracing.size,
        "points": tracing.points,
        "distance": show(tracing.distance),
        "units": units,
        "step": step,
        "ready": scale is not None,
        "level": None if tracing.former else store.level.name,
        "asNewLevel": tracing.as_new_level,
    }


def describe_library_row(store: Store) -> BackdropPart:
    backdrop, pictures = store.level.backdrop, store.state(Pictures).urls
    if backdrop is None:
        return {"backdrop": None}
    state = "unknown" if backdrop.key not in pictures else "here" if pictures[backdrop.key] else "missing"
    return {"backdrop": {"name": backdrop.name, "key": backdrop.key, "state": state}}
