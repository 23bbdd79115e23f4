"""Keys are set while play is paused wherever their timing matters, so a slow machine changes no outcome."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import COMMON_TAB

pytestmark = COMMON_TAB

SPEED = "jumps.0.phases.0.launch_speed"
NAME = "jumps.0.phases.0.name"
GAMEPAD = """() => {
  globalThis.pad = { connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons: [{ pressed: false }] };
  navigator.getGamepads = () => [null, pad];
}"""


def drawn(tab, condition="true"):
    """What the canvas shows, once the condition holds of it."""
    found = f"(d => d && ({condition}) && d)(hangtime.drawn)"
    return tab.settle().page.wait_for_function(found).json_value()


def paused(tab):
    tab.click("Play").click("Pause")
    return tab.page.keyboard


def test_real_keys_cross_the_gap_and_a_slider_replays_them(tab):
    keys, apex = paused(tab), tab.metrics()["apex_height"]
    keys.down("ArrowRight")
    keys.down("Space")
    tab.press("Enter")
    drawn(tab, "d.at[0] > 740 && d.at[1] === 0")  # The far side starts at 460, and has a wall at 780.
    keys.up("ArrowRight")
    keys.up("Space")
    assert {"apex 152.8 cm", "540.9 cm"} <= set(drawn(tab.press("Enter"))["labels"])

    box = tab.field(SPEED).bounding_box()
    tab.drag((box["x"] + 20, box["y"] + 9), (box["x"] + 30, box["y"] + 9))
    higher = tab.metrics()["apex_height"]
    assert higher > apex
    assert "was 152.8 cm" in drawn(tab, f"d.labels.includes('apex {higher:.1f} cm')")["labels"]

    # The game has its keys after a drag, and a press that is over before the tick still jumps.
    assert drawn(tab.press("r", "Space", "n"), "d.tick === 1")["doing"] == "ground · launch"
    tab.press("Escape")
    expect(tab.page.locator("#canvas")).to_be_visible()
    assert any(f"{higher:.1f}" in text for text in tab.texts())


def test_typing_is_not_playing_and_leaving_lets_go(tab):
    keys = paused(tab)
    tab.type(NAME, "a d").press("n")
    expect(tab.field(NAME)).to_have_value("launcha d")
    assert drawn(tab, "d.tick === 1")["at"] == [0, 0, 0]

    keys.down("a")
    drawn(tab.press("n"), "d.at[0] === -10")
    tab.page.evaluate("dispatchEvent(new Event('blur'))")  # A headless page never loses the focus by itself.
    expect(tab.page.get_by_text("Paused. Any game key goes on.")).to_be_visible()
    tab.page.evaluate("dispatchEvent(new Event('focus'))")
    assert drawn(tab.press("n"), "d.tick === 3")["at"] == [-10, 0, 0]
    keys.up("a")


def test_a_gamepad_and_two_fingers(tab):
    paused(tab)
    page, held = tab.page, tab.page.locator(".controls .held")
    page.evaluate(GAMEPAD)
    page.evaluate("pad.axes = [-0.57, 0.1]; pad.buttons[0].pressed = true")
    expect(held).to_have_text("A", use_inner_text=True)
    status = drawn(tab.press("n"), "d.tick === 1")
    assert (status["at"][0], status["mode"]) == (pytest.approx(-0.5 * 600 / 60), "air")
    page.evaluate("pad.connected = false")
    expect(held).to_have_count(0)

    screen = page.context.new_cdp_session(page)

    def touch(kind, *locators):
        boxes = [locator.bounding_box() for locator in locators]
        points = [{"id": n, "x": b["x"] + b["width"] / 2, "y": b["y"] + b["height"] / 2} for n, b in enumerate(boxes)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", page.locator("#play"))
    touch("touchEnd")
    tab.click("Restart")
    touch("touchStart", *(page.get_by_role("button", name=name, exact=True) for name in ("right", "jump")))
    expect(page.locator(".touch .held")).to_have_count(2)
    status = drawn(tab.press("n"), "d.tick === 1")
    assert (status["at"][0], status["mode"]) == (pytest.approx(600 / 60), "air")
    touch("touchEnd")
    expect(page.locator(".touch .held")).to_have_count(0)
