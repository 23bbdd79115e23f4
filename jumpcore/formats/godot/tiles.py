"""The painted cells of `TileMapLayer` nodes, and of the older `TileMap`, which holds several layers."""

import base64
import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from jumpcore.errors import InputError, quote
from jumpcore.formats.godot.geometry import Floats
from jumpcore.formats.godot.objects import GodotObject, SceneNode
from jumpcore.formats.godot.syntax import Constructed
from jumpcore.formats.maps.layers import Integers, painted
from jumpcore.formats.maps.shapes import XY

FLIP_H, FLIP_V, TRANSPOSE = 4096, 8192, 16384
_CELL = np.dtype([("column", "<i2"), ("row", "<i2"), ("tile", "<i8")])
_NO_SOURCE = 0xFFFF


class AtlasTile(NamedTuple):
    """What a cell is painted with. In a collection of scenes, `alternative` is the scene's id."""

    source: int
    x: int
    y: int
    alternative: int
    flags: int
    """The sum of `FLIP_H`, `FLIP_V` and `TRANSPOSE`, as they apply."""

    @property
    def turn(self) -> Floats:
        """The flags as a matrix, about the cell's centre. The transpose comes first."""
        flips = np.diag([-1.0 if self.flags & flag else 1.0 for flag in (FLIP_H, FLIP_V)])
        return flips[:, ::-1] if self.flags & TRANSPOSE else flips


@frozen(eq=False)
class TileLayer:
    node: SceneNode
    prefix: str = ""
    """What its properties' names start with: "layer_0/" and so on in a `TileMap`."""
    name: str = ""
    """Its name in a `TileMap` that has several layers."""

    @property
    def enabled(self) -> bool:
        return bool(self.node.get(f"{self.prefix}enabled", True))

    @property
    def tile_set(self) -> GodotObject | None:
        return self.node.resource("tile_set")

    @property
    def cell_size(self) -> XY:
        width, height = self.tile_set.numbers("tile_size", 16, 16) if self.tile_set else (16, 16)
        return max(width, 1), max(height, 1)

    @property
    def has_physics(self) -> bool:
        return self.tile_set is not None and "physics_layer_0/collision_layer" in self.tile_set.properties

    @property
    def count(self) -> int:
        return sum(len(rows) for _, _, rows in self.tiles)

    @cached_property
    def tiles(self) -> list[tuple[AtlasTile, Integers, Integers]]:
        """Each tile that is used, with the columns and rows of its cells."""
        cells = self._cells()[::-1]  # Of two cells in one place, the later counts.
        cells = cells[np.unique(cells["row"].astype(np.int64) << 16 | cells["column"] & np.int64(0xFFFF), True)[1]]
        groups = painted(*(cells[key].astype(np.int64) for key in ("tile", "column", "row")))
        found = [(self._tile(value), columns, rows) for value, columns, rows in groups]
        return [it for it in found if it[0].source != _NO_SOURCE]

    def _cells(self) -> NDArray[np.void]:
        if self.node.type == "TileMap":
            key = f"{self.prefix}tile_data" if f"{self.prefix}tile_data" in self.node.properties else "tile_data"
            width = 3 if self.node.get("format", 2) else 2
            numbers = self.node.array(key if key != "tile_data" or self.prefix == "layer_0/" else "", width, 2**32)
            data = np.pad(numbers.astype(np.int64), ((0, 0), (0, 3 - width))).astype("<u4").tobytes()
        else:
            data = self._bytes("tile_map_data")[2:]  # The first two give the format, and there has only been one.
        if len(data) % _CELL.itemsize:
            raise InputError(f"the cells of {quote(self.node.path)} are damaged or cut short")
        return np.frombuffer(data, _CELL)

    def _bytes(self, key: str) -> bytes:
        if not isinstance(value := self.node.get(key), Constructed):
            return self.node.array(key, 1, 255).astype(np.uint8).tobytes()
        try:
            return base64.b64decode(value.arguments[0], validate=True)
        except (ValueError, TypeError, IndexError):
            raise InputError(f"the cells of {quote(self.node.path)} are damaged or cut short") from None

    def _tile(self, value: int) -> AtlasTile:
        source, x, y, last = (value >> shift & 0xFFFF for shift in (0, 16, 32, 48))
        if self.node.type == "TileMap" and self.node.get("format", 2) != 2:  # Godot 3 put the flags above the id.
            return AtlasTile(source, y, last, x >> 13, 0)
        return AtlasTile(source, x, y, last & FLIP_H - 1, last & FLIP_H + FLIP_V + TRANSPOSE)


def tile_layers(node: SceneNode) -> Iterator[TileLayer]:
    """The node's own layers, if it has any."""
    if node.type == "TileMapLayer":
        yield TileLayer(node)
    elif node.type == "TileMap":
        numbers = {0, *(int(match[1]) for key in node.properties if (match := re.match(r"layer_(\d{1,4})/", key)))}
        for number in sorted(numbers):
            name = str(node.get(f"layer_{number}/name") or f"layer {number}") if len(numbers) > 1 else ""
            yield TileLayer(node, f"layer_{number}/", name)
