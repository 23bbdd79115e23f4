import math

import pytest

from jumpcore import Aim, NoArc, Tuning, aim
from tests.properties import random_cases
from tests.samples import STEPPED, project, random_project

MODES = [Aim(), Aim(mode="angle", angle=70), Aim(mode="apex", apex=450), Aim(mode="time", time=0.83)]


def tuning(**settings):
    return Tuning.of(project({"launch_speed": 1}, **settings))


def stepped_height(made, speed, time):
    """The tick rule, written out apart from the code under test."""
    engine, character = made.engine, made.character
    dt, drag, rule = 1 / engine.hz, character.drag or 0, engine.drag_rule
    h, height = dt / engine.substeps, 0
    for tick in range(math.ceil(time / dt) + 1):
        before = height
        for _ in range(engine.substeps):
            new = speed * {"exponential": math.exp(-drag * h), "linear_before": 1 - drag * h}.get(rule, 1)
            new -= character.gravity * h
            new *= {"linear_after": 1 - drag * h, "divide_after": 1 / (1 + drag * h)}.get(rule, 1)
            new = max(new, -(character.max_fall_speed or math.inf))
            height += h * {"explicit": speed, "semi_implicit": new, "verlet": (speed + new) / 2}[engine.integrator]
            speed = new
        speed /= 1 + drag * dt if rule == "divide_after_move" else 1
        if engine.speed_step:
            speed = round(speed / engine.speed_step) * engine.speed_step
        if (tick + 1) * dt >= time:
            return before + (height - before) * (time / dt - tick)
    raise AssertionError


@pytest.mark.parametrize(("up", "at_45", "least"), [(0, 700, 700), (200, 904, 851), (400, 1565, 1010)])
@pytest.mark.parametrize("side", [1, -1])
def test_the_textbook_speeds(up, at_45, least, side):
    assert aim(tuning(), Aim(mode="angle"), (500 * side, up, 0)).speed == pytest.approx(at_45, abs=0.5)
    shot = aim(tuning(), Aim(), (500 * side, up, 0))
    assert shot.speed == pytest.approx(least, abs=0.5)
    assert shot.velocity[0] * shot.time == pytest.approx(500 * side)


@pytest.mark.parametrize(
    ("how", "offset", "reason"),
    [
        (Aim(mode="angle"), (500, 500, 0), "45° is too flat"),
        (Aim(mode="angle"), (0, 100, 0), "straight up"),
        (Aim(mode="angle", angle=90), (10, 100, 0), "covers no distance"),
        (Aim(mode="apex", apex=100), (500, 200, 0), "above the apex"),
        (Aim(mode="apex", apex=0), (500, 0, 0), "covers no distance"),
        (Aim(), (1e9, 0, 0), "more than 120 s"),
    ],
)
def test_no_arc_says_why(how, offset, reason):
    with pytest.raises(NoArc, match=reason):
        aim(tuning(), how, offset)


def test_a_jump_pad_past_its_speed_limit_names_the_speed_needed():
    with pytest.raises(NoArc, match=r"10\.954"):
        aim(tuning(gravity=10), Aim(max_speed=10), (12, 0, 0))
    assert aim(tuning(gravity=10), Aim(max_speed=10), (10, 0, 0)).speed == pytest.approx(10)


def test_a_fall_cap_limits_how_quickly_it_can_drop():
    with pytest.raises(NoArc, match="fall cap"):
        aim(tuning(max_fall_speed=100), Aim(mode="time", time=1), (10, -200, 0))


def test_straight_up_straight_down_and_nowhere():
    up, down, nowhere = (aim(tuning(), Aim(), (0, y, 0)) for y in (490, -490, 0))
    assert (*up.velocity, up.time) == pytest.approx((0, 980, 0, 1))
    assert (*down.velocity, down.time) == pytest.approx((0, 0, 0, 1))
    assert (*nowhere.velocity, nowhere.time) == (0, 0, 0, 0)
    assert aim(tuning(), Aim(mode="angle", angle=90), (0, 490, 0)).speed == pytest.approx(980)
    assert aim(tuning(), Aim(mode="apex", apex=490), (0, 0, 0)).time == pytest.approx(2)
    assert aim(tuning(), Aim(mode="time", time=2), (0, 0, 0)).velocity == pytest.approx((0, 980, 0))


@pytest.mark.parametrize("integrator", STEPPED)
@pytest.mark.parametrize("y", [300, -300, 0])
@pytest.mark.parametrize("how", [Aim(), Aim(mode="angle", angle=90), *MODES[2:]], ids=lambda how: how.mode)
def test_vertical_targets_under_a_stepped_engine(integrator, y, how):
    made = project({"launch_speed": 1}, integrator=integrator)
    shot = aim(Tuning.of(made), how, (0, y, 0))
    assert shot.velocity[0] == 0
    assert stepped_height(made, shot.velocity[1], shot.time) == pytest.approx(y, abs=1e-6)


def test_depth_and_gravity_scale():
    shot = aim(tuning(), Aim(gravity_scale=4), (300, 0, 400))
    assert shot.speed == pytest.approx(1400)
    assert (shot.velocity[0] * shot.time, shot.velocity[2] * shot.time) == pytest.approx((300, 400))


@pytest.mark.parametrize("how", MODES, ids=lambda how: how.mode)
@random_cases(24)
def test_an_arc_lands_on_its_target_under_the_engines_own_steps(how, rng):
    made = random_project(rng, rng.choice(STEPPED))
    x, y = rng.choice([-1, 1]) * rng.uniform(300, 900), rng.uniform(-200, 400)
    shot = aim(Tuning.of(made), how, (x, y, 0))
    assert shot.velocity[0] * shot.time == pytest.approx(x)
    assert stepped_height(made, shot.velocity[1], shot.time) == pytest.approx(y, abs=1e-5)
    slack = 2e-2 if made.engine.speed_step else 1e-7
    if how.mode == "angle":
        assert shot.angle == pytest.approx(70, rel=slack)
    if how.mode == "time":
        assert shot.time == pytest.approx(0.83, rel=slack)
    if how.mode == "apex":
        ticks = range(int(shot.time * made.engine.hz) + 1)
        top = max(stepped_height(made, shot.velocity[1], n / made.engine.hz) for n in ticks)
        assert top == pytest.approx(450, rel=slack)


@random_cases(12)
def test_no_flight_time_needs_less_than_the_least_speed(rng):
    engine, offset = Tuning.of(random_project(rng)), (rng.uniform(100, 900), rng.uniform(-100, 400), 0)
    others = [aim(engine, Aim(mode="time", time=n / 20), offset).speed for n in range(8, 50)]
    assert aim(engine, Aim(), offset).speed <= min(others) * 1.001


@pytest.mark.parametrize("how", MODES, ids=lambda how: how.mode)
def test_exact_with_drag_lands_by_the_closed_form(how):
    shot = aim(tuning(drag=0.8), how, (500, 120, 0))
    terminal = 980 / 0.8
    height = (shot.velocity[1] + terminal) * (1 - math.exp(-0.8 * shot.time)) / 0.8 - terminal * shot.time
    assert height == pytest.approx(120)


@random_cases(4, many_draws=True)
def test_extreme_numbers_give_an_arc_that_covers_the_distance_or_a_reason(rng):
    sizes = [1e-9, 1e-4, 1, 980, 1e9]
    for _ in range(150):
        engine = {"integrator": rng.choice(STEPPED), "hz": 1, "engine": {"speed_step": rng.choice(sizes)}}
        x, y = rng.choice(sizes), rng.choice([0, 1, -1]) * rng.choice(sizes)
        try:
            shot = aim(tuning(gravity=rng.choice(sizes), **engine), rng.choice(MODES), (x, y, 0))
        except NoArc as reason:
            assert "<" not in str(reason)
        else:
            assert shot.velocity[0] * shot.time == pytest.approx(x)
