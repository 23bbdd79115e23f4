"""New data beside old code, and a game that was written against the first release's classes.

`tests/data/released-export.json` holds the public names in each file of that release's exports.
"""

import json
import re
from pathlib import Path

import pytest

from hangtime.cli import main
from jumpcore import Walls, write_project
from jumpcore.export import export
from tests.export.runners import MODULES
from tests.export.tools import run, run_godot, write
from tests.play.stage import stage

RELEASED = json.loads((Path(__file__).parents[1] / "data" / "released-export.json").read_text(encoding="utf-8"))
PLAIN, FORGIVING = stage(integrator="verlet"), stage(integrator="verlet", coyote_time=0.1, drag=0.5)


@pytest.mark.parametrize("target", RELEASED)
def test_the_plainest_export_keeps_every_released_name_but_the_pogos_own_class(target):
    files, complete = (export(PLAIN, target, complete=it).files for it in (False, True))
    for file, names in RELEASED[target].items():
        words = set(re.findall(r"\w+", (complete if "pogo" in file.lower() else files)[file]))
        assert not set(names.split()) - words, file


@pytest.mark.parametrize("target", RELEASED)
def test_data_only_says_when_the_code_lacks_a_part_or_is_too_old(target, tmp_path, capsys):
    def warnings(project, *options):
        write(tmp_path, {"mine.hangtime.json": write_project(project)})
        assert main(["export", str(tmp_path / "mine.hangtime.json"), "--to", target, "--out", str(out), *options]) == 0
        return capsys.readouterr().err

    out = tmp_path / "out"
    assert warnings(PLAIN, "--data-only") == warnings(PLAIN) == warnings(PLAIN, "--data-only") == ""
    assert "lacks what this tuning needs: drag, coyote time." in warnings(FORGIVING, "--data-only")
    assert warnings(PLAIN, "--complete") == warnings(FORGIVING, "--data-only") == ""
    write(out, dict.fromkeys(RELEASED[target], "The first release's code has no list of its parts."))
    assert "is too old" in warnings(PLAIN, "--data-only")


def lay_out(folder, target):
    """The plain tuning's code, with data that needs more."""
    name, data = next(iter(export(FORGIVING, target).files.items()))
    write(folder, {**export(PLAIN, target).files, name: data})


def test_javascript_says_at_run_time_what_it_lacks(tmp_path):
    lay_out(tmp_path, "js")
    write(tmp_path, {**MODULES, "main.js": 'import { Motor } from "./motor.js"; new Motor();'})
    assert "code that is not here: drag, coyote." in run("node", "main.js", folder=tmp_path).stderr


def test_godot_says_at_run_time_what_it_lacks(tmp_path):
    lay_out(tmp_path, "godot")
    write(tmp_path, {"main.gd": 'extends SceneTree\nfunc _init():\n\tload("hangtime_motor.gd").new()\n\tquit()\n'})
    with pytest.raises(AssertionError, match="code that is not here: coyote"):
        run_godot(tmp_path, tmp_path / "main.gd")


def test_godots_steering_runs_at_full_speed_at_once_in_an_export_whose_motor_needs_none(tmp_path):
    script = """extends SceneTree
func _init():
    var steering = load("hangtime_steering.gd").new(load("hangtime_tuning.gd").TUNING)
    print("= ", steering.on_ground(Vector3.ZERO, Vector3.LEFT).x, " ", steering.take_off(Vector3.ZERO, Vector3.RIGHT).x)
    print("= ", steering.in_air(Vector3.RIGHT, Vector3.LEFT, 0.0).x, " ", steering.coast(Vector3.RIGHT).x)
    quit()
"""
    write(tmp_path, {**export(PLAIN, "godot").files, "main.gd": script})
    rows = re.findall(r"= (\S+) (\S+)", run_godot(tmp_path, tmp_path / "main.gd"))
    assert [float(it) for row in rows for it in row] == [-600, 600, 1, 1]


CLIMBER = stage(corner_correction=10, climb_speed=100, walls=Walls(ledge_grab=20))


def test_a_javascript_bodys_own_sweep_is_not_taken_for_the_one_that_ladders_need(tmp_path):
    script = """
        import { Motor } from "./motor.js";
        const [motor, body] = [new Motor(), { y: 0, skin: "red", wallTowards: () => null }];
        body.sweep = () => { throw new Error("This is the game's own."); };
        body.move = (moved) => ((body.y += moved.y), { moved });
        motor.launch("ground");
        for (let tick = 0; tick < 30; tick++) motor.update(1 / 60, { jump: true, up: true }, body);
        console.log(body.y);
    """
    write(tmp_path, {**export(CLIMBER, "js").files, **MODULES, "main.js": script})
    assert float(run("node", "main.js", folder=tmp_path).stdout) == pytest.approx(490**2 / (2 * 980))


def test_a_godot_bodys_own_sweep_is_not_taken_for_the_one_that_ladders_need(tmp_path):
    script = """extends SceneTree
var y := 0.0
func sweep():
    pass
func wall_towards(_way, _reach):
    return Vector3.ZERO
func move_by(motion, _on_ground, contacts):
    y += motion.y
    contacts.moved += motion
func _init():
    var motor = load("hangtime_motor.gd").new()
    motor.launch("ground")
    for tick in 30:
        motor.update(1 / 60.0, {"stick": Vector3.ZERO, "jump": true, "up": true}, self)
    print("= ", y)
    quit()
"""
    write(tmp_path, {**export(CLIMBER, "godot").files, "main.gd": script})
    height = re.search(r"= (\S+)", run_godot(tmp_path, tmp_path / "main.gd"))[1]
    assert float(height) == pytest.approx(490**2 / (2 * 980), rel=1e-4)


def test_unity_says_at_run_time_what_it_lacks(tmp_path):
    lay_out(tmp_path, "unity")
    write(tmp_path, {"Main.cs": "class Game { static void Main() => new Hangtime.Core.Motor(); }"})
    run("mcs", "-out:game.exe", *(it for it in tmp_path.glob("*.cs") if "Hangtime" not in it.name), folder=tmp_path)
    assert "code that is not here: drag, coyote." in run("mono", "game.exe", folder=tmp_path).stderr
