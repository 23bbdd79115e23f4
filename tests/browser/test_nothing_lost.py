"""Clicks after typing, things under a held pointer, the library's order, and embeds of what has gone."""

import pytest
from playwright.sync_api import expect

from jumpcore import make_link, metrics_sheet, write_project
from jumpcore.formats.sharing.urls import embed_url
from jumpcore.formats.sheet import sheet_svg
from jumpcore.model.abilities import Running
from jumpcore.model.paths import put
from tests.browser.driver import BOOT, COMMON_TAB
from tests.samples import FOUR_PHASE

pytestmark = COMMON_TAB


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def type_then_click(tab, box, text, button, slowly):
    """A slow click is still down when Python answers what was typed."""
    page = tab.page
    page.get_by_role("textbox", name=box).click(click_count=3)
    page.keyboard.type(text)
    page.get_by_role("button", name=button, exact=True).scroll_into_view_if_needed()
    page.mouse.move(*middle(page.get_by_role("button", name=button, exact=True)))
    page.mouse.down()
    if slowly:
        tab.settle()
    page.mouse.up()


def copied(tab):
    expect(tab.page.get_by_text("Copied.")).to_be_visible()
    return tab.page.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize("slowly", [False, True])
def test_a_click_after_typing_acts_on_what_was_typed(tab, slowly):
    page = tab.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    expect(tab.click("Share").click("Metrics sheet").page.get_by_alt_text("The metrics sheet")).to_be_visible()
    with page.expect_download() as coming:
        type_then_click(tab, "Rises", "37", "Save Markdown", slowly)
    assert "+37 cm" in coming.value.path().read_text(encoding="utf-8")
    type_then_click(tab, "Rises", "41", "Copy Markdown table", slowly)
    assert "+41 cm" in copied(tab)
    tab.click("Link").click("A hosted file", "radio")
    type_then_click(tab, "Path of the hosted file", "jumps/hero.svg", "Copy link", slowly)
    assert "#file=jumps/hero.svg&" in copied(tab)


def test_a_dialog_is_not_finished_with_a_number_that_was_refused(tab):
    tab.page.locator("#canvas").focus()
    type_then_click(tab.press("Shift+G"), "gravity", "lots", "Start and pin", slowly=False)
    expect(tab.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("was not changed")
    type_then_click(tab, "gravity", "1234", "Start and pin", slowly=False)
    expect(tab.field("character.gravity")).to_have_value("1234")


def test_a_fader_stays_under_the_pointer_when_it_is_learned(tab):
    page = tab.page
    page.locator("#canvas").focus()
    tab.press("m").click("Learn a knob for Gravity")
    fader = page.get_by_role("slider", name="On-screen CC 16")
    x, y = middle(fader)
    page.mouse.move(x, y)
    page.mouse.down()
    for step in (4, 6, 8):
        page.mouse.move(x, y - step)
        assert middle(tab.settle() and fader) == (x, y)
    page.mouse.up()
    assert middle(tab.settle() and fader) == (x, y)
    assert 64 < int(fader.input_value()) < 90
    tab.click("Hide the MIDI panel")


def test_a_number_stays_under_the_pointer_when_a_note_above_it_goes(tab, url):
    running = Running(acceleration=4000, air_acceleration=2000, air_control=0)
    tab.page.goto(make_link(put(FOUR_PHASE, ("character", "running"), running), url))
    note, number = tab.page.get_by_text("air control is 0"), tab.field("character.running.air_control")
    expect(note).to_be_visible()
    number.scroll_into_view_if_needed()
    x, y = middle(number)
    tab.drag((x, y), (x + 20, y), release=False)
    expect(note).to_have_count(0)
    assert middle(number) == pytest.approx((x, y), abs=1)
    tab.page.mouse.up()


def test_jumps_show_their_roles_and_are_reordered_by_mouse_and_keys(tab):
    rows = tab.page.get_by_role("list", name="jumps").get_by_role("button")
    expect(rows).to_contain_text(["ground jump", "target"])
    tab.drag(middle(rows.nth(1)), middle(rows.nth(0)))
    expect(rows.locator("span")).to_have_text(["off pole", "ground"])
    expect(tab.page.locator(".notice")).to_contain_text("“off pole” is now the ground jump")
    tab.press("Alt+ArrowDown")
    expect(rows.locator("span")).to_have_text(["ground", "off pole"])
    expect(rows.nth(1)).to_be_focused()
    tab.press("Control+z")
    expect(rows.locator("span")).to_have_text(["off pole", "ground"])


@pytest.mark.parametrize("name", ["renamed.svg", "renamed.json"])
def test_an_embed_of_a_jump_that_has_gone_shows_the_first(new_tab, url, host, name):
    text = sheet_svg(metrics_sheet(FOUR_PHASE)) if name.endswith("svg") else write_project(FOUR_PHASE)
    (host.root / "team" / "jumps" / name).write_text(text, encoding="utf-8")
    page = new_tab().page
    page.goto(embed_url(url, f"file={name}&jump=old%20name&v=1"))
    expect(page.get_by_role("note")).to_contain_text("no jump named “old name”", timeout=BOOT)
    expect(page.locator("[data-metric=apex_height]")).to_have_text("152.8")
