import pytest
from attrs import evolve

from jumpcore import Engine, Jump, Tuning, new_project, simulate
from jumpcore.design.measure.frame_rates import LARGE_SPREAD, RATES, fly_dropping, study_rates
from jumpcore.design.solve.locks import keep_feel
from jumpcore.model.jumps.curve import Key
from tests.samples import FOUR_PHASE, project


def test_keeping_the_feel_gives_one_height_and_keeping_the_numbers_a_spread():
    solved = new_project(4, 0.44, Engine(hz=50, integrator="semi_implicit"))
    gravity, speed = solved.character.gravity, solved.jumps[0].phases[0].launch_speed
    numbers = {trial.hz: trial.apex_height for trial in study_rates(solved).trials["semi_implicit"][:-1]}
    for hz in (10, 30, 60, 120):
        felt = simulate(keep_feel(solved, evolve(solved.engine, hz=hz)).project)
        assert felt.apex_height == pytest.approx(4, rel=1e-4)
        assert felt.apex_time == pytest.approx(0.44, abs=1 / hz)
        n = int(speed * hz / gravity)
        assert numbers[hz] == pytest.approx(n * speed / hz - gravity * n * (n + 1) / (2 * hz * hz))
    assert numbers[120] - numbers[10] > 0.7


def test_godots_template_has_a_large_spread_and_verlet_does_not():
    study = study_rates(project({"launch_speed": 400}, integrator="explicit"))
    assert [trial.hz for trial in study.trials["explicit"]] == [*RATES, 60]
    assert [trial.apex_height for trial in study.trials["explicit"][1:4]] == pytest.approx([88.4, 85, 83.3], abs=0.05)
    assert study.trials["exact"][0].error == pytest.approx(81.63 / 85 - 1, abs=1e-3)
    assert study.spread("explicit") > LARGE_SPREAD > study.spread("verlet")


@pytest.mark.parametrize(("integrator", "sign"), [("explicit", 1), ("semi_implicit", -1), ("verlet", 0)])
def test_a_dropped_frame_moves_the_path_by_one_step_of_gravity(integrator, sign):
    made = project({"launch_speed": 400}, integrator=integrator)
    dropped = fly_dropping(Tuning.of(made), made.jumps[0], None, 6)
    assert [round(sample.time * 60) for sample in dropped.ticks[5:9]] == [5, 6, 8, 9]
    assert dropped.apex.position[1] - simulate(made).apex_height == pytest.approx(sign * 980 / 3600, abs=1e-9)


@pytest.mark.parametrize("tick", range(0, 40, 2))
def test_a_dropped_frame_leaves_exact_phases_and_curves_alone(tick):
    curve = Jump(name="curve", curve=(Key(time=0, height=0), Key(time=0.31, height=90), Key(time=0.7, height=0)))
    for jump in (FOUR_PHASE.jumps[0], curve):
        steady = simulate(evolve(FOUR_PHASE, jumps=(jump,), knobs=()))
        dropped = fly_dropping(Tuning.of(FOUR_PHASE), jump, None, tick)
        assert (dropped.apex.position[1], dropped.end.time) == pytest.approx((steady.apex_height, steady.air_time))


def test_a_jump_that_never_lands_has_no_trials():
    assert study_rates(project({"launch_speed": 100, "gravity_scale": 0})).trials == {}
