"""Pace, the switches for all jumps and for the run speed, Protect and Repair, as the page drives them."""

import pytest

from jumpcore import run_checks, simulate
from jumpcore.reach.repair.tuning import Repair
from tests.game.bound import double_jump
from tests.play.stage import FLOOR, jump, stage
from tests.reach.test_repair import checked, ledge

DOUBLE = stage(FLOOR, jumps=(jump("air", 392),), air_jumps=("air",), coyote_time=0.1)


def whole(session):
    return next(group for group in session.view("inspector").describe() if group["id"] == "whole")


def reach_list(session, name):
    return next((it for it in session.finish_work().view("reach").describe()["groups"] if it["id"] == name), None)


def buttons(group):
    return [action[0] for action in group["actions"]]


def flown(session, name=None):
    metrics = simulate(session.store.project, name)
    return pytest.approx((metrics.apex_height, metrics.air_time, metrics.distance), rel=1e-3)


def test_a_drag_of_the_pace_is_one_step_and_counts_from_where_it_started(session):
    session.open(DOUBLE).do("pace.grab", path=["pace"])
    session.do("field.drag", pixels=120, fine=False).do("field.drag", pixels=50, fine=False).do("gesture.end")
    assert (flown(session), flown(session, "air")) == ((122.5, 0.8, 600), (78.4, 0.64, 480))
    assert whole(session)["fields"][0]["value"] == "1.25"
    assert "in which the character runs 75.0 cm past an edge, not 60.0 cm." in whole(session)["note"]
    assert session.do("pace.set", path=["pace"], value="2").store.project.character.run_speed == 1200
    assert whole(session.do("undo"))["fields"][0]["value"] == "1.25"
    assert session.do("undo").store.project == DOUBLE
    session.do("pace.step", path=["pace"], steps=10).set("character.gravity", "900")
    assert whole(session)["fields"][0]["value"] == "1"


def test_undo_puts_the_pace_back_after_a_drag_of_more_moves_than_there_are_undo_steps(session, monkeypatch):
    monkeypatch.setattr("hangtime.editor.features.tune.whole.MOST_STEPS", 3)
    session.open(DOUBLE).do("pace.set", path=["pace"], value="1.25").do("pace.grab", path=["pace"])
    for pixels in range(10, 70, 10):
        session.do("field.drag", pixels=pixels, fine=False)
    assert whole(session.do("gesture.end").do("undo"))["fields"][0]["value"] == "1.25"


def test_a_pace_that_cannot_be_is_refused(session):
    session.open(DOUBLE).do("pace.set", path=["pace"], value="0")
    assert session.notice == "Pace was not changed: it must be at least 0.1, not 0."
    session.do("goal.lock", name="air_time").do("pace.set", path=["pace"], value="2")
    assert (session.notice, flown(session)) == ("Pace was not changed. Air time is locked.", (122.5, 1, 600))


def test_feel_and_locks_for_all_jumps_with_the_run_speed(session):
    session.open(DOUBLE).set("scope.all_jumps", True).do("goal.lock", name="distance")
    assert [it.locks.distance for it in session.store.project.jumps] == [600, 480]
    session.set("scope.run_speed", True).do("feel.slide", snappier=0.5).do("feel.slide", snappier=1).do("gesture.end")
    assert (flown(session), flown(session, "air")) == ((122.5, 0.5, 600), (78.4, 0.4, 480))
    assert [it.locks.distance for it in session.store.project.jumps] == [600, 480]
    assert session.do("undo").store.project.character.run_speed == 600


def test_a_time_and_a_distance_are_both_met_by_turning_the_run_speed(session):
    session.open(DOUBLE).set("scope.run_speed", True).do("goal.lock", name="distance")
    assert flown(session.do("goal.set", path=["goal", "air_time"], value="0.75")) == (122.5, 0.75, 600)
    session.do("goal.lock", name="air_time").do("goal.set", path=["goal", "distance"], value="900")
    assert (flown(session), session.store.jump.locks.distance) == ((122.5, 0.75, 900), 900)


def test_in_a_game_the_pace_and_the_feel_turn_its_numbers(session):
    before = simulate(double_jump())
    session.open(double_jump()).do("pace.set", path=["pace"], value="1.25")
    assert session.store.project.bindings.values["SPEED"] == 375
    session.do("undo").set("scope.all_jumps", True).set("scope.run_speed", True).do("feel.slide", snappier=0.5)
    after = simulate(session.do("gesture.end").store.project)
    assert (after.apex_height, after.distance) == pytest.approx((before.apex_height, before.distance), rel=0.01)
    assert session.store.project.bindings.values["SPEED"] > 360


def test_protect_then_repair_by_either_cure(session):
    session.open(checked(ledge(100))).do("canvas.mode", mode="reach")
    assert "Protect this level" in buttons(reach_list(session, "checks"))
    session.do("checks.protect").finish_work().do("checks.protect").finish_work()
    assert ([it.end for it in session.store.level.checks], session.notice) == (["ledge"], "No check was added.")
    broken = session.do("goal.set", path=["goal", "apex_height"], value="90").store.project
    assert buttons(reach_list(session, "checks"))[-1] == "Repair"
    for cure in ("repair.retune", "repair.move"):
        assert buttons(reach_list(session.do("repair.open"), "repair")) == ["Retune", "Move", "Close"]
        assert [it.holds for it in run_checks(session.do(cure).store.project)] == [True]
        assert reach_list(session, "repair") is None
        assert session.do("undo").store.project == broken


def test_a_repair_stops_when_it_is_cancelled(session):
    session.open(checked(ledge(140), ledge="reachable")).do("canvas.mode", mode="reach").do("repair.open")
    assert session.store.background.progress("repair")
    assert not session.do("repair.close").store.background.progress("repair")


def test_a_repair_that_runs_out_of_time_can_look_for_longer(session, monkeypatch):
    monkeypatch.setattr("jumpcore.reach.repair.least.MOST_SECONDS", 0)
    session.open(checked(ledge(140), ledge="reachable")).do("canvas.mode", mode="reach").do("repair.open")
    part = reach_list(session, "repair")
    assert (buttons(part), [row["sign"] for row in part["rows"]]) == (["Look for longer", "Close"], ["?", "?"])
    monkeypatch.undo()
    assert buttons(reach_list(session.do("repair.longer"), "repair")) == ["Retune", "Move", "Close"]


def test_a_search_that_was_given_longer_is_made_once_when_its_switch_is_turned(session, monkeypatch):
    limits = []

    def runs_out(project, run_speed, progress, seconds):
        limits.append(seconds)
        yield
        return Repair(None, out_of_time=True), []

    monkeypatch.setattr("jumpcore.game.retuning.cures.retuned", runs_out)
    session.open(checked(ledge(140), ledge="reachable")).do("canvas.mode", mode="reach").do("repair.open").finish_work()
    session.do("repair.longer").finish_work().do("repair.run_speed", on=False).finish_work()
    assert limits == [60, 300, 300]
