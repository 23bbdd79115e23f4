import json
import math

import pytest

from jumpcore import TAP, Input, Tuning, launch, read_project, simulate, step
from jumpcore.model.paths import put
from jumpcore.motion.arithmetic import decay, log_one_plus
from jumpcore.motion.geometry.world import FLAT_GROUND
from tests.properties import random_cases
from tests.samples import FOUR_PHASE, TRACES, project, random_project


@pytest.mark.parametrize("case", TRACES, ids=lambda case: case["name"])
def test_engines_and_games_are_reproduced(case):
    heights = simulate(read_project(json.dumps(case["project"])), hold=case["hold"]).heights
    assert heights[: len(case["heights"])] == pytest.approx(case["heights"], abs=case["tolerance"])
    if "until its fall cap" not in case["name"]:
        assert heights[len(case["heights"]) :] == [0]


def test_the_four_phase_jump_matches_its_closed_form():
    rise_time = 900 / 3430
    apex = (1000**2 - 100**2) / (2 * 3430) + 100**2 / (2 * 588)
    held = simulate(FOUR_PHASE)
    assert (held.apex_height, held.apex_time) == pytest.approx((apex, rise_time + 100 / 588), rel=1e-12)
    assert held.air_time == pytest.approx(0.901, abs=5e-4)
    assert held.distance == pytest.approx(600 * held.air_time)
    starts = [0, rise_time, rise_time + 0.15, rise_time + 0.3, rise_time + 0.42]
    assert [span.start for span in held.phases] == pytest.approx(starts)
    assert [span.ended_by for span in held.phases] == ["until_speed", "duration", "duration", "duration", None]
    assert simulate(FOUR_PHASE, hold=TAP).apex_height == pytest.approx(91.3, abs=0.05)


def test_a_tap_can_outjump_a_hold():
    trap = put(FOUR_PHASE, ("jumps", 0, "phases", 1, "launch_speed"), None)
    assert simulate(trap, hold=TAP).apex_height == pytest.approx(245.7, abs=0.05)


@pytest.mark.parametrize("hz", [1, 7.3, 30, 240, 5000])
def test_exact_does_not_depend_on_the_rate(hz):
    metrics = simulate(project({"launch_speed": 400}, hz=hz))
    found = metrics.apex_height, metrics.apex_time, metrics.air_time, metrics.landing_speed
    assert found == pytest.approx((400**2 / 1960, 400 / 980, 800 / 980, 400), rel=1e-6)
    assert simulate(put(FOUR_PHASE, ("engine", "hz"), hz)).air_time == pytest.approx(simulate(FOUR_PHASE).air_time)


def test_exact_with_drag_matches_its_closed_form():
    speed, drag, gravity = 500, 1.5, 980
    time = math.log(1 + drag * speed / gravity) / drag
    metrics = simulate(project({"launch_speed": speed}, drag=drag, hz=10))
    assert (metrics.apex_time, metrics.apex_height) == pytest.approx((time, (speed - gravity * time) / drag), rel=1e-12)


def test_exact_with_a_fall_cap_matches_its_closed_form():
    metrics = simulate(project({"launch_speed": 490}, max_fall_speed=98, hz=7))
    assert metrics.air_time == pytest.approx(0.5 + 0.1 + (122.5 - 4.9) / 98)
    assert metrics.landing_speed == 98


@random_cases(12)
def test_exact_is_the_limit_of_small_steps(rng):
    exact = random_project(rng, "exact")
    fine = put(put(exact, ("engine", "integrator"), "verlet"), ("engine", "hz"), 10_000)
    true, stepped = simulate(exact), simulate(fine)
    assert (true.apex_height, true.air_time) == pytest.approx((stepped.apex_height, stepped.air_time), rel=4e-3)


@pytest.mark.parametrize(("hz", "apex"), [(30, 88.4), (60, 85.0), (120, 83.3)])
def test_godots_template_jump(hz, apex):
    metrics = simulate(project({"launch_speed": 400}, integrator="explicit", hz=hz))
    assert metrics.apex_height == pytest.approx(apex, abs=0.05)


@pytest.mark.parametrize(("ms", "rounded"), [(8, 48.53), (7, 42.59), (3, 54.59)])
def test_rounding_speed_makes_some_rates_jump_higher(ms, rounded):
    def apex(**engine):
        quake = project({"launch_speed": 270}, integrator="verlet", hz=1000 / ms, gravity=800, engine=engine)
        return simulate(quake).apex_height

    assert (apex(), apex(speed_step=1)) == pytest.approx((45.56, rounded), abs=0.01)


@pytest.mark.parametrize("ticks", range(1, 30))
def test_a_duration_or_hold_of_whole_ticks_lasts_exactly_that(ticks):
    hover = {"launch_speed": 60, "gravity_scale": 0}
    timed = simulate(project({**hover, "duration": ticks / 60}, integrator="semi_implicit"))
    held = simulate(project({**hover, "ends_on_release": True}, integrator="semi_implicit"), hold=ticks / 60)
    assert round(timed.phases[0].end * 60) == round(held.phases[0].end * 60) == ticks


def test_a_jump_that_never_lands_has_no_landing():
    metrics = simulate(project({"launch_speed": 100, "gravity_scale": 0}))
    assert (metrics.air_time, metrics.distance, metrics.landing_speed) == (None, None, None)
    assert len(metrics.heights) < 100


def test_negative_gravity_pushes_up():
    metrics = simulate(project({"launch_speed": 0, "gravity_scale": -1, "duration": 0.5}))
    assert metrics.apex_height == pytest.approx(980 * 0.25)


def test_a_step_changes_nothing_it_is_given():
    tuning, state = Tuning.of(FOUR_PHASE), launch(FOUR_PHASE.jumps[0])
    first, again = (step(tuning, FLAT_GROUND, state, Input(1, True)) for _ in range(2))
    assert first == again
    assert first.position == pytest.approx((10, 1000 / 60 - 3430 / 7200, 0))


@pytest.mark.parametrize("x", [1e-12, 1e-4, 0.2, 0.26, 3, 40])
def test_the_portable_functions_agree_with_the_c_library(x):
    assert decay(x)[:2] == pytest.approx((math.exp(-x), -math.expm1(-x) / x), rel=1e-12)
    assert log_one_plus(x) == pytest.approx(math.log1p(x), rel=1e-14)
    assert log_one_plus(-x / 41) == pytest.approx(math.log1p(-x / 41), rel=1e-14)


@pytest.mark.parametrize("unit", [1, 0.01, 0.37])
def test_a_tie_in_rounding_goes_to_even_in_any_units(unit):
    """Each tick takes 12.5 steps from an even number of them, which rounds to a loss of 12."""
    steps = {"integrator": "explicit", "hz": 64, "engine": {"speed_step": unit}}
    tuned = project({"launch_speed": 240 * unit}, gravity=800 * unit, **steps)
    assert simulate(tuned).apex_height / unit == pytest.approx(sum(range(0, 241, 12)) / 64)
