"""What Reach mode says first, and what it leaves off the canvas. The jump peaks at 122.5, or 78.4 if lowered."""

from itertools import combinations

from attrs import evolve

from hangtime.editor.canvas.labels import Labels
from hangtime.editor.common.camera import Camera
from hangtime.editor.common.sketch import Sketch
from hangtime.editor.features.reach.on_level.failures import check_marks
from hangtime.editor.features.reach.on_level.shown import shown_hops
from hangtime.editor.features.reach.words import failure_text
from jumpcore import Point
from jumpcore.examples.parts import box
from jumpcore.model import Check
from jumpcore.model.levels.source import Unmodelled
from tests.editor.test_reach import SPEED, STEPS, click, group, reaching, rows

LOWERED = "392"
CAUSE = "The way breaks at floor → ledge (21.6 cm too high)."


def said(session):
    headline = session.finish_work().pane("canvasbar")["headline"]
    return headline["text"], headline["detail"]


def make_goal(session, at):
    (_, command, arguments), *_ = group(click(session, at), "surface")["actions"]
    return session.do(command, **arguments)


def test_the_leading_sentence_follows_the_goal_and_the_retune():
    session = reaching(STEPS)
    assert said(session)[0] == "The start leads to 2 of 3 surfaces."
    assert said(session.do("pin").set(SPEED, "495"))[0] == "The retune cuts nothing off."
    assert said(session.set(SPEED, LOWERED)) == (
        "Part of this level can no longer be reached.",
        f"The retune cuts off ledge. {CAUSE}",
    )
    assert said(make_goal(session, (550, 100))) == (
        "This level can no longer be finished.",
        f"“goal” is cut off. {CAUSE}".replace("ledge", "goal"),
    )
    assert session.set(SPEED, "495").pane("canvasbar")["headline"]["text"].startswith("Working out")
    assert said(session) == ("This level can still be finished.", "The start leads to “goal”.")
    assert said(make_goal(session, (850, 300)))[0] == "This level cannot be finished."
    assert [each.name for each in session.store.level.surface_names] == ["goal"]


def test_changes_that_no_player_meets_are_folded_away_and_not_drawn():
    session = reaching(evolve(STEPS, solids=(*STEPS.solids, box("spire", 1000, 1200, -50, 400))))
    session.do("pin").set(SPEED, LOWERED)
    assert (list(rows(session, "retune")), list(rows(session, "aside"))) == (["floor → ledge"], ["tower → spire"])
    assert (group(session, "retune")["count"], group(session, "aside")["folded"]) == ("1 lost", True)
    assert len(shown_hops(session.store)) == 1
    command, arguments = group(session, "aside")["rows"][0]["action"]
    assert [each.look for each in shown_hops(session.do(command, **arguments).store)] == ["lost", "lost"]


def test_a_failing_check_is_first_and_is_pointed_to_until_it_is_clicked():
    checks = (
        Check(start="floor", end="ledge", expect="reachable"),
        Check(start="floor", end="tower", expect="reachable"),
    )
    session = reaching(evolve(STEPS, checks=checks))
    assert list(rows(session, "checks")) == ["floor → tower", "floor → ledge"]
    assert said(session)[0].endswith("1 check fails.")
    camera = session.do("reach.look", x=-3000, y=0).store.camera
    (mark,) = check_marks(session.finish_work().store)
    assert (camera.sees(mark.at, mark.at), camera.sees(mark.end, mark.end)) == (True, False)
    assert {"Check: tower", "77.5 cm too high"} <= set(session.labels())
    x, y = camera.to_pixel(mark.at)
    assert session.do("canvas.press", x=x, y=y).store.camera == camera
    assert session.do("gesture.end").store.camera.sees(mark.end, mark.end)


def test_a_surface_is_renamed_in_one_undo_step_and_its_id_stays():
    session = reaching(evolve(STEPS, checks=(Check(start="floor", end="ledge", expect="reachable"),)))
    place = group(click(session, (550, 100)), "surface")["name"]["place"]
    assert session.do("reach.rename", place=place, name="tower").notice.endswith("is called 'tower'.")
    assert list(rows(session.do("reach.rename", place=place, name=" porch "), "checks")) == ["floor → porch"]
    assert (session.store.level.solids, session.store.level.checks[0].end) == (STEPS.solids, "ledge")
    assert list(rows(session.do("undo"), "checks")) == ["floor → ledge"]


def test_an_unproven_surface_says_what_to_do_and_doing_it_settles_it():
    session = reaching(evolve(STEPS, unmodelled=(Unmodelled(name="lift", at=Point(x=600, y=100)),)))
    (row,) = group(session, "level")["rows"]
    assert ("“lift”" in row["detail"], "draw a passage" in row["advice"]) == (True, True)
    assert rows(session.do("tool", name="passage").drag_in_level((550, 100), (850, 300)), "level") == {}


def test_labels_that_are_needed_move_away_from_each_other():
    sketch = Sketch()
    labels = Labels(sketch, Camera(), "black")
    for _ in range(8):
        labels.add((0, 0), [("0123456789", "white")], (0, -1))
    middles = [
        (dx + {"left": 31, "center": 0, "right": -31}[align], dy) for *_, dx, dy, align, _, _ in sketch.rows["labels"]
    ]
    assert len(middles) == 8
    assert all(abs(a[0] - b[0]) >= 60 or abs(a[1] - b[1]) >= 15 for a, b in combinations(middles, 2))


def test_a_level_that_may_end_on_an_unproven_surface_is_not_said_to_be_as_good_as_before():
    session = reaching(evolve(STEPS, unmodelled=(Unmodelled(name="lift", at=Point(x=600, y=100)),)))
    text, detail = said(session.do("pin").set(SPEED, "495"))
    assert (text, "reach tower" in detail) == ("It is not known whether this level can still be finished.", True)


def test_a_failing_check_says_where_the_way_stops_in_the_list_and_on_the_canvas():
    level = evolve(STEPS, solids=(*STEPS.solids[:2], box("far", 800, 1000, 0, 150)))
    session = reaching(evolve(level, checks=(Check(start="floor", end="far", expect="reachable"),)))
    (detail,) = rows(session.set(SPEED, LOWERED).finish_work(), "checks").values()
    assert detail.endswith("Fails: the way stops at “floor”: “ledge” is 21.6 cm too high.")
    assert failure_text(check_marks(session.store)[0].outcome) == "cut off on the way"


def test_what_is_not_modelled_on_a_route_is_a_caveat_after_its_hops():
    things = (Unmodelled(name="bat", at=Point(x=550, y=120)),)
    session = reaching(
        evolve(STEPS, unmodelled=things, checks=(Check(start="floor", end="ledge", expect="reachable"),))
    )
    assert "Holds: reachable in 1 hop, but “bat” is within reach" in rows(session, "checks")["floor → ledge"]


def test_the_end_of_a_slider_is_not_given_as_the_end_of_the_range_where_checks_hold():
    session = reaching(evolve(STEPS, checks=(Check(start="floor", end="ledge", expect="reachable"),)))
    session.do("field.range", path=["goal", "apex_height"]).finish_work()
    (row,) = (row for each in session.view("inspector").describe() for row in each["fields"] if "safe" in row)
    assert row["range"].endswith(f"(not tried past {row['range'].split()[5]})")


def test_a_verdict_does_not_wait_for_the_range_of_a_slider():
    check = Check(start="floor", end="tower", expect="reachable")
    level = evolve(STEPS, unmodelled=(Unmodelled(name="lift", at=Point(x=600, y=100)),), checks=(check,))
    session = reaching(level).set(SPEED, "495")
    session.view("inspector").describe()
    while "Unproven: " not in str(session.view("reach").describe()):
        assert session.store.background.progress("range")
        session.store.background.work(seconds=1e-4)
