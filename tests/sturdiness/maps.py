"""One map of each format that uses most of what its reader knows, with its companions. The map comes first."""

import base64
import gzip
import json
import struct
import zlib

from jumpcore.formats.maps.readers.documents import parse_document
from tests.maps.making import layer, ldtk, ldtk_level, marked, objects, tmx

_CELLS = struct.pack("<4I", 1, 0x80000002, 0, 3)
_SLOPE = '<object id="1" x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object>'
_TILES = marked(0, collides="true") + marked(1, _SLOPE) + marked(2, spike="true")
_TILESET = f'<tileset name="t" tilewidth="16" tileheight="16"><tileoffset x="0" y="2"/>{_TILES}</tileset>'
_OBJECTS = (
    '<object id="1" name="Player" x="8" y="30"><point/></object>'
    '<object id="2" name="étagère" type="one way" x="16" y="8" width="20" height="4" rotation="15"/>'
    '<object id="3" class="wall" x="40" y="8"><polyline points="0,0 8,4 16,0"/></object>'
    '<object id="4" class="lava" x="0" y="0" width="8" height="6"><ellipse/></object>'
    '<object id="5" gid="2" x="48" y="32" width="16" height="16"/>'
    '<object id="6" template="crate.tx" x="30" y="20"/>'
)


def _chunk(compression, packed):
    chunk = f'<chunk x="-2" y="0" width="2" height="2">{base64.b64encode(packed).decode()}</chunk>'
    return (
        f'<layer name="{compression} walls"><data encoding="base64" compression="{compression}">{chunk}</data></layer>'
    )


_TMX = tmx(
    '<tileset firstgid="1" source="mes tuiles.tsx"/>'
    + f'<group name="g" offsetx="4" offsety="-2">{layer("Walls", [[0, 0, 0, 0], [0, 0, 2, 3], [1, 1, 1, 1]])}</group>'
    + _chunk("zlib", zlib.compress(_CELLS))
    + _chunk("gzip", gzip.compress(_CELLS, mtime=0))
    + objects("Collision", _OBJECTS),
    tiles=None,
).replace("><", ">\n<")
_COMPANIONS = {
    "mes tuiles.tsx": _TILESET,
    "crate.tx": '<template><object name="crate" class="solid" width="8" height="8"/></template>',
}
_HERO = {"__identifier": "Player", "px": [4, 8], "width": 8, "height": 8, "__pivot": [0.5, 1]}
_APART = {"identifier": "Apart", "pxWid": 16, "pxHei": 8, "layerInstances": None, "externalRelPath": "w/Apart.ldtkl"}


def _with_numbers(data):
    """XML holds its numbers as text."""
    if isinstance(data, dict):
        return {key: _with_numbers(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(_with_numbers, data))
    return int(data) if isinstance(data, str) and data.lstrip("-").isdecimal() else data


MAPS = {
    "tmx": {"map.tmx": _TMX, **_COMPANIONS},
    "tmj": {"map.tmj": json.dumps(_with_numbers(parse_document(_TMX)), indent=1, ensure_ascii=False), **_COMPANIONS},
    "ldtk": {
        "w.ldtk": ldtk(levels=[ldtk_level("Café", [[0, 2, 3], [1, 1, 4]], [_HERO], (2, 1)), _APART]),
        "w/Apart.ldtkl": json.dumps(ldtk_level("Apart", [[1, 0]])),
    },
    "world": {"all.world": json.dumps({"maps": [{"fileName": "map.tmx", "x": 0}]}), "map.tmx": _TMX, **_COMPANIONS},
    "text": {"map.txt": "P..==.H.\n......H.\n###^^###\n"},
    "csv": {"map.csv": "-1,-1,-1,4\n0,0,-1,12\n0,0,-1,12\n"},
}
