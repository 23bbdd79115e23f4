"""Fixtures, a detector, the Top view and events, worked with real mouse and key events."""

from playwright.sync_api import expect

from tests.browser.driver import COMMON_TAB

pytestmark = COMMON_TAB


def chosen(tab):
    return [text.partition(" ·")[0] for text in tab.texts() if text.startswith("chosen")]


def test_a_detector_finds_a_new_pole_until_it_is_dragged_away_in_depth(tab):
    tab.click("Add to Jump: ground").click("Detector", "menuitem").click("More").click("Pole", "menuitem")
    tab.page.mouse.click(*tab.pixel(400, 100))
    assert chosen(tab) == ["chosen: pole"]
    tab.press("Shift+T").drag(tab.pixel(400, 0), tab.pixel(400, 200), release=False)
    assert chosen(tab) == []
    tab.page.mouse.up()
    expect(tab.field("levels.0.fixtures.0.points.0.z")).to_have_value("200")
    assert chosen(tab.press("Control+z", "Shift+T")) == ["chosen: pole"]


def test_an_event_is_added_named_dragged_and_deleted(tab):
    tab.click("Add to Jump: ground").click("Event", "menuitem").page.keyboard.type("<i>hup</i>")
    assert "<i>hup</i>" in tab.press("Enter").texts("timeline")
    (marker,) = (dot for dot in tab.rows("timeline dots") if dot["marker"] == "triangle")
    x, y = tab.pixel(marker["x"], marker["y"], "timeline")
    expect(tab.drag((x, y), (x + 150, y)).field("jumps.0.events.0.on")).to_have_value("time")
    assert "Events" not in tab.press("Delete").texts("timeline still")
