import json

import pytest
from attrs import evolve

from hangtime.cli import main
from hangtime.editor.starting_points import STARTING_POINTS
from jumpcore import (
    Check,
    Passage,
    Pogo,
    Point,
    Reach,
    Running,
    Solid,
    Walls,
    compare,
    compare_rates,
    finish,
    playground,
    read_replay,
    run_checks,
    run_replay,
    write_project,
)  # fmt: skip
from jumpcore.examples.parts import box
from jumpcore.model.levels.checks import MOVES
from jumpcore.model.levels.source import Room
from jumpcore.model.paths import put
from jumpcore.reach.retune import safe_range
from jumpcore.reach.routes import route
from jumpcore.reach.survey import survey
from tests.play.stage import changed, jump, play, stage

START = box("start", -1000, 0, -100, 0)
SPEED = ("jumps", 0, "phases", 0, "launch_speed")


def asked(project, start="start", end="goal", **more):
    """The route, whose replay must end on the goal."""
    level = project.level()
    found = finish(route(Reach(project, level, **more), start, end))
    if found.replay:
        (x, y, _), goal = run_replay(project, found.replay)[-1], next(s for s in level.solids if s.id == end).bounds
        assert goal[0] - 30 < x < goal[2] + 30 and y == pytest.approx(goal[3])
    return found


def moves(found):
    return [hop.move for hop in found.hops]


def gap(width, rise=0, **more):
    return stage(START, box("goal", width, width + 1000, rise - 100, rise), **more)


def with_check(project, expect="reachable", **more):
    return put(project, ("levels", 0, "checks"), (Check(start="start", end="goal", expect=expect, **more),))


def test_a_ledge_that_the_formula_passes_is_too_high():
    def ledge(height):
        goal = box("goal", 0, 200, 0, height)
        return stage(
            box("start", -500, 500, -9, 0), goal, ground=jump("ground", 660), gravity=2160, integrator="semi_implicit"
        )

    assert (asked(ledge(98)).verdict, asked(ledge(98)).reason) == (
        "unreachable",
        "2.6 cm too high from “start (part 1)”",
    )
    assert asked(ledge(95.3)).verdict == "reachable"


def test_a_platform_out_of_reach_takes_three_jumps_once_it_has_steps():
    solids = box("start", -500, 500, -9, 0), box("goal", -50, 50, 92, 96, "one_way")
    steps = box("low", -50, 50, 28, 32, "one_way"), box("high", -50, 50, 60, 64, "one_way")
    small = {"ground": jump("ground", 390), "gravity": 1950}
    assert asked(stage(*solids, **small)).reason == "57 cm too high from “start”"
    assert len(asked(stage(*solids, *steps, **small)).hops) == 3


@pytest.mark.parametrize("running", [Running(), Running(acceleration=2000, air_control=0.5)])
def test_the_widest_gap_is_the_run_times_the_air_time_plus_the_box(running):
    assert asked(gap(659, running=running)).verdict == "reachable"
    assert asked(gap(672, running=running)).reason == "12 cm too far from “start”"


def test_coyote_time_and_the_run_up_count():
    assert asked(gap(700, coyote_time=0.1)).verdict == "reachable"
    assert asked(gap(740, coyote_time=0.1)).verdict == "unreachable"
    stub = put(gap(640, running=Running(acceleration=300)), ("levels", 0, "solids", 0), box("start", -20, 0, -100, 0))
    assert asked(stub).verdict != "reachable"


@pytest.mark.parametrize(
    "obstacle",
    [box("wall", 100, 120, -900, 200), box("roof", -900, 900, 110, 200), box("fire", 200, 220, -900, 130, "hazard")],
)
def test_walls_ceilings_and_hazards_count(obstacle):
    found = asked(stage(START, box("goal", 500, 900, -100, 0), obstacle))
    assert (found.verdict, "in the way" in found.reason or "too high" in found.reason) == ("unreachable", True)


def test_a_sealed_room_is_blocked_from_its_roof_and_not_too_far_from_elsewhere():
    walls = box("west", 200, 220, -400, 0), box("east", 380, 400, -400, 0), box("roof", 200, 400, -20, 0)
    found = asked(
        stage(
            box("start", -2000, -900, -100, 0), box("way", -600, 0, -100, 0), *walls, box("goal", 200, 400, -420, -400)
        )
    )
    assert (found.verdict, found.reason.endswith("is in the way, even from “roof”")) == ("unreachable", True)


def test_the_size_of_the_box_counts():
    solids = START, box("lid", -900, 900, 80, 900), box("goal", 0, 500, -100, -50), box("plug", 0, 20, -100, 0)
    room = stage(*solids, box("pen", -1000, -900, 0, 900), height=79)
    assert asked(room, Point(x=-950 + 100, y=0)).verdict == "reachable"
    tall = stage(box("start", -500, 0, -9, 0), box("lid", 0, 900, 80, 900), box("goal", 100, 500, -9, 0), height=90)
    assert asked(tall).verdict == "unreachable"


def test_a_narrow_lower_platform_is_reached_by_braking():
    project = stage(START, box("goal", 150, 170, -400, -300), running=Running(acceleration=2000))
    assert play(project, "200>", (-300, 0))[-1].mode == "fell"
    found = asked(project)
    assert (found.verdict, min(run.move for run in found.replay.inputs) < 0.5) == ("reachable", True)


@pytest.mark.parametrize("running", [Running(), Running(acceleration=3000, braking=4000, air_control=0.6)])
def test_twenty_hops_make_one_unbroken_replay(running):
    hops = [box(f"hop {n}", 733.3 * n - 250, 733.3 * n, -100, 17.7 * (n % 3)) for n in range(1, 20)]
    found = asked(stage(START, *hops, box("goal", 733.3 * 20 - 250, 733.3 * 20, -100, 0), running=running))
    assert (found.verdict, len(found.hops)) == ("reachable", 20)


def test_each_kind_of_move_is_found_and_can_be_ruled_out():
    high, floor = box("goal", 300, 900, 0, 230), box("start", -900, 900, -100, 0)
    kick = {"jumps": [jump("kick", forward_speed=600, steering_lock=0.3)], "walls": Walls(jump="kick")}
    for move, project in {
        "air_jump": stage(floor, high, air_jumps=("ground",)),
        "ledge": stage(floor, box("goal", 300, 900, 0, 200), walls=Walls(ledge_grab=30)),
        "ladder": stage(floor, high, box("ladder", 240, 280, 0, 240, "ladder")),
        "spring": stage(floor, high, evolve(box("pad", 0, 100, 0, 10), spring="boing"), jumps=[jump("boing", 900)]),
        "wall_jump": stage(floor, high, box("wall", -100, 0, 0, 900), **kick),
    }.items():
        assert move in moves(asked(project))
        assert asked(project, moves=["jump", "drop"]).verdict == "unreachable"


@pytest.mark.parametrize("move", MOVES)
def test_any_one_move_can_be_the_only_one(move):
    floor, loft = box("start", -900, 900, -100, 0), box("goal", 300, 900, 0, 230)
    ladder = stage(floor, loft, box("ladder", 240, 280, 0, 240, "ladder"))
    pad = evolve(box("pad", 0, 100, -100, 0), spring="boing")
    spring = stage(START, pad, loft, jumps=[jump("boing", 900)])
    for project, needs in ((ladder, "ladder"), (spring, "spring")):
        assert asked(project, moves=[move]).verdict == ("reachable" if move == needs else "unreachable")


@pytest.mark.parametrize("move", ["walk", "drop"])
def test_a_step_that_cannot_be_jumped_is_too_high(move):
    assert asked(gap(0, 24), moves=[move]).reason == "24 cm too high from “start”"


def test_a_point_whose_platform_has_gone_does_not_stand_for_the_floor_below():
    project = stage(START)
    reach = Reach(project, project.level())
    verdicts = [finish(route(reach, "start", Point(x=-500, y=y))).verdict for y in (0, 99, 101)]
    assert verdicts == ["reachable", "reachable", "unproven"]


def test_open_sky_is_no_entrance_even_where_pillars_divide_it():
    def entrances(*solids):
        level = {"room": Room(x=0, y=0, width=1200, height=1000), "spawn": Point(x=100, y=100)}
        project = stage(box("floor", 0, 1200, 0, 100), *solids, level=level)
        reach = Reach(project, project.level())
        return [reach.name(place) for place in finish(survey(reach)).entrances]

    walls = box("west", 0, 20, 0, 1000), box("east", 1180, 1200, 0, 1000)
    assert entrances(*walls, box("a", 400, 420, 0, 1000), box("b", 800, 820, 0, 1000)) == []
    assert entrances(walls[1], box("roof", 300, 1200, 900, 1000)) == []
    assert entrances(*walls, box("roof", 300, 1200, 900, 1000)) == ["top edge"]


def test_the_plainest_move_is_named():
    assert moves(asked(gap(50, -200))) == ["drop"]
    assert moves(asked(stage(START, box("goal", 0, 99, -100, 0)))) == []
    cut = jump("ground", release_speed_scale=0.7)
    assert [moves(asked(gap(width, ground=cut))) for width in (150, 600)] == [["tap"], ["jump"]]
    assert asked(gap(600, ground=cut), moves=["tap"]).verdict == "unreachable"


def test_slopes_are_walked_and_jumped_from():
    hill = Solid(id="hill", points=((0, -100), (400, -100), (400, 200), (0, 0)))
    assert moves(asked(stage(START, hill, box("goal", 600, 900, 200, 300)))) == ["jump"]


def test_what_is_not_modelled_is_never_unreachable():
    found = asked(gap(5000, pogo=Pogo(jump="ground")))
    assert (found.verdict, found.reason) == ("unproven", "the bound does not model a pogo that has no fastest bounce")
    canyon = next(point for point in STARTING_POINTS if point.name == "Poles and ledges").project()
    assert moves(asked(canyon, end="cliff")) == ["targeted"]


def test_a_passage_drawn_by_hand_is_respected_one_way():
    lift = Passage(name="lift", start=Point(x=-10, y=5), end=Point(x=5100, y=0))
    project = gap(5000, level={"links": (lift,)})
    assert (asked(project).verdict, moves(asked(project)), asked(project).replay) == ("reachable", ["hand"], None)
    assert asked(project, "goal", "start").verdict == "unreachable"


@pytest.mark.parametrize("width", [300, 500, 645])
def test_the_window_is_the_number_of_ticks_on_which_a_press_works(width):
    project = gap(width)
    works = sum(
        any(p.mode == "ground" and p.position[0] > 30 for p in play(project, f"{n}> 70>j", (-499.5, 0)))
        for n in range(60)
    )
    assert asked(project).hops[0].window == pytest.approx(works, abs=1)


def test_a_retune_lists_what_is_lost_gained_and_made_harder():
    wide = gap(500)
    ((harder,), lost) = (
        [change for change in compare(wide, put(wide, SPEED, speed)) if change.start == "start"] for speed in (370, 300)
    )
    # 660 and 513 against 500, at 10 a tick.
    assert (harder.kind, *(each.ticks for each in harder.windows)) == ("harder", pytest.approx(16, abs=1), 2)
    assert [(change.kind, change.end) for change in lost] == [("lost", "goal")]
    assert [change.kind for change in compare(put(wide, SPEED, 300), wide)] == ["gained", "gained"]
    assert compare(wide, wide) == []


def test_hops_that_depend_on_the_rate_are_listed():
    project = stage(box("start", -500, 500, -9, 0), box("goal", 0, 200, 0, 119), integrator="semi_implicit")
    found = compare_rates(project, (30, 60, 120, 144))  # The apex is 122.5 − 245 / rate.
    assert {hz: [(c.kind, c.end) for c in changes] for hz, changes in found.items() if changes} == {
        hz: [("gained", "goal")] * 2 for hz in (120, 144)
    }


def test_the_range_in_which_all_checks_hold():
    project = stage(START, box("goal", 500, 900, -100, 0), box("secret", -900, -500, 190, 200, "one_way"))
    checks = (
        Check(start="start", end="goal", expect="reachable"),
        Check(start="start", end="secret", expect="unreachable"),
    )
    found = finish(safe_range(put(project, ("levels", 0, "checks"), checks), SPEED, 0, 2000))
    assert found == pytest.approx((440 / 600 * 490, (2 * 980 * 200) ** 0.5), rel=0.01)
    assert finish(safe_range(with_check(gap(900)), SPEED, 0, 2000)) is None


def test_a_survey_finds_entrances_exits_and_traps():
    solids = (
        box("start", 0, 400, 0, 500), box("pit", 400, 700, 0, 100), box("far", 700, 1200, 0, 500),
        box("roof", 0, 1200, 900, 1000), box("shelf", 500, 600, 780, 790), box("door", 1150, 1200, 500, 900),
    )  # fmt: skip
    level = {"room": Room(x=0, y=0, width=1200, height=1000), "spawn": Point(x=900, y=600)}
    project = stage(*solids, level=level)
    reach = Reach(project, project.level())
    found = finish(survey(reach))
    verdicts = {reach.name(place): verdict for place, verdict in found.verdicts.items()}
    assert verdicts == dict.fromkeys(("start", "pit", "far", "left edge"), "reachable") | {"shelf": "unreachable"}
    names = [sorted(map(reach.name, places)) for places in (found.starts, found.entrances, found.traps)]
    assert names == [["far", "start"], ["left edge"], ["pit"]]


def test_a_turned_level_and_a_playground_are_checked():
    tower = next(point for point in STARTING_POINTS if point.name == "Sideways gravity").project()
    found = finish(route(Reach(tower, tower.level()), "low wall", "shelf"))
    assert run_replay(tower, found.replay)[-1][0] == -120
    double = stage(air_jumps=("ground",))
    assert {outcome.holds for outcome in run_checks(evolve(double, levels=(playground(double),)))} == {True}


def test_check_and_diff_on_the_command_line(tmp_path, capsys):
    files = {"near": gap(200), "old": with_check(gap(600)), "new": with_check(changed(gap(600), gravity=1200))}
    for name, project in files.items():
        (tmp_path / name).write_text(write_project(project), encoding="utf-8")

    def run(command, *names, more=("--json",)):
        return main([command, *(str(tmp_path / name) for name in names), *more]), capsys.readouterr().out

    code, out = run("check", "old")
    (found,) = json.loads(out)["checks"]
    assert (code, [found[key] for key in ("level", "from", "to", "verdict")]) == (
        0,
        ["level", "start", "goal", "reachable"],
    )
    assert run_replay(files["old"], read_replay(json.dumps(found["replay"])))[-1][0] > 570
    assert run("check", "new", more=()) == (
        1,
        "FAIL  level: start → goal: unreachable, expected reachable (50 cm too far from “start”)\n"
        "0 of 1 checks hold.\n",
    )
    hops = json.loads(run("jump-links", "near", more=())[1])["links"]
    assert {(hop["from"]["solid"], hop["to"]["solid"]) for hop in hops} == {("start", "goal"), ("goal", "start")}
    changes = json.loads(run("diff", "old", "new")[1])
    assert (changes["lost"][0], changes["gained"]) == ({"level": "level", "from": "start", "to": "goal"}, [])
