import math

import pytest
from attrs import evolve

from hangtime.editor import preview
from hangtime.editor.features.tune.holds import outline
from jumpcore import Point, Solid
from jumpcore.abilities.glide.settings import Glide
from jumpcore.model.paths import put
from tests.samples import FOUR_PHASE


def pickup(session):
    end = session.store.level.targets[0].end
    return end.x, end.y


def test_a_drag_is_one_undo_step_and_a_click_is_none(session):
    before = session.store.project
    session.drag_in_level(pickup(session), pickup(session))
    assert (session.store.focus.item, len(session.store.history.past)) == (("end", 0), 0)
    session.drag_in_level(pickup(session), (403, 198), release=False).do("pointer.move", x=300, y=100).do("gesture.end")
    assert session.do("undo").store.project == before


def test_escape_discards_a_drag(session):
    before = session.store.project
    session.drag_in_level(pickup(session), (400, 200), release=False).do("escape").do("pointer.move", x=9, y=9)
    assert (session.do("gesture.end").store.project, len(session.store.history.past)) == (before, 0)


def test_a_target_snaps_to_the_grid_and_to_surfaces_unless_alt_is_held(session):
    ledge_top = session.store.level.solids[2].bounds[3]
    assert pickup(session.drag_in_level(pickup(session), (403, 198))) == (400, 200)
    assert pickup(session.drag_in_level(pickup(session), (903, ledge_top + 6))) == (900, ledge_top)
    assert pickup(session.drag_in_level(pickup(session), (403, 198), alt=True)) == (403, 198)


def test_a_target_shows_its_launch_or_what_is_wrong(session):
    session.set("levels.0.targets.0.start.x", "0").drag_in_level(pickup(session), (500, 200))
    assert "850.7 cm/s · 55.9° · 1.05 s" in session.labels()
    assert any(
        "No arc: it needs a speed of 850.7 cm/s" in text
        for text in session.set("jumps.1.aim.max_speed", "800").labels()
    )
    session.set("jumps.1.aim.max_speed", "").drag_in_level(pickup(session), (1100, 20))
    assert "hits ledge" in session.labels()


def test_draw_move_resize_and_delete_a_platform(session):
    def bounds():
        return session.store.level.solids[-1].bounds

    session.do("tool", name="platform").drag_in_level((100, 400), (300, 360))
    assert (bounds(), session.store.tool) == ((100, 360, 300, 400), "select")
    session.drag_in_level((200, 380), (240, 420))
    assert bounds() == (140, 400, 340, 440)
    session.drag_in_level((340, 400), (400, 300))
    assert bounds() == (140, 300, 400, 440)
    session.do("item.nudge", dx=1, dy=0).do("item.resize", dx=0, dy=1)
    assert bounds() == (160, 300, 420, 460)
    assert len(session.do("item.delete").store.level.solids) == 3


def test_a_polygon_is_picked_by_its_shape_and_moves_whole(session):
    slope = Solid(points=((400, 100), (800, 100), (800, 300)))
    session.open(put(FOUR_PHASE, ("levels", 0, "solids"), (*FOUR_PHASE.levels[0].solids, slope)))
    assert session.drag_in_level((450, 280), (450, 280)).store.focus.item is None
    session.drag_in_level((750, 150), (850, 150))
    assert session.store.level.solids[2].points == ((500, 100), (900, 100), (900, 300))


def test_the_arc_follows_the_take_off_and_the_spawn_stays(session):
    session.drag_in_level((0, 0), (-200, 0))
    assert (session.store.level.takeoff, session.store.level.spawn) == (Point(x=-200, y=0), Point(x=0, y=0))
    assert "falls out of the level" in session.labels()


def test_zoom_keeps_the_point_under_the_pointer_and_both_axes_share_a_scale(session):
    under = session.store.camera.to_level((200, 100))
    session.do("canvas.zoom", by=3, x=200, y=100).do("canvas.resize", width=960, height=540)
    assert session.store.camera.to_level((200, 100)) == pytest.approx(under)
    plot = session.view("canvas").plot
    assert (plot.x_range.end - plot.x_range.start) / (plot.y_range.end - plot.y_range.start) == pytest.approx(960 / 540)


def test_a_project_without_levels_gets_one_only_when_it_is_edited(session):
    session.open(evolve(FOUR_PHASE, levels=())).set("character.gravity", "900")
    assert session.store.project.levels == ()
    session.do("tool", name="target").do("item.place")
    assert len(session.store.project.levels[0].targets) == 1


def test_the_pinned_arc_stays_while_the_tuning_changes(session):
    session.do("pin").set("character.gravity", "490")
    assert preview.pinned(session.store)[0].apex_height == pytest.approx(152.818, abs=1e-3)
    assert session.view("metrics").describe()["changes"][0].startswith("+")
    assert "pinned" in session.labels()


def test_a_new_targets_start_is_grabbed_before_the_take_off_under_it(session):
    session.do("tool", name="target").drag_in_level((300, 300), (300, 300)).drag_in_level((0, 0), (-100, 0))
    assert (session.store.level.targets[1].start.x, session.store.takeoff.x) == (-100, 0)


def test_a_buried_take_off_is_pointed_out(session):
    level = evolve(session.store.level, takeoff=Point(x=600, y=-80))
    session.open(evolve(session.store.project, levels=(level,)))
    assert "take-off is inside a solid, so starts on top" in session.labels()


def test_reach_is_shaded_down_to_the_lowest_platform(session):
    session.do("file.new", index=3).drag_in_level((0, 0), (0, 200))
    fall = math.sqrt(2 * (550**2 / 1960 + 200) / 980)
    assert outline(session.store)[-1] == pytest.approx((600 * (550 / 980 + fall), -200))


def test_the_figures_and_the_shaded_region_say_that_they_leave_out_a_glide(session):
    assert (session.view("metrics").describe()["without"], session.pane("canvasbar")["reach"]) == ("", "reach")
    session.open(put(session.store.project, ("character", "glide"), Glide(fall_speed=100)))
    assert session.view("metrics").describe()["without"] == " without the glide"
    assert session.pane("canvasbar")["reach"] == "reach without the glide"
