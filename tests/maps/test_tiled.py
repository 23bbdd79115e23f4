import base64
import gzip
import json
import math
import struct
import sys
import zlib

import pytest

from jumpcore.model.levels.source import Role
from tests.maps.making import boxes, layer, level_of, levels_of, marked, objects, picture, tmx

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

ROWS = [[0, 0, 0, 1], [0, 0, 0, 0], [1, 1, 0, 1 | 1 << 31 | 1 << 28]]
SHOWN = ["...#", "....", "##.#"]
FLAT = [gid for row in ROWS for gid in row]
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd.compress}


def tmj(*layers, **more):
    size = {"width": 4, "height": 3, "tilewidth": 16, "tileheight": 16}
    return json.dumps({"layers": [{"type": "tilelayer", "name": "Walls"} | size | it for it in layers]} | size | more)


@pytest.mark.parametrize("compression", PACKERS)
def test_base64_in_each_compression_and_both_formats(compression):
    data = base64.b64encode(PACKERS[compression](struct.pack("<12I", *FLAT))).decode()
    xml = f'<data encoding="base64" compression="{compression}">\n   {data}\n  </data>'
    assert picture(level_of(tmx(f'<layer name="Walls" width="4" height="3">{xml}</layer>'))) == SHOWN
    assert picture(level_of(tmj({"data": data, "encoding": "base64", "compression": compression}), "a.tmj")) == SHOWN


def test_csv_elements_and_arrays():
    tiles = "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in FLAT)
    assert picture(level_of(tmx(f'<layer name="Walls" width="4" height="3"><data>{tiles}</data></layer>'))) == SHOWN
    assert picture(level_of(tmx(layer("Walls", ROWS)).replace("\n", "\r\n").encode("utf-16"))) == SHOWN
    assert picture(level_of(tmj({"data": FLAT}), "a.json")) == SHOWN


def test_an_infinite_map_merges_across_chunks_at_negative_places():
    chunks = [{"x": x, "y": -2, "width": 2, "height": 2, "data": [0, 0, 1, 1]} for x in (0, -2)]
    level = level_of(tmj({"chunks": chunks}, infinite=True), "a.tmj")
    assert [(it.id, it.bounds) for it in level.solids] == [("c-2r-1", (-32, 0, 32, 16))]
    assert (level.room.x, level.room.width) == (-32, 64)


def test_offsets_add_up_through_groups():
    inner = layer("Rocks", [[1]], 'offsetx="100" offsety="7"')
    body = f'<group name="A" offsetx="-50" offsety="1"><group name="B" offsetx="2">{inner}</group></group>'
    assert boxes(level_of(tmx(body), solid="rocks")) == [(52, 24, 68, 40)]


@pytest.mark.parametrize(
    ("flags", "expected"),  # A 4 by 2 shape, 1 from the left and on the bottom. Y is up here.
    [(0, (1, 0, 5, 2)), (4, (11, 0, 15, 2)), (2, (1, 14, 5, 16)), (5, (0, 11, 2, 15)), (3, (14, 1, 16, 5))],
    ids=["plain", "mirrored", "upside down", "turned clockwise", "turned anticlockwise"],
)
def test_a_tiles_shape_follows_its_flips(flags, expected):
    spike = marked(0, '<object x="1" y="14" width="4" height="2"/>', collides="true", IsSpike="true")
    assert boxes(level_of(tmx(layer("Ground", [[1 | flags << 29]]), 1, 1, spike)), "hazard") == [expected]


def test_properties_decide_and_art_is_left_out():
    tiles = marked(0, Collides="true") + marked(1, collides="false") + marked(2, collides="true", one_way="true")
    body = layer("Background", [[1, 1, 1, 1]]) + layer("Main", [[1, 2, 3, 4]]) + layer("Ladders", [[0, 4, 0, 0]])
    assert picture(level_of(tmx(body, 4, 1, tiles))) == ["#H=."]
    assert picture(level_of(tmx(body, 4, 1, tiles), solid="Background")) == ["####"]
    roles = Role(layer="Main", value="t 3", role="hazard"), Role(layer="Ladders", role="ignore")
    assert picture(level_of(tmx(body, 4, 1, tiles), roles=roles)) == ["#.=^"]


def test_a_hidden_collision_layer_beats_one_called_ground():
    assert picture(level_of(tmx(layer("Ground", [[1, 1]]) + layer("collision", [[0, 1]], 'visible="0"'), 2, 1))) == [
        ".#"
    ]


def test_where_most_tiles_have_shapes_the_rest_are_decoration_and_slopes_meet_their_corners():
    slope = marked(0, '<object x="0.1" y="15.9"><polygon points="0,0 16,-16 15.8,0"/></object>')
    level = level_of(tmx(layer("Terrain", [[1, 1, 2]]), 3, 1, slope))
    assert [it.points for it in level.solids] == [((0, 0), (16, 16), (16, 0)), ((16, 0), (32, 16), (32, 0))]


def test_old_json_tilesets_keep_properties_as_objects():
    tileset = {
        "firstgid": 1,
        "name": "t",
        "tileproperties": {"0": {"solid": "true"}, "1": {"solid": "false"}},
        "tiles": {},
    }
    assert picture(level_of(tmj({"data": [1, 2] * 6}, tilesets=[tileset]), "a.json")) == ["#.#."] * 3


def test_objects():
    body = (
        '<object id="1" name="door step" x="10" y="20" width="30" height="4" rotation="90"/>'
        '<object id="2" gid="1" x="32" y="48" width="32" height="8"/>'
        '<object id="3" class="platform" x="0" y="8"><polyline points="0,0 20,0"/></object>'
        '<object id="4" x="0" y="0"><polyline points="0,0 0,48"/></object>'
        '<object id="5" x="40" y="0" width="20" height="10"><ellipse/></object>'
        '<object id="6" type="MovingPlatform" x="20" y="30" width="10" height="2"/>'
    ).replace("door step", "step")
    hero = '<object id="7" name="Player" x="40" y="21" width="10" height="20"/>'
    level = level_of(tmx(objects("Collision", body) + objects("Things", hero)))
    found = {solid.id: solid for solid in level.solids}
    assert (found["step"].bounds, found["o2"].bounds) == ((6, -2, 10, 28), (32, 0, 64, 8))
    assert (found["o3"].kind, found["o3"].points) == ("one_way", ((0, 40), (20, 40)))
    assert (found["o4"].kind, found["o4"].bounds[1:]) == ("solid", (0, 0, 48))
    assert [math.hypot((x - 50) / 10, (y - 43) / 5) for x, y in found["o5"].points] == pytest.approx([1] * 16, abs=1e-4)
    assert [it.name for it in level.unmodelled] == ["MovingPlatform", "o5: a curve, taken as a polygon"]
    assert level.spawn.xyz == (45, 8, 0)  # Its feet were drawn a pixel into the floor.


def test_templates_and_external_tilesets_and_what_is_named_when_they_are_missing():
    placed = '<object id="1" template="../parts/crate.tx" x="16" y="48" width="32"/>'
    body = '<tileset firstgid="5" source="../parts/set.tsx"/>' + layer("Walls", [[5, 6]]) + objects("Things", placed)
    crate = '<tileset firstgid="1" source="set.tsx"/><object gid="2" width="8" height="8"/>'
    files = {
        "maps/a.tmx": tmx(body, tiles=None),
        "parts/set.tsx": f'<tileset><image source="set.png"/>{marked(1, lava=1)}</tileset>',
        "parts/crate.tx": f"<template>{crate}</template>",
    }
    flat = {name.split("/")[1].upper(): content for name, content in files.items()}
    for (level,), said in (levels_of(files), levels_of(flat)):
        assert (boxes(level), boxes(level, "hazard")) == ([(0, 32, 16, 48)], [(16, 0, 48, 8), (16, 32, 32, 48)])
        assert "set.png" in said
    (level,), said = levels_of({"maps/a.tmx": files["maps/a.tmx"]})
    assert "parts/set.tsx is missing" in said and "parts/crate.tx is missing" in said
    assert (0, 32, 32, 48) in boxes(level)
