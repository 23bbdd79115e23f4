import random

import pytest
from attrs import evolve

from jumpcore import TAP, Character, Engine, Goals, Knob, Tuning, simulate, to_curve
from jumpcore.design.fit.difference import compare_log, likely_hold
from jumpcore.design.fit.log_fit import fit_log
from jumpcore.formats.project_file import project_from_plain
from jumpcore.formats.tables.position_log import read_log
from jumpcore.model.paths import put
from tests.logs import running_log, samples, table, two_gravities
from tests.samples import FOUR_PHASE, TRACES, project

(CLOSED_FORM,) = read_log(running_log()).jumps


def trace(start):
    return next(it for it in TRACES if it["name"].startswith(start))


def logged(trace, spoil=lambda y: y):
    hz, heights = trace["project"]["engine"]["hz"], [0] * 10 + trace["heights"]
    heights += [] if "Mario" in trace["name"] else [0] * 10  # Those traces end in the air.
    (jump,) = read_log(table("t,y", [(round(n / hz, 3), 64.0 - spoil(y)) for n, y in enumerate(heights)])).jumps
    return jump


def blank(trace):
    """Knows the engine and gravity, and nothing of the jump."""
    known = project_from_plain(trace["project"])
    return evolve(known, character=Character(gravity=known.character.gravity), jumps=project({"launch_speed": 1}).jumps)


def error(fitted, trace):
    pairs = zip(simulate(fitted.project, hold=fitted.hold).heights, trace["heights"], strict=False)
    return max(abs(a - b) for a, b in pairs) / max(trace["heights"])


def test_the_difference_is_that_of_the_closed_forms():
    plain = project({"launch_speed": 400}, gravity=1000, run_speed=100, hz=50)
    found = compare_log(Tuning.of(plain), plain.jumps[0], CLOSED_FORM)
    # From the apex on the log falls twice as hard: at its last sample it is 500 × (4/15)² lower.
    assert (found.error, found.time, found.ahead) == pytest.approx((500 * (4 / 15) ** 2, 2 / 3, 50 * 2 / 3), abs=1e-4)
    assert found.text("px").startswith("The log is up to 35.56 px below (44.4%), at 0.667 s;")
    assert found.text("px").endswith("It ends 33.33 px ahead.")


def test_each_recording_matches_its_own_tuning_and_a_tap_is_recognised():
    for each in TRACES:
        known, jump = project_from_plain(each["project"]), logged(each)
        hold = likely_hold(Tuning.of(known), known.jumps[0], jump)
        assert hold == pytest.approx(each["hold"]), each["name"]
        assert compare_log(Tuning.of(known), known.jumps[0], jump, hold).share < 1e-4, each["name"]


def test_a_fit_from_nothing_follows_each_recording():
    errors = {it["name"]: error(fit_log(blank(it), logged(it)), it) for it in TRACES}
    assert {name: found for name, found in errors.items() if found > 0.003} == {}


def test_a_fit_finds_a_games_own_constants():
    celeste = fit_log(blank(trace("Celeste, full")), logged(trace("Celeste, full")))
    phases = celeste.project.jumps[0].phases
    assert (phases[0].launch_speed, [phase.gravity_scale for phase in phases]) == (105, [0, 1, 0.5, 1])
    assert (celeste.project.character.max_fall_speed, celeste.notes) == (160, ("Fall cap is now 160.0 px/s.",))
    minecraft = fit_log(blank(trace("Minecraft")), logged(trace("Minecraft"))).project
    assert (minecraft.character.drag, minecraft.jumps[0].phases[0].launch_speed) == (0.4, 8.4)


def test_new_phases_are_the_closed_forms_and_keep_the_tap_locks_and_knobs_in_order():
    knob = Knob(channel=1, cc=1, jump="ground", phase="drop", field="duration", min=0, max=1)
    start = evolve(put(FOUR_PHASE, ("jumps", 0, "locks"), Goals(apex_height=152.8)), knobs=(knob,))
    fitted = fit_log(put(start, ("character", "gravity"), 1000.0), CLOSED_FORM, phases="new")
    (jump,) = fitted.project.jumps
    numbers = [(it.name, it.launch_speed, it.gravity_scale, it.until_speed) for it in jump.phases]
    assert numbers == [("rise", 400, 1, 0), ("fall", None, 2, None)]
    assert (fitted.project.character.run_speed, jump.locks.apex_height, fitted.project.knobs) == (150, 80, ())
    assert simulate(fitted.project, hold=TAP).apex_height == pytest.approx(80 * 91.3 / 152.8, rel=0.02)
    assert len(fitted.notes) == 4


def test_a_jump_keeps_its_phases_when_they_can_follow_the_log():
    known = project_from_plain(trace("Celeste, full")["project"])
    detuned = put(
        put(known, ("jumps", 0, "phases", 0, "launch_speed"), 140.0), ("jumps", 0, "phases", 0, "duration"), 0.1
    )
    fitted = fit_log(detuned, logged(trace("Celeste, full")))
    assert fitted.kept_phases
    assert error(fitted, trace("Celeste, full")) < 0.003
    assert [it.ends_on_release for it in fitted.project.jumps[0].phases] == [True, False, False, False][
        : known.jumps[0].parts
    ]


def test_phases_that_a_fit_would_squeeze_out_give_way_to_new_ones():
    rows = samples(lambda time: two_gravities(time, 700, 1800, 2600))
    (jump,) = read_log(table("frame,time,y", rows)).jumps
    assert [phase.name for phase in fit_log(FOUR_PHASE, jump).project.jumps[0].phases] == ["rise", "fall"]


def test_a_logged_tap_gives_the_release_cut():
    demo = trace("Godot 4 platformer demo")
    detuned = put(project_from_plain(demo["project"]), ("jumps", 0, "release_speed_scale"), 0.3)
    jump = fit_log(detuned, logged(demo), hold=TAP).project.jumps[0]
    assert (jump.release_speed_scale, jump.phases[0].launch_speed) == pytest.approx((0.6, 725), rel=0.002)


def test_a_curve_can_stay_a_curve():
    start = project({"launch_speed": 500, "until_speed": 0}, {"gravity_scale": 1.4})
    curved = put(start, ("jumps", 0), to_curve(Tuning.of(start), start.jumps[0]))
    fitted = fit_log(curved, CLOSED_FORM, phases="keep")
    flown = simulate(fitted.project)
    assert fitted.project.jumps[0].curve
    assert (flown.apex_height, flown.air_time) == pytest.approx((80, 0.4 + 0.08**0.5), rel=0.005)


@pytest.mark.parametrize("spoil", ["pixels", "noise"])
def test_a_fit_sees_through_rounding_and_noise(spoil):
    rng = random.Random(3)
    start = evolve(project({"launch_speed": 100}, gravity=1000), engine=Engine(hz=60, integrator="exact"))
    for offset in (0.0, 0.3, 0.6):
        heights = [round(y + offset) if spoil == "pixels" else y + rng.gauss(0, 0.8) for *_, y in samples(before=20)]
        fitted = fit_log(start, read_log(table("y", [[y] for y in heights])).jumps[0])
        rise, fall = fitted.project.jumps[0].phases
        assert (rise.launch_speed, rise.gravity_scale, fall.gravity_scale) == pytest.approx((400, 1, 2), rel=0.08)
        flown = simulate(fitted.project).heights
        assert max(abs(y - two_gravities(n / 60)) for n, y in enumerate(flown)) < 1.6  # Less than the samples stray.
