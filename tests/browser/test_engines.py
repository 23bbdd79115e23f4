import pytest
from playwright.sync_api import expect

from tests.browser.driver import COMMON_TAB

pytestmark = COMMON_TAB


def test_a_profile_converts_units_and_the_feel_is_kept(tab):
    height = tab.metrics()["apex_height"] / 100
    tab.click("Exact · 60 Hz").click("Unity 2D", "menuitem")
    assert 0.9 * height < tab.metrics()["apex_height"] < 0.99 * height
    tab.page.wait_for_function("JSON.parse(sessionStorage['hangtime:tab']).before")
    assert tab.reload().click("Keep the feel").metrics()["apex_height"] == pytest.approx(height, rel=1e-4)
    tab.press("Shift+R")
    expect(tab.page.get_by_role("dialog")).to_contain_text("The height depends on the frame rate")
    expect(tab.page.get_by_role("img", name="The whole jump").locator("polyline")).to_have_count(7)
    tab.press("Escape")


def test_a_games_numbers_go_in_and_come_back(tab):
    tab.press("Shift+G").type("game.hz", "30").click("Start and pin")
    assert tab.metrics()["apex_height"] == pytest.approx(88.4, abs=0.05)
    assert "pinned" in tab.texts()
    tab.type("jumps.0.phases.0.launch_speed", "450").click("Godot character body 2D · 30 Hz")
    tab.click("My game’s numbers", "menuitem")
    expect(tab.page.get_by_role("row", name="JUMP_VELOCITY").get_by_role("cell")).to_have_text(["-400", "→ -450"])
    tab.press("Escape")
