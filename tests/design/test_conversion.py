"""Phases to a curve and back, checked against closed forms and by flying both."""

import pytest
from attrs import evolve

from hangtime.editor.starting_points import STARTING_POINTS
from jumpcore import TAP, Character, Engine, InputError, Jump, Phase, Tuning
from jumpcore.design.convert.mismatch import mismatch
from jumpcore.design.convert.to_curve import to_curve
from jumpcore.design.convert.to_phases import to_phases
from jumpcore.design.edits.keys import split_curve
from jumpcore.design.measure.frame_rates import compare_playback
from jumpcore.design.measure.metrics import measure
from jumpcore.model import Key
from jumpcore.model.physics import INTEGRATORS
from jumpcore.motion.curve import curve_of
from tests.properties import random_cases
from tests.samples import project as one_jump

EXACT = Tuning(Engine(hz=60, integrator="exact"), Character(gravity=20))


def curve(*points, tangent="auto"):
    return Jump(name="j", curve=tuple(Key(time=time, height=height, tangent=tangent) for time, height in points))


def random_curve(rng):
    times = sorted(rng.sample(range(8, 100, 8), rng.randint(2, 5)))
    heights = [*(rng.uniform(1, 4) for _ in times[1:]), 0]
    return curve((0, 0), *((time / 100, height) for time, height in zip(times, heights, strict=True)))


def test_a_throw_becomes_three_keys():
    keys = to_curve(EXACT, Jump(name="j", phases=(Phase(launch_speed=10),))).curve
    assert [(key.time, key.height, key.speed) for key in keys] == [(0, 0, 10), (0.5, 2.5, None), (1, 0, -10)]


def test_a_second_launch_becomes_a_corner_and_comes_back():
    jump = Jump(name="j", phases=(Phase(launch_speed=10, duration=0.7), Phase(launch_speed=8, gravity_scale=2)))
    made = to_curve(EXACT, jump)
    assert [(key.time, key.speed, key.leave_speed) for key in made.curve if key.tangent == "broken"] == [(0.7, -4, 8)]
    numbers = [(p.launch_speed, p.gravity_scale, p.duration or 0) for p in to_phases(EXACT, made).phases]
    assert numbers == [pytest.approx((10, 1, 0.7), rel=1e-3), pytest.approx((8, 2, 0), rel=1e-3)]


@pytest.mark.parametrize(
    "point",
    [point for point in STARTING_POINTS if point.jumps[0].phases and not point.jumps[0].events],
    ids=lambda p: p.name,
)
def test_each_example_survives_both_conversions(point):
    tuning, jump = Tuning(point.engine, point.character), point.jumps[0]
    before, tapped = measure(tuning, jump), measure(tuning, jump, TAP).apex_height
    as_curve = to_curve(tuning, jump)
    for made in (as_curve, to_phases(tuning, as_curve)):
        after = measure(tuning, made)
        assert (after.apex_height, after.air_time) == pytest.approx((before.apex_height, before.air_time), rel=1e-3)
        assert after.heights == pytest.approx(before.heights, abs=0.02 * before.apex_height)
        assert measure(tuning, made, TAP).apex_height == pytest.approx(tapped, rel=0.005)


@random_cases(12)
def test_a_fit_keeps_height_and_air_time_and_states_its_true_error(rng):
    engine = Engine(hz=rng.choice([50, 60, 120]), integrator=rng.choice(list(INTEGRATORS)))
    tuning, jump = Tuning(engine, Character(gravity=20, drag=rng.choice([None, 0.5]))), random_curve(rng)
    made = to_phases(tuning, jump)
    shape, metrics = curve_of(jump), measure(tuning, made)
    assert metrics.apex_height == pytest.approx(shape.apex.height, rel=1e-3)
    ticks = 3 if made.parts == 8 else 1.5  # With no phase to spare, a landing that grazes the ground is less exact.
    assert metrics.air_time == pytest.approx(shape.duration, abs=ticks * tuning.dt)
    seen = max(abs(tick.position[1] - shape.at(tick.time)[0]) for tick in metrics.flight.ticks)
    assert seen * 0.99 <= mismatch(tuning, jump, made).error <= 0.08 * shape.apex.height


@pytest.mark.parametrize("integrator", INTEGRATORS)
@pytest.mark.parametrize(("cap", "latest"), [(14, 0.64), (8, 0.56 + 3.5 / 8)])
def test_a_curve_that_falls_faster_than_the_cap_keeps_its_height(integrator, cap, latest):
    """At 14 a shorter rise leaves time for the fall. At 8 it does not, so the jump may land later."""
    tuning = Tuning(Engine(hz=60, integrator=integrator), Character(gravity=20, max_fall_speed=cap))
    jump = curve((0, 0), (0.24, 2), (0.56, 3.5), (0.64, 0))
    metrics = measure(tuning, to_phases(tuning, jump))
    assert metrics.apex_height == pytest.approx(curve_of(jump).apex.height, rel=0.01)
    assert 0.64 - 3 * tuning.dt <= metrics.air_time <= latest + 3 * tuning.dt


@pytest.mark.parametrize(
    ("hz", "integrator", "character", "keys"),
    [
        # The best chain of parabolas for this one launches downwards.
        (60, "semi_implicit", {"max_fall_speed": 25}, [(0.08, 2.07), (0.4, 1.2), (0.48, 2.38), (0.64, 0)]),
        # These two graze the ground at their ends.
        (120, "semi_implicit", {"max_fall_speed": 14}, [(0.08, 3.66), (0.4, 2.82), (0.48, 2.52), (0.96, 0)]),
        (120, "exact", {"drag": 0.5}, [(0.08, 3.78), (0.64, 2.95), (0.8, 0)]),
        # The fall gravity acts after each of two peaks.
        (120, "verlet", {"fall_gravity_scale": 1.8}, [(0.32, 3.49), (0.4, 1.42), (0.48, 2.83), (0.8, 3.08), (0.88, 0)]),
    ],
)
def test_an_awkward_curve_keeps_its_height_and_air_time(hz, integrator, character, keys):
    tuning = Tuning(Engine(hz=hz, integrator=integrator), Character(gravity=20, **character))
    jump = curve((0, 0), *keys)
    metrics = measure(tuning, to_phases(tuning, jump))
    assert metrics.apex_height == pytest.approx(curve_of(jump).apex.height, rel=1e-3)
    assert metrics.air_time == pytest.approx(keys[-1][0], abs=1.5 / hz)


def test_one_phase_for_a_triangle_is_out_by_a_quarter_of_its_height():
    triangle = curve((0, 0), (0.5, 2), (1, 0), tangent="linear")  # 4·s·(1 − s) − 2·s is greatest at s = 1/4.
    found = mismatch(EXACT, triangle, to_phases(EXACT, triangle, 1))
    assert (found.share, min(found.time, 1 - found.time)) == pytest.approx((0.25, 0.25), abs=0.002)
    assert mismatch(EXACT, triangle, to_phases(EXACT, triangle)).share < 1e-3


def test_what_cannot_be_converted_says_why():
    floats = Jump(name="j", phases=(Phase(launch_speed=1, gravity_scale=0),))
    with pytest.raises(InputError, match="never lands"):
        to_curve(EXACT, floats)
    with pytest.raises(InputError, match="lasts 100 s"):
        to_curve(EXACT, evolve(floats, phases=(Phase(launch_speed=1000),)))
    with pytest.raises(InputError, match="never leaves the ground"):
        to_phases(EXACT, curve((0, 0), (1, -1)))
    with pytest.raises(InputError, match="never leaves the ground"):  # Its dip lies between two ticks.
        to_phases(EXACT, curve((0, 0), (0.008, -0.1), (0.016, 2), (0.5, 0), tangent="linear"))


@random_cases(30)
def test_a_key_added_on_the_curve_changes_nothing(rng):
    jump = random_curve(rng)
    jump = evolve(jump, curve=tuple(evolve(key, tangent=rng.choice(["auto", "linear"])) for key in jump.curve))
    old = curve_of(jump)
    new = curve_of(split_curve(jump, rng.uniform(0.001, old.duration - 0.001)))
    times = [old.duration * n / 97 for n in range(98)]
    assert [new.at(time)[0] for time in times] == pytest.approx([old.at(time)[0] for time in times], abs=1e-9)


def test_playback_agrees_where_plain_reading_does_not():
    runs = compare_playback(curve_of(curve((0, 0), (0.25, 2), (0.5, 0), tangent="linear")))
    assert [(run.highest, run.reports) for run in runs] == [(2, 1)] * 5
    assert [run.sampled for run in runs] == pytest.approx([2, 2, 8 * 7 / 30, 1.6, 8 * 9 / 60])


def test_a_jump_that_sets_more_than_height_is_not_made_a_curve():
    leap = one_jump({"name": "lunge", "launch_speed": 500, "forward_speed": 900})
    with pytest.raises(InputError, match="only height, and “lunge” sets a speed"):
        to_curve(Tuning.of(leap), leap.jumps[0])
