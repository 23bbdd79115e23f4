"""Small maps for the tests, and plain ways to measure a level."""

import io
import json
import zipfile
from pathlib import Path

from jumpcore import Character
from jumpcore.formats.maps.files import in_memory
from jumpcore.formats.maps.importing import level_from, source_of
from jumpcore.formats.maps.reading import read_all
from jumpcore.model.levels.source import Source

SCENERY_FOLDER = Path(__file__).parents[1] / "data/games/scenery"
SCENERY = {path.relative_to(SCENERY_FOLDER).as_posix(): path.read_bytes() for path in SCENERY_FOLDER.rglob("*.*")}
TINY = Character(gravity=1, width=1, height=1)
TILESET = '<tileset firstgid="1" name="t" tilewidth="16" tileheight="16">{}</tileset>'


def tmx(body, width=4, height=3, tiles="", **attributes):
    more = " ".join(f'{key}="{value}"' for key, value in ({"orientation": "orthogonal"} | attributes).items())
    head = f'<map {more} width="{width}" height="{height}" tilewidth="16" tileheight="16">'
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{head}{"" if tiles is None else TILESET.format(tiles)}{body}</map>'


def layer(name, rows, more=""):
    data = ",\n".join(",".join(map(str, row)) for row in rows)
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    return f'<layer name="{name}" {size} {more}><data encoding="csv">\n{data}\n</data></layer>'


def marked(index, shape="", **properties):
    listed = "".join(f'<property name="{name}" value="{value}"/>' for name, value in properties.items())
    return f'<tile id="{index}"><properties>{listed}</properties><objectgroup>{shape}</objectgroup></tile>'


def objects(name, body):
    return f'<objectgroup name="{name}">{body}</objectgroup>'


def ldtk_level(name, rows, entities=(), offset=(0, 0)):
    width, height = len(rows[0]), len(rows)
    common = {"__gridSize": 8, "__cWid": width, "__cHei": height}
    grid = {
        "__identifier": "Grid",
        "__type": "IntGrid",
        "layerDefUid": 7,
        "intGridCsv": [v for row in rows for v in row],
    }
    grid |= {"__pxTotalOffsetX": offset[0], "__pxTotalOffsetY": offset[1]}
    things = {"__identifier": "Things", "__type": "Entities", "entityInstances": list(entities)}
    return {
        "identifier": name,
        "pxWid": 8 * width,
        "pxHei": 8 * height,
        "layerInstances": [common | things, common | grid],
    }


def ldtk(**content):
    names = {1: "dirt", 4: "water", 3: "Platform", 2: "ladder"}
    values = [{"value": value, "identifier": name} for value, name in names.items()]
    return json.dumps({"defs": {"layers": [{"uid": 7, "intGridValues": values}]}, "levels": []} | content)


def as_bytes(files):
    return {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def levels_of(files, **choices):
    """Every level, and the warnings as one text."""
    result = read_all(in_memory(as_bytes(files)))
    layouts = [(found, layout) for found in result.maps for layout in found.map.levels]
    built = [
        level_from(it, layout, source_of(it, layout, Source(file=it.file, **choices)), TINY) for it, layout in layouts
    ]
    return [level for level, _ in built], "\n".join([*result.warnings(), *(said for _, some in built for said in some)])


def level_of(content, name="map.tmx", **choices):
    return levels_of({name: content}, **choices)[0][0]


def boxes(level, kind="solid"):
    return sorted(solid.bounds for solid in level.solids if solid.kind == kind)


def picture(level, cell=16):
    """The level as text, by looking at the middle of each cell. Two solids in one place are a "?"."""
    signs, room = {"solid": "#", "one_way": "=", "hazard": "^", "ladder": "H"}, level.room

    def sign(x, y):
        here = [it.kind for it in level.solids if it.bounds[0] < x < it.bounds[2] and it.bounds[1] < y < it.bounds[3]]
        return "." if not here else signs[here[0]] if len(here) == 1 else "?"

    xs = [room.x + (column + 0.5) * cell for column in range(round(room.width / cell))]
    ys = [room.y + (row + 0.5) * cell for row in range(round(room.height / cell))]
    return ["".join(sign(x, y) for x in xs) for y in reversed(ys)]


def area_of(thing):
    return thing.area.x, thing.area.y, thing.area.x + thing.area.width, thing.area.y + thing.area.height
