"""Exported controllers take another tuning while they run. A speed v rises v² / 2g under the exact integrator."""

import re

import pytest

from jumpcore.export import export
from jumpcore.game.live.ways import WAYS
from tests.export.tools import run, write
from tests.game.live.running import running
from tests.play.stage import jump, stage

LEVEL = """\
[gd_scene format=3]
[ext_resource type="Script" path="res://hangtime_body_2d.gd" id="body"]
[ext_resource type="Script" path="res://watch.gd" id="watch"]
[sub_resource type="RectangleShape2D" id="box"]
[sub_resource type="WorldBoundaryShape2D" id="ground"]
[node name="Level" type="Node2D"]
[node name="Ground" type="StaticBody2D" parent="."]
[node name="Shape" type="CollisionShape2D" parent="Ground"]
shape = SubResource("ground")
[node name="Player" type="CharacterBody2D" parent="."]
position = Vector2(0, -10.1)
script = ExtResource("body")
jump_action = "jump"
[node name="Shape" type="CollisionShape2D" parent="Player"]
shape = SubResource("box")
[node name="Watch" type="Node" parent="Player"]
script = ExtResource("watch")
"""
SETTINGS = 'config_version=5\n[application]\nrun/main_scene="res://level.tscn"\n[input]\njump={"events": []}\n'
RUNNER = """
using System; using Hangtime.Core;
class Floor : IBody {
    public double Height;
    public Vec WallTowards(Vec way, double reach) => Vec.Zero;
    public void MoveBy(Vec motion, bool onGround, ref Contacts contacts) {
        double rise = Math.Max(motion.Y, -Height);
        contacts.Moved += motion.WithY(rise);
        if ((Height += rise) <= 0) contacts.FloorNormal = new Vec(0, 1, 0);
    }
    static void Main() {
        var motor = new Motor(); var floor = new Floor();
        for (int tick = 0; tick < 200; tick++) {
            if (tick == 10) motor.Retune(Other.Data);
            motor.Update(1.0 / 60, new Controls { Jump = tick > 4 && tick != 100 }, floor);
            if (tick == 34 || tick == 112) Console.WriteLine((int)Math.Round(floor.Height * 1e4));
        }
    }
}"""
HIGHER = stage(ground=jump("ground", 600), gravity=3000)


def test_godot_follows_the_file_and_passes_over_a_half_written_one(tmp_path):
    way = WAYS["godot"]
    own = {"project.godot": SETTINGS, "level.tscn": LEVEL, "watch.gd": way.lines(stage(), "")}
    write(tmp_path, export(stage(), "godot").files | own)
    with running(tmp_path) as game:
        assert game.order("jump") == pytest.approx(122.5, abs=0.3)
        for text in (way.text(HIGHER), "", way.text(stage())[:200]):
            write(tmp_path, {way.file: text})
            assert game.order("jump") == pytest.approx(60, abs=0.3)


def test_the_unity_motor_finishes_its_jump_and_then_takes_the_new_tuning(tmp_path):
    files = {name: text for name, text in export(stage(), "unity").files.items() if not name.startswith("Hangtime")}
    other = re.sub(r"\bExportedTuning\b", "Other", export(HIGHER, "unity").files["ExportedTuning.cs"])
    write(tmp_path, files := files | {"Other.cs": other, "Floor.cs": RUNNER})
    run("mcs", "-out:runner.exe", *files, folder=tmp_path)
    assert run("mono", "runner.exe", folder=tmp_path).stdout.split() == ["12250", "6000"]
