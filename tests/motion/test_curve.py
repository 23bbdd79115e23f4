"""Curves against the Hermite basis, dense sampling and closed forms."""

import math
from itertools import chain, pairwise, repeat

import numpy as np
import pytest
from attrs import evolve

from jumpcore import TAP, Character, Engine, InputError, Jump, Phase, Solid, Tuning, World, fly, launch
from jumpcore.design.measure.holds import try_holds
from jumpcore.design.measure.metrics import measure
from jumpcore.design.measure.traps import find_traps
from jumpcore.model import Key
from jumpcore.model.physics import INTEGRATORS
from jumpcore.motion.curve import Curve, curve_of
from jumpcore.motion.geometry.world import OPEN_AIR
from tests.properties import random_cases

CHARACTER = Character(gravity=20, run_speed=5, width=1, height=2)


def tuning(hz=60, integrator="exact"):
    return Tuning(Engine(hz=hz, integrator=integrator), CHARACTER)


def free(time, height, speed):
    return Key(time=time, height=height, tangent="free", speed=speed)


def through(*points, tangent="auto"):
    return tuple(Key(time=time, height=height, tangent=tangent) for time, height in points)


# 12·t − 14·t², which peaks at 18/7 after 3/7 s: between the ticks of every usual rate.
PARABOLA = Jump(name="curve", curve=(free(0, 0, 12), free(6 / 7, 0, -12)))


def random_keys(rng):
    keys, time = [free(0, 0, rng.uniform(1, 20))], 0.0
    for _ in range(rng.randint(1, 7)):
        time += rng.uniform(0.01, 0.4)
        mode = rng.choice(["auto", "flat", "linear", "free", "broken"])
        speed = rng.uniform(-20, 20) if mode in ("free", "broken") else None
        leave = rng.uniform(-20, 20) if mode == "broken" else None
        keys.append(Key(time=time, height=rng.uniform(0.5, 5), tangent=mode, speed=speed, leave_speed=leave))
    return (*keys, free(time + rng.uniform(0.05, 0.4), 0, -rng.uniform(1, 20)))


def sampled(curve, points=20_001):
    """Times and heights from the four Hermite basis functions."""
    s, times, heights = np.linspace(0, 1, points), [], []
    for (a, (_, out)), (b, (into, _)) in pairwise(zip(curve.keys, curve.tangents, strict=True)):
        span = b.time - a.time
        times.append(a.time + s * span)
        heights.append(
            (2 * s**3 - 3 * s**2 + 1) * a.height
            + (s**3 - 2 * s**2 + s) * span * out
            + (3 * s**2 - 2 * s**3) * b.height
            + (s**3 - s**2) * span * into
        )
    return np.concatenate(times), np.concatenate(heights)


@random_cases(120)
def test_the_apex_is_the_top_of_a_dense_sampling(rng):
    curve = Curve(random_keys(rng))
    times, heights = sampled(curve)
    assert heights.max() - 1e-12 <= curve.apex.height <= heights.max() + 1e-7
    assert curve.apex.time == pytest.approx(times[heights.argmax()], abs=1e-4)
    probe = rng.randrange(len(times))
    assert curve.at(times[probe])[0] == pytest.approx(heights[probe], abs=1e-10)


@pytest.mark.parametrize(
    ("keys", "apex"),
    [
        (PARABOLA.curve, (3 / 7, 18 / 7)),
        (through((0, 0), (0.3, 2), (0.45, 2), (0.6, 2), (0.9, 0)), (0.3, 2)),
        (through((0, 0), (0.2, 2), (0.4, 1), (0.6, 3), (0.8, 1), (0.9, 2.5), (1.2, 0)), (0.6, 3)),
        (through((0, 0), (0.2, 2), (0.4, 1), (0.6, 2), (0.8, 0)), (0.2, 2)),
        (through((0, 0), (0.25, 2), (1, 0), tangent="linear"), (0.25, 2)),
        (through((0, 0), (0.4, 2)), (0.4, 2)),
    ],
    ids=["between keys", "flat top", "several peaks", "equal peaks", "a corner", "ends level"],
)
def test_the_apex_of_each_kind_of_top(keys, apex):
    assert Curve(keys).apex == pytest.approx(apex, abs=1e-14)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        (through((0, 0), (1, 3), tangent="linear"), "no apex: it is still rising"),
        (through((0, 0), (1, -3), tangent="linear"), "no apex: it never rises"),
        (through((0, 0), (1, 0)), "no apex: it never rises"),
        ((free(0, 0, -5), *through((0.5, 2), (1, 0))), "starts by going down"),
        (through((0, 0), (0.2, 1), (0.4, -1), (0.6, 3), (1, 0)), "Key 4 is never reached"),
        ((*through((0, 0), (0.3, 2), (0.5, 1)), free(0.6, 1.5, 10)), "above the curve's apex: 4.000 m against 2.000"),
    ],
)
def test_a_curve_that_misleads_gets_a_message(keys, words):
    jump = Jump(name="odd", curve=keys)
    (trap,) = find_traps(jump, list(try_holds(tuning(), jump)), "m")
    assert words in trap.message


def test_auto_tangents_follow_the_neighbours():
    assert Curve(through((0, 0), (1, 2), (3, 9), (4, 0))).tangents == [(0, 0), (3, 3), (0, 0), (0, 0)]


@random_cases(60)
def test_auto_tangents_never_overshoot(rng):
    keys = through(*((key.time, key.height) for key in random_keys(rng)))
    heights = sampled(Curve(keys), 501)[1].reshape(-1, 501)
    assert all((np.diff(row) * np.sign(row[-1] - row[0]) >= -1e-12).all() for row in heights)


@random_cases(120)
def test_any_frames_reach_the_same_apex_and_report_it_once(rng):
    curve = Curve(random_keys(rng))
    ragged = [rng.choice([0, 1 / 60, 1 / 60, rng.uniform(0, 0.5)]) for _ in range(30)]
    on_the_apex = [curve.apex.time, 0]
    for start, hz in [([], 120), ([], 60), ([], 30), ([], 10), (ragged, 60), (on_the_apex, 60), ([99], 60)]:
        frames = list(curve.play(chain(start, repeat(1 / hz))))
        assert [frame.height for frame in frames if frame.at_apex] == [curve.apex.height]
        assert max(frame.height for frame in frames) == curve.apex.height
        assert frames[-1].over and frames[-1].height == 0


@random_cases(24)
def test_ticks_reach_the_same_apex_under_every_engine(rng):
    jump = Jump(name="curve", curve=random_keys(rng))
    curve = curve_of(jump)
    for hz in (120, 60, 30, 10, rng.uniform(1, 200)):
        flights = [fly(tuning(hz, name), OPEN_AIR, launch(jump), until=curve.duration + 1) for name in INTEGRATORS]
        for flight in flights:
            (apex,) = (sample for sample in flight.samples if sample.kind == "apex")
            assert apex.time == pytest.approx(curve.apex.time)
            assert max(tick.position[1] for tick in flight.ticks) == apex.position[1] == curve.apex.height
        assert len({tuple(t for t in flight.ticks if t.time < curve.duration) for flight in flights}) == 1


@pytest.mark.parametrize("integrator", INTEGRATORS)
@pytest.mark.parametrize("hz", [10, 60])
def test_the_metrics_of_a_parabola(hz, integrator):
    metrics = measure(tuning(hz, integrator), PARABOLA)
    found = metrics.apex_height, metrics.apex_time, metrics.air_time, metrics.distance, metrics.landing_speed
    assert found == pytest.approx((18 / 7, 3 / 7, 6 / 7, 30 / 7, 12))


def test_gravity_takes_over_after_the_last_key():
    jump = Jump(name="curve", curve=(*through((0, 0), (0.3, 3)), free(0.505, 2, -4)))
    assert measure(tuning(), jump).air_time == pytest.approx(0.505 + (math.sqrt(16 + 2 * 20 * 2) - 4) / 20)


def test_a_release_leaves_the_curve_only_if_it_changes_the_speed():
    cut = evolve(PARABOLA, release_speed_scale=0.5)
    assert measure(tuning(), cut, 0.1).apex_height == pytest.approx(1.06 + 4.6**2 / 40)
    assert measure(tuning(), cut, 0.6).air_time == pytest.approx(6 / 7)
    assert measure(tuning(), evolve(PARABOLA, release_speed_cap=50), TAP).air_time == pytest.approx(6 / 7)


def test_a_ceiling_ends_the_curve_and_a_wall_does_not():
    ground = Solid(x=-9, y=-1, width=99, height=1)
    flight = fly(tuning(), World([ground, Solid(x=-9, y=3, width=99, height=1)], CHARACTER), launch(PARABOLA))
    bump = next(sample for sample in flight.samples if sample.kind == "ceiling")
    assert bump.time == pytest.approx((12 - math.sqrt(144 - 56)) / 28, abs=1e-3)
    assert flight.end.time == pytest.approx(6 / 60 + math.sqrt(2 / 20))  # It falls from the end of that tick.
    assert not any(sample.kind == "apex" for sample in flight.samples)

    flight = fly(tuning(), World([ground, Solid(x=1.5, y=0, width=1, height=9)], CHARACTER), launch(PARABOLA))
    assert (flight.apex.position[1], flight.end.time, flight.end.position[0]) == pytest.approx((18 / 7, 6 / 7, 1))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Jump(name="j"), "phases: needs at least 1, unless"),
        (lambda: evolve(PARABOLA, phases=(Phase(launch_speed=1),)), "curve: cannot be used together"),
        (lambda: Jump(name="j", curve=through((0, 0))), "needs at least 2 keys"),
        (lambda: Jump(name="j", curve=through((0, 1), (1, 0))), r"curve\[0\].height: must be 0"),
        (lambda: Jump(name="j", curve=through((0, 0), (1, 1), (1, 0))), r"curve\[2\].time: must keep the keys in"),
        (lambda: Key(time=0, height=0, speed=3), "speed: is only for free or broken"),
        (lambda: Key(time=0, height=0, tangent="broken", speed=3), "leave_speed: is needed"),
        (lambda: list(curve_of(PARABOLA).play([-1])), "must be 0 or more"),
    ],
)
def test_bad_input_names_its_cause(make, message):
    with pytest.raises(InputError, match=message):
        make()
