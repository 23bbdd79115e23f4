"""Draw on a Bokeh figure through a few long-lived glyphs, sending only the layers that changed."""

from array import array
from base64 import b64encode
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, Literal

from bokeh.core.property.validation import validate
from bokeh.core.serialization import Serializable, Serializer
from bokeh.models import ColumnDataSource, MultiLine, Patches, Plot, Quad, Range1d, Scatter, Text
from bokeh.models.renderers.glyph_renderer import GlyphRenderer

from hangtime.editor.common.camera import XY

FONT = 'Inter, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif'
LETTER_WIDTH = 6.7  # Pixels, a little over the average at the size of labels.

# Each layer's glyph and columns, from the bottom up.
_LAYERS: dict[str, tuple[Any, tuple[str, ...], dict[str, Any]]] = {
    "boxes": (Quad, ("left", "bottom", "right", "top", "fill_color", "fill_alpha"), {"line_color": None}),
    "areas": (Patches, ("xs", "ys", "fill_color", "fill_alpha", "line_color", "line_width"), {"line_join": "round"}),
    # Bokeh makes a canvas for each row of a glyph that can be hatched, so hatching has a layer to itself.
    "hatched": (
        Patches,
        ("xs", "ys", "hatch_pattern", "hatch_color", "line_color"),
        {"hatch_alpha": 0.6, "hatch_scale": 10, "fill_color": None},
    ),
    "lines": (MultiLine, ("xs", "ys", "line_color", "line_width", "line_alpha", "line_dash"), {"line_join": "round"}),
    "dots": (Scatter, ("x", "y", "size", "marker", "fill_color", "line_color", "line_width"), {}),
    "labels": (
        Text,
        (
            "x",
            "y",
            "text",
            "text_color",
            "x_offset",
            "y_offset",
            "text_align",
            "text_font_style",
            "background_fill_color",
        ),
        {
            "text_font": {"value": FONT},
            "text_font_size": "12px",
            "text_baseline": "middle",
            "background_fill_alpha": 0.7,
        },
    ),
}
_ORDER: dict[str | None, int] = {layer: place for place, layer in enumerate(_LAYERS)}


class Sketch:
    """What to draw, as rows for each layer. Sizes and offsets are in pixels."""

    def __init__(self) -> None:
        self.rows: dict[str, list[tuple[Any, ...]]] = {layer: [] for layer in _LAYERS}

    def box(self, bounds: tuple[float, float, float, float], fill: str, alpha: float = 1) -> None:
        self.rows["boxes"].append((*bounds, fill, alpha))

    def area(
        self, points: Iterable[XY], fill: str, alpha: float = 1, edge: str | None = None, width: float = 1
    ) -> None:
        self.rows["areas"].append((*zip(*points, strict=True), fill, alpha, edge, width))

    def hatch(self, points: Iterable[XY], pattern: str, colour: str) -> None:
        self.rows["hatched"].append((*zip(*points, strict=True), pattern, colour, colour))

    def line(self, points: Iterable[XY], colour: str, width: float = 1, alpha: float = 1, dash: str = "solid") -> None:
        self.rows["lines"].append((*zip(*points, strict=True), colour, width, alpha, dash))

    def outline(
        self, points: Sequence[XY], colour: str, width: float = 1, alpha: float = 1, dash: str = "solid"
    ) -> None:
        self.line([*points, points[0]], colour, width, alpha, dash)

    def dot(
        self, at: XY, size: float, fill: str | None, edge: str | None = None, width: float = 2, marker: str = "circle"
    ) -> None:
        self.rows["dots"].append((*at, size, marker, fill, edge, width))

    def label(
        self,
        at: XY,
        text: str,
        colour: str,
        offset: XY = (0, 0),
        align: str = "left",
        bold: bool = False,
        plate: str | None = None,
    ) -> None:
        self.rows["labels"].append((*at, text, colour, *offset, align, "bold" if bold else "normal", plate))


class _Column(list[Any], Serializable):
    """Already plain JSON, which spares Bokeh a visit to each item."""

    def to_serializable(self, serializer: Serializer) -> Any:
        return self


class _Paths(_Column):
    """Sent as bytes, for `figures.js` to unpack. Writing out the digits would be much of the work of an edit."""

    def to_serializable(self, serializer: Serializer) -> Any:
        numbers = b64encode(array("d", [*chain(*self)])).decode()
        return {"type": "paths", "numbers": numbers, "lengths": [*map(len, self)]}


class GlyphLayer:
    """The glyphs that show one sketch. Bokeh repaints the "overlay" level without repainting what is beneath it.

    Sketches of one level are interleaved: each layer of a later one lies just over the same layer of an earlier one.
    """

    def __init__(
        self, plot: Plot, name: str, level: Literal["glyph", "overlay"], layers: Iterable[str] = _LAYERS
    ) -> None:
        self._sources = {}
        self._shown = Sketch().rows
        renderers = list(plot.renderers)
        for layer in layers:
            glyph, columns, fixed = _LAYERS[layer]
            source = ColumnDataSource(data={column: [] for column in columns}, name=f"{name} {layer}")
            drawn = glyph(**{column: {"field": column} for column in columns}, **fixed)
            renderers.append(GlyphRenderer(data_source=source, glyph=drawn, level=level, name=layer))
            self._sources[layer] = source
        plot.renderers = sorted(renderers, key=lambda renderer: _ORDER.get(renderer.name, 0))

    def show(self, sketch: Sketch) -> bool:
        """Send the layers that have changed, and return whether there were any."""
        changed = [layer for layer, rows in sketch.rows.items() if rows != self._shown[layer]]
        with validate(False):
            for layer in changed:
                names, rows = _LAYERS[layer][1], sketch.rows[layer]
                columns = zip(*rows, strict=True) if rows else [()] * len(names)
                self._sources[layer].data = {
                    name: (_Paths if name in ("xs", "ys") else _Column)(column)
                    for name, column in zip(names, columns, strict=True)
                }
        self._shown = sketch.rows
        return bool(changed)


def bare_plot(name: str) -> Plot:
    """A figure whose frame fills its element, so that a pointer's pixel is the frame's pixel."""
    return Plot(
        name=name, x_range=Range1d(), y_range=Range1d(), sizing_mode="stretch_both", min_border=0, margin=0,
        toolbar_location=None, outline_line_color=None, background_fill_color=None, border_fill_color=None,
        lod_threshold=None, context_menu=None,
    )  # fmt: skip


def shorten(text: str, pixels: float) -> str:
    """Text on one line that fits a width. One or two letters of it would say nothing, so then it is left out."""
    text, most = " ".join(text.split()), int(pixels / LETTER_WIDTH)
    return text if len(text) <= most else text[: most - 1].rstrip() + "…" if most > 3 else ""
