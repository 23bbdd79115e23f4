import base64
import json

import pytest

from jumpcore import simulate, write_project
from tests.maps.making import SCENERY, as_bytes, boxes, layer, ldtk, ldtk_level, marked, picture, tmx

ROOM = "P...o...\n###..###"


def drop(session, files):
    encoded = {name: base64.b64encode(data).decode() for name, data in as_bytes(files).items()}
    if len(encoded) > 1:
        return session.do("import.files", files=encoded)
    ((name, data),) = encoded.items()
    return session.do("file.open", name=name, data=data)


def dialog(session):
    return session.pane("dialogs")["content"]


def test_the_tuning_is_kept_and_the_map_scaled_to_it_in_one_undo_step(session):
    before = session.store.project
    drop(session, {"room.txt": ROOM}).do("import.set", name="tile", value="0,5 m")
    assert "One pixel of the map is 3.125 cm" in dialog(session)["fit"]["result"]
    session.do("import.set", name="width", value="0.5 tiles").do("import.set", name="height", value="-3")
    assert "Height must be at least 0" in session.notice and session.store.project is before
    after = session.do("import.finish").store.project
    assert (after.jumps, after.character.width, after.character.height) == (before.jumps, 25, before.character.height)
    assert boxes(session.store.level) == [(0, 0, 150, 50), (250, 0, 400, 50)]
    assert session.do("undo").store.project is before


@pytest.mark.parametrize(("tile", "warned"), [("152", False), ("153", True)])
def test_a_tile_higher_than_the_jump_is_warned_of(session, tile, warned):
    drop(session, {"room.txt": ROOM}).do("import.set", name="tile", value=tile)
    assert any("does not climb one tile" in text for text in dialog(session)["warnings"]) == warned


def test_the_tuning_and_the_pin_can_be_scaled_to_the_tiles(session):
    before = simulate(session.store.project)
    drop(session.do("pin"), {"room.txt": ROOM}).do("import.set", name="scales_tuning", value=True)
    store = session.do("import.set", name="apex", value="4").do("import.finish").store
    assert (store.project.units, boxes(store.level)[0]) == ("px", (0, 0, 48, 16))
    for project in (store.project, store.focus.pinned):
        assert (simulate(project).apex_height, simulate(project).air_time) == pytest.approx(
            (64, before.air_time), rel=1e-3
        )


def test_importing_again_keeps_the_choices_the_name_and_the_folder(session):
    drop(session, {"room.txt": ROOM}).do("import.role", layer="grid", value="o", role="hazard")
    session.do("import.set", name="folder", value="..\\maps").do("import.finish").set("levels.1.name", "cave")
    drop(session, {"room.txt": "P.o.o...\n####.###"})
    assert dialog(session)["again"] == {"what": "“cave”", "on": True}
    level = session.do("import.finish").store.level
    assert (level.name, level.source.file, len(session.store.project.levels)) == ("cave", "../maps/room.txt", 2)
    assert picture(level, session.store.project.tile_size) == ["..^.^...", "####.###"]
    drop(session, {"room.txt": ROOM}).do("import.guess").do("import.finish")
    assert boxes(session.store.level, "hazard") == []


def test_a_missing_tileset_can_follow_its_map_and_a_bad_file_loses_nothing(session):
    drop(session, {"a.tmx": tmx('<tileset firstgid="1" source="t/s.tsx"/>' + layer("Walls", [[1, 2]]), tiles=None)})
    assert "t/s.tsx is missing" in dialog(session)["warnings"][0]
    assert "isometric" in drop(session, {"b.tmx": tmx("", orientation="isometric")}).notice
    drop(session, {"s.tsx": f"<tileset>{marked(1, spike=1)}</tileset>"})
    assert dialog(session)["warnings"] == []
    assert [solid.kind for solid in session.do("import.finish").store.level.solids] == ["solid", "hazard"]


def test_only_the_ticked_levels_come_in(session):
    drop(session, {"w.ldtk": ldtk(levels=[ldtk_level(name, [[1]]) for name in ("A", "B", "first gap")])})
    session.do("import.include", indices=[0], wanted=False).do("import.set", name="shown", value=2).do("import.finish")
    assert [level.name for level in session.store.project.levels] == ["first gap", "B", "first gap 2"]
    assert session.store.level.name == "first gap 2"


def test_two_points_set_a_pictures_scale_and_the_project_holds_only_its_place(session):
    session.do("backdrop.open", name="shot.png", key="k", url="blob:shot", size=[400, 300])
    assert "two different points" in session.do("backdrop.point", x=100, y=200).do("backdrop.finish").notice
    session.do("backdrop.point", x=130, y=160).do("backdrop.set", name="distance", value="1 m").do("backdrop.finish")
    placed = session.store.level.backdrop  # 50 pixels are 100 cm.
    assert (placed.x, placed.y, placed.width, placed.height) == (-200, -200, 800, 600)
    assert "blob:" not in write_project(session.store.project)
    session.do("backdrop.rescale", size=[400, 300]).do("backdrop.point", x=0, y=0).do("backdrop.point", x=400, y=0)
    placed = session.do("backdrop.set", name="distance", value="400").do("backdrop.finish").store.level.backdrop
    assert (placed.x, placed.y + placed.height, placed.width) == (-200, 400, 400)


def test_platforms_drawn_or_duplicated_in_an_imported_level_outlast_the_next_import(session):
    assert not session.do("tool", name="platform").do("item.place").store.level.solids[-1].drawn
    drop(session, {"room.txt": ROOM}).do("import.finish").do("tool", name="platform").do("item.place")
    mine = session.do("item.select", item=["solid", 0]).do("item.duplicate").store.level.solids[2:]
    level = drop(session, {"room.txt": "P.......\n########"}).do("import.finish").store.level
    assert (len(mine), level.solids[1:]) == (2, mine)


def test_scaling_the_tuning_to_a_second_map_leaves_the_first_as_playable_as_it_was(session):
    def in_jumps():
        project = session.store.project
        return [side / simulate(project).apex_height for box in boxes(project.level("room")) for side in box]

    drop(session, {"room.txt": ROOM}).do("import.set", name="scales_tuning", value=True).do("import.finish")
    before = in_jumps()
    drop(session, {"big.tmx": tmx(layer("Walls", [[1]])).replace('="16"', '="128"')})
    session.do("import.set", name="scales_tuning", value=True).do("import.finish")
    assert simulate(session.store.project).apex_height == pytest.approx(3.3 * 128, rel=1e-3)
    assert in_jumps() == pytest.approx(before, rel=1e-6)


@pytest.mark.parametrize("order", ["PAB", "APB"])
def test_an_ldtk_project_and_its_level_files_can_come_one_by_one(session, order):
    stubs = [{"identifier": name, "layerInstances": None, "externalRelPath": f"w/{name}.ldtkl"} for name in "AB"]
    files = {name: {f"{name}.ldtkl": json.dumps(ldtk_level(name, [[1, 3]]))} for name in "AB"}
    files["P"] = {"w.ldtk": ldtk(levels=stubs)}
    shown = dialog(drop(session, files[order[0]]))
    assert "w/A.ldtkl, w/B.ldtkl" in shown["waiting"] if order[0] == "P" else shown["incomplete"]
    assert dialog(drop(session, files[order[1]]))["incomplete"]
    assert not dialog(drop(session, files[order[2]]))["incomplete"]
    levels = session.do("import.finish").store.project.levels[1:]
    assert [(it.name, [solid.kind for solid in it.solids]) for it in levels] == [
        (n, ["solid", "one_way"]) for n in "AB"
    ]


def test_a_character_with_no_room_at_the_start_is_made_smaller_unless_that_is_declined(session):
    before = session.store.project.character
    assert dialog(drop(session, {"room.txt": "#####\n#.P.#\n#####"}))["fit"]["shrunk"]
    assert "does not fit at the start. Make it smaller" in dialog(session.do("import.own_size"))["warnings"][0]
    assert session.do("import.finish").store.project.character == before
    project = drop(session.do("undo"), {"room.txt": "#####\n#.P.#\n#####"}).do("import.finish").store.project
    assert project.character.height < project.tile_size


def test_a_start_under_a_low_roof_moves_to_where_the_character_fits(session):
    drop(session, {"room.txt": "........\n##......\n.P......\n########"}).do("import.own_size")
    session.do("import.set", name="tile", value="50")
    assert "does not fit at the start, so it starts near 'P'" in dialog(session)["warnings"][0]
    store = session.do("import.finish").store
    assert store.level.spawn.xyz == (100 + store.project.character.width / 2, 50, 0)


def test_the_dialog_names_every_layer_and_tile(session):
    body = layer("Walls", [list(range(1, 101))]) + '<imagelayer name="Sky"/>' + layer("Spare", [[0] * 100])
    shown = dialog(drop(session, {"a.tmx": tmx(body, 100, 1)}))
    (walls,) = shown["layers"]
    assert ([it["name"] for it in walls["values"]], walls["more"]) == (
        [f"t {n}" for n in range(80)],
        ["Solid: t 80–99."],
    )
    assert shown["bare"] == "Spare (empty), Sky (a picture)"


def test_a_godot_scene_waits_for_its_files_and_stays_the_level_that_is_imported(session):
    scene = {"level.tscn": SCENERY["levels/level.tscn"]}
    drop(session, scene)
    assert dialog(session)["incomplete"]
    drop(session, {"player.tscn": SCENERY["player.tscn"], "tiles.tres": SCENERY["tiles.tres"]})
    assert dialog(session)["levels"] == [("level", True)]
    drop(session, {f"game/{name}": data for name, data in SCENERY.items()})
    assert (dialog(session)["levels"], dialog(session)["incomplete"]) == ([("base", False), ("level", True)], False)
    project = session.do("import.finish").store.project
    assert project.character.height / project.levels[-1].source.scale == pytest.approx(18)
