import math

import pytest
from attrs import evolve

from jumpcore import TAP, Engine, Goals, InputError, Jump, Tuning, simulate, solve
from jumpcore.design.solve.feel import Feel, with_feel
from jumpcore.design.solve.locks import broken_locks, hold_locks, keep_feel
from jumpcore.model import Key
from jumpcore.model.paths import get, put
from jumpcore.motion.budget import Budget
from tests.properties import random_cases
from tests.samples import FOUR_PHASE, project, random_project

PARABOLA = project({"name": "flight", "launch_speed": 490})  # 122.5 high after 0.5 s, and 600 far.
KEYS = Key(time=0, height=0, tangent="free", speed=700), Key(time=0.8, height=0, tangent="free", speed=-500)
CURVE = evolve(PARABOLA, jumps=(Jump(name="ground", curve=KEYS),))


def with_jump(start, jump):
    return put(start, ("jumps", 0), jump)


def solved(start, **goals):
    solution = solve(Tuning.of(start), start.jumps[0], Goals(**goals))
    assert solution.misses == ()
    return with_jump(start, solution.jump)


def misses(start, **goals):
    return [miss.text(start.units) for miss in solve(Tuning.of(start), start.jumps[0], Goals(**goals)).misses]


def locked(start, **locks):
    return put(start, ("jumps", 0, "locks"), Goals(**locks))


def edited(start, path, value):
    after = put(start, path, value)
    return with_jump(after, hold_locks(start, after, 0))


def felt(start, **sliders):
    solution = with_feel(Tuning.of(start), start.jumps[0], Feel(**sliders))
    assert solution.misses == ()
    return simulate(with_jump(start, solution.jump))


def launch_and_gravity(start):
    (phase,) = start.jumps[0].phases
    return phase.launch_speed, phase.gravity_scale * start.character.gravity


def test_the_solved_jump_peaks_on_the_tick_that_the_textbook_misses():
    start = project({"launch_speed": 5}, integrator="semi_implicit", hz=50, gravity=9.81)
    result = solved(start, apex_height=4, apex_time=0.44)
    assert (simulate(result).apex_height, simulate(result).apex_time) == pytest.approx((4, 22 / 50), rel=1e-4)
    assert launch_and_gravity(result) == pytest.approx((18.595, 41.322), rel=0.015)


def test_distance_can_be_authored_and_stays_when_locked():
    result = solved(project({"launch_speed": 5}, gravity=10, run_speed=8), apex_height=2, distance=6)
    assert launch_and_gravity(result) == pytest.approx((10.667, 28.444), abs=1e-3)
    higher = simulate(solved(locked(result, distance=6), apex_height=3))
    assert (higher.apex_height, higher.distance) == pytest.approx((3, 6), rel=1e-5)


def test_keeping_the_feel_gives_one_height_at_every_rate():
    start = solved(project({"launch_speed": 18}, gravity=40), apex_height=4, apex_time=0.44)
    for hz in (10, 30, 60, 120):
        kept = keep_feel(start, Engine(hz=hz, integrator="semi_implicit"))
        assert (simulate(kept.project).apex_height, kept.misses) == (pytest.approx(4, rel=1e-4), ())
        assert simulate(kept.project).apex_time == pytest.approx(0.44, abs=0.5 / hz)


@random_cases(90)
def test_random_goals_are_met_by_random_jumps_under_random_engines(rng):
    start = random_project(rng)
    rounds = start.engine.speed_step is not None and rng.choice([False, True])
    start = start if rounds else put(start, ("engine", "speed_step"), None)
    height, rise = rng.uniform(60, 400), rng.uniform(0.25, 0.8)
    fall = max(rng.uniform(0.25, 0.8), 2 * height / (start.character.max_fall_speed or math.inf))
    times = rng.choice(
        [
            {},
            {"apex_time": rise},
            {"apex_time": rise, "fall_time": fall},
            {"distance": 600 * (rise + fall)},
            {"apex_distance": 600 * rise, "air_time": rise + fall},
        ]
    )
    solution = solve(Tuning.of(start), start.jumps[0], Goals(apex_height=height, **times))
    got, tick = simulate(with_jump(start, solution.jump)), 1.000001 / start.engine.hz
    found = {"apex_time": got.apex_time, "fall_time": got.air_time - got.apex_time, "air_time": got.air_time}
    found |= {"apex_distance": 600 * got.apex_time, "distance": got.distance, "apex_height": got.apex_height}
    named = {miss.goal: miss.nearest for miss in solution.misses}
    assert rounds or not named
    assert named == pytest.approx({name: found[name] for name in named})
    assert got.apex_height == pytest.approx(height, rel=5e-3 if "apex_height" in named else 1e-4)
    for name in times.keys() - named.keys():
        assert found[name] == pytest.approx(times[name], abs=tick * (1 if name.endswith("time") else 600))


def test_a_phase_that_would_end_past_the_fall_cap_ends_just_short_of_it():
    first, second = {"launch_speed": 383, "gravity_scale": 1.16, "until_speed": -194}, {"duration": 0.05}
    third = {"launch_speed": 118, "gravity_scale": 0.53, "until_speed": -130, "duration": 0.08}
    start = project(first, second, third, max_fall_speed=678)
    got = simulate(solved(start, apex_height=383, apex_time=0.36, air_time=1.4))
    assert (got.apex_height, got.apex_time, got.air_time) == pytest.approx((383, 0.36, 1.4), rel=1e-4)
    assert [span.ended_by for span in got.phases].count("until_speed") >= 2  # At the apex, and in the fall.


@pytest.mark.parametrize("start", [FOUR_PHASE, CURVE])
def test_a_taller_and_slower_jump_has_the_same_shape(start):
    old = simulate(start)
    result = solved(put(start, ("engine", "hz"), 30), apex_height=3 * old.apex_height, apex_time=2 * old.apex_time)
    assert simulate(result).heights == pytest.approx([3 * height for height in old.heights], abs=0.01)
    assert (result.character, result.jumps[1:]) == (start.character, start.jumps[1:])


def test_a_fall_time_leaves_the_rise_alone():
    rise, fall = solved(PARABOLA, fall_time=0.25).jumps[0].phases
    assert (rise.launch_speed, rise.gravity_scale, rise.until_speed) == pytest.approx((490, 1, 0))
    assert (fall.name, fall.gravity_scale) == ("fall", pytest.approx(4, rel=1e-4))
    before, after = simulate(CURVE), simulate(solved(CURVE, fall_time=0.2))
    assert after.heights[:20] == pytest.approx(before.heights[:20], rel=1e-4)
    assert after.air_time - after.apex_time == pytest.approx(0.2, abs=1 / 60)


@pytest.mark.parametrize("integrator", ["exact", "semi_implicit"])
@pytest.mark.parametrize("start", [PARABOLA, FOUR_PHASE, CURVE])
@pytest.mark.parametrize("share", [0.3, 0.8])
def test_a_tapped_height_leaves_the_held_jump_alone(start, integrator, share):
    start = put(start, ("engine", "integrator"), integrator)
    result = solved(start, tapped_height=share * simulate(start).apex_height)
    assert simulate(result, hold=TAP).apex_height == pytest.approx(share * simulate(start).apex_height, rel=1e-4)
    assert simulate(result).heights == simulate(start).heights


def test_what_cannot_be_had_is_named_with_the_nearest():
    assert misses(locked(PARABOLA, apex_time=0.5, fall_time=0.5), air_time=2) == [
        "Air time cannot be 2.000 s while time to apex and fall time are locked. The nearest is 1.000 s."
    ]
    assert misses(locked(PARABOLA, air_time=1), distance=900) == [
        "Distance cannot be 900.0 cm while air time is locked. The nearest is 600.0 cm."
    ]
    assert misses(locked(PARABOLA, tapped_height=122.5), apex_height=50) == [
        "Apex height cannot be 50.0 cm while tapped height is locked. The nearest is 122.5 cm."
    ]
    assert misses(PARABOLA, tapped_height=1) == [  # 490 / 60 − 490 / 60²
        "Tapped height cannot be 1.000 cm: a tap rises for at least one tick. The nearest is 8.031 cm."
    ]
    assert "the run speed is 0" in misses(put(PARABOLA, ("character", "run_speed"), 0), distance=5)[0]
    assert "never lands" in misses(project({"launch_speed": 5, "gravity_scale": 0}), air_time=1)[0]
    capped = misses(put(PARABOLA, ("character", "max_fall_speed"), 245), fall_time=0.1)  # 122.5 at 245 takes 0.5 s.
    assert capped[0].startswith("Fall time cannot be 0.100 s: the fall cap slows the fall. The nearest is 0.5")


def test_a_request_gives_way_to_a_lock():
    start = solved(put(PARABOLA, ("character", "max_fall_speed"), 500), fall_time=0.5)
    solution = solve(Tuning.of(start), locked(start, fall_time=0.5).jumps[0], Goals(apex_height=1000))
    got = simulate(with_jump(start, solution.jump))
    assert got.air_time - got.apex_time == pytest.approx(0.5, rel=1e-4)
    assert 230 < got.apex_height < 250  # Half a second at the cap.
    assert [(miss.goal, miss.locks) for miss in solution.misses] == [("apex_height", ("fall_time",))]


def test_a_locked_height_is_held_by_the_number_that_was_not_touched():
    start = locked(PARABOLA, apex_height=122.5)
    assert launch_and_gravity(edited(start, ("character", "gravity"), 3920)) == pytest.approx((980, 3920), rel=1e-5)
    speed = ("jumps", 0, "phases", 0, "launch_speed")
    assert launch_and_gravity(edited(start, speed, 980)) == pytest.approx((980, 3920), rel=1e-5)


@random_cases(48)
def test_a_locked_height_holds_through_random_edits(rng):
    start = put(random_project(rng), ("engine", "speed_step"), None)
    height = simulate(start).apex_height
    now = locked(start, apex_height=height)
    for _ in range(3):
        phase = ("jumps", 0, "phases", rng.randrange(now.jumps[0].parts))
        paths = [(*phase, name) for name in ("launch_speed", "gravity_scale", "duration", "until_speed")]
        paths += [("character", "gravity"), ("character", "drag"), ("engine", "hz")]
        path = rng.choice([path for path in paths if get(now, path)])
        value = get(now, path) * rng.uniform(0.75, 1.3)
        now = edited(now, path, value)
        assert (simulate(now).apex_height, get(now, path)) == (pytest.approx(height, rel=1e-4), value)


def test_locks_that_an_edit_sets_against_each_other_are_named():
    result = edited(locked(PARABOLA, air_time=1, distance=600), ("character", "run_speed"), 300)
    assert [miss.text("cm") for miss in broken_locks(Tuning.of(result), result.jumps[0])] == [
        "Distance cannot be 600.0 cm while air time is locked. The nearest is 300.0 cm."
    ]


@pytest.mark.parametrize("integrator", ["exact", "semi_implicit"])
@pytest.mark.parametrize("start", [PARABOLA, FOUR_PHASE, CURVE])
def test_the_feel_sliders_hold_the_height(start, integrator):
    start = put(start, ("engine", "integrator"), integrator)
    old, tick = simulate(start), 1 / 60

    def time_near_the_top(metrics):
        return sum(height > 0.8 * old.apex_height for height in metrics.heights)

    snappy, heavy = felt(start, snappier=1), felt(start, heavier_fall=1)
    hanging, hurried = felt(start, more_hang=1), felt(start, more_hang=-1)
    for new in (snappy, heavy, hanging, hurried):
        assert new.apex_height == pytest.approx(old.apex_height, rel=1e-4)
    assert snappy.apex_time == pytest.approx(old.apex_time / 2, abs=tick)
    assert heavy.apex_time == pytest.approx(old.apex_time, abs=tick)
    assert heavy.air_time == pytest.approx((old.apex_time + old.air_time) / 2, abs=tick)
    assert time_near_the_top(hurried) < time_near_the_top(old) < time_near_the_top(hanging) / 1.3


def test_an_edit_that_no_other_number_can_make_up_for_is_refused():
    both = locked(PARABOLA, apex_height=122.5, apex_time=0.5)
    with pytest.raises(InputError, match=r"time to apex is locked at 0\.500 s, and so is the apex height; .* 0\.250 s"):
        edited(both, ("jumps", 0, "phases", 0, "launch_speed"), 980)
    keys = KEYS[0], Key(time=0.4, height=160), KEYS[1]
    peaked = locked(put(CURVE, ("jumps", 0, "curve"), keys), apex_time=0.4)
    with pytest.raises(InputError, match="time to apex is locked"):
        edited(peaked, ("jumps", 0, "curve", 1, "time"), 0.3)
    assert simulate(edited(peaked, ("jumps", 0, "curve", 2, "time"), 1)).apex_height == 160


@pytest.mark.parametrize("lock", [{"distance": 600}, {"apex_time": 0.5}])
def test_a_slider_that_a_lock_forbids_changes_nothing_and_names_it(lock):
    jump = locked(PARABOLA, **lock).jumps[0]
    solution = with_feel(Tuning.of(PARABOLA), jump, Feel(snappier=1))
    assert (solution.jump, [miss.locks for miss in solution.misses]) == (jump, [tuple(lock)])


@pytest.mark.parametrize("fall", [0.2, 0.8, 3])
def test_any_fall_time_keeps_the_rise_and_the_tap(fall):
    result = solved(FOUR_PHASE, fall_time=fall)
    assert simulate(result).heights[:26] == pytest.approx(simulate(FOUR_PHASE).heights[:26], rel=1e-4)
    assert simulate(result, hold=TAP).apex_height == pytest.approx(91.3, rel=0.1)


def test_a_goal_past_all_limits_leaves_a_jump_that_lands():
    solution = solve(Tuning.of(FOUR_PHASE), FOUR_PHASE.jumps[0], Goals(apex_height=1e9))
    assert simulate(with_jump(FOUR_PHASE, solution.jump)).air_time is not None
    assert [miss.goal for miss in solution.misses] == ["apex_height"]


@pytest.mark.parametrize("ticks", [14, 22, 25, 27, 30, 36])
def test_a_stepped_apex_is_timed_in_few_flights(ticks):
    hold, rise = {"launch_speed": 105, "gravity_scale": 0, "duration": 0.2}, {"until_speed": 40}
    start = project(hold, rise, {"gravity_scale": 0.5, "until_speed": -40}, integrator="semi_implicit", gravity=900)
    with Budget("a dozen flights", 12 * 2 * ticks).counting():
        timed = solved(start, apex_time=ticks / 60)
    after = simulate(timed)
    assert (after.apex_height, after.apex_time) == pytest.approx((simulate(start).apex_height, ticks / 60), rel=1e-5)
