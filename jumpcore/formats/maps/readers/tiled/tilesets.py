"""A Tiled tileset: what each tile says of itself, and its collision shapes."""

import re

from attrs import frozen

from jumpcore.errors import quote
from jumpcore.formats.maps.meanings.words import Properties, as_float, has_word, of_name, words_of
from jumpcore.formats.maps.names import as_name
from jumpcore.formats.maps.readers.data import Data, child, children, number, text
from jumpcore.formats.maps.readers.tiled.classes import TiledClasses, class_of
from jumpcore.formats.maps.readers.tiled.objects import outline_of, placing
from jumpcore.formats.maps.shapes import XY, Box, Outline

ID_BITS = 0x0FFFFFFF
_ACROSS, _DOWN, _DIAGONAL = 1 << 31, 1 << 30, 1 << 29
_SLIP = 1 / 64  # Of a tile. A corner drawn this near its edge was meant to be on it, and would leave a lip.


@frozen
class Tile:
    index: int
    label: str
    names: tuple[str, ...]
    properties: dict[str, object]
    size: XY
    shapes: tuple[Outline, ...]
    image: str
    doubt: str | None  # A warning to give if the tile is used.

    def size_as(self, flags: int) -> XY:
        return self.size[::-1] if flags & _DIAGONAL else self.size


class Tileset:
    """With empty data it stands for one that is missing, and its tiles are plain cells."""

    def __init__(self, data: Data, path: str, name: str, cell: XY, classes: TiledClasses) -> None:
        self.path = path
        self.name = as_name(name)
        self.size = number(data, "tilewidth", 0) or cell[0], number(data, "tileheight", 0) or cell[1]
        self.offset = number(child(data, "tileoffset"), "x", 0), number(child(data, "tileoffset"), "y", 0)
        self.fits_grid = text(data, "tilerendersize") == "grid"
        self._keeps_aspect = text(data, "fillmode") == "preserve-aspect-fit"
        side = text(data, "objectalignment").replace("unspecified", "") or "bottomleft"
        self.anchor = (
            0 if "left" in side else 1 if "right" in side else 0.5,
            0 if "top" in side else 1 if "bottom" in side else 0.5,
        )
        self.data, self._classes = data, classes
        self._tiles: dict[int, Tile] = {}
        if isinstance(data.get("tiles"), dict):  # Before Tiled 1.2.
            self._entries = {key: child(data["tiles"], key) for key in data["tiles"]}
        else:
            self._entries = {str(int(number(entry, "id"))): entry for entry in children(data, "tiles")}

    def tile(self, index: int) -> Tile:
        if index not in self._tiles:
            self._tiles[index] = self._read(index)
        return self._tiles[index]

    def entry(self, index: int) -> Data:
        return self._entries.get(str(index), {})

    def box_in_cell(self, tile: Tile, flags: int, cell: XY) -> Box:
        """A tile of another size than the grid's stands on the cell's bottom left corner."""
        width, height = cell if self.fits_grid else tile.size_as(flags)
        return 0, cell[1] - height, width, cell[1]

    def box_of_object(self, tile: Tile, flags: int, data: Data) -> Box:
        """The box of a tile object in its own frame, where the tileset's anchor places it."""
        natural = tile.size_as(flags)
        width, height = number(data, "width", 0) or natural[0], number(data, "height", 0) or natural[1]
        left, top = -self.anchor[0] * width, -self.anchor[1] * height
        return left, top, left + width, top + height

    def drawn_in(self, tile: Tile, flags: int, box: Box) -> tuple[Outline, tuple[Outline, ...]]:
        """The corners of the tile's image, and its shapes, when Tiled draws it in this box.

        The diagonal flip comes first, and the tileset's offset is scaled with the tile.
        """
        (width, height), (left, top, right, bottom) = tile.size_as(flags), box
        across, down = (right - left) / width, (bottom - top) / height
        if self._keeps_aspect:
            across = down = min(across, down)
        left = (left + right - width * across) / 2 + self.offset[0] * across
        top = (top + bottom - height * down) / 2 + self.offset[1] * down

        def place(x: float, y: float) -> XY:
            x, y = (y, x) if flags & _DIAGONAL else (x, y)
            x, y = width - x if flags & _ACROSS else x, height - y if flags & _DOWN else y
            return left + x * across, top + y * down

        return Outline.of(0, 0, *tile.size).moved(place), tuple(shape.moved(place) for shape in tile.shapes)

    def _read(self, index: int) -> Tile:
        entry, classes, label = self.entry(index), self._classes, f"{self.name} {index}"
        width = number(entry, "width", 0) or number(entry, "imagewidth", 0) or self.size[0]
        height = number(entry, "height", 0) or number(entry, "imageheight", 0) or self.size[1]
        properties = classes.defaults(text(self.data, "class")) | classes.own(self.data)
        properties |= classes.defaults(class_of(entry)) | child(child(self.data, "tileproperties"), str(index))
        names, shapes, doubt = [class_of(entry)], [], None
        for item in children(child(entry, "objectgroup"), "objects"):
            if outline := outline_of(item):
                shape = outline.moved(placing(item))
                shapes.append(shape if shape.curved else shape.moved(lambda x, y: (_snap(x, width), _snap(y, height))))
                names += [class_of(item), text(item, "name") if of_name(text(item, "name")).role != "start" else ""]
                properties |= classes.defaults(class_of(item)) | classes.own(item)
        properties |= classes.own(entry)
        if not shapes and (slope := _slope(properties, width, height)):
            shapes, names = [slope], [*names, "slope"]
        elif not shapes and any(_says_slope(key, value) for key, value in properties.items()):
            names.append("slope")
            doubt = f"the slope {quote(label)} has no shape, and its heights cannot be read, so it fills its cell"
        elif names[0] and not (properties or classes.projects or of_name(names[0]).role):
            doubt = "some tiles have a class, but the .tiled-project that may give it properties is missing"
        image = text(entry, "image") or text(self.data, "image")
        return Tile(index, label, tuple(names), properties, (width, height), tuple(shapes), image, doubt)


def _says_slope(key: str, value: object) -> bool:
    named = has_word(key, "slope|sloped|ramp") and str(value).lower() not in ("false", "0", "", "none")
    return named or has_word(str(value), "slope|ramp") or words_of(key) in ("left height", "right height")


def _slope(properties: Properties, width: float, height: float) -> Outline | None:
    """The slope that properties such as `left_height` give. They are in pixels, or in tiles if neither is over 1."""
    sides = {
        match[2]: as_float(value)
        for key, value in properties.items()
        if (match := re.fullmatch(r"(slope |height |(?=\w+ height))+(left|right)( height)?", words_of(key)))
    }
    left, right = sides.get("left"), sides.get("right")
    if left is None or right is None or min(left, right) < 0 or not 0 < max(left, right) <= height:
        return None
    unit = height if max(left, right) <= 1 else 1
    corners = (0, height), (width, height), (width, height - right * unit), (0, height - left * unit)
    return Outline(tuple(dict.fromkeys(corners)))


def _snap(value: float, side: float) -> float:
    return next((edge for edge in (0, side) if abs(value - edge) <= side * _SLIP), value)
