import json
from pathlib import Path

import pytest
from attrs import evolve

from hangtime.cli import main
from jumpcore import Goals, InputError, read_project, write_project
from jumpcore.game.turning import settled, turned_to, with_numbers
from jumpcore.model.paths import put
from tests.game.bound import bound, double_jump, height_and_time, plain

LAUNCH = "jumps", 0, "phases", 0, "launch_speed"


def tuned(project):
    return {number.name: number.tuned for number in project.bindings.numbers if number.tuned is not None}


def peak(speed, gravity, gravity_first=True):
    """The height and the tick of the apex, stepped as a game's script steps it."""
    height = ticks = 0
    while (move := speed - gravity / 60 * gravity_first) > 1e-9:
        height, speed, ticks = height + move / 60, speed - gravity / 60, ticks + 1
    return height, ticks


def digits(value):
    return len(f"{abs(value):.12g}".replace(".", "").strip("0"))


def test_fields_follow_the_numbers_in_the_projects_units():
    project = with_numbers(put(height_and_time(), ("bindings", "scale"), 2.0), {"height": 50, "rise": 0.5})
    assert (project.character.gravity, project.jumps[0].phases[0].launch_speed) == (800, 400)
    assert project.character.fall_gravity_scale == pytest.approx(25 / 9)
    assert tuned(with_numbers(project, {"height": 100})) == {"rise": 0.5}


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"gravity": 0}, "gravity.*must be above 0"),
        ({"TERMINAL": 1.5}, "whole number"),
        ({"gravty": 1}, "did you mean"),
    ],
)
def test_a_number_that_the_game_cannot_take_is_refused(values, cause):
    with pytest.raises(InputError, match=cause):
        with_numbers(double_jump(), values)


def test_a_shared_number_moves_every_field_that_follows_it():
    project = settled(put(double_jump(), LAUNCH, 812.5))
    assert tuned(project) == {"JUMP": -812.5}
    assert project.jumps[1].phases[0].launch_speed == 812.5


def test_several_numbers_give_one_field_and_keep_the_others():
    project = settled(put(height_and_time(), LAUNCH, 625.0))
    assert tuned(project) == {"height": 156.25, "rise": 0.5, "fall": 0.375}


def test_a_field_can_go_to_zero_and_come_back():
    none = settled(put(double_jump(), ("character", "coyote_time"), 0.0))
    assert tuned(none) == {"COYOTE": 0}
    assert tuned(settled(put(none, ("character", "coyote_time"), 0.15))) == {"COYOTE": 0.15}


@pytest.mark.parametrize(
    ("edits", "cause"),
    [
        ({LAUNCH: 800.0, ("jumps", 1, *LAUNCH[2:]): 600.0}, "follow the same numbers: JUMP"),
        ({LAUNCH: -5.0}, "change of sign"),
        ({("character", "max_fall_speed"): None}, "cannot do without the fall cap"),
    ],
)
def test_fields_that_no_numbers_give_are_named(edits, cause):
    project = double_jump()
    for path, value in edits.items():
        project = put(project, path, value)
    with pytest.raises(InputError, match=cause):
        settled(project)


@pytest.mark.parametrize("integrator", ["semi_implicit", "explicit"])
@pytest.mark.parametrize("whole", [(), ("JUMP", "gravity")])
@pytest.mark.parametrize(("height", "time"), [(150, None), (21.5, None), (None, 0.3), (64, 0.25), (333, 0.55)])
def test_a_height_and_a_time_are_met_with_short_numbers(integrator, whole, height, time):
    first = integrator == "semi_implicit"
    turned = turned_to(plain(integrator=integrator, whole=whole), Goals(apex_height=height, apex_time=time).given)
    numbers, (had_height, had_ticks) = tuned(turned.project), peak(400, 980, first)
    reached, ticks = peak(-numbers["JUMP"], numbers["gravity"], first)
    assert (turned.misses, numbers.keys()) == ((), {"JUMP", "gravity"})
    low, high = (0.9999, 1.004) if height else (0.998, 1.002)
    assert low <= reached / (height or had_height) <= high
    assert ticks == (round(time * 60) if time else had_ticks)
    assert max(map(digits, numbers.values())) <= 4


def test_as_few_numbers_turn_as_will_do():
    assert tuned(turned_to(height_and_time(), {"apex_height": 150}).project).keys() == {"height"}
    assert tuned(turned_to(height_and_time(), {"fall_time": 0.2}).project).keys() == {"fall"}
    assert tuned(turned_to(double_jump(), {"tapped_height": 30}).project).keys() == {"cut"}
    assert tuned(turned_to(plain(), {"distance": 200}).project).keys() == {"JUMP", "gravity"}


@pytest.mark.parametrize("trait", ["shared", "unnamed"])
@pytest.mark.parametrize(("avoided", "used"), [("world", "own"), ("own", "world")])
def test_a_number_that_is_shared_or_unnamed_is_the_last_to_turn(trait, avoided, used):
    values = {"JUMP": 400.0, "world": 490.0, "own": 2.0}
    project = bound({"jump_speed": "JUMP", "gravity": "world * own"}, values, **{trait: [avoided]})
    assert tuned(turned_to(project, {"apex_height": 150}).project).keys() == {"JUMP", used}


def test_a_small_whole_number_is_made_up_for_by_the_others():
    project = bound({"jump_speed": "JUMP * 60", "gravity": "G * 3600"}, {"JUMP": -9.0, "G": 0.5}, whole=["JUMP"])
    numbers = tuned(turned_to(project, {"apex_height": 20}).project)
    assert numbers["JUMP"] == -2
    assert peak(120, numbers["G"] * 3600)[0] == pytest.approx(20, rel=0.004)


def test_a_jump_whose_top_is_two_equal_ticks_keeps_round_numbers():
    project = bound({"jump_speed": "JUMP", "gravity": "G"}, {"JUMP": 250.0, "G": 500.0})
    assert tuned(turned_to(project, {"apex_height": 1.2 * peak(250, 500)[0]}).project) == {"JUMP": 300, "G": 600}


def test_the_run_speed_turns_only_when_nothing_else_will_do():
    whole = plain(whole=["JUMP", "gravity", "SPEED"])
    assert all("SPEED" not in tuned(turned_to(whole, {"distance": it}).project) for it in range(200, 400, 23))
    fixed = bound({"jump_speed": "JUMP", "gravity": "980", "run_speed": "SPEED"}, {"JUMP": -400.0, "SPEED": 300.0})
    assert tuned(turned_to(fixed, {"distance": 320}).project).keys() == {"SPEED"}


@pytest.mark.parametrize(("cap", "turned"), [(2000.0, {"JUMP", "UP", "DOWN"}), (200.0, {"JUMP", "UP"})])
def test_the_fall_keeps_its_time_unless_a_cap_decides_it(cap, turned):
    roles = {"jump_speed": "JUMP", "gravity": "UP", "fall_gravity": "DOWN", "max_fall_speed": "CAP"}
    project = bound(roles, {"JUMP": 400.0, "UP": 980.0, "DOWN": 1500.0, "CAP": cap})
    assert tuned(turned_to(project, {"apex_height": 90}).project).keys() == turned


def test_the_lock_of_another_jump_holds():
    project = put(double_jump(), ("jumps", 1, "locks"), Goals(apex_time=20 / 60))
    turned = turned_to(project, {"apex_time": 0.5})
    assert [miss.goal for miss in turned.misses] == ["apex_time"]
    assert tuned(turned.project) == {}


def retune(capsys, project, *flags):
    Path("game.json").write_text(write_project(project))
    status = main(["retune", "game.json", *flags])
    out, said = capsys.readouterr()
    return status, read_project(out), said


@pytest.mark.parametrize("tied", [True, False])
def test_retune_keeps_the_time_to_apex(capsys, tmp_path, monkeypatch, tied):
    monkeypatch.chdir(tmp_path)
    status, project, said = retune(capsys, plain() if tied else evolve(plain(), bindings=None), "--height", "120")
    phase = project.jumps[0].phases[0]
    height, ticks = peak(phase.launch_speed, project.character.gravity * phase.gravity_scale)
    assert (status, height, ticks) == (0, pytest.approx(120.24, rel=0.0021), 24)
    assert ("gravity is also used by every rigid body" in said) == tied


def test_retune_gives_the_nearest_and_the_cause(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    one_number = bound({"jump_speed": "JUMP", "gravity": "980"}, {"JUMP": -400.0})
    status, project, said = retune(capsys, one_number, "--height", "64", "--time-to-apex", "0.25")
    assert status == 1
    assert peak(-tuned(project)["JUMP"], 980)[0] == pytest.approx(64, rel=0.004)
    assert "it follows only JUMP, which must give the apex height. The nearest is 0.367 s." in said


def test_retune_still_finds_the_game_from_another_folder(capsys, tmp_path):
    (tmp_path / "game").mkdir()
    (old := tmp_path / "game/old.json").write_text(write_project(plain()))
    main(["retune", str(old), "--height", "90"])
    assert json.loads(capsys.readouterr().out)["bindings"]["folder"] == old.parent.resolve().as_posix()
    main(["retune", str(old), "--height", "90", "--out", str(new := tmp_path / "new.json")])
    assert read_project(new.read_text()).bindings.folder == "game"


@pytest.mark.parametrize("terms", ["ABC", "ABCDEF"])
@pytest.mark.parametrize("share", [0.03, 0.1])
def test_as_many_terms_of_a_sum_turn_as_are_needed(terms, share):
    project = bound({"jump_speed": " + ".join(terms), "gravity": "980"}, dict.fromkeys(terms, 100.0))
    height = share * peak(100 * len(terms), 980)[0]
    turned = turned_to(project, {"apex_height": height})
    assert not turned.misses
    assert peak(sum(turned.project.bindings.values.values()), 980)[0] == pytest.approx(height, rel=0.005)


@pytest.mark.parametrize(("goal", "height"), [({"apex_height": 1.3}, 1.3), ({"apex_time": 5 / 60}, 43.4)])
def test_a_sum_of_whole_numbers_gives_or_keeps_the_height(goal, height):
    values = {"A": 100.0, "B": 100.0, "C": 100.0, "G": 980.0}
    project = bound({"jump_speed": "A + B + C", "gravity": "G"}, values, whole=values)
    *terms, gravity = turned_to(project, goal).project.bindings.values.values()
    assert peak(sum(terms), gravity)[0] == pytest.approx(height, rel=0.02)


def test_a_term_of_the_launch_may_be_turned_down_to_nothing():
    project = bound({"jump_speed": "A + B + C", "gravity": "980"}, {"A": 20.0, "B": 30.0, "C": 100.0})
    turned = turned_to(project, {"apex_height": 1.025})
    values = turned.project.bindings.values
    assert min(values.values()) == 0 and not turned.misses
    assert peak(sum(values.values()), 980)[0] == pytest.approx(1.025, rel=0.005)
