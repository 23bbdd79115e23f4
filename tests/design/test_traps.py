import pytest

from jumpcore import Tuning
from jumpcore.design.measure.holds import try_holds
from jumpcore.design.measure.outline import reach_outline
from jumpcore.design.measure.traps import find_traps
from jumpcore.model.paths import put
from tests.samples import FOUR_PHASE, project


def trials(made):
    return list(try_holds(Tuning.of(made), made.jumps[0]))


def traps(made):
    return {trap.kind: trap.message for trap in find_traps(made.jumps[0], trials(made), "cm")}


def test_a_sound_jump_has_none():
    assert traps(FOUR_PHASE) == {}


def test_a_tap_that_outjumps_the_hold():
    found = traps(put(FOUR_PHASE, ("jumps", 0, "phases", 1, "launch_speed"), None))
    assert found == {"tap_outjumps_hold": "A tap jumps higher than a full hold: 245.7 cm against 152.8 cm."}


def test_a_release_part_way_that_outjumps_the_hold():
    made = project({"launch_speed": 500, "duration": 0.9, "ends_on_release": True}, {"launch_speed": 300})
    assert traps(made)["tap_outjumps_hold"].startswith("Letting go at 0.5")


def test_phases_that_are_never_reached_or_end_at_once():
    assert "“phase 2” is never reached" in traps(project({"launch_speed": 500}, {}))["phase_not_reached"]
    assert "phase_skipped" in traps(project({"launch_speed": 500, "until_speed": 0}, {"until_speed": 10}))


def test_a_phase_that_only_a_release_reaches_is_no_trap():
    assert traps(project({"launch_speed": 500, "ends_on_release": True}, {"gravity_scale": 3})) == {}


def test_jumps_that_never_land_or_never_rise():
    hover = {"launch_speed": 100, "gravity_scale": 0}
    assert "never lands:" in traps(project(hover))["never_lands"]
    assert "while the button is held" in traps(project({**hover, "ends_on_release": True}))["never_lands"]
    assert list(traps(project({"launch_speed": -5}))) == ["never_rises"]


def test_reach_is_flat_up_to_the_apex_then_follows_the_fall():
    for x, y in reach_outline([flight for _, flight in trials(project({"launch_speed": 490}))]):
        assert y == pytest.approx(122.5 - 490 * (max(x, 300) / 600 - 0.5) ** 2, abs=0.05)


def test_a_phase_that_a_held_jump_lands_before():
    made = put(FOUR_PHASE, ("jumps", 0, "phases", 0, "until_speed"), -5000)
    assert "“float” is never reached while the button is held" in traps(made)["phase_not_reached"]
