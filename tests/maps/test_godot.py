"""Godot scenes as levels. Real Godot checks the geometry of tests/data/games/scenery, which has every feature."""

import shutil

import pytest

from hangtime.cli import main
from jumpcore import InputError, Track, read_project, simulate
from jumpcore.design.steps import finish
from jumpcore.formats.maps.files import in_memory
from jumpcore.formats.maps.importing import level_from, starter, with_levels
from jumpcore.formats.maps.readers.godot.bodies import SOLID_LATER
from jumpcore.formats.maps.reading import read_all, read_file
from jumpcore.game.measuring import find_godot
from jumpcore.model.levels.source import Source
from jumpcore.reach.reach import Reach
from jumpcore.reach.routes import route
from scripts.compare_scenes import compare
from tests.export.tools import program
from tests.maps.making import SCENERY, SCENERY_FOLDER, TINY, zipped

LEVEL = "levels/level.tscn"


def node(name, kind, parent=".", more="", **properties):
    lines = "".join(f"{key} = {value}\n" for key, value in properties.items())
    return f'[node name="{name}" type="{kind}" parent="{parent}" {more}]\n{lines}'


def thing(name, kind="StaticBody2D", x=0, y=0, more="", **properties):
    """It is 20 wide and 20 tall."""
    shape = node("CollisionShape2D", "CollisionShape2D", name, shape='SubResource("box")')
    return node(name, kind, ".", more, position=f"Vector2({x}, {y})", **properties) + shape


def scene(*nodes, uses=()):
    """A floor and the player, with these nodes. Each file in `uses` is an `ExtResource` under its own path."""
    heads = "".join(f'[ext_resource path="res://{path}" id="{path}"]\n' for path in ("player.tscn", *uses))
    start = '[sub_resource type="RectangleShape2D" id="box"]\n[node name="Level" type="Node2D"]\n'
    player = '[node name="Player" parent="." instance=ExtResource("player.tscn")]\nposition = Vector2(0, -14)\n'
    return f"[gd_scene format=3]\n{heads}{start}{player}{thing('Floor')}{''.join(nodes)}"


def scripted(kind, code, name="Thing", **place):
    return {
        LEVEL: scene(thing(name, kind, script='ExtResource("it.gd")', **place), uses=["it.gd"]),
        "it.gd": f"extends {kind}\n{code}\n",
    }


def on_entry(statement):
    return f"func _ready():\n\tbody_entered.connect(entered)\nfunc entered(body):\n\t{statement}"


def bundle(changes):
    files = SCENERY | {name: it.encode() if isinstance(it, str) else it for name, it in changes.items()}
    return in_memory({name: data for name, data in files.items() if data is not None})


def imported(changes):
    """The level and all warnings, after these files of the game are replaced, or removed with None."""
    maps = read_file(bundle(changes), LEVEL)
    (found,) = maps.maps
    level, warnings = level_from(found, found.map.levels[0], Source(file=LEVEL), TINY)
    return level, "\n".join(maps.warnings(images=False) + warnings)


def kinds(level):
    return {solid.id: solid.kind for solid in level.solids}


def test_solids_one_ways_and_the_players_box_are_where_godot_finds_them(tmp_path):
    godot = program(find_godot() or "Godot 4")
    outcomes = {it.scene: it for it in compare(shutil.copytree(SCENERY_FOLDER, tmp_path / "game"), godot)}
    assert {name: it.differences for name, it in outcomes.items() if it.differences} == {}
    assert outcomes[LEVEL].has_player
    assert 1000 < outcomes[LEVEL].solid < outcomes[LEVEL].points - 1000


def test_the_command_keeps_x_negates_y_and_starts_at_the_players_feet(capsys):
    assert main(["import", str(SCENERY_FOLDER / LEVEL)]) == 0
    project = read_project(capsys.readouterr().out)
    (level,) = project.levels
    bounds = {solid.id: solid.bounds for solid in level.solids}
    # The capsule is 8 by 12 about (1, -2), in a player that is scaled by 1.5 and stands at (20, -9).
    assert (project.character.width, project.character.height) == (12, 18)
    assert (level.spawn.x, level.spawn.y) == (21.5, 3)
    assert bounds["Ground c-4r0"] == (-64, -16, 192, 0)
    assert bounds["Step"] == (-62, 23, -14, 31)
    assert {"Abyss": "hazard", "Loose": "one_way", "Step": "solid", "Prop": "solid"}.items() <= kinds(level).items()
    assert not {"Fence", "Unused", "Asleep"} & bounds.keys()
    lift = next(solid for solid in level.solids if solid.id == "Lift")
    assert (lift.bounds, lift.path) == ((220, 140, 240, 160), Track(by=((0, -150),), speed=75))


def test_files_saved_on_windows_read_alike():
    saved = {name: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n") for name, data in SCENERY.items()}
    assert imported(saved) == imported({})


def test_a_games_folder_gives_its_levels_and_not_its_parts_menus_or_zips():
    menu = scene(thing("A"), thing("B")).replace('"Player" parent="." instance=', '"Logo" parent="." unused=')
    extras = {"font.zip": zipped({"licence.txt": "#####\n#####"}), "ui/menu.tscn": menu}
    assert [found.file for found in read_all(bundle(extras)).maps] == ["levels/base.tscn", LEVEL]


@pytest.mark.parametrize(
    ("name", "statement", "kind"),
    [
        ("Thing", "body.die()", "hazard"),
        ("Thing", "body.take_damage(1)", "hazard"),
        ("Spikes", "touched.emit()", "hazard"),
        ("LavaTrigger", "lava.rise()", None),
        ("Goal", "get_tree().reload_current_scene()", None),
        ("Thing", "body.velocity.x = -900", "unmodelled"),
    ],
)
def test_an_area_is_known_by_what_it_does_and_then_by_its_name(name, statement, kind):
    level, _ = imported(scripted("Area2D", on_entry(statement), name, x=50, collision_mask=2))
    assert (kinds(level) | {it.name: "unmodelled" for it in level.unmodelled}).get(name) == kind


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_base_class_is_found_by_its_name_in_its_own_language(encoding):
    files = scripted("Area2D", "", x=50, collision_mask=2) | {
        "it.gd": "extends Harm2D",
        "harm.gd": f"class_name Harm2D extends Area2D\n{on_entry('body.die()')}".encode(encoding),
        "old.gd": "# class_name Harm2D",
        "port.cs": "public partial class Harm2D : Area2D {}",
    }
    assert kinds(imported(files)[0])["Thing"] == "hazard"


def test_an_area_that_does_not_see_the_player_is_left_out():
    assert "Spikes" not in kinds(imported({LEVEL: scene(thing("Spikes", "Area2D", collision_mask=8))})[0])


def test_a_solid_kills_only_if_the_players_script_looks_for_it():
    files = {LEVEL: scene(thing("Row", x=50, more='groups=["traps"]'))}
    assert kinds(imported(files)[0])["Row"] == "solid"
    files["player.gd"] = 'extends CharacterBody2D\nfunc hit(body):\n\tif body.is_in_group("traps"): die()\n'
    level, warnings = imported(files)
    assert kinds(level)["Row"] == "hazard"
    assert "a guess from the player's script" in warnings


@pytest.mark.parametrize(
    ("kind", "code", "verdict"),
    [
        ("AnimatableBody2D", "", "unreachable"),
        ("AnimatableBody2D", "func _process(delta):\n\trotation += delta", "unreachable"),
        ("AnimatableBody2D", "func _process(delta):\n\tposition.y += delta", "unproven"),
        ("AnimatableBody2D", 'func _ready():\n\tcreate_tween().tween_property(self, "position:y", 0, 1)', "unproven"),
        ("RigidBody2D", "", "unproven"),
        ("StaticBody2D", "func _ready():\n\tadd_child(CollisionShape2D.new())", "unproven"),
    ],
)
def test_a_platform_that_is_saved_out_of_reach_but_may_come_down_rules_nothing_out(kind, code, verdict):
    files = scripted(kind, code, x=30, y=-400)
    files[LEVEL] += thing("Ledge", x=60, y=-420)
    project, _ = with_levels(starter(16), [(None, level := imported(files)[0])])
    assert finish(route(Reach(project, level), "Floor", "Ledge", "quick")).verdict == verdict


@pytest.mark.parametrize(
    ("shape", "over", "verdict"),
    [("CapsuleShape2D", 3, "unproven"), ("CapsuleShape2D", 5, "unreachable"), ("RectangleShape2D", 3, "unreachable")],
)
def test_round_feet_may_get_onto_a_ledge_that_a_box_just_misses(shape, over, verdict):
    """The capsule's radius is 4."""
    project = starter(16)
    ledge = thing("Ledge", x=40, y=-simulate(project).apex_height - over)
    player = SCENERY["player.tscn"].replace(b"CapsuleShape2D", shape.encode())
    level = imported({LEVEL: scene(ledge), "player.tscn": player})[0]
    found = finish(route(Reach(project, level), "Floor", "Ledge", "quick"))
    assert (found.verdict, "round feet" in found.reason) == (verdict, verdict == "unproven")


def test_a_platform_of_tiles_is_marked_over_its_whole_track():
    cell = 'PackedByteArray("AAAAAAAAAAAAAAAAAAA=")'  # One full tile, in the first cell.
    deck = node("Deck", "TileMapLayer", "Lift", tile_set='ExtResource("2")', tile_map_data=cell)
    level, _ = imported({LEVEL: SCENERY[LEVEL].decode().replace("[connection", f"{deck}[connection")})
    area = next(it.area for it in level.unmodelled if it.name == "Deck")
    assert (area.x, area.y, area.width, area.height) == (230, -16, 16, 166)


def test_a_layer_that_the_player_may_add_to_its_mask_is_not_modelled():
    level, warnings = imported({"player.gd": "func swap():\n\tset_collision_mask_value(4, true)\n"})
    assert {"Fence", f"enemy walls ({SOLID_LATER})"} <= {it.name for it in level.unmodelled}
    assert "changes its collision mask" in warnings


OLD_TILES = """[gd_resource type="TileSet" format=2]
[sub_resource type="ConvexPolygonShape2D" id=1]
points = PoolVector2Array( 0, 16, 16, 6, 16, 16 )
[resource]
0/name = "wedge"
0/region = Rect2( 0, 0, 16, 16 )
0/shapes = [ { "shape": SubResource( 1 ) } ]
"""


def test_a_godot_3_tile_set_is_read_and_marked_as_unsure():
    cells = f"PoolIntArray( 2, {1 << 29}, 0 )"  # In column 2, flipped from left to right.
    old = node("Old", "TileMap", tile_set='ExtResource("old.tres")', format=1, tile_data=cells)
    level, warnings = imported({LEVEL: scene(old, uses=["old.tres"]), "old.tres": OLD_TILES})
    assert [set(it.outline) for it in level.solids if "Old" in it.id] == [{(48, -16), (32, -6), (32, -16)}]
    assert "Godot 3's format, so Old is not fully read" in warnings


def holding(path):
    return scene(f'[node name="Part" parent="." instance=ExtResource("{path}")]\n', uses=[path])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({LEVEL: holding("part.scn"), "part.scn": b"RSCC\0"}, "part.scn is binary, so Part is not fully read"),
        ({LEVEL: holding("gone.tscn")}, "res://gone.tscn is missing, so Part is not fully read"),
        ({"tiles.tres": None}, "res://tiles.tres is missing, so Ground"),
        (scripted("TileMapLayer", "func _ready():\n\tset_cell(Vector2i.ZERO)"), "it.gd makes or changes geometry"),
        ({"tiles.tres": SCENERY["tiles.tres"] + b"tile_shape = 1\n"}, "its tile set is isometric"),
    ],
)
def test_what_is_not_read_is_named_and_marked(changes, cause):
    level, warnings = imported(changes)
    assert cause in warnings
    assert any(cause.partition(",")[0] in it.name for it in level.unmodelled)


@pytest.mark.parametrize(("call", "builds"), [("load", True), ("get_tree().change_scene_to_file", False)])
def test_a_script_that_only_leads_to_a_level_makes_no_geometry(call, builds):
    code = f'func _ready():\n\tadd_child(coin.instantiate())\n\t{call}("res://{LEVEL}")'
    assert ("it.gd makes or changes geometry" in imported(scripted("Node2D", code))[1]) == builds


def doubling(count):
    """Each scene holds the next twice."""
    two = "".join(f'[node name="{name}" parent="." instance=ExtResource("1")]\n' for name in "AB")
    head = '[gd_scene]\n[ext_resource path="res://{}.tscn" id="1"]\n[node name="Root" type="Node2D"]\n'
    return {LEVEL: holding("0.tscn")} | {f"{n}.tscn": head.format(n + 1) + two for n in range(count)}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({LEVEL: holding("a.tscn"), "a.tscn": holding(LEVEL)}, f"holds itself: {LEVEL} holds a.tscn holds {LEVEL}"),
        (doubling(40), "more than the limit of 100,000 nodes"),
        ({LEVEL: '[gd_scene]\n[node name="World" type="Node3D"]\n'}, "this is a 3D scene"),
        ({LEVEL: '[gd_scene]\n[node name="Menu" type="Control"]\n'}, "so it is not a level"),
        ({LEVEL: SCENERY[LEVEL][: SCENERY[LEVEL].index(b"PackedByteArray") + 30]}, "cut short"),
        ({LEVEL: scene(node("Map", "TileMapLayer", tile_map_data='PackedByteArray("AAAAAAAA")'))}, "'Map' are damaged"),
        ({LEVEL: scene(thing("Far", x="1e30"))}, "'position' of 'Far' must be 2 numbers"),
    ],
)
def test_a_scene_that_cannot_be_a_level_is_refused_with_its_cause(changes, cause):
    with pytest.raises(InputError, match=cause):
        imported(changes)


def test_a_binary_scene_is_refused_by_name():
    with pytest.raises(InputError, match="a binary Godot scene"):
        read_file(bundle({"level.scn": b"RSCC\0\xff"}), "level.scn")


def test_a_door_opens_with_the_area_that_its_key_points_at():
    head = '[gd_scene format=3]\n[ext_resource path="res://door.gd" id="1"]\n'
    head += '[sub_resource type="RectangleShape2D" id="box"]'
    parts = thing("StaticBody2D") + thing("Area2D", "Area2D", collision_mask=2)
    doors = (
        f'[node name="{name}" parent="." instance=ExtResource("door.tscn")]\nkey = NodePath("../{key}")\n'
        for name, key in (("ExitDoor", "Card"), ("Door2", "KeyToMiddleDoor"))
    )
    keys = (thing(name, "Area2D", x, collision_mask=2) for name, x in (("KeyToMiddleDoor", 50), ("Card", 90)))
    level, _ = imported({
        LEVEL: scene(*doors, *keys, uses=["door.tscn"]),
        "door.tscn": f'{head}\n[node name="Door" type="Node2D"]\nscript = ExtResource("1")\n{parts}',
        "door.gd": "extends Node2D\nfunc open():\n\t$StaticBody2D.queue_free()\n",
    })  # fmt: skip
    opened = {solid.id: solid.opens_with for solid in level.solids}
    assert (opened, level.unmodelled) == ({"Floor": None, "ExitDoor": "Card", "Door2": "KeyToMiddleDoor"}, ())


@pytest.mark.parametrize(
    ("name", "statement", "unlocks"),
    [
        ("doublejump", "body.gain_double_jump()", ["air_jump"]),
        ("Dash-Shard", "body.equip(skill)", ["dash"]),
        ("DashRefill", "body.gain_dash()", []),
        ("Dash", "body.dashes = 1", []),
    ],
)
def test_an_area_that_grants_the_ability_of_its_name_unlocks_it(name, statement, unlocks):
    level, warnings = imported(scripted("Area2D", on_entry(statement), name, x=100, collision_mask=2))
    assert [pickup.unlocks for pickup in level.pickups] == unlocks
    assert ("unlock an ability" in warnings) == bool(unlocks)


@pytest.mark.parametrize(("does", "doubts"), [("manager.change_level(target)", 0), ("player.position = target", 1)])
def test_a_door_is_left_out_if_its_script_only_changes_the_level(does, doubts):
    head = '[gd_scene format=3]\n[ext_resource path="res://door.gd" id="1"]\n'
    head += '[sub_resource type="RectangleShape2D" id="box"]\n[node name="Door" type="Node2D"]'
    level, _ = imported({
        LEVEL: scene('[node name="Door" parent="." instance=ExtResource("door.tscn")]\n', uses=["door.tscn"]),
        "door.tscn": f'{head}\nscript = ExtResource("1")\n{thing("Near", "Area2D", collision_mask=2)}',
        "door.gd": f"extends Node2D\nfunc interact():\n\t{does}\n",
    })  # fmt: skip
    assert len(level.unmodelled) == doubts


def test_nothing_is_ruled_out_near_an_enemy_that_may_be_bounced_off():
    bounce = {"slash.gd": "extends Area2D\nfunc bounce_player():\n\tplayer.velocity.y = -270\n"}
    ledge = thing("Ledge", x=60, y=-420)
    enemy, verdicts = {LEVEL: scene(thing("Slime", "Area2D", 30), ledge)}, []
    for files in (enemy | bounce, enemy, {LEVEL: scene(ledge)} | bounce):
        project, _ = with_levels(starter(16), [(None, level := imported(files)[0])])
        verdicts.append(finish(route(Reach(project, level), "Floor", "Ledge", "quick")).verdict)
    assert verdicts == ["unproven", "unreachable", "unreachable"]
