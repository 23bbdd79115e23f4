"""Input that is accepted ends in an answer, or in a refusal that names the limit."""

import math

import pytest
from attrs import evolve

from jumpcore import (
    Aim,
    Engine,
    Goals,
    InputError,
    NoArc,
    Solid,
    Tuning,
    aim,
    fit_log,
    merge_library,
    metrics_sheet,
    read_log,
    simulate,
    solve,
)
from jumpcore.design.measure.traps import find_traps
from jumpcore.motion.budget import Budget
from jumpcore.motion.geometry import world
from tests.play.stage import jump, play, stage

FINEST = evolve(stage(), engine=Engine(hz=10_000, integrator="semi_implicit", substeps=64))
STEP_LIMIT = "limit of 100,000 steps in a flight is 0.156 s at 10000 Hz with 64 substeps"


def logged():
    rows = (f"{n / 60},{max(0, 5 * n - n * n / 9)}\n" for n in range(50))
    return read_log("time,y\n" + "".join(rows)).jumps[0]


def test_a_flight_that_is_cut_short_names_the_limit_wherever_it_is_used():
    [trap] = find_traps(FINEST.jumps[0], [(None, simulate(FINEST).flight)], "cm")
    assert STEP_LIMIT in trap.message
    assert "never lands" not in trap.message
    with pytest.raises(NoArc, match=STEP_LIMIT):
        aim(Tuning.of(FINEST), Aim(), (300, 0, 0))
    with pytest.raises(InputError, match=STEP_LIMIT):
        metrics_sheet(FINEST)
    with pytest.raises(InputError, match=STEP_LIMIT):
        fit_log(FINEST, logged())


def test_a_fit_that_cannot_end_within_the_limit_is_refused_before_it_starts():
    with pytest.raises(InputError, match="limit of 800,000 ticks"):
        fit_log(stage(hz=10_000, integrator="semi_implicit"), logged())
    assert fit_log(stage(hz=10_000), logged()).difference.share < 1e-3


def test_a_sheet_past_the_limit_is_refused_after_a_small_part_of_its_work():
    jumps = [jump(f"jump {n}", release_speed_scale=0.5) for n in range(999)]
    with pytest.raises(InputError, match="limit of 3,000,000 ticks"), Budget("the test", 40_000).counting():
        metrics_sheet(stage(jumps=jumps, hz=600))


def test_a_sheet_with_air_jumps_at_a_very_high_rate_is_refused_after_one_flight_of_each_jump():
    project = stage(jumps=[jump("air")], hz=10_000, air_jumps=("air", "air"))
    with pytest.raises(InputError, match="limit of 250,000 ticks"), Budget("the test", 40_000).counting():
        metrics_sheet(project)


def test_solving_stops_at_its_limit_though_the_search_passes_over_other_errors(monkeypatch):
    monkeypatch.setattr("jumpcore.design.solve.solver.MAX_SOLVING_TICKS", 300)
    project = stage(integrator="explicit", hz=61)
    with pytest.raises(InputError, match="solving this jump would simulate more than the limit of 300 ticks"):
        solve(Tuning.of(project), project.jumps[0], Goals(air_time=2, apex_time=1.5))
    with pytest.raises(InputError, match="limit of 300 ticks"):
        merge_library(project, "Jump,Part,LockAirTime,LockApexTime\nground,jump,3,1\n")


def test_a_tick_on_a_polygon_of_many_corners_tests_few_of_its_edges(monkeypatch):
    points = tuple((5.0 * n, 20 * math.cos(n / 20) - 20) for n in range(-4990, 4990))
    project, sweeps, sweep = stage(Solid(points=(*points, (25_000, -100), (-25_000, -100)))), [], world.sweep
    monkeypatch.setattr(world, "sweep", lambda *arguments: sweeps.append(1) or sweep(*arguments))
    assert {player.mode for player in play(project, "100>")} == {"ground"}
    assert len(sweeps) < 100 * 400
