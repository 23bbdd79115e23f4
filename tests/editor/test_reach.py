"""Reach mode without a browser. The jump peaks at 122.5, and the ledge is 100 up."""

import math

import pytest
from attrs import evolve

from hangtime.editor.features.play.state import PlayState
from hangtime.editor.features.reach.answers.findings import graph_of, outcomes_of
from hangtime.editor.features.reach.answers.graph import middle
from hangtime.editor.features.reach.on_level.shown import shown_hops
from jumpcore import Level, Point, Project, run_replay
from jumpcore.examples.parts import EXACT, PERSON, box, flight, ground
from jumpcore.formats.project_file import read_replay
from jumpcore.model import Check
from jumpcore.model.levels.source import Room, Unmodelled
from tests.editor.session import Session

SPEED = "jumps.0.phases.0.launch_speed"
STEPS = Level(
    name="steps",
    solids=(box("floor", -300, 400, -50, 0), box("ledge", 400, 700, -50, 100), box("tower", 700, 1000, -50, 300)),
)
GAP = Level(name="gap", solids=(box("near", -900, 0, -50, 0), box("far", 450, 900, -50, 0)), spawn=Point(x=-50, y=0))


def reaching(*levels):
    project = Project(units="cm", engine=EXACT, character=PERSON, jumps=ground(flight(490)), levels=levels)
    return Session().open(project).do("canvas.mode", mode="reach").finish_work()


def group(session, key):
    return next(each for each in session.finish_work().view("reach").describe()["groups"] if each["id"] == key)


def rows(session, key):
    return {row["text"]: row["detail"] for row in group(session, key)["rows"]}


def click(session, at):
    x, y = session.store.camera.to_pixel(at)
    return session.do("canvas.press", x=x, y=y).do("gesture.end").finish_work()


def test_surfaces_say_why_they_are_out_of_reach_and_where_they_lead():
    session = reaching(STEPS)
    assert rows(session, "level") == {"tower": "unreachable: 77.5 cm too high from ledge"}
    assert "77.5 cm too high" in session.labels()
    leads = rows(click(session, (-200, 0)), "surface")
    assert (leads["tower"], " · " in leads["ledge"]) == ("unreachable: 177.5 cm too high", True)
    assert group(session.do("item.next", by=1), "surface")["title"] == "Hops from ledge"


def test_a_click_on_a_hop_plays_it_and_a_drag_from_it_pans():
    session = reaching(STEPS)
    on_it = middle(shown_hops(session.store)[0].path)
    assert session.drag_in_level(on_it, (0, 0)).store.state(PlayState).game is None
    game = click(session, on_it).store.state(PlayState).game
    while game.busy:
        session.editor.work()
    assert (game.attempt.players[-1].mode, game.attempt.players[-1].position[1]) == ("ground", 100)
    assert session.recording is None  # It is not the level's own recording.
    (download,) = session.do("play.watch").do("play.download").effects("download")
    assert run_replay(session.store.project, read_replay(download["text"]))[-1][1] == 100


def test_a_pin_lists_what_each_edit_changes_in_every_level():
    session = reaching(STEPS, GAP).do("pin")
    assert rows(session, "retune") == {}
    changes = rows(session.set(SPEED, "392"), "retune")
    assert changes["floor → ledge"] == f"lost: {100 - 392**2 / 1960:.1f} cm too high"
    assert changes["near → far"].startswith("harder: ") and changes["near → far"].endswith(" · in gap")
    row = next(row for row in group(session, "retune")["rows"] if row["text"] == "near → far")
    session.do(row["action"][0], **row["action"][1]).finish_work()
    assert (session.store.level.name, any(text.startswith("harder") for text in session.labels())) == ("gap", True)
    assert rows(session.set(SPEED, "650"), "retune")["ledge → tower"].startswith("gained")
    assert "gained" in session.do("canvas.mode", mode="tune").finish_work().pane("canvasbar")["broken"]


def test_the_list_follows_a_drag_that_never_rests():
    session = reaching(STEPS).do("pin").do("field.grab", path=["jumps", 0, "phases", 0, "launch_speed"])
    for move in range(2000):
        session.do("field.drag", pixels=-15 - move % 3).editor.work()
        if any(text.startswith("lost") for text in session.labels()):
            break
    assert (move < 1999, session.store.in_gesture) == (True, True)


def test_checks_are_made_by_mouse_and_by_keys_then_edited_and_deleted():
    session = reaching(STEPS).do("tool", name="check")
    click(click(session, (100, 0)), (550, 100))
    session.do("tool", name="check").do("item.next", by=1).do("item.place").do("item.next", by=-1).do("item.place")
    made = (
        Check(start="floor", end="ledge", expect="reachable"),
        Check(start="floor", end="tower", expect="unreachable"),
    )
    assert session.store.level.checks == made
    assert all("Holds" in detail for detail in rows(session, "checks").values())
    assert "Fails" in rows(session.set("levels.0.checks.0.moves", ["drop"]), "checks")["floor → ledge"]
    click(click(session.do("check.ends"), (550, 100)), (900, 300))
    assert session.store.level.checks[1] == evolve(made[1], start="ledge")
    assert len(session.do("item.delete").store.level.checks) == 1


@pytest.mark.parametrize("start", ["490", "300"])
def test_a_slider_shows_where_all_checks_hold(start):
    checks = (
        Check(start="floor", end="ledge", expect="reachable"),
        Check(start="floor", end="tower", expect="unreachable"),
    )
    session = reaching(evolve(STEPS, checks=checks)).set(SPEED, start).finish_work()
    (row,) = (row for each in session.view("inspector").describe() for row in each["fields"] if "safe" in row)
    low, high = (float(word) for word in row["range"].split()[3:6:2])
    assert (low, high) == pytest.approx((math.sqrt(1960 * 100), math.sqrt(1960 * 200)), rel=0.02)
    session.do("field.range", path=["goal", "apex_height"]).finish_work()
    (row,) = (row for each in session.view("inspector").describe() for row in each["fields"] if "safe" in row)
    assert [float(word) for word in row["range"].split()[3:6:2]] == pytest.approx([100, 200], rel=0.02)


def test_a_hop_drawn_by_hand_counts():
    session = reaching(STEPS).do("tool", name="passage").drag_in_level((0, 0), (850, 300))
    assert (rows(session, "level"), group(session, "level")["count"]) == ({}, "3 of 3 surfaces")
    assert "tower" in rows(session.do("item.delete"), "level")


def test_traps_openings_and_what_is_not_modelled_are_listed():
    solids = box("top", 0, 400, 0, 400), box("pit", 400, 800, 0, 50), box("wall", 800, 900, 0, 900)
    level = Level(
        name="pit", spawn=Point(x=100, y=400), solids=(*solids, box("roof", 0, 900, 850, 900)),
        room=Room(x=0, y=0, width=900, height=900), unmodelled=(Unmodelled(name="<b>lift</b>", at=Point(x=60, y=99)),),
    )  # fmt: skip
    session = reaching(level)
    assert rows(session, "level") == {"pit": "can be entered, but not left"}
    assert rows(session, "openings") == {"left edge": "entrance and exit"}
    assert {"no way out", "<b>lift</b>", "entrance and exit"} <= set(session.labels())
    assert session.pane("canvasbar")["openings"]
    assert not reaching(STEPS).pane("canvasbar")["openings"]


def test_plain_flights_are_shown_first_and_what_they_miss_is_not_called_unproven_yet():
    ladder = box("ladder", 540, 580, 0, 410, "ladder")
    solids = box("floor", 0, 900, -100, 0), box("step", 0, 200, 0, 80), box("loft", 600, 900, 380, 400), ladder
    climb = Level(
        name="climb", spawn=Point(x=400, y=0), solids=solids,
        checks=(Check(start="floor", end="loft", expect="reachable"),),
    )  # fmt: skip
    session, seen = reaching(climb).set(SPEED, "500"), {}
    while session.store.background.busy:
        session.store.background.work(seconds=1e-4)
        outcomes = outcomes_of(session.store)
        assert all(outcome.holds for outcome in outcomes.values())
        if graph := graph_of(session.store):
            shown = {graph.reach.name(place): graph.status(place) for place in graph.surfaces}
            seen[shown["step"], shown["loft"], graph.searching] = None
    assert list(seen) == [
        ("reachable", "searching", True),
        ("reachable", "reachable", True),  # The hops that lead somewhere new are shown before the rest.
        ("reachable", "reachable", False),
    ]
    assert len(outcomes) == 1


def test_work_is_cancelled_until_it_is_resumed():
    session = reaching(STEPS).set(SPEED, "650")
    session.do("work.cancel", kinds=session.view("reach").describe()["work"]["kinds"])
    assert ("tower" in rows(session, "level"), session.view("reach").describe()["stopped"]) == (True, True)
    assert rows(session.do("work.resume"), "level") == {}
