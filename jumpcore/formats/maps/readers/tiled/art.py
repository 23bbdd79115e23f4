"""A Tiled map's art. Tiles are placed by the same rule as their collision shapes."""

import re

import numpy as np
from attrs import Factory, define

from jumpcore.errors import InputError, quote
from jumpcore.formats.maps.art import WHITE, Art, Colour, Stamp, StampedCells, tinted
from jumpcore.formats.maps.files import beside
from jumpcore.formats.maps.layers import Integers
from jumpcore.formats.maps.readers.data import Data, flag, number, text
from jumpcore.formats.maps.readers.tiled.objects import placing
from jumpcore.formats.maps.readers.tiled.tilesets import Tile, Tileset
from jumpcore.formats.maps.shapes import XY, Outline


@define
class TiledLayer:
    """What the reader has found in a layer. Each tile comes with its tileset, and its id with the flags."""

    lineage: tuple[Data, ...]  # Its groups, and then the layer itself.
    origin: XY
    cells: list[tuple[Tileset, Tile, int, Integers, Integers]] = Factory(list)
    objects: list[tuple[Tileset, Tile, int, Data]] = Factory(list)


def draw_tiled(data: Data, path: str, layers: list[TiledLayer], art: Art) -> None:
    cell, direction = (number(data, "tilewidth"), number(data, "tileheight")), text(data, "renderorder")
    across, down = -1 if "left" in direction else 1, -1 if "up" in direction else 1
    for layer in layers:
        own, (left, top), colour = layer.lineage[-1], layer.origin, tinted(*map(_colour, layer.lineage))
        if text(own, "image") and (image := art.image(beside(path, text(own, "image")))):
            art.put(Stamp(image, (0, 0, 1, 1), colour=colour, in_shares=True, transparent=_transparent(own)), left, top)
        groups = []
        for tileset, tile, gid, columns, rows in layer.cells:
            if stamp := _stamp(art, tileset, tile, colour):
                corners, _ = tileset.drawn_in(tile, gid, tileset.box_in_cell(tile, gid, cell))
                stamp, (x, y) = _fitted(stamp, corners)
                groups.append(StampedCells(stamp, (left + x, top + y), columns, rows))
        art.paint(groups, np.diag(cell), lambda columns, rows: (columns * across, rows * down))
        by_height = text(own, "draworder") != "index"
        for tileset, tile, gid, item in sorted(layer.objects, key=lambda it: number(it[3], "y", 0) * by_height):
            if flag(item, "visible", True) and (stamp := _stamp(art, tileset, tile, tinted(colour, _colour(item)))):
                corners, _ = tileset.drawn_in(tile, gid, tileset.box_of_object(tile, gid, item))
                stamp, place = _fitted(stamp, corners.moved(placing(item, layer.origin)))
                art.put(stamp, *place)


def _fitted(stamp: Stamp, corners: Outline) -> tuple[Stamp, XY]:
    (x, y), right, _, below = corners.points
    width, height = stamp.area[2:]
    axes = (right[0] - x) / width, (right[1] - y) / width, (below[0] - x) / height, (below[1] - y) / height
    return stamp._replace(axes=tuple(round(it, 6) for it in axes)), (x, y)


def _stamp(art: Art, tileset: Tileset, tile: Tile, colour: Colour) -> Stamp | None:
    if not tile.image:
        art.leave_out("Tiles that name no image file", tileset.name)
        return None
    if (image := art.image(beside(tileset.path, tile.image))) is None:
        return None
    if text(holder := tileset.entry(tile.index), "image"):
        left, top = number(holder, "x", 0), number(holder, "y", 0)
    else:
        holder, (width, height) = tileset.data, tileset.size
        margin, spacing = number(holder, "margin", 0), number(holder, "spacing", 0)
        fitting = (number(holder, "imagewidth", 0) - margin + spacing) // max(width + spacing, 1)
        if (columns := number(holder, "columns", 0) or fitting) < 1:
            art.leave_out("Tilesets that give neither their columns nor their image's width", tileset.name)
            return None
        row, column = divmod(tile.index, columns)
        left, top = margin + column * (width + spacing), margin + row * (height + spacing)
    return Stamp(image, (left, top, *tile.size), colour=colour, transparent=_transparent(holder))


def _transparent(data: Data) -> str:
    return text(data, "transparentcolor")[-6:].lower()


def _colour(data: Data) -> Colour:
    """Tiled writes a tint as #RRGGBB or #AARRGGBB."""
    tint = WHITE
    if written := text(data, "tintcolor"):
        if not re.fullmatch(r"#?([0-9a-fA-F]{2}){3,4}", written):
            raise InputError(f"the tint {quote(written)} is not a colour")
        alpha, *channels = bytes.fromhex(written.lstrip("#").rjust(8, "f"))
        tint = tuple(it / 255 for it in (*channels, alpha))
    return tinted(tint, (1, 1, 1, number(data, "opacity", 1)))
