"""The steps and the script of docs/godot.md, in a new project that has only Godot's defaults."""

import re
from pathlib import Path

import pytest

from hangtime.cli import main
from jumpcore import Event, Jump, Phase, write_project
from jumpcore.export import export
from tests.export.tools import HARNESS, godot, run_without_warnings, write
from tests.play.stage import stage

MANUAL = Path(__file__).parents[2] / "docs" / "godot.md"
GROUND = Jump(
    name="ground", phases=(Phase(launch_speed=490, animation="rise"),), events=(Event(on="land", cue="thud"),)
)
SCENE = """\
[gd_scene format=3]
[ext_resource type="Script" path="res://hero_{n}d.gd" id="hero"]
[sub_resource type="CapsuleShape{n}D" id="capsule"]
[sub_resource type="WorldBoundaryShape{n}D" id="ground"]
[sub_resource type="Animation" id="rise"]
[sub_resource type="AnimationLibrary" id="library"]
_data = {{&"rise": SubResource("rise")}}
[node name="Main" type="Node{n}D"]
[node name="Ground" type="StaticBody{n}D" parent="."]
[node name="Shape" type="CollisionShape{n}D" parent="Ground"]
shape = SubResource("ground")
[node name="Hero" type="CharacterBody{n}D" parent="."]
position = {up}
script = ExtResource("hero")
[node name="Shape" type="CollisionShape{n}D" parent="Hero"]
position = {up}
shape = SubResource("capsule")
[node name="AnimationPlayer" type="AnimationPlayer" parent="Hero"]
libraries = {{&"": SubResource("library")}}
"""


def test_a_new_project_runs_and_jumps_without_a_warning(tmp_path):
    """The complete code is loaded beside it, so that its warnings would show too."""
    write(tmp_path, {"mine.hangtime.json": write_project(stage(ground=GROUND)), "project.godot": ""})
    assert (
        main(["export", str(tmp_path / "mine.hangtime.json"), "--to", "godot", "--out", str(tmp_path / "any/name")])
        == 0
    )
    script = re.search(r"```gdscript\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)[1]
    for n, up in ((2, "Vector2(0, -15)"), (3, "Vector3(0, 1, 0)")):
        write(tmp_path, {f"hero_{n}d.gd": script.replace("2D", f"{n}D"), f"main_{n}d.tscn": SCENE.format(n=n, up=up)})
    godot(tmp_path, "--import")  # As the editor does when it opens the project. This declares the class names.
    write(tmp_path / "complete", export(stage(), "godot", complete=True).files)
    printed = run_without_warnings(tmp_path, HARNESS / "new_project.gd")
    figures = [float(it) for line in printed.splitlines() if line.startswith("= ") for it in line.split()[1:]]
    assert figures == pytest.approx([122.5, 100, 1.225, 1], rel=0.005)  # In pixels, and then in metres.
    assert printed.count("thud") == 2
