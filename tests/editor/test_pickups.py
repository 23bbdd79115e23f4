"""Pickups and doors on the canvas, in Reach mode and in play."""

from attrs import evolve

from hangtime.editor.features.play.attempt import Attempt
from hangtime.editor.features.play.scene import describe_progress
from jumpcore import Check, Input, Pickup, Rules
from jumpcore.examples.parts import box
from tests.play.stage import play, stage

SOLIDS = box("start", -500, 500, -100, 0), box("door", 470, 510, 0, 900), box("goal", 500, 1500, -100, 0)


def test_a_key_is_drawn_given_to_a_door_renamed_and_deleted(session):
    session.open(stage(*SOLIDS)).do("canvas.fit", what="level")
    session.do("tool", name="pickup").drag_in_level((200, 100), (300, 0))
    assert session.store.level.pickups == (Pickup(id="pickup", x=200, y=0, width=100, height=100),)
    session.do("field.add", path=["levels", 0, "solids", 1, "opens_with"]).set("levels.0.pickups.0.id", "key")
    assert "opens with key" in session.labels()
    progress = play(session.store.project, "30>")[-1].progress
    assert describe_progress(session.store.rules, progress) == {"taken": [0], "gone": [1], "going": []}
    level = session.do("item.select", item=["pickup", 0]).do("item.delete").store.level
    assert (level.pickups, level.solids) == ((), SOLIDS)


def test_a_floor_crumbles_under_a_player_who_only_waits():
    project = stage(evolve(SOLIDS[0], crumbles_after=3))
    attempt = Attempt(Rules(project, project.level()), None)
    attempt.play(Input(0.1))
    for _ in range(190):
        attempt.play(Input())
    assert attempt.player.mode == "air"


def test_reach_lists_the_pickups_that_are_missed_and_makes_checks_for_them(session):
    low, high = (Pickup(id=name, x=0, y=y, width=40, height=40) for name, y in (("low", 150), ("high", 300)))
    session.open(stage(SOLIDS[0], level={"pickups": (low, high)})).do("canvas.fit", what="level")
    session.do("canvas.mode", mode="reach").finish_work()
    group = next(group for group in session.pane("reach")["groups"] if group["id"] == "pickups")
    rows = [(row["text"], row["detail"]) for row in group["rows"]]
    assert (group["count"], rows) == ("1 of 2", [("high", "unreachable: 77.5 cm too high from “start”")])
    assert "77.5 cm too high" in session.labels()
    session.do("check.pickups").do("tool", name="check").drag_in_level((20, 320), (20, 320))
    assert session.store.level.checks == (
        Check(start="start", end="all pickups", expect="reachable"),
        Check(start="start", end="high", expect="unreachable"),
    )
