"""A curve jump, worked with real mouse and key events."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import COMMON_TAB

pytestmark = COMMON_TAB


def keys(tab):
    return [
        tab.pixel(dot["x"], dot["y"], "timeline") for dot in tab.rows("timeline dots") if dot["marker"] == "diamond"
    ]


def test_phases_become_a_curve_that_is_edited_played_back_and_fitted(tab):
    before = tab.metrics()
    assert tab.click("To curve").metrics() == pytest.approx(before, rel=1e-4)

    count, (x, y) = len(keys(tab)), keys(tab)[3]  # The apex.
    raised = tab.drag((x, y), (x, y - 8)).metrics()["apex_height"]
    assert raised > before["apex_height"] + 5
    assert tab.press("Shift+ArrowUp").metrics()["apex_height"] == pytest.approx(raised + 1)
    tab.page.mouse.dblclick(keys(tab)[0][0] + 80, y + 70)
    assert len(keys(tab)) == count + 1
    assert len(keys(tab.press("Delete"))) == count

    rows = tab.click("Playback").page.get_by_role("region", name="Playback").get_by_role("row")
    expect(rows.filter(has_text=f"{raised + 1:.3f} cm")).to_have_count(5)
    tab.click("Fit phases").click("Up to 3 phases", "menuitem")
    assert any("error up to" in text for text in tab.texts("timeline"))
    assert tab.metrics()["apex_height"] == pytest.approx(raised + 1, rel=1e-3)
    assert len(keys(tab.press("Control+z"))) == count
