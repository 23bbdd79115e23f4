import pytest

from jumpcore import TAP, Tuning, simulate
from jumpcore.design.edits.phases import end_phase_at, split_phase
from jumpcore.design.measure.metrics import measure
from jumpcore.model.paths import put
from tests.properties import random_cases
from tests.samples import FOUR_PHASE, project, random_project


@pytest.mark.parametrize("integrator", ["exact", "semi_implicit"])
@pytest.mark.parametrize(
    ("index", "hold", "time", "field"),
    [
        (0, None, 0.2, "until_speed"),
        (0, None, 0.35, "until_speed"),
        (2, None, 0.5, "duration"),
        (0, TAP, 0.15, "min_duration"),
    ],
)
def test_moving_an_end_changes_only_what_ends_the_phase(integrator, index, hold, time, field):
    made = put(FOUR_PHASE, ("engine", "integrator"), integrator)
    tuning, jump = Tuning.of(made), made.jumps[0]
    moved = end_phase_at(tuning, jump, hold, simulate(made, hold=hold).phases[index], time)
    assert measure(tuning, moved, hold).phases[index].end == pytest.approx(time, abs=0.002)
    assert put(moved, ("phases", index, field), getattr(jump.phases[index], field)) == jump


def test_a_phase_with_no_end_gets_a_duration():
    made = project({"launch_speed": 490})
    assert end_phase_at(Tuning.of(made), made.jumps[0], None, simulate(made).phases[0], 0.3).phases[0].duration == 0.3


@random_cases(24)
def test_a_split_leaves_the_jump_as_it_was_for_every_hold(rng):
    made = random_project(rng)
    tuning, jump = Tuning.of(made), made.jumps[0]
    span = max((s for s in simulate(made).phases if s.index < len(jump.phases)), key=lambda s: s.end - s.start)
    if span.end - span.start < 2.5 * tuning.dt:
        span, jump = simulate(FOUR_PHASE).phases[0], FOUR_PHASE.jumps[0]
    split = split_phase(tuning, jump, span, (span.start + span.end) / 2)
    assert len(split.phases) == len(jump.phases) + 1
    for hold in (None, TAP, 0.1, 0.2, 0.4):
        assert measure(tuning, split, hold).heights == pytest.approx(measure(tuning, jump, hold).heights, abs=1e-5)
