import base64
import json
import zipfile
import zlib

import pytest

from jumpcore import InputError
from jumpcore.formats.maps.readers import READERS
from tests.maps.making import boxes, layer, ldtk, ldtk_level, level_of, levels_of, picture, tmx, zipped
from tests.properties import random_cases

ROOM = ["....==", ".H....", "#H.^^#", "######"]


def test_a_reader_that_takes_any_text_hides_no_other():
    assert list(READERS) == sorted(READERS, key=lambda reader: reader.last_resort)


def test_ldtk_values_by_name_offsets_and_pivots():
    player = {"__identifier": "Player", "px": [10, 4], "__pivot": [0.5, 0.5], "width": 4, "height": 8}
    level = level_of(ldtk(levels=[ldtk_level("A", [[0, 0, 2, 3], [1, 1, 2, 4]], [player])]), "a.ldtk")
    assert picture(level, 8) == ["..H=", "##H."]
    assert (level.spawn.xyz, [it.id for it in level.zones]) == ((10, 8, 0), ["water c3r1"])
    assert boxes(level_of(ldtk(levels=[ldtk_level("A", [[1]], offset=(3, 2))]), "a.ldtk")) == [(3, -2, 11, 6)]


def test_ldtk_worlds_with_separate_level_files():
    stubs = [{"identifier": name, "layerInstances": None, "externalRelPath": f"w/{name}.ldtkl"} for name in "ABC"]
    files = {"w.ldtk": ldtk(worlds=[{"levels": stubs[:2]}, {"levels": stubs[2:]}])}
    files |= {
        f"w/{name}.ldtkl": json.dumps(ldtk_level(name, rows)) for name, rows in (("A", [[1, 0]]), ("C", [[3, 1]]))
    }
    levels, said = levels_of(files)
    assert [(level.source.level, picture(level, 8)) for level in levels] == [("A", ["#."]), ("C", ["=#"])]
    assert "w/B.ldtkl is missing" in said


def fields(separator, blank=""):
    return "\r\n".join(separator.join(row).replace(".", blank) for row in ROOM)


@pytest.mark.parametrize(
    "content",
    [
        "\n".join(ROOM),
        "\n\n" + "\r".join(row.replace(".", " ").rstrip() for row in ROOM) + "\n\n",
        "First level, by Åsa\n" + "\n".join(ROOM) + "\n\n# is a wall",
        fields(",").encode("utf-8-sig"),
        "sep=;\n" + fields(";"),
        fields("\t").encode("utf-16"),
        fields(", ", "0"),
        fields(",").replace("#", '"wall"').replace("^", "Spikes"),
    ],
)
def test_a_grid_as_people_save_it(content):
    assert picture(level_of(content, "room.txt")) == ROOM


@pytest.mark.parametrize(
    "content",
    [
        "0,0,1\n2,1,1",
        "-1,-1,0\n5,0,0\n",
        "0,0,1,\n,,\n1,1E+00,1",
        "\t\tX\nX\tX\tX",
        "0 0 1\n1 1 1",
        "(1),(1),0\n5,0,0",
        "1-,1-,0\n5,0,0",
        "o,o,\uff57\uff41\uff4c\uff4c\nX,X,X",
        "--X\nXXX",
        "0.0;0.0;1.0\n1;1;1",
    ],
)
def test_grids_of_numbers_and_other_habits(content):
    assert picture(level_of(content, "room.csv")) == ["..#", "###"]


@random_cases(20, many_draws=True)
def test_merged_tiles_cover_the_same_cells_once_and_each_top_is_one_surface(rng):
    rows = ["".join(rng.choices(".#=^H", (5, 9, 1, 1, 1), k=14)) for _ in range(10)]
    level = level_of("\n".join(rows), "room.txt")
    assert picture(level) == rows
    assert all(top - bottom == 16 for _, bottom, _, top in boxes(level, "one_way"))
    for left, _, right, top in boxes(level):
        above = rows[9 - int(top / 16)][int(left / 16) : int(right / 16)] if top < 160 else ""
        assert len(above.replace("#", " ").split()) <= 1


def test_a_closed_room_is_four_walls():
    level = level_of("\n".join(["#" * 30] * 2 + ["#" + "." * 28 + "#"] * 10 + ["#" * 30] * 3), "room.txt")
    assert [solid.id for solid in level.solids] == ["c0r0", "c0r2", "c29r2", "c1r12"]


def test_layers_on_different_grids_do_not_overlap():
    level = level_of(tmx(layer("Walls", [[1, 1]]) + layer("Floor", [[1, 1]], 'offsetx="8" offsety="8"'), 3, 2))
    assert picture(level, 8) == ["####..", "#####.", ".####.", "......"]


def test_a_zip_gives_all_its_maps_and_names_those_it_cannot_read():
    good = tmx(layer("Walls", [[1]]))
    inside = {"g/a.tmx": good, "g/b/a.tmx": good, "g/c.tmx": good[:-9], "__MACOSX/g/._a.tmx": "\0", "README.txt": "#"}
    levels, said = levels_of({"g.zip": zipped(inside)})
    assert [(level.source.file, level.source.inside) for level in levels] == [
        ("g.zip", "g/a.tmx"),
        ("g.zip", "g/b/a.tmx"),
    ]
    assert "g/c.tmx: not valid XML" in said


def packed(data, size=2):
    cells = f'<data encoding="base64" compression="zlib">{base64.b64encode(data).decode()}</data>'
    return tmx(f'<layer name="L" width="{size}" height="{size}">{cells}</layer>')


REFUSED = {
    "the map is isometric": ("a.tmx", tmx("", orientation="isometric")),
    "the map is hexagonal": ("a.tmx", tmx("", orientation="hexagonal")),
    "cut short": ("a.tmx", tmx(layer("L", [[1]]))[:-12]),
    "layer 'L': it has 3 cells where its size needs 2": ("a.tmx", tmx(layer("L", [[1, "1,1"]]))),
    "not a whole number": ("a.tmx", tmx(layer("L", [[1, "x"]]))),
    "zlib data is damaged": ("a.tmx", packed(b"nonsense")),
    "more than 4 cells": ("a.tmx", packed(zlib.compress(bytes(10**7)))),
    "limit of 16,000,000 cells": ("a.tmx", packed(b"", 100_000)),
    "XML entities": ("a.tmx", '<!DOCTYPE map [<!ENTITY a "aa">]><map>&a;</map>'),
    "nested more than": ("a.tmx", tmx("<group>" * 100 + "</group>" * 100)),
    "'tilewidth' must be a number": ("a.tmj", '{"layers": [], "tilewidth": "wide"}'),
    "a Tiled tileset, not a map": ("a.json", '{"type": "tileset", "tilewidth": 8}'),
    "only names its maps, and these are missing: b.tmx": ("a.world", '{"maps": [{"fileName": "b.tmx"}]}'),
    "must capture two numbers": ("a.world", '{"patterns": [{"regexp": "a"}]}'),
    "no levels": ("a.ldtk", ldtk()),
    "the file is empty": ("a.csv", ""),
    "line 2, column 1: '#REF!'": ("a.csv", "0,1\n#REF!,1"),
    "limit of 10,000 rows": ("a.txt", "#\n" * 10_001),
    "prose": ("a.txt", "These are some notes.\nThey hold no level."),
    "not text": ("a.txt", bytes(range(1, 256))),
    "zip is damaged": ("a.zip", zipped({"a.txt": "#"})[:-30]),
    "leads out of it": ("a.zip", zipped({"../a.txt": "#"})),
    "there is no map among": ("a.zip", zipped({zipfile.ZipInfo(""): "#"})),
    "separate pieces": ("a.txt", ("#." * 1000 + "\n") * 251),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_read_is_refused_with_its_cause(cause):
    name, content = REFUSED[cause]
    with pytest.raises(InputError, match=cause):
        level_of(content, name)
