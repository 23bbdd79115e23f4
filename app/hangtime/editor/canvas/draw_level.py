"""Draw a level's solids, from the side and from the top."""

from collections.abc import Iterable
from itertools import product

from hangtime.editor.canvas.items import can_widen
from hangtime.editor.canvas.lens import Lens
from hangtime.editor.common.camera import XY, Camera
from hangtime.editor.common.sketch import Sketch, shorten
from jumpcore import Solid
from jumpcore.formats.theme import Theme
from jumpcore.model.level import Bounds
from jumpcore.model.source import Unmodelled
from jumpcore.motion.upright import Upright

_DOWN = Upright()
_FACES = ((0, -1), (1, 0), (0, 1), (-1, 0))  # The way that each edge of a box's outline faces.
_COILS = 8
_THIN = 30  # A wall this many times as high as wide gets an outline, since its fill may be narrower than a pixel.


def draw_solids(sketch: Sketch, solids: Iterable[Solid], theme: Theme, upright: Upright = _DOWN) -> None:
    """Kinds differ by pattern as well as by colour. A box has a line along the edge that can be stood on."""
    hatches = _hatches(theme)
    edge = max(range(4), key=lambda n: _FACES[n][0] * upright.up[0] + _FACES[n][1] * upright.up[1])
    for solid in solids:
        alpha, dash = (0.35, "dashed") if solid.kind == "one_way" else (1.0, "solid")
        if solid.kind in hatches:
            sketch.hatch(solid.outline, *hatches[solid.kind])
            continue
        if solid.points is None:
            left, bottom, right, top = solid.bounds
            sketch.box(solid.bounds, theme.solid, alpha)
            if (right - left) * _THIN < top - bottom:
                sketch.line((*solid.outline, solid.outline[0]), theme.surface, 1.5)
            sketch.line((solid.outline[edge], solid.outline[(edge + 1) % 4]), theme.surface, 2, dash=dash)
        elif solid.is_line:
            sketch.line(solid.points, theme.surface, 2, dash=dash)
        else:
            sketch.area(solid.points, theme.solid, alpha, theme.surface)
        if solid.spring:
            _draw_spring(sketch, solid, theme, upright)


def draw_through(sketch: Sketch, solids: tuple[Solid, ...], theme: Theme, lens: Lens, camera: Camera) -> None:
    if not lens.top:
        draw_solids(sketch, solids, theme, lens.upright)
        return
    for solid in (solids[index] for index in lens.stacked(solids)):
        left, near, right, far = bounds = _seen(lens.bounds(solid), camera)
        if solid.kind in ("hazard", "ladder"):
            sketch.hatch(_corners(bounds), *_hatches(theme)[solid.kind])
            continue
        faint = solid.depth is None or solid.kind == "one_way"
        sketch.area(_corners(bounds), theme.solid, 0.4 if faint else 1, theme.surface)
        if solid.spring:
            middle, size = (near + far) / 2, min(far - near, right - left) / 4
            sketch.line(_zigzag(left, right, middle - size, middle + size), theme.spring, 2)


def draw_unmodelled(sketch: Sketch, things: Iterable[Unmodelled], theme: Theme) -> None:
    """The area of each, faint and with a dotted edge, so that it is not taken for a solid."""
    for area in filter(None, (thing.area for thing in things)):
        corners = _corners(bounds := (area.x, area.y, area.x + area.width, area.y + area.height))
        sketch.box(bounds, theme.warning, 0.08)
        sketch.line([*corners, corners[0]], theme.warning, 1, dash="dotted")


def draw_selected_solid(sketch: Sketch, solid: Solid, theme: Theme, lens: Lens, camera: Camera) -> None:
    draw_through(sketch, (solid,), theme, lens, camera)
    left, bottom, right, top = bounds = _seen(lens.bounds(solid), camera) if lens.top else solid.bounds
    sketch.line([*_corners(bounds), (left, bottom)], theme.accent, 1.5)
    middle = (left + right) / 2, (bottom + top) / 2
    for grip in product((left, middle[0], right) if can_widen(lens) else middle[:1], (bottom, middle[1], top)):
        if grip != middle:
            sketch.dot(grip, 7, theme.canvas, theme.accent, 1.5, "square")


def _hatches(theme: Theme) -> dict[str, tuple[str, str]]:
    return {"hazard": ("x", theme.danger), "ladder": ("-", theme.warning)}


def _draw_spring(sketch: Sketch, solid: Solid, theme: Theme, upright: Upright) -> None:
    """A plate on a coil, just under its top."""
    left, bottom, right, top = upright.solid(solid).bounds
    low = top - min(top - bottom or right - left, (right - left) / 4)
    for line, width in ((_zigzag(left, right, low, top), 1.5), ([(left, top), (right, top)], 3.5)):
        sketch.line([upright.outward((x, y, 0.0))[:2] for x, y in line], theme.spring, width)
    under = upright.outward(((left + right) / 2, low, 0.0))[:2]
    name = solid.spring if "spring" in (solid.spring or "") else f"spring: {solid.spring}"
    sketch.label(under, shorten(name or "", 160), theme.spring, (0, 12), "center")


def _zigzag(left: float, right: float, low: float, high: float) -> list[XY]:
    return [(left + (right - left) * n / _COILS, low if n % 2 else high) for n in range(_COILS + 1)]


def _seen(bounds: Bounds, camera: Camera) -> Bounds:
    """With no more of its depth than just fills the view."""
    (left, near, right, far), (_, bottom, _, top), margin = bounds, camera.bounds, 20 / camera.scale
    return left, min(far, max(near, bottom - margin)), right, max(near, min(far, top + margin))


def _corners(bounds: Bounds) -> list[XY]:
    left, bottom, right, top = bounds
    return [(left, bottom), (right, bottom), (right, top), (left, top)]
