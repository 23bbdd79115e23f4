"""Fingers on the level and the timeline, as the browser's own touch events."""

import time

import pytest

from tests.browser.driver import COMMON_TAB

pytestmark = COMMON_TAB


class Fingers:
    def __init__(self, tab):
        self.tab, self._screen = tab, tab.page.context.new_cdp_session(tab.page)

    def _send(self, kind, points, **more):
        points = [{"id": n, "x": x, "y": y} for n, (x, y) in enumerate(points)]
        self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **more})
        return self

    def down(self, *points):
        return self._send("touchStart", points)

    def move(self, *points):
        self._send("touchMove", points).tab.settle()
        return self

    def tap_twice(self, point):
        """The events say when they happened, so a busy machine cannot part them."""
        start = time.time()
        for step, points in enumerate([[point], [], [point], []]):
            self._send("touchStart" if points else "touchEnd", points, timestamp=start + 0.05 * step)

    def up(self, how="touchEnd"):
        return self._send(how, ()).tab.settle()


@pytest.fixture
def fingers(tab):
    return Fingers(tab)


def test_a_finger_near_the_apex_drags_it_in_one_undo_step(tab, fingers):
    before, (x, y) = tab.metrics(), tab.pixel(259, 152.8)
    lift = tab.pixel(0, 0)[1] - tab.pixel(0, 50)[1]
    fingers.down((x, y - 20)).move((x, y - 20 - lift))
    assert tab.metrics()["apex_height"] == pytest.approx(202.8, abs=6)
    assert fingers.up().press("Control+z").metrics() == before
    assert fingers.down((x, y)).move((x, y - lift)).up("touchCancel").metrics() == before


def test_one_finger_pans_the_level_and_two_pinch_it(tab, fingers):
    x, y = tab.pixel(800, 350)
    fingers.down((x, y)).move((x - 100, y + 30)).up()
    assert tab.pixel(800, 350) == pytest.approx([x - 100, y + 30], abs=1)
    one, other, before = tab.pixel(259, 152.8), tab.pixel(700, 300), tab.metrics()
    # The first finger is on the apex, and has moved it, by the time that the second comes down.
    fingers.down((one[0], one[1] + 15)).move(one).down(one, other)
    fingers.move((one[0] + 50, one[1]), (one[0] + 50 + (other[0] - one[0]) / 2, (one[1] + other[1]) / 2)).up()
    assert tab.pixel(259, 152.8) == pytest.approx([one[0] + 50, one[1]], abs=1.5)
    assert tab.pixel(700, 300)[0] - tab.pixel(259, 152.8)[0] == pytest.approx((other[0] - one[0]) / 2, abs=1.5)
    assert (tab.metrics(), tab.page.evaluate("visualViewport.scale")) == (before, 1)


def test_a_pinch_widens_the_timeline_and_an_edge_still_follows_the_finger(tab, fingers):
    left, right, y = tab.clip(2)
    middle, half, above = (left + right) / 2, (right - left) / 2, y - 60
    fingers.down((left, above), (right, above)).move(
        (middle - 2 * half - 40, above), (middle + 2 * half - 40, above)
    ).up()
    assert tab.clip(2)[:2] == pytest.approx((middle - 2 * half - 40, middle + 2 * half - 40), abs=1.5)
    left, right, y = tab.clip(2)
    fingers.down((right - 11, y)).move((right - 11 + (right - left) / 3, y)).up()
    assert float(tab.field("jumps.0.phases.2.duration").input_value()) == pytest.approx(0.2, abs=0.003)


def test_a_double_tap_on_a_clip_names_it(tab, fingers):
    left, right, y = tab.clip(1)
    fingers.tap_twice(((left + right) / 2, y))
    assert tab.settle().page.evaluate("document.activeElement.id") == "jumps.0.phases.1.name"
