"""Protect and Repair. The stage's jump rises 122.5 in 1 s, it runs at 600, and its box is 60 wide and 100 high."""

import json

import pytest
from attrs import evolve

from hangtime.cli import main
from jumpcore import Goals, Point, finish, read_project, run_checks, run_replay, simulate, write_project
from jumpcore.examples.parts import box
from jumpcore.game.retuning.cures import caution, retuned
from jumpcore.game.turning.following import strayed
from jumpcore.model import Check, Level, Pickup
from jumpcore.model.levels.source import Room
from jumpcore.model.paths import put
from jumpcore.reach.repair.platforms import with_platforms_moved
from jumpcore.reach.repair.protect import protection
from tests.game.bound import plain
from tests.play.stage import stage

START = box("start", -1000, 0, -100, 0)


def checked(*solids, **expected):
    checks = tuple(Check(start="start", end=end, expect=expect) for end, expect in expected.items())
    return stage(START, *solids, level={"checks": checks, "spawn": Point(x=-500, y=0)}, hz=30)


def holds(project):
    return [outcome.holds for outcome in run_checks(project)]


def ledge(height, name="ledge", left=0):
    return box(name, left, left + 200, -100, height)


def room():
    solids = box("floor", 0, 1200, 0, 100), box("west", 0, 20, 100, 1000), box("roof", 0, 1200, 980, 1000)
    solids += box("step", 1000, 1200, 100, 200), box("shelf", 100, 300, 290, 300)
    pickups = Pickup(id="low", x=600, y=250, width=20, height=20), Pickup(id="high", x=600, y=800, width=20, height=20)
    level = {"room": Room(x=0, y=0, width=1200, height=1000), "spawn": Point(x=500, y=100), "pickups": pickups}
    return stage(*solids, level=level, hz=30)


def test_protect_keeps_exits_and_pickups_in_reach_and_the_rest_out_of_it():
    project = room()
    found = finish(protection(project, project.level()))
    project = evolve(project, levels=(found.added_to(project.level()),))
    outcomes = run_checks(project)
    assert [(it.title, it.route.verdict, it.holds) for it in outcomes] == [
        ("floor → right edge", "reachable", True),
        ("floor → low", "reachable", True),
        ("floor → high", "unreachable", True),
        ("floor → shelf", "unreachable", True),
    ]
    assert "These pickups are out of reach today: high." in found.text
    assert run_replay(project, outcomes[0].route.replay)[-1][0] >= 1200
    assert finish(protection(project, project.level())).checks == ()
    assert holds(put(project, ("jumps", 0, "phases", 0, "launch_speed"), 430))[0] is False  # It rises 94, not 100.


def test_a_level_with_no_exit_is_protected_to_its_furthest_surface():
    project = checked(ledge(50), ledge(50, "last", 500))
    assert [check.end for check in finish(protection(project, project.level())).checks] == ["last"]


def test_a_ledge_that_is_too_high_gets_just_the_height_or_is_moved_down():
    project = checked(ledge(140), ledge="reachable")
    found, lines = finish(retuned(project))
    after = simulate(found.project)
    assert 140 < after.apex_height < 141.5
    assert (after.air_time, found.project.character, holds(found.project)) == (pytest.approx(1), project.character, [1])
    assert lines == [f"Apex height of “ground”: {after.apex_height:.1f} cm, not 122.5"]
    rebuilt = finish(with_platforms_moved(project))
    assert ([it.text("cm") for it in rebuilt.shifts], holds(rebuilt.project)) == (["Move “ledge” 18 cm down"], [True])


@pytest.mark.parametrize("run_speed", [True, False])
def test_a_gap_gets_run_speed_if_that_may_turn_and_else_time(run_speed):
    """The box hangs over each edge by 30, so a gap of 760 takes a jump of 700."""
    found, _ = finish(retuned(checked(ledge(0, left=760), ledge="reachable"), run_speed=run_speed))
    after = simulate(found.project)
    assert (after.distance, after.apex_height) == (pytest.approx(700, abs=25), pytest.approx(122.5, rel=1e-3))
    assert (found.project.character.run_speed > 600, holds(found.project)) == (run_speed, [True])


def test_higher_but_no_further():
    project = checked(ledge(140, left=-1200), ledge(0, "secret", 1200), ledge="reachable", secret="unreachable")
    project = put(project, ("character", "run_speed"), 1200)
    assert holds(project) == [False, False]
    found, _ = finish(retuned(project))
    assert holds(found.project) == [True, True]
    assert len(found.turned) == 2


def test_a_locked_height_is_not_turned():
    project = put(checked(ledge(140), ledge="reachable"), ("jumps", 0, "locks"), Goals(apex_height=122.5))
    found, lines = finish(retuned(project))
    assert (found.project, found.conflict, lines[1:]) == (None, False, ["level: start → ledge must be reachable"])


def test_checks_that_conflict_are_named_and_the_others_are_not():
    solids = ledge(140), ledge(130, "secret", -1200), box("easy", -800, -700, 0, 5)
    project = checked(*solids, easy="reachable", ledge="reachable", secret="unreachable")
    found, _ = finish(retuned(project))
    assert (found.project, found.conflict) == (None, True)
    assert {check.end for _, check in found.at_fault} == {"ledge", "secret"}


def test_the_command_line_protects_a_game_and_keeps_its_checks(capsys, tmp_path):
    level = Level(name="one", spawn=Point(x=-500, y=0), solids=(START, ledge(70)))
    (file := tmp_path / "game.json").write_text(write_project(evolve(plain(), levels=(level,))))
    assert main(["protect", str(file), "--out", str(file)]) == 0
    assert json.loads(file.read_text())["levels"][0]["checks"] == [
        {"from": "start", "to": "ledge", "expect": "reachable"}
    ]
    assert main(["retune", str(file), "--height", "60", "--keep-checks"]) == 0
    out, said = capsys.readouterr()
    project = read_project(out)
    assert (simulate(project).apex_height, strayed(project)) == (pytest.approx(70.5, abs=0.5), {})
    assert "it differs from what was asked for" in said
    assert "It may only just pass" in said
    assert "one: Move “ledge” 10 px down" in said


def test_a_repair_that_runs_out_of_time_says_so_and_claims_nothing(capsys, tmp_path):
    (file := tmp_path / "game.json").write_text(write_project(checked(ledge(140), ledge="reachable")))
    assert main(["retune", str(file), "--keep-checks", "--time-limit", "1e-9"]) == 1
    said = capsys.readouterr().err
    assert "stopped at its limit of 1e-09 s, so there may still be one" in said
    assert "The search for a platform to move instead stopped" in said
    assert "mends" not in said


def out_of_time_at(monkeypatch, tries, project):
    """The clock stands still, but for a leap as this try begins."""
    now = [0.0]
    monkeypatch.setattr("jumpcore.reach.repair.least.perf_counter", lambda: now[0])
    return finish(retuned(project, progress=lambda count: now.__setitem__(0, 1e6 * (count >= tries))))[0]


def test_a_repair_that_runs_out_of_time_offers_what_it_had_found(monkeypatch):
    project, tries = checked(ledge(140), ledge="reachable"), []
    nearest, _ = finish(retuned(project, progress=tries.append))
    found = out_of_time_at(monkeypatch, tries[-1] - 2, project)
    assert (found.out_of_time, holds(found.project)) == (True, [True])
    assert simulate(found.project).apex_height > simulate(nearest.project).apex_height
    assert ["a nearer tuning may exist" in caution(each) for each in (found, nearest)] == [True, False]


def test_what_it_had_found_is_not_offered_if_it_breaks_another_check(monkeypatch):
    tries = []
    finish(retuned(checked(ledge(140), ledge="reachable"), progress=tries.append))
    project = checked(ledge(140), ledge(130, "secret", -1200), ledge="reachable", secret="unreachable")
    found = out_of_time_at(monkeypatch, tries[-1] - 2, project)
    assert (found.out_of_time, found.project) == (True, None)


def test_long_work_on_the_command_line_says_what_it_is_doing(capsys, tmp_path, monkeypatch):
    monkeypatch.setattr("hangtime.cli.retune._SECONDS_A_LINE", 0)
    (file := tmp_path / "game.json").write_text(write_project(checked(ledge(140), ledge="reachable")))
    assert main(["retune", str(file), "--keep-checks"]) == main(["protect", str(file)]) == 0
    said = capsys.readouterr().err
    for doing in ("every check, for up to 60 s: 1 tried", "to move, for up to 60 s: 1 tried", "level: finding what"):
        assert doing in said


def test_checks_that_fail_at_the_same_hop_share_their_tries():
    def tries(**expected):
        made, solids = [], (ledge(400), ledge(400, "next", 300))
        assert finish(with_platforms_moved(checked(*solids, **expected), made.append)).still_failing == len(expected)
        return len(made)

    assert tries(ledge="reachable", next="reachable") < tries(ledge="reachable") + tries(next="reachable")


def test_a_failing_check_names_the_hop_that_broke_and_not_a_nearer_miss_that_leads_nowhere():
    solids = ledge(140), ledge(140, "far", 600), ledge(125, "decoy", -1200), ledge(290, "top", 1200)
    project = checked(*solids, ledge="reachable", far="reachable", top="reachable")
    assert [it.route.reason for it in run_checks(project)] == [
        "17.5 cm too high from “start”",
        "the way stops at “start”: “ledge” is 17.5 cm too high",
        "the way stops at “start”: “ledge” is 17.5 cm too high, and 1 later hop falls short too",
    ]


def test_protect_names_a_missed_pickup_as_the_checks_do():
    project = put(room(), ("levels", 0, "pickups", 1, "id"), "Chest c3r8")
    assert "c3r8" not in finish(protection(project, project.level())).text


def test_a_step_is_a_little_too_high_and_not_far_from_a_ladder_that_is_high_enough():
    project = checked(ledge(125), box("ladder", -900, -860, 0, 130, kind="ladder"), ledge="reachable")
    assert run_checks(project)[0].route.reason == "2.5 cm too high from “start”"
