"""A review's pictures, as SVG: a jump before and after, and the hops that have changed in a level."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from jumpcore.design.measure.metrics import Metrics
from jumpcore.formats.escaping import for_markup
from jumpcore.formats.sheet.picture import FONTS
from jumpcore.formats.theme import Theme
from jumpcore.model import Level, Solid

XY = tuple[float, float]
# In pixels.
_WIDTH, _ARCS_HEIGHT, _LEVEL_HEIGHT, _MARGIN, _KEY, _BADGE = 720, 190, 360, 16, 26, 9
_MOST_POINTS = 120
_DASHES = {"lost": "7 5", "gained": "none", "harder": "10 4 2 4", "unproven": "2 5", "before": "7 5", "after": "none"}


class Stroke(NamedTuple):
    """A line in a picture. Its `kind` is a change's, or "before" or "after"."""

    kind: str
    points: Sequence[XY]


class _Frame(NamedTuple):
    """What a picture shows, with the same scale on both axes."""

    left: float
    top: float
    scale: float
    height: int

    def pixel(self, point: XY) -> XY:
        return round((point[0] - self.left) * self.scale, 1), round((self.top - point[1]) * self.scale + _KEY, 1)

    def points(self, points: Sequence[XY]) -> str:
        return " ".join(f"{x},{y}" for x, y in map(self.pixel, points))

    def shows(self, solid: Solid) -> bool:
        left, bottom, right, top = solid.bounds
        (x0, y0), (x1, y1) = self.pixel((left, top)), self.pixel((right, bottom))
        return x1 > 0 and x0 < _WIDTH and y1 > 0 and y0 < self.height


def arcs_svg(name: str, old: Metrics, new: Metrics, theme: Theme) -> str:
    """Both flights from one take-off, with a dot every tenth of a second to show their pace."""
    sides = {"before": old.flight, "after": new.flight}
    strokes = [Stroke(kind, [sample.position[:2] for sample in flight.samples]) for kind, flight in sides.items()]
    frame = _framing([point for stroke in strokes for point in stroke.points], 0, _ARCS_HEIGHT)
    ground = frame.pixel((0, 0))[1]
    parts = [f'<path d="M0 {ground}H{_WIDTH}" stroke="{theme.surface}"/>', *(_line(it, frame, theme) for it in strokes)]
    for kind, flight in sides.items():
        times = [tenth / 10 for tenth in range(1, min(_MOST_POINTS, int(flight.end.time * 10) + 1))]
        for x, y in (frame.pixel(flight.position_at(time)[:2]) for time in times):
            parts.append(f'<circle cx="{x}" cy="{y}" r="3" fill="{_colour(kind, theme)}"/>')
    return _svg(f"{name}, before and after", frame, parts, sides, theme, "A dot is a tenth of a second")


def level_svg(level: Level, strokes: Sequence[Stroke], body: float, theme: Theme) -> str:
    """The part of the level that the strokes are in. They are numbered from 1. `body` is the character's height."""
    frame = _framing([point for stroke in strokes for point in stroke.points], 2 * body, _LEVEL_HEIGHT)
    parts = [_solid(solid, frame, theme) for solid in level.solids if frame.shows(solid)]
    x, y = frame.pixel((level.spawn.x, level.spawn.y))
    note = "The flag is the spawn" * (0 < x < _WIDTH and _KEY < y < frame.height)
    parts.append(f'<path d="M{x} {y}v-22l12 5l-12 5" fill="{theme.accepted}" stroke="{theme.accepted}"/>')
    parts += [_line(stroke, frame, theme) for stroke in strokes if stroke.points]
    taken: list[XY] = []
    for number, stroke in (it for it in enumerate(strokes, 1) if it[1].points):
        taken.append(_free_place(list(map(frame.pixel, stroke.points)), taken))
        x, y = taken[-1]
        parts.append(f'<circle cx="{x}" cy="{y}" r="{_BADGE}" fill="{_colour(stroke.kind, theme)}"/>')
        parts.append(f'<text x="{x}" y="{y + 4}" text-anchor="middle" fill="{theme.canvas}">{number}</text>')
    kinds = dict.fromkeys(stroke.kind for stroke in strokes)
    return _svg(f"Changes in {level.name}", frame, parts, kinds, theme, note)


def _framing(points: Sequence[XY], around: float, most_height: int) -> _Frame:
    xs, ys = zip(*points, strict=True)
    wide, high = (max(values) - min(values) + 2 * around or 1.0 for values in (xs, ys))
    scale = min((_WIDTH - 2 * _MARGIN) / wide, (most_height - _KEY - 2 * _MARGIN) / high)
    left, top = (min(xs) + max(xs) - _WIDTH / scale) / 2, max(ys) + around + _MARGIN / scale
    return _Frame(left, top, scale, round(high * scale) + _KEY + 2 * _MARGIN)


def _free_place(pixels: Sequence[XY], taken: Sequence[XY]) -> XY:
    """Where a line's number goes: as near its middle as is clear of the other numbers, or else above it."""
    order = sorted(range(len(pixels)), key=lambda index: abs(2 * index + 1 - len(pixels)))
    x, y = pixels[order[0]]
    places = [*(pixels[index] for index in order), *((x, y - 2 * _BADGE * n) for n in range(1, len(taken) + 2))]
    clear = (at for at in places if all(max(abs(at[0] - x), abs(at[1] - y)) >= 2 * _BADGE for x, y in taken))
    return next(clear, (x, y))


def _colour(kind: str, theme: Theme) -> str:
    colours = {"lost": theme.danger, "gained": theme.accent, "before": theme.muted, "after": theme.accent}
    return colours.get(kind, theme.warning)


def _pen(kind: str, theme: Theme) -> str:
    return f'fill="none" stroke="{_colour(kind, theme)}" stroke-width="2" stroke-dasharray="{_DASHES[kind]}"'


def _line(stroke: Stroke, frame: _Frame, theme: Theme) -> str:
    points = [*stroke.points[: -1 : len(stroke.points) // _MOST_POINTS + 1], stroke.points[-1]]
    return f'<polyline points="{frame.points(points)}" {_pen(stroke.kind, theme)}/>'


def _solid(solid: Solid, frame: _Frame, theme: Theme) -> str:
    if solid.is_line:
        return f'<polyline points="{frame.points(solid.outline)}" fill="none" stroke="{theme.surface}"/>'
    colour = {"hazard": theme.danger, "ladder": theme.fixture}.get(solid.kind, theme.solid)
    faint = ' opacity="0.5"' * (solid.kind != "solid")
    return (
        f'<polygon points="{frame.points(solid.outline)}" fill="{colour}" stroke="{colour}" stroke-width=".5"{faint}/>'
    )


def _svg(title: str, frame: _Frame, parts: Sequence[str], kinds: Iterable[str], theme: Theme, note: str) -> str:
    """The key lies along the top."""
    key = [f'<rect width="{_WIDTH}" height="{_KEY}" fill="{theme.canvas}"/>']
    for index, kind in enumerate(kinds):
        x = _MARGIN + 110 * index
        key += [f'<path d="M{x} 15h28" {_pen(kind, theme)}/>', f'<text x="{x + 34}" y="19">{kind}</text>']
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{_WIDTH}" height="{frame.height}" '
            f'viewBox="0 0 {_WIDTH} {frame.height}" font-family="{FONTS}" font-size="12" fill="{theme.text}">',
            f"<title>{for_markup(title)}</title>",
            f'<rect width="{_WIDTH}" height="{frame.height}" fill="{theme.canvas}"/>',
            *parts,
            *key,
            f'<text x="{_WIDTH - _MARGIN}" y="19" text-anchor="end" fill="{theme.muted}">{note}</text>',
            "</svg>\n",
        ]
    )
