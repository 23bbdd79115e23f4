"""Reach mode gives no all-clear before it is known, and one verdict for each surface. The jump peaks at 122.5."""

from attrs import evolve

from hangtime.editor.features.reach.answers.findings import graph_of, retune_of
from jumpcore import Level, Point
from jumpcore.examples.parts import box
from jumpcore.model import Check
from jumpcore.model.levels.source import Room
from jumpcore.reach.search.efforts import Searches
from tests.editor.session import Session
from tests.editor.test_reach import SPEED, STEPS, click, group, reaching, rows

CLEAR = "No hop is lost, gained or much harder."
CHECKED = evolve(STEPS, checks=(Check(start="floor", end="ledge", expect="reachable"),))
# Only the ladder leads to the loft, so the plain flights that are tried first cannot tell.
CLIMB = Level(
    name="climb", spawn=Point(x=400, y=0),
    solids=(box("floor", 0, 900, -100, 0), box("loft", 600, 900, 380, 400), box("ladder", 540, 580, 0, 410, "ladder")),
)  # fmt: skip
CHAMBERS = Level(
    name="chambers", spawn=Point(x=100, y=100), room=Room(x=0, y=0, width=1000, height=600), spawn_marked=True,
    solids=(
        box("floor", 0, 1000, 0, 100), box("west", 0, 20, 0, 600), box("wall", 480, 520, 0, 600),
        box("roof", 0, 1000, 550, 600),
    ),
)  # fmt: skip


def shown(session, key):
    """As it is on the page now, with no more work done."""
    return next(each for each in session.view("reach").describe()["groups"] if each["id"] == key)


def cancel(session):
    return session.do("work.cancel", kinds=session.view("reach").describe()["work"]["kinds"])


def tune_line(session):
    return session.do("canvas.mode", mode="tune").pane("canvasbar")["broken"]


def test_no_hop_is_cleared_until_every_comparison_has_ended():
    session = reaching(CLIMB).do("pin").set(SPEED, "495")
    background, notes = session.store.background, set()
    while background.busy:
        note, count = (
            shown(session, "retune")["note"],
            shown(session, "level")["count"] if graph_of(session.store) else "",
        )
        notes |= {note} if background.progress("changes", "changes search") else set()
        assert count != "1 of 2 surfaces"
        background.work(seconds=1e-4)
        session.view("reach").describe()
    assert (notes, group(session, "retune")["note"]) == ({"Still comparing hops…"}, CLEAR)


def test_an_all_clear_does_not_outlive_the_next_edit_or_come_from_cancel():
    session = reaching(CHECKED).do("pin").set(SPEED, "495")
    assert (group(session, "retune")["note"], group(session, "checks")["rows"][0]["sign"]) == (CLEAR, "✓")
    assert shown(session.set(SPEED, "392"), "retune")["note"] == "Still comparing hops…"
    assert group(cancel(session), "retune")["note"] == "Stopped before every hop was compared."
    checks = group(session, "checks")
    assert (checks["count"], checks["rows"][0]["sign"]) == ("1 of 1 not known yet", "…")
    assert "Holds" not in checks["rows"][0]["detail"]
    assert group(session, "level")["count"] == "2 of 3 surfaces · out of date"
    session.do("reach.show", item=["check", 0])
    assert not any("Holds" in (each.get("note") or "") for each in session.view("inspector").describe())
    assert tune_line(session) == "Checking was stopped before the end."
    assert tune_line(session.do("work.resume").finish_work()).startswith("1 check fails. Hops since the pin: 1 lost")


def test_tune_mode_is_silent_only_when_all_is_known_to_hold():
    session = reaching(CHECKED)
    assert tune_line(session) is None
    assert tune_line(session.set(SPEED, "495")) == "Still checking…"
    assert tune_line(session.finish_work()) is None


def test_hops_that_stay_unproven_are_not_cleared(monkeypatch):
    run = Searches.run
    monkeypatch.setattr(Searches, "run", lambda self, source, effort, until: run(self, source, "quick", until))
    session = reaching(CLIMB).do("pin").set(SPEED, "495")
    assert group(session, "retune")["note"] == (
        "No change was found. Could not compare 1 unproven hop. "
        "Select a surface to search its hops for longer, or try them in Play."
    )
    assert group(session, "level")["count"] == "1 of 2 surfaces, 1 unproven"
    assert tune_line(session) == "Could not compare 1 unproven hop."


def test_a_bracket_goes_when_the_level_changes():
    def bracketed(session):
        return any("safe" in row for each in session.view("inspector").describe() for row in each["fields"])

    session = reaching(CHECKED).set(SPEED, "495").finish_work()
    assert bracketed(session)
    assert not bracketed(session.set("levels.0.solids.1.height", "400"))


def test_a_surface_that_is_green_is_not_listed_as_unreachable():
    stairs = evolve(STEPS, solids=(*STEPS.solids[:2], box("tower", 700, 1000, -50, 200)))
    session = click(reaching(stairs), (-200, 0))
    assert group(session, "level")["count"] == "3 of 3 surfaces"
    assert rows(session, "surface")["tower"] == "no direct hop: 77.5 cm too high"


def test_an_entrance_is_switched_on_and_what_it_leads_to_is_shown_apart():
    session = reaching(CHAMBERS)
    assert rows(session, "level")["floor (part 2)"].startswith("unreachable")
    (door,) = group(session, "openings")["rows"]
    assert (door["sign"], door["toggle"]["on"]) == ("✕", False)
    session.do("reach.entrance", **door["toggle"]["action"][1])
    assert rows(session, "level") == {"floor (part 2)": "reached from an entrance; unreachable from the spawn"}
    assert (group(session, "level")["count"], "from an entrance" in session.labels()) == ("1 of 2 surfaces", True)
    assert group(session.do("undo"), "openings")["rows"][0]["toggle"]["on"] is False


def test_a_failing_check_is_drawn_before_any_other_work_on_the_level(monkeypatch):
    session = reaching(CHECKED).do("pin").finish_work().set(SPEED, "200")
    monkeypatch.setattr("hangtime.editor.shell.editor._REDRAW_INTERVAL", 1e9)
    monkeypatch.delattr("hangtime.editor.features.reach.answers.findings.survey")
    drawn = []
    monkeypatch.setattr(session.view("reach"), "refresh", lambda: drawn.append(shown(session, "checks")["count"]))
    while not drawn:
        session.editor.work()
    assert (drawn, session.notice) == (["1 of 1 failing"], "")


def test_the_first_edit_keeps_the_survey_as_the_baseline_although_a_jump_is_unused():
    project = reaching(STEPS).store.project
    session = Session().open(evolve(project, jumps=(*project.jumps, evolve(project.jumps[0], name="spare"))))
    before = graph_of(session.do("canvas.mode", mode="reach").finish_work().store).reach
    assert retune_of(session.set(SPEED, "495").finish_work().store).old is before
