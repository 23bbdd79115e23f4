import pytest

from jumpcore import TAP, Engine, InputError, new_project, simulate
from tests.properties import random_cases
from tests.samples import STEPPED, project


def test_the_textbook_formula_falls_short_and_the_solved_jump_does_not():
    textbook = project({"launch_speed": 18.182}, integrator="semi_implicit", hz=50, gravity=41.322)
    assert simulate(textbook).apex_height == pytest.approx(3.818, abs=1e-3)
    solved = new_project(4, 0.44, textbook.engine)
    assert (solved.character.gravity, solved.jumps[0].phases[0].launch_speed) == pytest.approx(
        (41.322, 18.595), abs=1e-3
    )
    assert (simulate(solved).apex_height, simulate(solved).apex_time) == pytest.approx((4, 22 / 50))


@random_cases(60)
def test_random_heights_and_times_are_met_under_random_engines(rng):
    integrator = rng.choice([*STEPPED, "exact"])
    substeps = 1 if integrator == "exact" else rng.choice([1, 1, 4])
    engine = Engine(hz=rng.choice([10, 30, 50, 60, 62.5, 240]), integrator=integrator, substeps=substeps)
    height, time = 10 ** rng.uniform(-1, 3), rng.uniform(0.35, 1.5)
    tapped = height * rng.uniform(0.55, 1)
    solved = new_project(height, time, engine, tapped)
    assert (simulate(solved).apex_height, simulate(solved, hold=TAP).apex_height) == pytest.approx((height, tapped))
    assert simulate(solved).apex_time == pytest.approx(time, abs=0.501 / engine.hz)


def test_a_tap_that_cannot_be_had_names_the_nearest():
    engine = Engine(hz=10, integrator="exact")
    with pytest.raises(InputError, match=r"already rises 1\.440"):  # 16 × 0.1 − 32 × 0.1² / 2
        new_project(4, 0.5, engine, min_height=1)
    with pytest.raises(InputError, match=r"held jump's 4\.000"):
        new_project(4, 0.5, engine, min_height=5)
