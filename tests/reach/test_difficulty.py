"""Chances, the easiest route, and checks with a least window. The stage's jump crosses 660 at 10 a tick."""

import json
import random
from statistics import NormalDist

import pytest
from attrs import evolve

from hangtime.cli import main
from jumpcore import Pickup, compare, finish, run_checks, run_replay, write_project
from jumpcore.examples.parts import box
from jumpcore.model.paths import put
from jumpcore.reach.checks import Reaches
from jumpcore.reach.difficulty.hops import percent
from jumpcore.reach.difficulty.windows import measure
from tests.play.stage import jump, play, stage
from tests.reach.test_reach import START, gap, with_check
from tests.reach.test_windows import timing

STEP = box("step", 250, 350, -100, -20)
"""In the middle of a gap of 625, which one jump crosses with a window of 3.5 ticks."""


def outcome(project, timing_error=None, **check):
    (found,) = run_checks(evolve(with_check(project, **check), timing_error=timing_error))
    return found


def test_the_chance_is_that_of_jittered_presses():
    project, error, draw = gap(605), 0.04, random.Random(1).gauss
    # The run starts so that ticks 20 to 25 would be its window, by 660 − 605 = 55.
    crosses = {
        n: any(p.mode == "ground" and p.position[0] > 30 for p in play(project, f"{n}> 62>j", (-222, 0)))
        for n in range(12, 34)
    }
    made = sum(crosses.get(round(draw(22.5, error * 60)), False) for _ in range(20_000)) / 20_000
    assert timing(project).chance(error) == pytest.approx(made, abs=0.01)


def test_a_chance_is_never_shown_as_certain():
    assert [percent(chance) for chance in (1.0, 0.874, 0.001)] == ["over 99%", "87%", "under 1%"]


def test_with_a_timing_error_the_easiest_route_is_chosen():
    project = stage(START, STEP, box("goal", 625, 1600, -100, 0))
    first, easiest = outcome(project), outcome(project, 0.03)
    assert (len(first.route.hops), first.route.timings, first.rating) == (1, (), "")
    assert (len(easiest.route.hops), easiest.rating) == (2, "modelled chance over 99%; no press needs care")


def test_a_check_says_when_it_needs_a_single_tick():
    assert [outcome(gap(width)).rating for width in (655, 645)] == ["start → goal needs a single tick", ""]


def test_a_least_window_takes_the_route_that_has_it():
    found = outcome(stage(START, STEP, box("goal", 625, 1600, -100, 0)), least_window=0.2)
    assert (found.holds, len(found.route.hops)) == (True, 2)


def test_a_window_that_was_not_found_is_not_ruled_out():
    assert outcome(gap(605), least_window=0.1).holds
    found = outcome(gap(605), least_window=0.11)
    assert (found.holds, found.route.verdict) == (False, "unproven")
    assert found.route.reason.endswith("start → goal, jump · 6 ticks, 0.1 s")
    assert outcome(gap(700), least_window=0.11).route.verdict == "unreachable"


def test_the_route_that_comes_nearest_to_a_least_window_is_the_one_given():
    post, goal = box("post", 420, 421, -100, 0), box("goal", 645, 1600, -100, 0)
    found = outcome(stage(START, post, goal), least_window=0.5)
    assert (found.route.verdict, len(found.route.hops)) == ("unproven", 2)


def test_a_least_window_holds_for_each_of_all_pickups():
    coins = [Pickup(id=name, x=x, y=10, width=10, height=10) for name, x in (("near", -900), ("far", 1200))]
    project = with_check(gap(605, level={"pickups": tuple(coins)}), least_window=0.2)
    (found,) = run_checks(put(project, ("levels", 0, "checks", 0, "end"), "all pickups"))
    assert found.route.verdict == "unproven" and "6 ticks" in found.route.reason


@pytest.mark.parametrize(("end", "height"), [("coin", 180), ("all pickups", 10)])
def test_a_check_to_a_pickup_takes_the_easiest_route(end, height):
    coin = Pickup(id="coin", x=1400, y=height, width=10, height=10)
    project = with_check(stage(START, STEP, box("goal", 625, 1600, -100, 0), level={"pickups": (coin,)}))
    project = put(project, ("levels", 0, "checks", 0, "end"), end)
    (first,), (easiest,) = run_checks(project), run_checks(evolve(project, timing_error=0.03))
    assert (len(first.route.hops), len(easiest.route.hops)) == (2, 3)
    assert easiest.rating.startswith("modelled chance over 99%") and "not looked for" not in easiest.rating
    x, y, _ = zip(*run_replay(project, easiest.route.replay), strict=True)
    assert any(abs(a - 1405) <= 35 and b + 100 >= height for a, b in zip(x, y, strict=True))
    assert run_checks(put(project, ("levels", 0, "checks", 0, "least_window"), 0.2))[0].holds


def test_a_hop_of_many_presses_is_not_measured_while_a_plain_way_is_wide_enough(monkeypatch):
    """Four air jumps cross the whole gap in one hop, and one is enough to get to the island."""
    solids = START, box("island", 700, 2400, -100, 0), box("goal", 2600, 3600, -100, 0)
    project, ends = stage(*solids, hz=20, jumps=[jump("air")], air_jumps=("air",) * 4), []

    def noting(takeoffs, moves, start, end, *more, **keys):
        ends.append(end - start)
        return measure(takeoffs, moves, start, end, *more, **keys)

    assert len(outcome(project).route.hops) == 1
    monkeypatch.setattr("jumpcore.reach.difficulty.hops.measure", noting)
    assert (outcome(project, least_window=0.2).holds, set(ends)) == (True, {1})


def test_no_window_is_played_for_a_tuning_that_fails_a_quicker_check(monkeypatch):
    project = with_check(gap(605), least_window=0.1)
    (check,) = project.level().checks
    project = put(project, ("levels", 0, "checks"), (check, evolve(check, least_window=None, expect="unreachable")))
    monkeypatch.setattr("jumpcore.reach.difficulty.hops.measure", lambda *_, **__: pytest.fail("it was played"))
    assert finish(Reaches(project).all_hold()) is False


def test_a_route_that_was_wide_enough_is_tried_first_and_measured_again(monkeypatch):
    """At a run speed of 570 the jump crosses 630, which leaves the gap of 605 under three ticks."""
    project, wide = with_check(gap(605), least_window=0.1), {}

    def holds_at(speed):
        return finish(Reaches(put(project, ("character", "run_speed"), speed), wide=wide).all_hold())

    assert (holds_at(600), holds_at(570)) == (True, False)
    monkeypatch.setattr("jumpcore.reach.checks.rated_route", lambda *_: pytest.fail("it was searched for"))
    assert holds_at(630)


def test_a_double_jump_is_harder_in_a_project_with_a_timing_error():
    old = evolve(gap(1000, hz=20, jumps=[jump("air")], air_jumps=("air",)), timing_error=0.03)
    change = next(each for each in compare(old, put(old, ("character", "run_speed"), 490)) if each.start == "start")
    assert change.kind == "harder" and change.windows[0].seconds > 0.3 and change.windows[1].seconds <= 0.2


def test_the_command_line_gives_windows_and_the_chance(tmp_path, capsys):
    file = tmp_path / "gap.json"
    file.write_text(write_project(evolve(with_check(gap(605), least_window=0.1), timing_error=0.03)))
    assert main(["check", str(file)]) == 0
    assert "modelled chance 90%; hardest step start → goal, jump · 6 ticks, 0.1 s" in capsys.readouterr().out
    main(["check", "--json", str(file)])
    (check,) = json.loads(capsys.readouterr().out)["checks"]
    assert check["windows"] == [[{"move": "jump", "ticks": 6, "seconds": 0.1, "or_more": False}]]
    assert (check["least_window"], check["hardest_step"]) == (0.1, 0)
    assert check["chance"] == pytest.approx(2 * NormalDist(0, 0.03).cdf(0.05) - 1)
