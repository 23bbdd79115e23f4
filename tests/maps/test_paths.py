"""Paths from maps. Real Godot plays the animations that are read; what is not read exactly stays not modelled."""

import json

import pytest
from attrs import evolve

from jumpcore import Track
from jumpcore.abilities.lift.timetable import offset_of
from jumpcore.formats.maps.reimporting import carried_over
from jumpcore.model.levels.source import Role
from tests.export.tools import run_godot, write
from tests.maps.making import layer, ldtk, ldtk_level, level_of, levels_of, objects, tmx


def tiled(name, line="", **properties):
    """The thing is 32 by 8, and the line starts at its middle."""
    listed = "".join(f'<property name="{key}" value="{value}"/>' for key, value in properties.items())
    thing = (
        f'<object id="1" name="{name}" x="16" y="16" width="32" height="8"><properties>{listed}</properties></object>'
    )
    track = objects("Paths", f'<object id="2" x="32" y="20">{line}</object>') if line else ""
    return tmx(layer("Walls", [[0], [0], [1]]) + objects("Things", thing) + track)


def moving(level):
    return {solid.id: (solid.kind, solid.path) for solid in level.solids if solid.path}


LINE = '<polyline points="0,0 64,0 64,-32"/>'
STOPS = (64, 0), (64, 32)


@pytest.mark.parametrize(
    ("name", "line", "properties", "kind", "path"),
    [
        ("MovingPlatform", LINE, {"speed": 40, "pause": 0.5}, "one_way", Track(by=STOPS, speed=40, pause=0.5)),
        ("Lift", LINE, {"duration": 2, "delay": 1}, "solid", Track(by=STOPS, speed=48, delay=1)),
        ("Saw", LINE.replace("polyline", "polygon"), {"speed": 40}, "hazard", Track(by=STOPS, speed=40, loop=True)),
        ("Block", "", {"speed": 30, "dy": -48}, "solid", Track(by=((0, 48),), speed=30)),
        ("Block", "", {"change_y": -2, "boundary_top": 200, "boundary_bottom": 10}, "solid",
         Track(by=((0, -14), (0, 168)), speed=120, loop=True)),
    ],
)  # fmt: skip
def test_tiled(name, line, properties, kind, path):
    (level,), said = levels_of({"a.tmx": tiled(name, line, **properties)})
    assert (moving(level), level.unmodelled) == ({name: (kind, path)}, ())
    assert "with no easing, at speeds in pixels a second" in said


@pytest.mark.parametrize(
    "properties", [{}, {"speed": 2}, {"speed": 40, "easing": "sine"}, {"speed": 40, "trigger": "a"}]
)
def test_a_path_whose_timing_is_not_plain_is_not_modelled(properties):
    level = level_of(tiled("MovingPlatform", LINE, **properties))
    assert (moving(level), [it.name for it in level.unmodelled]) == ({}, ["MovingPlatform"])


def test_a_thing_that_is_given_a_role_keeps_its_path_and_a_path_drawn_by_hand_outlasts_an_import():
    content = tiled("Raft", LINE, speed=40)
    level = level_of(content, roles=(Role(layer="Things", value="Raft", role="one_way"),), scale=2)
    assert moving(level) == {"Raft": ("one_way", Track(by=((128, 0), (128, 64)), speed=80))}
    by_hand = evolve(level, solids=(evolve(level.solids[0], path=Track(by=((5, 0),), speed=1)), *level.solids[1:]))
    assert carried_over(by_hand, level, False)[0].solids == by_hand.solids


def test_ldtk_points_count_from_the_entitys_own_cell():
    fields = {"path": [{"cx": 7, "cy": 1}, {"cx": 7, "cy": 0}], "speed": 24}
    entity = {"__identifier": "Moving_platform", "px": [20, 16], "__pivot": [0.5, 1], "width": 24, "height": 8}
    entity["fieldInstances"] = [{"__identifier": key, "__value": value} for key, value in fields.items()]
    level = level_of(ldtk(levels=[ldtk_level("A", [[0], [0], [1]], [entity])]), "a.ldtk")
    assert list(moving(level).values()) == [("one_way", Track(by=((40, 0), (40, 8)), speed=24))]


def animated(name, target, times, values, nodes, mode=1, length=None, track="", ease=1, **player):
    keys = f'"times": PackedFloat32Array{times}, "transitions": PackedFloat32Array{(ease,) * len(times)}, "update": 0'
    values = ", ".join(f"Vector2{it}" if isinstance(it, tuple) else str(it) for it in values)
    resources = (
        f'[sub_resource type="Animation" id="{name}"]\nlength = {length or times[-1]}\nloop_mode = {mode}\n'
        f'tracks/0/type = "value"\ntracks/0/path = NodePath("{target}")\n{track}\n'
        f'tracks/0/keys = {{{keys}, "values": [{values}]}}\n'
        f'[sub_resource type="AnimationLibrary" id="{name}_all"]\n_data = {{&"go": SubResource("{name}")}}\n'
    )
    settings = "".join(f"{key} = {value}\n" for key, value in ({"autoplay": '"go"'} | player).items())
    nodes += f'[node name="{name}Player" type="AnimationPlayer" parent="."]\ncallback_mode_process = 0\n'
    return resources, f'{nodes}libraries = {{&"": SubResource("{name}_all")}}\n{settings}'


def body(name, parent=".", more=""):
    inside = name if parent == "." else f"{parent}/{name}"
    return (
        f'[node name="{name}" type="AnimatableBody2D" parent="{parent}" groups=["seen"]]\n{more}\n'
        f'[node name="Shape" type="CollisionShape2D" parent="{inside}"]\nshape = SubResource("box")\n'
    )


def slide(name, times, values, **more):
    return animated(name, f"{name}:position", times, values, body(name, more="position = Vector2(7, 9)"), **more)


def follow(name, nodes, rotates="false"):
    path = (
        f'[node name="{name}Path" type="Path2D" parent="."]\nposition = Vector2(50, 20)\ncurve = SubResource("bend")\n'
    )
    path += f'[node name="F" type="PathFollow2D" parent="{name}Path"]\nrotates = {rotates}\nloop = false\n'
    return animated(name, f"{name}Path/F:progress_ratio", (0, 1), (0.0, 1.0), path + nodes, mode=2)


A, B, C = (0, 0), (60, 0), (60, -80)
REMOTE = '[node name="R" type="RemoteTransform2D" parent="TowedPath/F"]\nremote_path = NodePath("../../../Towed")\n'
READ = [
    slide("Shuttle", (0, 1), (A, C), mode=2, speed_scale=2),
    slide("Wrapping", (0, 1), (B, C), length=2),
    slide("Resting", (0, 0.25, 0.75), (A, A, B), mode=2, length=1),
    slide("Circuit", (0, 0.3, 0.7, 1.2), (A, B, C, A), length=1.5),
    slide("Mended", (0, 0.001, 0.71, 1.42), (C, A, B, A)),
    tuple(it.replace("AnimatableBody2D", "CharacterBody2D") for it in slide("Kinematic", (0, 1), (A, C), mode=2)),
    follow("Rider", body("Rider", "RiderPath/F", "sync_to_physics = false")),
    follow("Towed", REMOTE + "update_rotation = false\n" + body("Towed"), rotates="true"),
]
NOT_READ = [
    slide("Eased", (0, 1), (A, B), mode=2, ease=-2),
    slide("Cubic", (0, 1), (A, B), mode=2, track="tracks/0/interp = 2"),
    slide("Once", (0, 1), (A, B), mode=0),
    slide("Snapping", (0, 1), (A, B)),
    slide("Uneven", (0, 1, 1.5), (A, B, A)),
    slide("Waiting", (0, 1), (A, B), mode=2, autoplay='""'),
    follow("Turning", body("Turning", "TurningPath/F", "sync_to_physics = false"), rotates="true"),
    follow("Left", body("Left", "LeftPath/F")),
]
WATCH = """extends SceneTree
var rows := []
func _init():
	root.add_child(load("res://level.tscn").instantiate())
func _physics_process(_delta):
	var row := {}
	for body in get_nodes_in_group("seen"):
		var at: Vector2 = PhysicsServer2D.body_get_state(body.get_rid(), PhysicsServer2D.BODY_STATE_TRANSFORM).origin
		row[body.name] = [at.x, -at.y]
	rows.append(row)
	if rows.size() == 200:
		print("= ", JSON.stringify(rows))
	return rows.size() == 200
"""


def test_godots_animations_move_bodies_just_as_their_paths_do(tmp_path):
    resources, nodes = zip(*READ, *NOT_READ, strict=True)
    corners = ", ".join(f"0, 0, 0, 0, {x}, {y}" for x, y in (A, B, C))
    scene = (
        '[gd_scene format=3]\n[sub_resource type="RectangleShape2D" id="box"]\n'
        f'[sub_resource type="Curve2D" id="bend"]\n_data = {{"points": PackedVector2Array({corners})}}\n'
        f'point_count = 3\n{"".join(resources)}[node name="Level" type="Node2D"]\n{"".join(nodes)}'
    )
    level = level_of(scene, "level.tscn")
    assert {it.name for it in level.unmodelled} == {
        "Eased",
        "Cubic",
        "Once",
        "Snapping",
        "Uneven",
        "Waiting",
        "Turning",
        "Left",
    }
    assert len(moving(level)) == len(READ)

    write(tmp_path, {"level.tscn": scene, "watch.gd": WATCH})
    rows = json.loads(run_godot(tmp_path, tmp_path / "watch.gd").partition("= ")[2])
    assert rows[4]["Left"] == rows[40]["Left"]  # Only its picture follows its parent.
    for solid in level.solids:
        seen = [value for row in rows[4:] for value in row[solid.id]]
        places = (offset_of(solid, tick / 60) for tick in range(4, len(rows)))
        ours = [value for dx, dy in places for value in (solid.x + 10 + dx, solid.y + 10 + dy)]
        assert seen == pytest.approx(ours, abs=0.5), solid.id
