"""The habits of real games' maps: what their names and properties mean, and what is said when nothing tells."""

import json

import pytest

from hangtime.cli import main
from jumpcore import InputError, read_project
from jumpcore.formats.maps.meanings.words import of_name
from jumpcore.model.levels.source import Role
from tests.maps.making import (
    area_of,
    boxes,
    layer,
    ldtk,
    ldtk_level,
    level_of,
    levels_of,
    marked,
    objects,
    picture,
    tmx,
)

FLOOR = layer("Ground", [[0] * 4, [0] * 4, [1] * 4])


def thing(kind="", place='x="16" y="16" width="16" height="8"', name="", inner="", number=1, **properties):
    listed = "".join(f'<property name="{key}" value="{value}"/>' for key, value in properties.items())
    return (
        f'<object id="{number}" name="{name}" type="{kind}" {place}><properties>{listed}</properties>{inner}</object>'
    )


def imported(*things, floor=FLOOR, **more):
    (level,), said = levels_of({"a.tmx": tmx(floor + objects("Things", "".join(things)), **more)})
    return level, said


@pytest.mark.parametrize(
    ("role", "names"),
    [
        ("hazard", "Spiketrap killing_floor KillerBlock deathpit sawblade lavafloor DamagingWall Fire"),
        ("unmodelled", "movingplatform trapdoor SwitchBlock fallingblock warp_pipe liquid"),
        ("spring", "Launchpad Springboard jump_pad Trampolines bouncer"),
        ("one_way", "onewayplatform OneWayCollision"),
        ("start", "playerstart startpos spawnpoint"),
        ("ignore", "enemyspawn EnemyCollision checkpoint background"),
        (None, "underground FireStarter lighthouse playback"),
    ],
)
def test_names(role, names):
    assert {name: of_name(name).role for name in names.split()} == dict.fromkeys(names.split(), role)


@pytest.mark.parametrize(
    ("properties", "area"),
    [
        ({"enabled": "false"}, (16, 24, 32, 32)),
        ({"speedX": "-40"}, (16, 24, 32, 32)),
        ({"offNeg": 2, "offPos": 1, "isVertical": "true"}, (16, -8, 32, 64)),
        ({"amplitudeX": 50}, (-34, 24, 82, 32)),
        ({"speed": 2, "boundary_top": 200, "boundary_bottom": 10}, (16, 10, 32, 200)),
    ],
)
def test_a_block_that_moves_or_is_off_is_not_modelled_and_its_area_holds_its_track(properties, area):
    level, _ = imported(thing("Block", **properties))
    assert (boxes(level), [area_of(it) for it in level.unmodelled]) == ([(0, 0, 64, 16)], [area])


def test_what_has_no_speed_stays_and_an_enemy_that_has_one_is_left_out():
    level, _ = imported(thing("saw", speed="0.0", animation_speed=4), thing("enemy", speed=9, number=2))
    assert (boxes(level, "hazard"), level.unmodelled) == ([(16, 24, 32, 32)], ())


@pytest.mark.parametrize("link", ['name="line" value="rail"', 'name="path" type="object" value="2"'])
def test_a_lift_covers_the_line_that_it_follows(link):
    lift = f'<object type="lift" x="0" y="0" width="8" height="4"><properties><property {link}/></properties></object>'
    level, said = imported(lift, thing("", 'x="0" y="0"', "rail", '<polyline points="0,0 100,30"/>', 2))
    assert [area_of(it) for it in level.unmodelled] == [(-8, 14, 108, 52)] and "no track" not in said


def test_a_lift_covers_a_path_that_is_drawn_through_it():
    paths = objects("Paths", thing("", 'x="0" y="18" width="60" height="2"') + thing("", 'x="99" y="0" height="60"'))
    level, _ = imported(thing("lift"), floor=FLOOR + paths)
    assert [area_of(it) for it in level.unmodelled] == [(-16, 20, 76, 38)]


def test_an_ldtk_entity_covers_its_points():
    stops = [{"__identifier": "to", "__value": [{"cx": 10, "cy": 0}]}]
    entity = {"__identifier": "Platform", "px": [0, 0], "width": 8, "height": 4, "fieldInstances": stops}
    level = level_of(ldtk(levels=[ldtk_level("A", [[0], [1]], [entity])]), "a.ldtk")
    assert (boxes(level, "one_way"), [area_of(it) for it in level.unmodelled]) == ([], [(0, 4, 96, 20)])


def test_an_unknown_thing_that_moves_is_not_modelled_if_a_property_calls_it_a_platform():
    level, said = imported(thing("helicopter", loader="platform", speed=5), thing("chicken", speed=5, number=2))
    assert [it.name for it in level.unmodelled] == ["helicopter (moves)"] and "left out: chicken (moves)." in said


def test_ice_is_solid_and_not_modelled_until_its_role_is_chosen():
    content = tmx(layer("Walls", [[1, 2]]), 2, 1, marked(1, slippery="true"))
    level = level_of(content)
    assert (picture(level), [area_of(it) for it in level.unmodelled]) == (["##"], [(16, 0, 32, 16)])
    assert level_of(content, roles=(Role(layer="Walls", value="t 1", role="solid"),)).unmodelled == ()


def test_ice_and_mud_are_cut_out_of_the_ground_with_guessed_or_stated_amounts():
    def feels(properties, *roles):
        level = level_of(tmx(layer("Walls", [[1, 2, 2, 1], [1, 1, 1, 1]]), 4, 2, marked(1, **properties)), roles=roles)
        return [(it.x, it.width, it.grip, it.run_scale) for it in level.solids if it.feel], len(level.unmodelled)

    assert feels({"slippery": "true"}) == ([(16, 32, 0.2, None)], 1)
    assert feels({"material": "mud"}) == ([(16, 32, None, 0.5)], 1)
    assert feels({"slippery": "true", "grip": "0.05"}) == ([(16, 32, 0.05, None)], 0)
    assert feels({"slippery": "true"}, Role(layer="Walls", value="t 1", role="sticky")) == ([(16, 32, None, 0.5)], 0)
    assert feels({}, Role(layer="Walls", role="slippery")) == ([(0, 64, 0.2, None)], 0)


def test_a_score_and_a_picture_are_no_track_and_a_painted_tile_with_a_speed_stays_solid():
    level, _ = imported(thing("Block", points=100, imagePath="art/block.png"))
    assert (boxes(level), level.unmodelled) == ([(0, 0, 64, 16), (16, 24, 32, 32)], ())
    level = level_of(tmx(layer("Walls", [[1, 2]]), 2, 1, marked(1, speed=2)))
    assert (picture(level), [area_of(it) for it in level.unmodelled]) == (["##"], [(16, 0, 32, 16)])


def test_things_past_the_limit_share_one_area():
    level = level_of("\n".join(["wall,0,door,0"] * 2 + ["door,0,0,0", "0,0,door,0"] * 600), "a.csv")
    assert len(level.unmodelled) == 1000 and area_of(level.unmodelled[-1])[:3] == (0, 0, 48)


def test_the_start_is_the_players_and_not_a_spawners():
    def start(*things):
        return imported(*things)[0].spawn.x

    spawner, slime = thing("spawn", 'x="8" y="32"', spawnType="proximity"), thing("SlimeSpawn", 'x="24" y="32"')
    assert start(spawner, slime, thing("Spawn", 'x="40" y="32"')) == 40
    assert start(thing("Smoke", 'x="8" y="32"', startOnFire="true"), thing("entrance", 'x="56" y="32"')) == 56
    points = objects("Spawns", thing("", 'x="8" y="32"') + thing("Player", 'x="56" y="32"'))
    assert imported(floor=FLOOR + points)[1] == ""
    assert "several starts" in imported(thing("Player", 'x="8" y="32"'), thing("Player", 'x="56" y="32"'))[1]


def test_a_rock_of_another_class_and_a_meta_layer_of_objects_are_not_walls():
    level, said = imported(thing("material", name="rock"), floor=FLOOR + objects("Meta", thing("scene")))
    assert boxes(level) == [(0, 0, 64, 16)] and "left out: scene, material." in said


def test_with_nothing_marked_tiles_are_likelier_walls_than_named_objects():
    level, said = imported(thing("treasure"), floor=FLOOR.replace("Ground", "background"))
    assert boxes(level) == [(0, 0, 64, 16)] and "walls come from 'background'" in said


@pytest.mark.parametrize(
    ("walls", "platforms", "expected"),
    [
        ("Collision", [[1, 1], [0, 0], [0, 0]], ["==", "..", "##"]),
        ("Collision", [[0, 0], [0, 0], [1, 1]], ["..", "..", "##"]),
        ("Walls", [[1, 1], [1, 1], [0, 0]], ["##", "##", "##"]),
        ("Tile Layer 1", [[1, 1], [0, 0], [0, 0]], ["##", "..", ".."]),
    ],
    ids=["ledges", "a picture of the walls", "too thick for ledges", "the only walls"],
)
def test_a_layer_called_platforms(walls, platforms, expected):
    assert picture(level_of(tmx(layer(walls, [[0, 0], [0, 0], [1, 1]]) + layer("Platforms", platforms), 2))) == expected


def test_tiles_that_may_be_more_than_blocks_are_warned_of():
    def said(tiles, name="Ground"):
        return levels_of({"a.tmx": tmx(layer(name, [[1, 2]]), 2, 1, tiles)})[1]

    assert "slope 't 1' has no shape" in said(marked(1, slope="true", left_height="low", right_height=4))
    assert "slopes with no shape" in said('<tile id="1" type="Ramp"/>')
    assert ".tiled-project" in said('<tile id="1" type="Plank"/>')
    assert "all of t 0–1 are taken as whole solid cells" in said("", "Collision")
    assert said("") == ""


def test_a_tile_that_collides_only_on_top_is_one_way():
    tiles = marked(0, collideUp="true", collideDown="true") + marked(1, collideUp="true", collideDown="false")
    assert picture(level_of(tmx(layer("Main", [[1, 2, 3]]), 3, 1, tiles))) == ["#=."]


def test_class_defaults_come_from_a_project_above_and_saved_properties_win():
    physics = {"name": "Physics", "members": [{"name": "hazard", "type": "bool", "value": True}]}
    coals = {"name": "Coals", "members": [{"name": "body", "type": "class", "propertyType": "Physics", "value": {}}]}
    cold = '<properties><property name="hazard" value="false"/></properties>'
    content = tmx(layer("Walls", [[1, 2]]), 2, 1, f'<tile id="0" type="Coals"/><tile id="1" type="Coals">{cold}</tile>')
    files = {"g/maps/a.tmx": content, "g/g.tiled-project": json.dumps({"propertyTypes": [physics, coals]})}
    assert picture(levels_of(files)[0][0]) == ["^#"]


def test_a_resized_tile_object_keeps_its_proportions_if_its_tileset_says_so():
    content = tmx(objects("Walls", '<object gid="1" x="0" y="48" width="48" height="16"/>'))
    assert boxes(level_of(content.replace('name="t"', 'fillmode="preserve-aspect-fit"'))) == [(16, 0, 32, 16)]


def test_a_polygon_of_no_width_is_a_wall():
    level, _ = imported(thing("wall", 'x="60" y="0"', inner='<polygon points="0,0 0,10 0,32"/>'))
    assert (60, 16, 60.25, 48) in boxes(level)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", '[gd_scene format=3]\n[node name="A"]', "a Godot scene"),
        ("a.unity", "%YAML 1.1", "a Unity scene"),
        ("a.json", '{"ogmoVersion": "3.4.0", "layers": []}', "an Ogmo level"),
        ("a.lua", "return {\n data = {\n0, 1, 1,\n1, 1, 1\n}}", "a Lua file"),
        ("a.txt", "[header]\nwidth=2\n[layer]\ndata=\n0,1,\n1,1", "a Flare map"),
        ("a.py", "level = [\n[0, 1],\n[1, 1],\n]\nprint(level)", "holds code or settings"),
        ("a.map", "name: cave\nsize: 2, 2\ntiles: 0, 1, 1, 1", "holds code or settings"),
    ],
)
def test_other_kinds_of_file_are_refused_and_not_taken_for_grids(name, content, cause):
    with pytest.raises(InputError, match=f"{cause}.*Hangtime reads"):
        level_of(content, name)


def test_a_level_file_finds_its_project_and_a_folder_gives_its_maps(tmp_path, capsys):
    stub = {"identifier": "A", "layerInstances": None, "externalRelPath": "w/A.ldtkl"}
    (tmp_path / "w.ldtk").write_text(ldtk(levels=[stub]))
    assert main(["import", str(tmp_path / "w.ldtk")]) == 2
    assert "missing: w/A.ldtkl. Put them" in capsys.readouterr().err
    (tmp_path / "w").mkdir()
    (tmp_path / "w" / "A.ldtkl").write_text(json.dumps(ldtk_level("A", [[1, 2]])))
    for path in (tmp_path / "w" / "A.ldtkl", tmp_path):
        assert main(["import", str(path)]) == 0
        assert picture(read_project(capsys.readouterr().out).levels[0], 8) == ["#H"]
