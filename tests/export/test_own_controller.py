"""Each snippet runs in its own language: in Godot itself, and on stand-ins that step as the other engines do."""

import json

import numpy as np
import pytest

from jumpcore import TAP, Engine, InputError, project_from_game, simulate
from jumpcore.design.games.dialects import usual_game
from jumpcore.export.own_controller import ENGINES, engine_for, own_controller
from jumpcore.model.paths import put
from tests.export.tools import HARNESS, run, run_without_warnings, write
from tests.logs import two_gravities
from tests.samples import FOUR_PHASE, project

RISE, FALL = {"launch_speed": 400, "until_speed": 0}, {"gravity_scale": 2}
PARABOLA = project({"launch_speed": 400}, gravity=1000)
HEAVY_FALL = project(RISE, FALL, gravity=1000)
TUNINGS = {
    "parabola": PARABOLA,
    "heavy fall": HEAVY_FALL,
    "cut": project(RISE, FALL, gravity=1000, jump={"release_speed_scale": 0.5}),
    "low jump": project(RISE | {"released_gravity_scale": 3}, FALL, gravity=1000),
    "caps": project(RISE, FALL, gravity=1000, max_fall_speed=300, jump={"release_speed_cap": 150}),
    "drag": project(RISE, FALL, gravity=1000, drag=0.8, max_fall_speed=300),
    "hold": project({"launch_speed": 300, "gravity_scale": 0, "duration": 0.2, "ends_on_release": True}, {}),
    "four phases": FOUR_PHASE,
}
HOLDS = 1e3, 1e-3, 0.1, 0.2  # Seconds.


def godot(cases, folder):
    """With no snippet, the game is Godot's own template."""
    template = (HARNESS / "own" / "template.gd").read_text()
    for number, own in enumerate(cases):
        script = own.snippet or template.format(dimensions="2D" if own.units == "px" else "3D", **own.fields)
        write(folder, {f"case{number}.gd": script})
    write(folder, {"rates.json": json.dumps([own.hz for own in cases])})
    return run_without_warnings(folder, HARNESS / "own" / "fly.gd")


def unity(cases, folder):
    classes, calls = [], []
    for number, own in enumerate(cases):
        flat, (launch, gravity, *rest) = "Gravity Scale" in own.fields, own.fields.values()
        shape = f"public override void Shape(bool jumped, bool held) {{ {'ShapeJump(body, jumped, held);' * bool(own.snippet)} }}"  # noqa: E501
        classes.append(f"class Case{number} : Game {{\n{own.snippet}\n{shape} }}")
        numbers = launch, gravity, rest[0] if flat else 1, own.fields["Linear Damping"], own.hz
        calls.append(f"new Case{number}().Fly({str(flat).lower()}, {', '.join(f'{it}f' for it in numbers)});")
    main = f"class Program {{ static void Main() {{ {' '.join(calls)} }} }}"
    write(folder, {"Main.cs": "\n".join([*classes, main])})
    run("mcs", "-out:main.exe", "Main.cs", HARNESS / "own" / "Unity.cs", folder=folder)
    return run("mono", "main.exe", folder=folder).stdout


def unreal(cases, folder):
    names = "Jump Z Velocity", "Default Gravity Z", "Gravity Scale", "Jump Max Hold Time", "Terminal Velocity"
    classes = [
        f"struct Case{n} : ACharacter {{\nusing Super = ACharacter;\n{it.snippet}}};" for n, it in enumerate(cases)
    ]
    calls = []
    for number, own in enumerate(cases):
        numbers = *(own.fields[name] for name in names), int(own.fields.get("Apply Gravity While Jumping", 1)), own.hz
        calls.append(f"Fly<Case{number}>({', '.join(map(str, numbers))});")
    write(folder, {"main.cpp": "\n".join(['#include "unreal.h"', *classes, "int main() {", *calls, "}"])})
    run("g++", "-std=c++17", "-Wall", "-Werror", "-I", HARNESS / "own", "main.cpp", "-o", "main", folder=folder)
    return run(folder / "main", folder=folder).stdout


def phaser(cases, folder):
    calls = []
    for own in cases:
        launch, gravity, *_ = own.fields.values()
        create = f"function (player) {{\n{own.snippet}}}" if own.snippet else "null"
        calls.append(f"fly({launch}, {gravity}, {own.hz}, {create});")
    write(folder, {"main.js": "\n".join([(HARNESS / "own" / "arcade.js").read_text(), *calls])})
    return run("node", "main.js", folder=folder).stdout


RUNNERS = {"godot": godot, "unity": unity, "unreal": unreal, "phaser": phaser}


@pytest.mark.parametrize("family", RUNNERS)
def test_the_fields_and_the_snippet_jump_as_they_are_said_to(family, tmp_path):
    keys = [(engine, name, None) for engine in ENGINES if engine.startswith(family) for name in TUNINGS]
    keys.append((family, "cut", 30.0))
    tunings = [TUNINGS[name] for _, name, _ in keys]
    if family == "godot":  # A script that applies gravity before the first move.
        keys.append((family, "gravity first", None))
        stepped = put(TUNINGS["cut"], ("engine",), Engine(hz=60, integrator="semi_implicit"))
        tunings.append(put(stepped, ("profile",), "godot_character"))
    cases = [own_controller(tuning, engine, hz=hz) for tuning, (engine, _, hz) in zip(tunings, keys, strict=True)]
    lines = iter(line.split()[1:] for line in RUNNERS[family](cases, tmp_path).splitlines() if line[:8] == "heights ")
    margin = 0.1 * (family == "godot")  # A body's first move lifts it clear of the floor by its safe margin.
    for (_, name, _), tuning, own in zip(keys, tunings, cases, strict=True):
        centimetres, apex = 100 if own.units == "m" else 1, simulate(tuning).apex_height
        flown = [np.array(next(lines), float) * centimetres for _ in HOLDS]
        tuning = put(tuning, ("engine", "hz"), own.hz)
        for heights, hold in zip(flown, HOLDS, strict=True):
            wanted = np.array(simulate(tuning, hold=hold).heights)
            size = max(len(heights), len(wanted))
            ours, theirs = (np.pad(it.clip(0), (0, size - len(it))) for it in (heights, wanted))
            assert abs(ours - theirs).max() <= (own.share + 1e-3) * apex + margin, (name, own, hold)
        assert flown[0].max() == pytest.approx(apex, rel=0.005), (name, own)
        assert flown[1].max() == pytest.approx(simulate(tuning, hold=TAP).apex_height, abs=0.01 * apex), (name, own)
        if name in ("parabola", "heavy fall"):
            closed = [two_gravities(n / own.hz, down=1000 * (1 + (name != "parabola"))) for n in range(len(flown[0]))]
            assert flown[0].clip(0) == pytest.approx(closed, abs=margin + (0.01 if name == "parabola" else 0.8)), own


def test_the_launch_makes_up_for_half_a_ticks_gravity():
    launches = {engine: next(iter(own_controller(PARABOLA, engine, hz=50).fields.values())) for engine in ENGINES}
    expected = {"godot": -390, "godot_3d": 3.9, "unity": 4.1, "unity_3d": 4.1, "unreal": 400, "phaser": -410}
    assert launches == pytest.approx(expected, rel=1e-5)


def test_only_what_the_fields_lack_gets_a_snippet_and_the_rest_is_listed():
    plain, heavy = own_controller(PARABOLA, "unreal"), own_controller(HEAVY_FALL, "unreal")
    assert (plain.snippet, plain.left_out) == ("", ())
    assert "FallMultiplier = 2.0f" in heavy.snippet and "Released" not in heavy.snippet
    left_out = own_controller(put(FOUR_PHASE, ("character", "coyote_time"), 0.1), "godot").left_out
    assert left_out[0].startswith("The shape of its 4 phases")
    assert left_out[-1] == "Yours to write: coyote time."


def test_a_games_own_numbers_come_back_as_they_went_in():
    game = project_from_game(usual_game("unity_2d"))
    assert engine_for(game) == "unity"
    assert [*own_controller(game, "unity").fields.values()] == [6, -9.81, 1, 0, 5, 50]


@pytest.mark.parametrize(
    ("tuning", "engine", "message"),
    [(PARABOLA, "source", "must be one of godot"), (project({"launch_speed": -5}), "godot", "does not rise")],
)
def test_what_has_no_fields_is_refused(tuning, engine, message):
    with pytest.raises(InputError, match=message):
        own_controller(tuning, engine)
