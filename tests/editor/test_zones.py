"""Zones on the canvas, in the inspector and in play."""

import pytest

from hangtime.editor import preview
from hangtime.editor.features.play.scene import describe_drawing
from tests.play.stage import FLOOR, stage


def draw(session, tool):
    session.open(stage(FLOOR, level={})).do("canvas.fit", what="jump")
    return session.do("tool", name=tool).drag_in_level((-100, 0), (600, 200))


def test_water_is_drawn_with_its_stroke_in_one_undo_step(session):
    store = draw(session, "water").store
    (zone,) = store.level.zones
    assert (zone.bounds, zone.jump, store.project.jumps[-1].name) == ((-100, 0, 600, 200), "stroke", "stroke")
    drawing = describe_drawing(store)
    assert drawing["rows"]["boxes"][0][:5] == (*zone.bounds, "zone")
    assert drawing["captions"] == [("water", zone.bounds, "zone")]
    assert session.do("undo").store.project == stage(FLOOR)


def test_a_zone_s_numbers_are_copied_to_the_others_of_its_name(session):
    draw(session, "water").do("item.duplicate").set("levels.0.zones.1.gravity_scale", "0.5")
    label, name, arguments = session.view("inspector").describe()[0]["actions"][0]
    assert label == "Copy to 1 more"
    assert [zone.gravity_scale for zone in session.do(name, **arguments).store.level.zones] == [0.5, 0.5]


def test_the_arc_follows_a_zone_s_numbers(session):
    draw(session, "low_gravity").set("levels.0.zones.0.height", "900").set("levels.0.zones.0.width", "5000")
    assert preview.arc(session.store).apex.position[1] == pytest.approx(122.5 / 0.4)
    session.do("field.add", path=["levels", 0, "zones", 0, "wind", "y"]).set("levels.0.zones.0.wind.y", "-98")
    assert preview.arc(session.store).apex.position[1] == pytest.approx(122.5 / 0.5)
    labels = [row["label"] for row in session.view("inspector").describe()[0]["fields"]]
    assert labels == ["Name", "X", "Y", "Width", "Height", "Gravity scale", "Wind up"]


@pytest.mark.parametrize(("tool", "thing"), [("water", "zone"), ("pickup", "pickup")])
def test_a_box_is_not_placed_where_it_could_not_be_seen(session, tool, thing):
    before = session.do("canvas.view", top=True).store.project
    assert session.do("tool", name=tool).drag_in_level((0, 0), (200, 200)).store.project is before
    assert session.notice == f"A {thing} has no depth, so it is placed in the Side view."
