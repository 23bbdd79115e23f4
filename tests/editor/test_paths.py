"""A solid's path on the canvas, under the playhead and in play."""

import pytest
from attrs import evolve

from hangtime.editor import preview
from hangtime.editor.features.play.context import context_of
from hangtime.editor.features.play.feed import Feed
from hangtime.editor.features.play.scene import describe_scene
from jumpcore import Point, Running
from jumpcore.examples.parts import box
from tests.editor.test_play import Playing
from tests.play.test_lifts import AIR_TIME, DECK, level, moving

PATH = ["levels", 0, "solids", 0, "path"]


def stops(session):
    path = session.store.level.solids[0].path
    return path and path.by


def test_a_path_is_added_dragged_lengthened_and_taken_away(session):
    session.open(level(DECK, box("far", 300, 400, 200, 220))).do("canvas.fit", what="level")
    session.do("item.select", item=["solid", 0]).do("field.add", path=PATH)
    ((dx, _),) = stops(session)
    session.drag_in_level((dx, -4), (200, 96))
    assert (stops(session), session.store.focus.item) == (((200, 100),), ("stop", 0, 0))
    assert stops(session.do("point.add")) == ((200, 100), (400, 200))
    assert stops(session.do("item.select", item=["stop", 0, 0]).do("point.add"))[1] == (300, 150)
    assert stops(session.do("item.delete").do("item.delete")) == ((400, 200),)
    assert stops(session.do("item.delete")) is None
    assert stops(session.do("undo").do("ability.remove", path=PATH)) is None


def test_the_playhead_moves_a_platform_and_the_arc_lands_where_that_has_got_to(session):
    project = level(moving(DECK, (960, 0)), run_speed=0, platform_speed_share=1, running=Running(air_control=0))
    session.open(evolve(project, levels=(evolve(project.level(), spawn=Point(x=0, y=0)),)))
    arc = preview.arc(session.store)
    assert (arc.status, arc.end.position[0]) == ("landed", pytest.approx(96 * AIR_TIME))

    session.store.playhead = 0.5
    plot = session.do("hint.dismiss").view("canvas").plot
    lefts = [left for sheet in plot.select({}) if (sheet.name or "").endswith(" boxes") for left in sheet.data["left"]]
    assert 0 in lefts and -48 not in lefts
    (solid,) = describe_scene(context_of(session.store), session.store.rules)["solids"]
    assert solid["path"] == [(0, -4), (960, -4), (960, -4), (0, -4)]


def test_platforms_move_in_play_while_the_player_only_waits(session):
    playing = Playing(level(box("floor", -50, 50, -30, 0), moving(box("ferry", 99, 199, -8, 0), (960, 0))))
    playing.hold(150)
    assert playing.game.player.tick == 150
    assert Feed(session.store, playing.game).news()["cut"]["moved"] == [pytest.approx((96 * 150 / 60, 0))]
