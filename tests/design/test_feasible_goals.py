"""Goals that some jump meets are met from any start. Those that none can meet get their cause and the nearest value."""

import pytest
from attrs import evolve

from jumpcore import TAP, Engine, Goals, Jump, Key, Phase, Tuning, merge_library, simulate, solve
from jumpcore.model.jumps.curve import TANGENT_MODES
from jumpcore.model.physics import INTEGRATORS
from tests.motion_cases import WRONG, case
from tests.play.stage import stage
from tests.properties import random_cases


def any_curve(rng):
    """It may end while rising, at its top, on the way down, on the ground or below it."""
    heights = rng.choice([[1], [0.6, 1], [1, 0.5], [1, 0], [1, -0.3], [0.7, 1, 1, 0], [1, 0.6, 0.8, 0], [0.4, 1, 0.8]])
    top, time, keys = rng.uniform(40, 400), 0.0, []
    for height in [0, *heights]:
        mode, fast = rng.choice(list(TANGENT_MODES)), 3 * top
        speed = rng.uniform(0 if time == 0 else -fast / 2, fast) if mode in ("free", "broken") else None
        leaving = rng.uniform(0, fast / 2) if mode == "broken" else None
        keys.append(Key(time=round(time, 3), height=height * top, tangent=mode, speed=speed, leave_speed=leaving))
        time += rng.uniform(0.1, 0.5)
    return Jump(name="ground", curve=tuple(keys), release_speed_scale=rng.choice([None, 0.5]))


def measured(project, jump):
    held, tapped = (simulate(evolve(project, jumps=(jump,)), hold=hold) for hold in (None, TAP))
    return {
        "apex_height": held.apex_height, "apex_time": held.apex_time, "apex_distance": held.flight.apex.position[0],
        "fall_time": held.air_time - held.apex_time, "air_time": held.air_time, "distance": held.distance,
        "tapped_height": tapped.apex_height,
    }  # fmt: skip


def feasible(rng):
    """The goals are some of the results of an unrelated curve, which is made by hand and not by stretching."""
    project = stage(
        max_fall_speed=rng.choice([None, 300]), drag=rng.choice([None, 1]), fall_gravity_scale=rng.choice([None, 2])
    )
    engine = Engine(hz=rng.choice([30, 60, 120]), integrator=rng.choice(list(INTEGRATORS)))
    project = evolve(project, engine=engine, profile=rng.choice(["custom", "matter"]))
    top, rise, fall = rng.uniform(20, 800), 0.1 * 20 ** rng.random(), 0.08 * 25 ** rng.random()
    keys = Key(time=0, height=0, tangent="linear"), Key(time=rise, height=top), Key(time=rise + fall, height=0)
    results = measured(project, Jump(name="ground", curve=keys))
    names = rng.sample(list(results)[:-1], rng.choice([1, 1, 2, 2, 3, 3, 4, 6]))
    start = any_curve(rng)
    while simulate(evolve(project, jumps=(start,))).apex_height <= 0:
        start = any_curve(rng)
    if rng.randrange(8) == 3:  # A tapped height keeps the held jump, so it comes from the same curve.
        results = measured(project, evolve(start, release_speed_scale=rng.uniform(0.1, 0.95)))
        return project, start, {"tapped_height": min(results["tapped_height"], results["apex_height"])}
    return project, start, {name: results[name] for name in names}


@random_cases(38)
def test_a_curve_meets_any_goals_that_another_curve_meets(rng):
    project, start, goals = feasible(rng)
    solution = solve(Tuning.of(project), start, Goals(**goals))
    assert [miss.text("cm") for miss in solution.misses] == []
    found, tick = measured(project, solution.jump), 1.001 / project.engine.hz
    for name, wanted in goals.items():
        allowed = tick if name.endswith("time") else 600 * tick if name.endswith("distance") else wanted * 1e-4
        assert found[name] == pytest.approx(wanted, abs=allowed), name
    assert solution.jump.curve


def merged(name):
    return merge_library(case(name), (WRONG / f"{name}.csv").read_bytes())


def test_a_curve_that_ends_at_its_top_is_slowed_to_its_air_time():
    project = merged("curve-air-time").project
    metrics = simulate(project)
    assert (metrics.air_time, metrics.apex_height) == (pytest.approx(2, abs=1 / 60), pytest.approx(100))
    assert [key.time for key in project.jumps[0].curve] == pytest.approx([0, 1.54], abs=0.02)


def test_merging_locks_that_cannot_both_hold_gives_the_cause_and_the_nearest():
    result = merged("curve-impossible")
    metrics = simulate(result.project)
    assert (metrics.apex_time, metrics.air_time) == pytest.approx((0.6, 0.6 + 1 / 60), abs=1e-3)
    assert "a jump cannot land before its apex. The nearest is 0.617 s." in result.summary


STARTS = {
    "curve": case("curve-impossible").jumps[0],
    "open curve": case("curve-air-time").jumps[0],
    "phases": Jump(name="ground", phases=(Phase(launch_speed=400),)),
}


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("goals", [{"apex_time": 0.05, "fall_time": 0.6}, {"fall_time": 0.6, "air_time": 0.66}])
def test_a_rise_of_a_few_ticks_can_have_a_long_fall(start, goals):
    project = case("curve-impossible")
    found = measured(project, solve(Tuning.of(project), STARTS[start], Goals(**goals)).jump)
    assert {name: found[name] for name in goals} == pytest.approx(goals, abs=1 / 60)


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize(
    ("goals", "missed", "cause", "nearest"),
    [
        ({"apex_time": 0.6, "air_time": 0.4}, "air_time", "cannot land before its apex", 0.62),
        ({"apex_distance": 120, "distance": 80}, "distance", "cannot land before its apex", 124),
        ({"apex_time": 0.6, "distance": 80}, "distance", "cannot land before its apex", 124),
        ({"fall_time": 0.6, "air_time": 0.4}, "air_time", "longer than its fall", 0.62),
        ({"apex_time": 0.3, "fall_time": 0.4, "air_time": 1}, "air_time", "its rise and its fall", 0.7),
        ({"air_time": 1, "distance": 100}, "distance", "run speed", 200),
        ({"apex_time": 0.5, "apex_distance": 50}, "apex_distance", "run speed", 100),
        ({"apex_height": 50, "tapped_height": 80}, "tapped_height", "no higher than a full hold", 50),
    ],
)
def test_goals_that_contradict_each_other_get_the_cause_and_the_nearest(start, goals, missed, cause, nearest):
    [miss] = solve(Tuning.of(case("curve-impossible")), STARTS[start], Goals(**goals)).misses
    assert (miss.goal, miss.nearest) == (missed, pytest.approx(nearest, rel=0.04))
    assert cause in miss.cause
