"""The rooms of an LDtk or Tiled world, joined into one level."""

import json

import pytest
from attrs import evolve

from hangtime.cli import main
from jumpcore import Point, read_project, write_project
from jumpcore.formats.maps.files import in_memory
from jumpcore.formats.maps.importing import level_from, source_of
from jumpcore.formats.maps.reading import read_all, read_file
from jumpcore.model import Check
from jumpcore.model.levels.source import Source
from tests.maps.making import TINY, as_bytes, boxes, layer, ldtk, ldtk_level, objects, tmx, zipped

FLOOR = [[0, 0, 0, 0], [0, 0, 0, 0], [1, 1, 1, 1]]
ROOM = tmx(layer("Walls", FLOOR))
TWO = {"a.tmx": ROOM, "b.tmx": ROOM}


def world(**places):
    return json.dumps({"maps": [{"fileName": f"{name}.tmx", "x": x, "y": y} for name, (x, y) in places.items()]})


def placed(name, x, y, depth=0):
    return ldtk_level(name, FLOOR) | {"worldX": x, "worldY": y, "worldDepth": depth}


def joined(files):
    """Each level by its name, and the warnings as one text."""
    maps = read_all(in_memory(as_bytes(files))).joined()
    layouts = [(found, layout) for found in maps.maps for layout in found.map.levels]
    built = [level_from(it, layout, source_of(it, layout, Source(file=it.file)), TINY) for it, layout in layouts]
    return {level.name: level for level, _ in built}, "\n".join(maps.warnings() + [s for _, it in built for s in it])


def rooms(level):
    return {room.id: room.bounds for room in level.rooms}


def test_ldtk_rooms_lie_where_the_world_has_them_and_each_world_and_depth_is_a_level():
    first = {"identifier": "Castle", "levels": [placed("A", 0, 0), placed("B", 32, 0), placed("C", 8, -24, depth=1)]}
    levels, _ = joined({"w.ldtk": ldtk(worlds=[first, {"identifier": "Moon", "levels": [placed("D", -32, 24)]}])})
    assert {name: rooms(level) for name, level in levels.items()} == {
        "Castle": {"A": (0, -24, 32, 0), "B": (32, -24, 64, 0)},
        "Castle, depth 1": {"C": (8, 0, 40, 24)},
        "Moon": {"D": (-32, -48, 0, -24)},
    }
    assert (boxes(levels["Castle"]), levels["Castle"].spawn) == ([(0, -24, 64, -16)], Point(x=16, y=-16))


@pytest.mark.parametrize(
    ("layout", "b"), [("LinearHorizontal", (32, -24, 64, 0)), ("LinearVertical", (0, -48, 32, -24))]
)
def test_a_linear_layout_goes_end_to_end_and_may_have_separate_files(layout, b):
    stub = placed("B", -1, -1) | {"layerInstances": None, "externalRelPath": "w/B.ldtkl"}
    files = {"w.ldtk": ldtk(worldLayout=layout, levels=[placed("A", -1, -1), stub])}
    levels, _ = joined(files | {"w/B.ldtkl": json.dumps(placed("B", -1, -1))})
    assert rooms(levels["World"]) == {"A": (0, -24, 32, 0), "B": b}


def test_a_tiled_world_lists_maps_or_finds_those_beside_it_by_a_pattern():
    pattern = {"regexp": r"x(-?\d+)y(\d+)\.tmx", "multiplierX": 64, "multiplierY": 48, "offsetX": 64}
    content = json.dumps(json.loads(world(a=(0, 0))) | {"patterns": [pattern]})
    files = {"w/all.world": content} | dict.fromkeys(["w/a.tmx", "w/x0y0.tmx", "w/x-1y01.tmx", "x5y5.tmx"], ROOM)
    for given in (files, {"maps.zip": zipped(files)}):
        levels, _ = joined(given)
        assert rooms(levels["all"]) == {"a": (0, -48, 64, 0), "x-1y01": (0, -96, 64, -48), "x0y0": (64, -48, 128, 0)}
        assert rooms(levels["x5y5"]) == {}
    again = read_file(in_memory({"maps.zip": zipped(files)}), "maps.zip", levels["all"].source.inside).joined()
    assert len(again.maps[0].map.levels[0].rooms) == 3


def test_a_door_finds_its_key_in_another_room_but_a_tiled_reference_only_in_its_own():
    def thing(number, kind, key=""):
        wants = f'<properties><property name="key" {key}/></properties>' if key else ""
        return f'<object id="{number}" type="{kind}" x="{16 * number}" y="16" width="8" height="16">{wants}</object>'

    a = thing(1, "GoldKey") + thing(2, "Door", 'type="object" value="1"')
    b = thing(1, "Coin") + thing(2, "Door", 'value="GoldKey"')
    files = {f"{name}.tmx": tmx(layer("Walls", FLOOR) + objects("Things", it)) for name, it in (("a", a), ("b", b))}
    level = joined(files | {"w.world": world(a=(0, 0), b=(64, 0))})[0]["w"]
    assert [(it.x, it.opens_with) for it in level.solids if it.opens_with] == [
        (32, "GoldKey a o1"),
        (96, "GoldKey a o1"),
    ]


def test_an_overlap_is_not_modelled_and_a_room_without_solids_is_named():
    files = TWO | {"c.tmx": tmx(layer("Clouds", FLOOR)), "w.world": world(a=(0, 0), b=(48, 0), c=(0, 48))}
    levels, warnings = joined(files)
    assert [thing.area.bounds for thing in levels["w"].unmodelled] == [(48, -48, 64, 0)]
    assert "the rooms 'a' and 'b' overlap" in warnings and "these rooms have no solids: c." in warnings


def test_check_and_diff_go_from_room_to_room_in_the_world_as_it_is_now(tmp_path, capsys):
    for name, content in (TWO | {"w.world": world(a=(0, 0), b=(64, 48))}).items():
        (tmp_path / name).write_text(content)
    file, other = tmp_path / "game.json", tmp_path / "other.json"
    assert main(["import", str(tmp_path / "a.tmx"), "--join"]) == 2
    (tmp_path / "w.world").write_text(world(a=(0, 0), b=(64, -16)))
    assert main(["import", str(tmp_path / "w.world"), "--join", "--out", str(file)]) == 0
    project = read_project(file.read_bytes())
    check = Check(start=project.levels[0].spawn, end="b", expect="reachable")
    project = evolve(project, levels=(evolve(project.levels[0], checks=(check,)),))
    file.write_text(write_project(project))
    assert main(["check", str(file)]) == 0
    other.write_text(write_project(evolve(project, character=evolve(project.character, gravity=9600))))
    capsys.readouterr()
    main(["diff", str(file), str(other), "--json"])
    assert len(json.loads(capsys.readouterr().out)["lost"]) == 1
    (tmp_path / "w.world").write_text(world(a=(0, 0), b=(80, -16)))  # Within a jump, but there is nothing between.
    assert main(["check", str(file)]) == 1
    assert "unreachable" in capsys.readouterr().out
    assert main(["import", str(tmp_path / "w.world"), "--into", str(file)]) == 0
    assert [level.checks for level in read_project(capsys.readouterr().out).levels] == [(check,)]
