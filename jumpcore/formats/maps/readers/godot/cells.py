"""Tile layers, as parts that hold the cells which collide alike."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from jumpcore.errors import InputError
from jumpcore.formats.godot.geometry import Floats, global_transform, placed
from jumpcore.formats.godot.tile_sets import TilePolygon, TileSet
from jumpcore.formats.godot.tiles import TileLayer
from jumpcore.formats.maps.layers import Integers, MapObject, PaintedCells, Part
from jumpcore.formats.maps.meanings.meaning import MOVES, SURFACE, Meaning
from jumpcore.formats.maps.meanings.words import of_name
from jumpcore.formats.maps.readers.godot.areas import SOLID_KILLS, TouchEffects
from jumpcore.formats.maps.readers.godot.bodies import ROAMS, SIDEWAYS, SOLID_LATER, STAYS_SOLID, faces_up, polygon
from jumpcore.formats.maps.readers.godot.stage import Stage
from jumpcore.formats.maps.shapes import Box, Outline, around, middle_of_top
from jumpcore.limits import MAX_MAP_PIECES
from jumpcore.model.levels.source import ZONE_ROLES

_SHAPES = {1: "isometric", 2: "half-offset", 3: "hexagonal"}
_ONLY_NAMED = "these have no collision, so they are left out, but their names suggest hazards or ladders: {}"
_OFF = Meaning("collision switched off", "ignore"), None
_Key = tuple[Meaning, str | None, tuple[Outline, ...]]
"""What cells mean, any doubt about that, and their shapes about the cell's centre, as they lie in the level."""


def add_tiles(stage: Stage, touches: TouchEffects, layer: TileLayer, edges: Box) -> None:
    node, resource = layer.node, layer.tile_set
    if resource is None or not layer.tiles:
        return
    stage.found.spend(layer.count)
    is_on = layer.enabled and bool(node.get("collision_enabled", True))
    grid = int(resource.number("tile_shape", 0))  # Only a square grid is read, but one that is only art needs no word.
    if resource.unread or (grid and layer.has_physics):
        if is_on:
            stage.unread[resource.unread or f"its tile set is {_SHAPES.get(grid, 'not square')}"].append(node)
        return
    tiles, matrix = TileSet(resource), global_transform(node)
    if tiles.old_ids and is_on:  # Godot converts it as it loads, and its versions do not all do that alike.
        stage.unread["a tile set is in Godot 3's format"].append(node)
    groups: dict[_Key, list[tuple[Integers, Integers]]] = defaultdict(list)
    for tile, columns, rows in layer.tiles:
        if (source := tiles.source(tile)) and source.unread:
            stage.unread[source.unread].append(node)
        if source and source.type == "TileSetScenesCollectionSource":
            continue
        labels, shapes = tiles.labels(tile), defaultdict[tuple[Meaning, str | None], list[Outline]](list)
        for it in tiles.polygons(tile):
            if outline := polygon(it.points @ matrix[:2, :2].T):
                shapes[_meaning(stage, touches, layer, it, labels, faces_up(matrix)) if is_on else _OFF].append(outline)
        for (meaning, doubt), outlines in (shapes or {_without_collision(layer, labels): []}).items():
            groups[meaning, doubt, tuple(outlines)].append((columns, rows))
    name = "/".join(filter(None, (node.path if node.parent else node.name, layer.name)))
    for (meaning, doubt, shapes_of_cell), places in groups.items():
        cells = np.concatenate([np.stack(it, axis=1) for it in places])
        if meaning.behaviour == MOVES and meaning.role != "ignore":
            outlines = [it for thing in _as_objects(layer, matrix, cells, shapes_of_cell) for it in thing.shapes]
            bounds = around(it.bounds for it in outlines)
            if (track := stage.motions.track(node, bounds)) is None and meaning.role != "hazard":
                track, doubt = edges, ROAMS
            whole = MapObject("", stage.name(node), middle_of_top(bounds), tuple(outlines), track)
            stage.part(name, "tiles", meaning, doubt).objects.append(whole)
        else:
            _paint(stage.part(name, "tiles", meaning, doubt), layer, matrix, cells, shapes_of_cell)


def _meaning(
    stage: Stage, touches: TouchEffects, layer: TileLayer, shape: TilePolygon, labels: list[str], is_upright: bool
) -> tuple[Meaning, str | None]:
    effect = touches.by_names([*labels, layer.name or layer.node.name], shape.layer)
    behaviour = stage.motions.behaviour(layer.node) or (SURFACE if shape.carries else None)
    if not shape.layer & stage.mask:
        label = stage.layer_names(shape.layer) or "tiles"
        role, doubt = effect[:2] if effect.role in ("hazard", "ladder") else ("ignore", None)
        role = effect.role if effect.role in ZONE_ROLES else role
        remark: str | None = "not in the player's mask"
        if shape.layer & stage.later_mask:
            role, remark = "unmodelled", SOLID_LATER
    elif touches.is_feared((*labels, layer.name or layer.node.name, *layer.node.groups)):
        role, label, doubt, remark = "hazard", "deadly tiles", SOLID_KILLS, behaviour
    else:
        role, label = ("one_way", "one-way tiles") if shape.one_way else ("solid", "solid tiles")
        doubt, remark = STAYS_SOLID if effect.role == "hazard" else None, "conveyor" if shape.carries else behaviour
        if shape.one_way and not is_upright:
            role, remark = "unmodelled", SIDEWAYS
    label = ", ".join([label, *labels])
    return Meaning(f"{label} ({remark})" if remark else label, role, True, behaviour), doubt


def _without_collision(layer: TileLayer, labels: list[str]) -> tuple[Meaning, str | None]:
    """A script can only tell such a tile by its custom data or by its layer."""
    label = ", ".join(["no collision", *labels])
    named = [of_name(name).role for name in (*labels, layer.name or layer.node.name)]
    if layer.enabled and (zone := next((role for role in named[:-1] if role in ZONE_ROLES), None)):
        return Meaning(label, zone), None
    return Meaning(label, "ignore"), _ONLY_NAMED if layer.enabled and {"hazard", "ladder"} & set(named) else None


def _paint(part: Part, layer: TileLayer, matrix: Floats, cells: Integers, shapes: tuple[Outline, ...]) -> None:
    """Cells that stay in level rows and columns can be merged later. Those of a tilted layer are objects."""
    steps = matrix[:2, :2] * layer.cell_size
    size = np.abs(steps).sum(axis=1)
    if not size.all():
        return
    if np.count_nonzero(steps) == 2:
        turn = np.sign(steps).astype(np.int64)
        columns, rows = (cells @ turn.T + np.minimum(turn.sum(axis=1), 0)).T
        order, (width, height), (left, top) = np.lexsort((columns, rows)), size.tolist(), matrix[:2, 2].tolist()
        from_corner = tuple(it.shifted((width / 2, height / 2)) for it in shapes) or None
        part.cells.append(PaintedCells(columns[order], rows[order], (width, height), (left, top), from_corner))
    elif shapes:
        part.objects += _as_objects(layer, matrix, cells, shapes)


def _as_objects(layer: TileLayer, matrix: Floats, cells: Integers, shapes: tuple[Outline, ...]) -> Iterator[MapObject]:
    if layer.count > MAX_MAP_PIECES:
        raise InputError(f"a tilted or moving tile layer has more than the limit of {MAX_MAP_PIECES:,} cells")
    centres = placed(matrix, (cells + 0.5) * layer.cell_size).tolist()
    for (column, row), (x, y) in zip(cells.tolist(), centres, strict=True):
        outlines = tuple(it.shifted((x, y)) for it in shapes)
        yield MapObject("", f"{layer.name or layer.node.name} c{column}r{row}", (x, y), outlines)
