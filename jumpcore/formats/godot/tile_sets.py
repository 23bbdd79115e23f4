"""What a tile set says of each tile: its collision polygons, its custom data, or the scene that it stands for."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from jumpcore.errors import InputError
from jumpcore.formats.godot.geometry import Floats, from_columns, placed
from jumpcore.formats.godot.objects import Assigned, GodotObject, SceneNode
from jumpcore.formats.godot.syntax import Constructed
from jumpcore.formats.godot.tiles import FLIP_H, AtlasTile, TileLayer, tile_layers
from jumpcore.limits import MAX_MAP_NESTING, MAX_SCENE_NODES

TILE_HOLDER = "TileHolder2D"
"""The type of the node that puts a scene tile in its cell. Godot has no such node."""
_OF_TILE = re.compile(r"(\d+:\d+/\d+)/(.+)")
_POINTS = re.compile(r"(physics_layer_\d+)/polygon_\d+/points")


class TilePolygon(NamedTuple):
    points: Floats
    """Measured from the cell's centre, after the cell's flips."""
    layer: int
    one_way: bool
    carries: bool = False  # Whether it is a conveyor.


class TileSet:
    def __init__(self, resource: GodotObject) -> None:
        self.resource = resource
        self._keys: dict[int, dict[str, list[str]]] = {}
        self.old_ids = sorted(int(key[:-5]) for key in resource.properties if re.fullmatch(r"\d{1,9}/name", key))
        """The ids of its tiles, if it is in Godot 3's format."""

    def source(self, tile: AtlasTile) -> GodotObject | None:
        return self.resource.resource(f"sources/{tile.source}")

    def polygons(self, tile: AtlasTile) -> Iterator[TilePolygon]:
        if tile.source in self.old_ids:
            yield from self._old_polygons(tile)
        for source, start, key in self._properties(tile):
            if (match := _POINTS.fullmatch(key)) and len(points := source.array(start + key, 2)) > 2:
                layer = int(self.resource.number(f"{match[1]}/collision_layer", 0))
                one_way = bool(source.get(start + key.replace("points", "one_way")))
                speed = source.numbers(f"{start}{match[1]}/linear_velocity", 0, 0)
                yield TilePolygon(points @ tile.turn.T, layer, one_way, any(speed))

    def labels(self, tile: AtlasTile) -> list[str]:
        """The custom data that the tile has: a text itself, or else the name of its layer."""
        return [
            value if isinstance(value, str) else str(self.resource.get(f"custom_data_layer_{key[12:]}/name", key))
            for source, start, key in self._properties(tile)
            if key.startswith("custom_data_") and (value := source.get(start + key))
        ]

    def _properties(self, tile: AtlasTile) -> list[tuple[GodotObject, str, str]]:
        """For each of the tile's properties, its source and the two parts of its name."""
        if (source := self.source(tile)) is None:
            return []
        if tile.source not in self._keys:
            keys = self._keys[tile.source] = {}
            for match in filter(None, map(_OF_TILE.fullmatch, source.properties)):
                keys.setdefault(match[1], []).append(match[2])
        start = f"{tile.x}:{tile.y}/{tile.alternative}"
        return [(source, f"{start}/", key) for key in self._keys[tile.source].get(start, ())]

    def _old_polygons(self, tile: AtlasTile) -> Iterator[TilePolygon]:
        """As Godot 4 converts them: only convex shapes count, autotiles are lost, and the flips are alternatives."""
        old, number = self.resource, tile.source
        mode, shapes = old.number(f"{number}/tile_mode", 0), old.part(f"{number}/shapes")
        if mode == 1:
            return
        size = old.numbers(f"{number}/region", 0, 0, 0, 0)[2:]
        size = old.numbers(f"{number}/autotile/tile_size", 16, 16) if mode else size
        turn = tile._replace(flags=tile.alternative * FLIP_H).turn
        for entry in map(shapes.part, shapes.properties):
            shape, place = entry.resource("shape"), (tile.x, tile.y) if mode else (0, 0)
            if shape and shape.type == "ConvexPolygonShape2D" and entry.numbers("autotile_coord", 0, 0) == place:
                matrix = from_columns(entry.numbers("shape_transform", 1, 0, 0, 1, 0, 0))
                points = placed(matrix, shape.array("points", 2)) - np.divide(size, 2)
                yield TilePolygon(points @ turn.T, 1, bool(entry.get("one_way")))


def with_scene_tiles(tree: SceneNode) -> SceneNode:
    """The tree, to which the scenes that are painted as tiles have been added, each in a holder at its cell."""
    waiting, count = [(node, 0) for node in tree.walk()], 0
    while waiting:
        node, depth = waiting.pop()
        for layer in (it for it in tile_layers(node) if it.enabled and it.tile_set):
            if depth > MAX_MAP_NESTING:
                raise InputError(f"a scene is painted as a tile inside itself: {node.name}")
            for holder in _painted_scenes(layer):
                added = list(node.adopt(holder).walk())
                waiting += [(it, depth + 1) for it in added]
                if (count := count + len(added)) > MAX_SCENE_NODES:
                    raise InputError(f"its scene tiles have more than the limit of {MAX_SCENE_NODES:,} nodes")
    return tree


def _painted_scenes(layer: TileLayer) -> Iterator[SceneNode]:
    assert layer.tile_set is not None
    (width, height), tiles = layer.cell_size, TileSet(layer.tile_set)
    for tile, columns, rows in layer.tiles:
        source, key = tiles.source(tile), f"scenes/{tile.alternative}/scene"
        if source is None or (scene := source.resource(key)) is None or layer.tile_set.get("tile_shape"):
            continue
        path, (_, file, section) = source.path_of(key), source.properties[key]
        for column, row in zip(columns.tolist(), rows.tolist(), strict=True):
            place = Constructed("Transform2D", (*tile.turn.T.flat, (column + 0.5) * width, (row + 0.5) * height))
            holder = SceneNode(TILE_HOLDER, f"c{column}r{row}", {"transform": Assigned(place, file, section)})
            holder.adopt(file.project.scene(path) if path else SceneNode("", "tile", unread=scene.unread))
            yield holder
