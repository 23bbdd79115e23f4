import pytest
from attrs import evolve

from hangtime.editor import preview
from jumpcore import TAP, Knob, simulate
from jumpcore.model.jumps.goals import Goals
from jumpcore.model.paths import put
from jumpcore.model.profiles import CUSTOM, PROFILES
from tests.editor.session import Session
from tests.samples import FOUR_PHASE, project


def dialogs(session):
    session.pane("dialogs")
    return session.finish_work().pane("dialogs")


def heights(made):
    return [simulate(made, jump.name, hold).apex_height for jump in made.jumps for hold in (None, TAP)]


@pytest.mark.parametrize("key", [key for key in PROFILES if key != CUSTOM])
def test_a_profile_is_one_step_and_its_feel_can_be_kept(session, key):
    store, before, profile = session.store, session.store.project, PROFILES[key]
    session.set("profile", key)
    assert (store.project.engine, store.project.units, len(store.history.past)) == (profile.engine, profile.units, 1)
    assert profile.evidence in session.notice
    assert dialogs(session)["offer"]["title"].startswith("Exact · 60 Hz → ")
    session.do("engine.keep_feel")
    factor = 0.01 if profile.units == "m" else 1
    assert heights(store.project) == pytest.approx([height * factor for height in heights(before)], rel=1e-4)
    assert dialogs(session)["offer"] is None
    assert session.do("undo").do("undo").store.project == before


def test_the_offer_counts_from_before_a_run_of_changes_and_lapses_with_another_edit(session):
    before = session.store.project
    session.set("engine.integrator", "semi_implicit").do("field.grab", path=["engine", "hz"])
    session.do("field.drag", pixels=-25)
    assert (session.store.in_gesture, dialogs(session)["offer"]["title"]) == (
        True,
        "Exact · 60 Hz → Semi-implicit · 40 Hz",
    )
    assert dialogs(session.do("gesture.end").set("character.width", "50"))["offer"] is None
    session.do("undo").do("engine.keep_feel")
    assert heights(session.store.project) == pytest.approx(heights(before), rel=1e-4)


def test_the_offer_outlasts_reloads_until_it_is_answered(session):
    def reloaded(session):
        saved = session.effects("save")[-1]
        asking = [("engine.ask_again", {"slot": saved["slot"], "before": saved["before"]})] if saved["before"] else []
        return Session([*asking, ("link.open", {"link": saved["payload"], "slot": saved["slot"]})])

    before = session.store.project
    again = reloaded(reloaded(session.set("profile", "unity_2d")).set("engine.hz", "30"))
    assert dialogs(again)["offer"]["title"] == "Exact · 60 Hz → Semi-implicit · 30 Hz"
    again.do("engine.keep_feel")
    assert heights(again.store.project) == pytest.approx([height / 100 for height in heights(before)], rel=1e-4)
    assert dialogs(reloaded(again))["offer"] is None
    again.do("undo").finish_work().do("engine.keep_numbers")
    assert (dialogs(again)["offer"], dialogs(reloaded(again))["offer"]) == (None, None)


def test_keeping_the_numbers_makes_them_the_feel_for_the_next_change(session):
    jumps = session.store.project.jumps
    kept = session.set("engine.integrator", "explicit").do("engine.keep_numbers").store.project
    assert (dialogs(session)["offer"], kept.jumps) == (None, jumps)
    session.set("engine.hz", "120").do("engine.keep_feel")
    assert heights(session.store.project) == pytest.approx(heights(kept), rel=1e-4)


def test_a_knob_on_the_rate_brings_the_offer_and_opening_a_project_does_not(session):
    knob = Knob(channel=1, cc=1, field="engine.hz", min=30, max=157, mode="relative_65_63")
    session.open(evolve(project({"launch_speed": 400}, integrator="explicit"), knobs=(knob,)))
    assert dialogs(session)["offer"] is None
    session.do("midi.receive", messages=[[0xB0, 1, 65]])
    assert dialogs(session)["offer"]["title"] == "Explicit · 60 Hz → Explicit · 61 Hz"


def test_locks_hold_through_a_profile_with_other_units(session):
    locked = put(session.store.project, ("jumps", 1, "locks"), Goals(apex_height=550**2 / 1960))
    session.open(locked).set("profile", "unity_2d")
    assert simulate(session.store.project, "off pole").apex_height == pytest.approx(5.5**2 / 19.6, rel=1e-4)


def test_changing_units_leaves_the_picture_and_the_pin_where_they_were(session):
    def on_screen():
        flights = preview.arc(session.store), preview.pinned(session.store)[2]
        return [at for flight in flights for at in session.store.camera.to_pixel(flight.apex.position[:2])]

    session.do("pin").set("character.gravity", "1200").set("pixels_per_metre", "32")
    before = on_screen()
    session.set("units", "px")
    assert (session.store.project.character.gravity, dialogs(session)["offer"]) == (384, None)
    assert on_screen() == pytest.approx(before)
    session.do("undo")
    assert on_screen() == pytest.approx(before)


def test_converting_a_speed_step_is_no_change_of_engine(session):
    session.open(project({"launch_speed": 270}, integrator="verlet", engine={"speed_step": 1})).set("units", "m")
    assert (session.store.project.engine.speed_step, dialogs(session)["offer"]) == (0.01, None)


def test_lengths_are_shown_and_typed_in_tiles_and_heights(session):
    session.open(FOUR_PHASE).do("pin").set("metrics_in", "tiles").set("tile_size", "50")
    bar = session.view("metrics").describe()
    assert (bar["units"], bar["values"][0][1], bar["values"][1][1]) == ("tiles", "3.06", "0.432")
    assert bar["values"][0][0] == pytest.approx(152.8, abs=0.05)
    assert session.set("character.run_speed", "24 tiles/s").store.project.character.run_speed == 1200
    bar = session.set("metrics_in", "heights").view("metrics").describe()
    assert (bar["values"][0][1], bar["changes"][3]) == ("1.22", "+4.33")  # 152.8 and 541, over 125.
    assert "height is 0" in session.open(project({"launch_speed": 1})).set("metrics_in", "heights").notice


def test_a_game_is_typed_in_pinned_and_given_back(session):
    session.do("game.show").do("game.set", name="profile", value="unity_2d")
    session.do("game.set", name="jump_velocity", value="12f;").do("game.set", name="gravity_scale", value="3")
    assert "Gravity Scale was not changed" in session.do("game.set", name="gravity_scale", value="x").notice
    session.do("game.start")
    assert (session.store.project.character.gravity, session.store.focus.pinned.engine.hz) == (29.43, 50)
    content = dialogs(session.set("character.gravity", "39.24").do("game.show"))["content"]
    assert content["changes"] == "Gravity Scale = 4"
    content = dialogs(session.set("character.max_fall_speed", "5"))["content"]
    assert (content["fits"], "nothing for a fall cap" in content["verdict"]) == (False, True)


@pytest.mark.parametrize(("typed", "problem"), [("400", "must be negative"), ("-1e6", "too long to land")])
def test_numbers_that_make_no_jump_leave_the_project_alone(session, typed, problem):
    before = session.store.project
    session.do("game.show").do("game.set", name="jump_velocity", value=typed)
    assert problem in dialogs(session)["content"]["problem"]
    assert (problem in session.do("game.start").notice, session.store.project) == (True, before)


def test_the_frame_rate_view_warns_only_of_a_large_spread(session):
    content = dialogs(session.open(project({"launch_speed": 400}, integrator="explicit")).do("rates.show"))["content"]
    assert "to 88.4 cm" in content["warning"]
    assert [len(plot["lines"]) for plot in content["plots"]] == [7, 7]
    assert dialogs(session.set("engine.integrator", "verlet"))["content"]["warning"] is None
    assert "no apex" in dialogs(session.set("jumps.0.phases.0.gravity_scale", "0"))["content"]["waiting"]
