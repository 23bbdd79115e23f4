"""Where each reader puts a level's art. Expected places follow from the formats' own rules."""

import base64
import struct

import numpy as np
import pytest

from jumpcore import InputError
from jumpcore.formats.maps.art import Art
from jumpcore.formats.maps.files import in_memory
from jumpcore.formats.maps.reading import read_all
from tests.maps.making import as_bytes, layer, ldtk, ldtk_level, objects, tmx

ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
SHEET = '<tileset firstgid="1" tilewidth="16" tileheight="16" {}><image source="a.png" width="56" {}/></tileset>'


def art_of(name, content, images=("a.png",)):
    found = read_all(in_memory(as_bytes({name: content, **dict.fromkeys(images, "")}))).maps[0].map
    found.levels[0].draw(art := Art(found.files))
    return art


def drawn(art, image=(40, 20)):
    """In drawing order: each area, and where its top left, top right and bottom left corners go."""
    found = []
    for number, *place in art.places:
        stamp = list(art.stamps)[int(number)]
        area = np.multiply(stamp.area, image * 2 if stamp.in_shares else 1)
        corners = (np.array([(0, 0), (1, 0), (0, 1)]) - stamp.anchor) * area[2:] @ np.reshape(stamp.axes, (2, 2))
        found.append((tuple(area), *map(tuple, (corners + place).round(3))))
    return found


@pytest.mark.parametrize(
    ("flags", "corners"),
    [
        (0, ((16, 0), (32, 0), (16, 16))),
        (ACROSS, ((32, 0), (16, 0), (32, 16))),
        (DOWN, ((16, 16), (32, 16), (16, 0))),
        (DIAGONAL, ((16, 0), (16, 16), (32, 0))),
        (DIAGONAL | ACROSS, ((32, 0), (32, 16), (16, 0))),  # A quarter turn clockwise.
    ],
)
def test_a_tiled_tile_is_cut_past_margins_and_flipped(flags, corners):
    sheet = SHEET.format('margin="2" spacing="2"', 'trans="FF00ff"')
    art = art_of("m.tmx", tmx(sheet + layer("Walls", [[0, 5 | flags]]), tiles=None))
    assert drawn(art) == [((20, 20, 16, 16), *corners)]
    assert [stamp.transparent for stamp in art.stamps] == ["ff00ff"]


def test_tiled_layers_keep_their_order_offsets_and_opacity_and_hidden_ones_are_left_out():
    inner = layer("b", [[2, 1]], 'opacity="0.5" offsetx="3" tintcolor="#ff0000"') + layer("c", [[3]], 'visible="0"')
    body = f'{layer("a", [[3]])}<group opacity="0.5" offsety="7">{inner}</group>'
    art = art_of("m.tmx", tmx(SHEET.format("", "") + body, tiles=None))
    assert [(area[0], corner) for area, corner, *_ in drawn(art)] == [(32, (0, 0)), (16, (3, 7)), (0, (19, 7))]
    assert {stamp.colour for stamp in art.stamps} == {(1, 1, 1, 1), (1, 0, 0, 0.25)}


def test_a_large_tile_of_a_collection_stands_on_its_cell_and_an_object_is_stretched_and_turned():
    tiles = '<tileoffset x="2" y="4"/><tile id="0"><image source="art/tree.png" width="20" height="40"/></tile>'
    thing = '<object gid="1" x="100" y="50" width="40" height="40" rotation="90"/><object gid="1" visible="0"/>'
    art = art_of("m.tmx", tmx(layer("Walls", [[0], [1]]) + objects("Things", thing), tiles=tiles), images=())
    assert drawn(art) == [
        ((0, 0, 20, 40), (2, -4), (22, -4), (2, 36)),
        ((0, 0, 20, 40), (136, 54), (136, 94), (96, 54)),
    ]
    assert art.missing == {"art/tree.png"}


def test_more_tiles_than_the_limit_are_refused():
    with pytest.raises(InputError, match="limit of 250,000 tiles"):
        art_of("m.tmx", tmx(SHEET.format("", "") + layer("Walls", [[1] * 501] * 500), tiles=None))


def test_ldtk_layers_are_drawn_from_the_last_with_their_flips_and_opacity():
    level = ldtk_level("One", [[1, 1]], offset=(3, 0))
    grid = level["layerInstances"][1]
    tiles = grid | {"__type": "Tiles", "__tilesetDefUid": 1, "gridTiles": [{"px": [0, 8], "src": [16, 0], "f": 2}]}
    grid |= {
        "__tilesetDefUid": 1,
        "__opacity": 0.5,
        "autoLayerTiles": [{"px": [8, 0], "src": [0, 8], "f": 1, "a": 0.5}],
    }
    level["layerInstances"] = [tiles, tiles | {"visible": False}, grid]
    art = art_of("w.ldtk", ldtk(levels=[level], defs={"tilesets": [{"uid": 1, "relPath": "a.png", "tileGridSize": 8}]}))
    assert drawn(art) == [((0, 8, 8, 8), (19, 0), (11, 0), (19, 8)), ((16, 0, 8, 8), (3, 16), (11, 16), (3, 8))]
    assert [stamp.colour[3] for stamp in art.stamps] == [0.25, 1]


def scene(nodes, cells=((0, 0, 0),), own=""):
    """Each cell is a column, a row and an alternative with its flags."""
    data = b"\0\0" + b"".join(struct.pack("<hhHHHH", column, row, 0, 1, 0, alt) for column, row, alt in cells)
    return f"""[gd_scene format=4]
[ext_resource type="Texture2D" path="res://a.png" id="1"]
[sub_resource type="GradientTexture2D" id="made"]
[sub_resource type="AtlasTexture" id="part"]
atlas = ExtResource("1")
region = Rect2(8, 4, 20, 10)
[sub_resource type="TileSetAtlasSource" id="atlas"]
texture = ExtResource("1")
margins = Vector2i(1, 1)
separation = Vector2i(2, 2)
1:0/size_in_atlas = Vector2i(2, 1)
1:0/0 = 0
1:0/1 = 1
1:0/1/flip_h = true
1:0/1/texture_origin = Vector2i(0, 5)
[sub_resource type="TileSet" id="set"]
sources/0 = SubResource("atlas")
[node name="Level" type="Node2D"]
[node name="Tiles" type="TileMapLayer" parent="."]
tile_set = SubResource("set")
tile_map_data = PackedByteArray("{base64.b64encode(data).decode()}")
{own}
{nodes}"""


def test_godot_tiles_are_centred_on_their_cells_with_alternatives_and_the_nodes_transform():
    cells = (0, 0, 0), (0, 1, 1), (0, 2, 1 | 16384), (0, 3, 7)  # The third is transposed, and the last is no tile.
    art = art_of("a.tscn", scene("", cells, "position = Vector2(100, 0)\nscale = Vector2(2, 1)"))
    assert drawn(art) == [
        ((19, 1, 34, 16), (82, 0), (150, 0), (82, 16)),
        ((19, 1, 34, 16), (150, 11), (82, 11), (150, 27)),
        ((19, 1, 34, 16), (90, 57), (90, 23), (122, 57)),
    ]


def test_godot_sprites_follow_z_order_and_what_is_not_drawn_is_named():
    nodes = """[node name="Back" type="Sprite2D" parent="."]
texture = ExtResource("1")
z_index = -1
hframes = 2
frame = 1
modulate = Color(1, 1, 1, 0.5)
[node name="Child" type="Sprite2D" parent="Back"]
texture = SubResource("part")
centered = false
flip_h = true
offset = Vector2(5, 0)
[node name="Off" type="Node2D" parent="."]
visible = false
[node name="Hidden" type="Sprite2D" parent="Off"]
texture = ExtResource("1")
[node name="Glow" type="Sprite2D" parent="."]
texture = SubResource("made")
[node name="Hill" type="Polygon2D" parent="."]
"""
    art = art_of("a.tscn", scene(nodes))
    assert drawn(art)[:-1] == [
        ((20, 0, 20, 20), (-10, -10), (10, -10), (-10, 10)),
        ((8, 4, 20, 10), (25, 0), (5, 0), (25, 10)),
    ]
    assert [stamp.colour[3] for stamp in art.stamps] == [0.5, 0.5, 1]
    assert [name for names in art.left_out.values() for name in names] == ["Hill", "GradientTexture2D in a.tscn"]
