"""A Tiled map, with its tilesets and templates."""

import re
from bisect import bisect_right
from functools import partial
from pathlib import PurePosixPath

from jumpcore.errors import InputError, quote, within
from jumpcore.formats.maps.files import Files, base_name, beside, missing_among
from jumpcore.formats.maps.layers import Layer, Map, MapLevel, MapObject, PaintedCells
from jumpcore.formats.maps.meanings.meaning import Meaning
from jumpcore.formats.maps.meanings.properties import of_layer, of_marked
from jumpcore.formats.maps.meanings.words import has_word, of_name
from jumpcore.formats.maps.names import as_name, unique
from jumpcore.formats.maps.readers.base import MapReader, NotAMapError
from jumpcore.formats.maps.readers.data import Data, child, children, flag, number, size, text
from jumpcore.formats.maps.readers.documents import parse_document
from jumpcore.formats.maps.readers.tiled.art import TiledLayer, draw_tiled
from jumpcore.formats.maps.readers.tiled.classes import TiledClasses, class_of
from jumpcore.formats.maps.readers.tiled.objects import outline_of, placing
from jumpcore.formats.maps.readers.tiled.tile_data import read_cells
from jumpcore.formats.maps.readers.tiled.tilesets import ID_BITS, Tile, Tileset
from jumpcore.formats.maps.readers.tiled.tracks import Tracks
from jumpcore.formats.maps.shapes import XY, Outline, middle_of_bottom
from jumpcore.limits import MAX_MAP_NESTING

_KINDS = {"tilelayer": "tiles", "objectgroup": "objects", "imagelayer": "image"}


def _recognises(suffix: str, content: str) -> bool:
    return suffix in TILED.suffixes + TILED.companions or bool(re.match(r'\s*(<[?!a-z]\S\S|\{\s*")', content))


def _read(content: str, files: Files, path: str) -> Map:
    data = parse_document(content)
    kind = "project" if path.lower().endswith(".tiled-project") else data.get("type")
    if kind in ("tileset", "template", "project"):
        raise NotAMapError(f"this is a Tiled {kind}, not a map; bring it together with the map that uses it")
    if "jumps" in data:
        raise NotAMapError("this is a Hangtime project, not a map")
    if kind != "map" and not ("layers" in data and "tilewidth" in data):
        raise NotAMapError("not a Tiled or LDtk map" + (f": it is a {quote(kind)}" if kind else ""))
    if (orientation := text(data, "orientation") or "orthogonal") != "orthogonal":
        known = {"isometric": "isometric", "staggered": "isometric (staggered)", "hexagonal": "hexagonal"}
        raise InputError(f"the map is {known.get(orientation, quote(orientation))}; only orthogonal maps can be read")
    reader = _LayerReader(data, files, path)
    reader.group(data, "", (0.0, 0.0), False, Meaning(""), ())
    reader.tracks.join(reader.layers)
    reader.map.missing_images = missing_among(files, reader.images)
    unread = [key for key in reader.classes.own(data) if has_word(key, "gravity|wind|friction|wrap|underwater")]
    reader.map.notes += [f"the map's property {quote(key)} is not used" for key in unread]
    extent = None if reader.infinite else (size(data, "width") * reader.cell[0], size(data, "height") * reader.cell[1])
    draw = partial(draw_tiled, data, path, reader.visible)
    reader.map.levels.append(MapLevel(as_name(PurePosixPath(path).stem), extent, reader.layers, draw))
    return reader.map


TILED = MapReader(
    name="Tiled maps",
    suffixes=(".tmx", ".tmj", ".json", ".xml"),
    companions=(".tsx", ".tsj", ".tx", ".tj", ".tiled-project"),
    recognises=_recognises,
    read=_read,
)


class _LayerReader:
    def __init__(self, data: Data, files: Files, path: str) -> None:
        self.files, self.path = files, path
        self.cell = float(size(data, "tilewidth")), float(size(data, "tileheight"))
        self.infinite = flag(data, "infinite")
        self.map = Map(self.cell[1])
        self.layers: list[Layer] = []
        self.visible: list[TiledLayer] = []
        self.classes = TiledClasses(files, path, self.map.notes)
        self.tracks = Tracks(self.cell[1], number(data, "height", 0) * self.cell[1])
        self._names: set[str] = set()
        self.images: dict[tuple[str, str], None] = {}  # Each image in use, after the file that names it.
        self._documents: dict[str, Data | None] = {}
        self._external: dict[str, Tileset] = {}
        entries = sorted(children(data, "tilesets"), key=lambda entry: number(entry, "firstgid"))
        self._firsts = [int(number(entry, "firstgid")) for entry in entries]
        self._tilesets = [self._tileset(entry, path) for entry in entries]

    def group(
        self, group: Data, prefix: str, origin: XY, hidden: bool, meaning: Meaning, outer: tuple[Data, ...]
    ) -> None:
        """Offsets add up through groups, and a layer whose name says nothing takes its group's meaning."""
        if len(outer) > MAX_MAP_NESTING:
            raise InputError(f"its groups are nested more than the limit of {MAX_MAP_NESTING} deep")
        for data in children(group, "layers"):
            kind, name = text(data, "type"), as_name(text(data, "name"))
            offset = origin[0] + number(data, "offsetx", 0), origin[1] + number(data, "offsety", 0)
            unseen = hidden or not flag(data, "visible", True)
            properties = self.classes.defaults(text(data, "class")) | self.classes.own(data)
            own = of_layer((name, text(data, "class")), properties, kind == "objectgroup")
            if own.role is None and (number(data, "parallaxx", 1), number(data, "parallaxy", 1)) != (1, 1):
                own = Meaning(name, "ignore")  # What scrolls at its own pace is scenery.
            own = own if own.firm or (own.role and meaning.role != "ignore") or not meaning.role else meaning
            if kind == "group":
                self.group(data, f"{prefix}{name}/", offset, unseen, own, (*outer, data))
            elif kind in _KINDS:
                path = unique(as_name(prefix + name), self._names) if kind != "imagelayer" else as_name(prefix + name)
                self.layers.append(layer := Layer(path, own, _KINDS[kind], unseen))
                drawn = TiledLayer((*outer, data), offset)
                self.visible += [] if unseen else [drawn]
                with within(f"layer {quote(path)}"):
                    self.images[self.path, text(data, "image")] = None
                    if kind == "tilelayer":
                        self._paint(data, layer, drawn)
                    for item in children(data, "objects"):
                        self._place(item, layer, drawn)
            else:
                self.map.notes.append(f"the layer {quote(name)} is of the unknown type {quote(kind)}, so is left out")

    def _paint(self, data: Data, layer: Layer, drawn: TiledLayer) -> None:
        for gid, columns, rows in read_cells(data, self.map, self.infinite):
            tileset, tile = self._tile(gid)
            drawn.cells.append((tileset, tile, gid, columns, rows))
            box = tileset.box_in_cell(tile, gid, self.cell)
            (_, shapes), doubt = tileset.drawn_in(tile, gid, box), tile.doubt
            if not shapes and (box != (0, 0, *self.cell) or any(tileset.offset)):
                doubt = (
                    f"tiles of the tileset {quote(tileset.name)} have no shape, and are drawn at another size or place"
                    " than their cell. Engines differ on this, and only the cell was taken"
                )
            meaning = of_marked(tile.names, tile.properties, tile.label, painted=True)
            cells = PaintedCells(columns, rows, self.cell, drawn.origin, shapes or None, doubt, meaning.numbers)
            layer.part(meaning, tile.names[0]).cells.append(cells)

    def _place(self, own: Data, layer: Layer, drawn: TiledLayer) -> None:
        data, properties, home, stem, lost = own, self.classes.own(own), None, "", ""
        if reference := text(own, "template"):
            path = beside(self.path, reference)
            if (template := self._document(path, "template", "its objects have no size or class")) is None:
                lost = base_name(path)
            else:
                shared, stem = child(template, "object"), PurePosixPath(path).stem
                data, properties = shared | own, self.classes.own(shared) | properties
                if "gid" not in own and (entry := child(template, "tileset")):
                    home = int(number(entry, "firstgid", 1)), self._tileset(entry, path)
        name, outline = text(data, "name").strip(), outline_of(data)
        names = [class_of(data), re.sub(r"[\s_#-]*\d{1,9}$", "", name[:200])]
        shapes: tuple[Outline, ...] = (outline,) if outline else ()
        plain = "text" if data.get("text") else "point" if outline is None else "shape" if outline.closed else "line"
        inherited = self.classes.defaults(class_of(data))
        if gid := int(number(data, "gid", 0)):
            tileset, tile = self._tile(gid, home)
            drawn.objects.append((tileset, tile, gid, data))
            outline, shapes = tileset.drawn_in(tile, gid, tileset.box_of_object(tile, gid, data))
            shapes = shapes or (outline,)
            names, inherited, plain = [*names, *tile.names], inherited | tile.properties, tile.label
        names = [*filter(None, names), *([stem] if of_name(stem).role not in (None, "ignore", "solid") else [])]
        properties, place = inherited | properties, placing(data, drawn.origin)
        feet = middle_of_bottom((outline or Outline(((0, 0),))).moved(place).bounds)
        meaning = of_marked(names, properties, plain)
        if lost and not shapes and meaning.role is None:
            meaning = Meaning(f"missing {lost}", "unmodelled")
        placed = tuple(shape.moved(place) for shape in shapes)
        item = MapObject(f"o{text(data, 'id')[:20]}", name, feet, placed, properties=properties)
        layer.part(meaning, names[0] if names else "").objects.append(item)
        self.tracks.add(item, text(data, "id"))

    def _tile(self, gid: int, home: tuple[int, Tileset] | None = None) -> tuple[Tileset, Tile]:
        if home is None:
            index = bisect_right(self._firsts, gid & ID_BITS) - 1
            home = (self._firsts[index], self._tilesets[index]) if index >= 0 else (0, self._tileset({}, ""))
        first, tileset = home
        tile = tileset.tile((gid & ID_BITS) - first)
        self.images[tileset.path, tile.image] = None
        return tileset, tile

    def _tileset(self, entry: Data, owner: str) -> Tileset:
        if not (source := text(entry, "source")):
            return Tileset(entry, owner, text(entry, "name") or "tile", self.cell, self.classes)
        if (path := beside(owner, source)) not in self._external:
            data = self._document(path, "tileset", "its tiles count as whole cells, with no properties")
            with within(base_name(path)):
                self._external[path] = Tileset(data or {}, path, PurePosixPath(path).stem, self.cell, self.classes)
        return self._external[path]

    def _document(self, path: str, what: str, result: str) -> Data | None:
        if path not in self._documents:
            self._documents[path] = None
            if (found := self.files.find(path)) is None:
                self.map.notes.append(f"the {what} {path} is missing, so {result}")
            else:
                with within(f"the {what} {path}"):
                    self._documents[path] = parse_document(self.files.read(found))
        return self._documents[path]
