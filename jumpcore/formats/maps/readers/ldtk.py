"""An LDtk project, or one of its separate level files."""

import re
from collections.abc import Iterator
from functools import partial

import numpy as np
from attrs import evolve

from jumpcore.errors import InputError, quote, within
from jumpcore.formats.maps.files import Files, base_name, beside, missing_among, peek
from jumpcore.formats.maps.layers import Layer, Map, MapLevel, MapObject, PaintedCells, Placed, painted
from jumpcore.formats.maps.meanings.courses import course_through, track_of
from jumpcore.formats.maps.meanings.meaning import MOVES, Meaning
from jumpcore.formats.maps.meanings.properties import of_layer, of_marked
from jumpcore.formats.maps.meanings.words import has_word, of_name
from jumpcore.formats.maps.names import as_name, unique
from jumpcore.formats.maps.readers.base import MapReader, MissingFilesError
from jumpcore.formats.maps.readers.data import Data, child, children, flag, number, pair, size, text, whole_numbers
from jumpcore.formats.maps.readers.documents import parse_document
from jumpcore.formats.maps.readers.ldtk_art import defined, draw_ldtk
from jumpcore.formats.maps.shapes import XY, Outline
from jumpcore.limits import MAX_LEVELS

_KINDS = {"IntGrid": "values", "Tiles": "tiles", "AutoLayer": "auto", "Entities": "objects"}


def _recognises(suffix: str, content: str) -> bool:
    return suffix in (".ldtk", ".ldtkl") or bool(re.search(r'"(layerInstances|defaultGridSize)"\s*:', content))


def _read(content: str, files: Files, path: str) -> Map:
    data, found, names, missing = parse_document(content), Map(0, several=True), set[str](), []
    worlds = data, *children(data, "worlds")
    levels = [level for world in worlds for level in children(world, "levels")]
    if "defs" not in data:  # This is one level's file, and the names of its values are in its project.
        levels, projects = [data], files.nearest(path, ".ldtk")
        if project := next((it for it in projects if base_name(path) in peek(files, it)), None):
            with within(project):
                path, data = project, parse_document(files.read(project))
        else:
            found.notes.append("its .ldtk project is missing, so its IntGrid values have no names")
    if len(levels) > MAX_LEVELS:
        raise InputError(f"it has {len(levels):,} levels; the limit is {MAX_LEVELS:,}")
    defs = child(data, "defs")
    places = {id(level): place for world in worlds for level, place in _places(world)}
    for level in levels:
        place, name = places.get(id(level)), unique(as_name(text(level, "identifier")), names)
        with within(f"level {quote(name)}"):
            if level.get("layerInstances") is None:
                if not (reference := text(level, "externalRelPath")):
                    raise InputError("it has no layers, and names no file that has them")
                if (separate := files.find(beside(path, reference))) is None:
                    found.notes.append(f"the level file {reference} is missing, so {quote(name)} is left out")
                    missing.append(reference)
                    continue
                with within(reference):
                    level = parse_document(files.read(separate))
            layers = [layer for item in children(level, "layerInstances") for layer in _layers(item, defs, found)]
            draw = partial(draw_ldtk, level, defs, path)
            found.levels.append(MapLevel(name, (size(level, "pxWid"), size(level, "pxHei")), layers, draw))
            found.placed += [Placed(place[0], found.levels[-1], place[1])] if place else []
            unread = [key for key, it in _fields(level).items() if it and has_word(key, "gravity|wind|friction|wrap")]
            found.notes += [f"the field {quote(key)} of {quote(name)} is not used" for key in unread]
    if missing and not found.levels:
        raise MissingFilesError(f"its levels are in separate files, and these are missing: {', '.join(missing)}")
    if not found.levels:
        raise InputError("the project has no levels")
    found.tile = found.tile or number(data, "defaultGridSize", 0) or 16
    images = ((path, text(tileset, "relPath")) for tileset in children(defs, "tilesets"))
    found.missing_images = missing_among(files, images)
    return found


LDTK = MapReader(name="LDtk projects", suffixes=(".ldtk",), companions=(".ldtkl",), recognises=_recognises, read=_read)


def _places(world: Data) -> Iterator[tuple[Data, tuple[str, XY]]]:
    """Each level, with its world's name and its top left corner. Each depth is a world of its own.

    A linear layout saves no places. Its levels go end to end, with their tops or their left sides in line.
    """
    name, layout, along = as_name(text(world, "identifier"), "World"), text(world, "worldLayout"), 0.0
    for level in children(world, "levels"):
        depth = number(level, "worldDepth", 0)
        if layout in ("LinearHorizontal", "LinearVertical"):
            across = layout == "LinearHorizontal"
            yield level, (name, (along, 0.0) if across else (0.0, along))
            along += number(level, "pxWid" if across else "pxHei", 0)
        elif level.get("worldX") is not None:
            at = number(level, "worldX"), number(level, "worldY", 0)
            yield level, (f"{name}, depth {depth:g}" if depth else name, at)


def _layers(data: Data, defs: Data, into: Map) -> list[Layer]:
    """An IntGrid may also have tiles that its rules set. If any has a tag that matters, they are a second layer."""
    name, kind = as_name(text(data, "__identifier")), _KINDS.get(text(data, "__type"))
    if kind is None:
        into.notes.append(f"the layer {quote(name)} is of an unknown type, so is left out")
        return []
    meaning, hidden = of_layer([name], {}, kind == "objects"), not flag(data, "visible", True)
    # An auto-layer is named after what it shows, so "Walls" there is only a picture of the walls.
    layer = Layer(name, Meaning(name) if kind == "auto" and meaning.role != "ignore" else meaning, kind, hidden)
    with within(f"layer {quote(name)}"):
        cell, tileset = size(data, "__gridSize"), defined(defs, "tilesets", data.get("__tilesetDefUid"))
        origin = number(data, "__pxTotalOffsetX", 0), number(data, "__pxTotalOffsetY", 0)
        for entity in children(data, "entityInstances"):
            _entity(entity, layer, origin, cell)
        if kind != "values":
            _tiles(data, tileset, layer, origin)
            return [layer]
        into.tile = into.tile or cell
        _values(data, defined(defs, "layers", data.get("layerDefUid")), layer, origin, into)
        dressing = Layer(as_name(f"{name}/auto tiles"), Meaning(name), "auto", hidden)
        if _tags(tileset) and meaning.role != "ignore":
            _tiles(data, tileset, dressing, origin)
        matters = any(part.meaning.role not in (None, "ignore", "solid") for part in dressing.parts.values())
    return [layer, dressing] if matters else [layer]


def _values(data: Data, definition: Data, layer: Layer, origin: XY, into: Map) -> None:
    width, height, cell = size(data, "__cWid"), size(data, "__cHei"), size(data, "__gridSize")
    into.spend(width * height)
    if "intGridCsv" in data or "intGrid" not in data:
        grid = whole_numbers(data.get("intGridCsv"), width * height)
        places = np.flatnonzero(grid).astype(np.int64)
        values = grid[places]
    else:  # Before LDtk 0.8, painted cells were listed, and values counted from 0.
        listed = children(data, "intGrid")
        places = np.array([number(item, "coordId") for item in listed], np.int64)
        values = np.array([number(item, "v") + 1 for item in listed], np.int64)
    groups = {text(group, "uid"): text(group, "identifier") for group in children(definition, "intGridValuesGroups")}
    named = {number(item, "value", n): item for n, item in enumerate(children(definition, "intGridValues"), 1)}
    for value, columns, rows in painted(values, places % width, places // width):
        item = named.get(value, {})
        own = of_name(text(item, "identifier") or f"value {value}")
        role = own.role or of_name(groups.get(text(item, "groupUid"), "")).role
        layer.part(evolve(own, role=role, firm=False)).cells.append(PaintedCells(columns, rows, (cell, cell), origin))


def _tags(tileset: Data) -> dict[str, list[str]]:
    """Each tile's enum tags, and its custom data if that is plain words, by its id."""
    tags: dict[str, list[str]] = {}
    for tag in children(tileset, "enumTags"):
        for tile in tag["tileIds"] if isinstance(tag.get("tileIds"), list) else ():
            tags.setdefault(str(tile), []).append(text(tag, "enumValueId"))
    for custom in children(tileset, "customData"):
        if re.fullmatch(r"[\w\s,-]+", text(custom, "data")):
            tags.setdefault(text(custom, "tileId"), []).append(text(custom, "data"))
    return tags


def _tiles(data: Data, tileset: Data, layer: Layer, origin: XY) -> None:
    cell, tags, doubt = size(data, "__gridSize"), _tags(tileset), None
    tiles = children(data, "autoLayerTiles" if layer.kind == "auto" else "gridTiles")
    if number(tileset, "tileGridSize", cell) != cell:
        name = quote(text(tileset, "identifier"))
        doubt = f"tiles of the tileset {name} are of another size than their cell, and only the cell was taken"
    # A rule may nudge its tile by a few pixels, so the nearest cell counts.
    spots = (np.array([pair(tile, "px") for tile in tiles], np.int64).reshape(-1, 2) + cell // 2) // cell
    ids = np.array([number(tile, "t", 0) for tile in tiles], np.int64)
    for value, columns, rows in painted(ids, spots[:, 0], spots[:, 1]):
        names = sorted(tags.get(str(value), ()), key=lambda name: of_name(name).role is None)
        part = layer.part(of_marked(names, {}, f"tile {value}"))
        part.cells.append(PaintedCells(columns, rows, (cell, cell), origin, doubt=doubt))


def _fields(data: Data) -> dict[str, object]:
    return {text(field, "__identifier"): field.get("__value") for field in children(data, "fieldInstances")}


def _entity(data: Data, layer: Layer, origin: XY, cell: int) -> None:
    """`px` is where its pivot is. Fields that hold points are taken as its track."""
    (x, y), (across, down) = pair(data, "px"), pair(data, "__pivot", (0.0, 0.0))
    width, height = number(data, "width", cell), number(data, "height", cell)
    left, top = origin[0] + x - across * width, origin[1] + y - down * height
    name, tags, fields = text(data, "__identifier"), data.get("__tags"), _fields(data)
    values = (it for value in fields.values() for it in (value if isinstance(value, list) else [value]))
    stops = [
        (origin[0] + number(it, "cx") * cell, origin[1] + number(it, "cy") * cell)
        for it in values
        if isinstance(it, dict) and "cx" in it
    ]
    names = sorted([name, *map(str, tags if isinstance(tags, list) else ())], key=lambda it: of_name(it).role is None)
    meaning = of_marked(names, fields | ({"path": True} if stops else {}), "entity")
    if not meaning.label.startswith(name):
        meaning = evolve(meaning, label=f"{name} ({meaning.label})")
    box, track, course = Outline.of(left, top, left + width, top + height), None, None
    if MOVES in (meaning.behaviour, layer.meaning.behaviour):
        track = track_of(box.bounds, [(x, y, x + cell, y + cell) for x, y in stops], fields, cell)
        # The editor draws a line of points from the entity's own cell, which a pivot at an edge is just outside.
        home = origin[0] + (x - (across == 1)) // cell * cell, origin[1] + (y - (down == 1)) // cell * cell
        course = course_through([(to_x - home[0], to_y - home[1]) for to_x, to_y in stops], fields)
    place = f"{name} c{int(left // cell)}r{int(top // cell)}"
    item = MapObject(place, "", (left + width / 2, top + height), (box,), track, course, fields, text(data, "iid"))
    layer.part(meaning).objects.append(item)
