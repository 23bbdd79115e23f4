"""Which of a map's layers hold its walls."""

import numpy as np

from jumpcore.formats.maps.layers import PLAIN_LABELS, Integers, Layer, Map
from jumpcore.formats.maps.meanings.words import is_bare_platform

ONE_WAYS = ("one_way", "no_drop")
WALLS = ("solid", *ONE_WAYS)
PIECE_ROLES = (*WALLS, "hazard", "ladder")
"""The roles that make a solid."""
_NEARLY_ALL = 0.9


def _candidates(layers: list[Layer]) -> tuple[list[Layer], list[Layer]]:
    """The layers that could hold the walls, and those that could although their names say that they are art."""
    layers = [it for it in layers if any(part.has_extent for part in it.parts.values())]
    free = [it for it in layers if it.meaning.role in (None, "solid") and it.kind != "auto"]
    return free, [it for it in layers if it.meaning.role == "ignore" and not it.meaning.firm and it.kind != "auto"]


def marked_walls(layers: list[Layer]) -> list[Layer] | None:
    """The layers with the best evidence of being walls, or None if there is no evidence."""
    free, art = _candidates(layers)
    for group in (
        [layer for layer in free if layer.meaning.firm],
        [layer for layer in free if layer.kind == "values" and (layer.meaning.role or _names_walls(layer))],
        [layer for layer in free if layer.kind == "tiles" and has_flags(layer)],
        [layer for layer in free if layer.meaning.role or _is_shaped(layer) or _names_walls(layer)],
        [layer for layer in art if layer.kind == "tiles" and has_flags(layer)],
        [layer for layer in layers if layer.kind == "auto" and has_flags(layer)],
    ):
        if group:
            return group
    return [] if any(has_flags(layer) for layer in free) else None


def likeliest_walls(layers: list[Layer], found: Map) -> list[str]:
    """One layer, if there is any. A layer that fills the map is a background, and named objects are not walls."""
    free, art = _candidates(layers)
    area = sum(level.size[0] * level.size[1] for level in found.levels if level.size)

    def rank(layer: Layer) -> tuple[object, ...]:
        parts = [part for part in layer.parts.values() if part.meaning.role in (None, *WALLS)]
        count = sum(part.count for part in parts)
        covered = sum(len(it.rows) * it.size[0] * it.size[1] for part in layer.parts.values() for it in part.cells)
        plain = layer.kind != "objects" or any(part.meaning.label in PLAIN_LABELS for part in parts)
        kind = layer.kind == "values", layer.kind == "tiles"
        background = 0 < _NEARLY_ALL * area < covered
        return count > 0, not background, plain, layer.meaning.role != "ignore", kind, layer.hidden, count

    return [layer.name for layer in sorted(free + art, key=rank, reverse=True)[:1]]


def holds_one_ways(layer: Layer, walls: list[Layer], found: Map) -> bool:
    """Whether a layer called "Platforms" is thin ledges beside other walls, and not the walls or a picture of them."""
    others = {it.name: it.kind for it in walls if not is_bare_platform(it.meaning.label)}
    if not (others and layer.parts and is_bare_platform(layer.meaning.label)) or has_flags(layer):
        return False
    if layer.kind == "objects":
        boxes = [it.bounds for part in layer.parts.values() for it in part.objects]
        return all(bottom - top <= found.tile for _, top, _, bottom in boxes)
    if set(others.values()) == {"objects"}:
        return False
    count = thick = covered = 0
    for level in found.levels:
        own = _cell_codes([it for it in level.layers if it.name == layer.name])
        count, thick = count + len(own), thick + int(np.isin(own + 1, own).sum())
        covered += int(np.isin(own, _cell_codes([it for it in level.layers if it.name in others])).sum())
    return 4 * thick < count and 2 * covered < count


def _cell_codes(layers: list[Layer]) -> Integers:
    """A number for each painted cell. The cell below has the next number."""
    codes = [(it.columns << 32) + it.rows for layer in layers for part in layer.parts.values() for it in part.cells]
    return np.concatenate([np.zeros(0, np.int64), *codes])


def has_flags(layer: Layer) -> bool:
    """Whether any of its tiles or objects is marked as colliding."""
    return any(part.meaning.is_collision for part in layer.parts.values())


def _names_walls(layer: Layer) -> bool:
    return layer.kind != "objects" and any(part.meaning.role == "solid" for part in layer.parts.values())


def _is_shaped(layer: Layer) -> bool:
    """Whether most of its tiles have shapes. Slopes do not count, since they need one where a block does not."""
    parts = [part for value, part in layer.parts.items() if value != "slope"]
    return 2 * sum(part.shaped for part in parts) > sum(part.count for part in parts)


def marks_its_walls(layer: Layer) -> bool:
    """Whether its walls have a property or a shape. If so, a tile with neither is decoration."""
    return not layer.meaning.firm and (has_flags(layer) or _is_shaped(layer))
