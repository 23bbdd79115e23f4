import zipfile

import pytest
from playwright.sync_api import expect

from jumpcore.export import TARGETS, export
from tests.browser.driver import COMMON_TAB
from tests.logs import running_log
from tests.samples import FOUR_PHASE

pytestmark = COMMON_TAB


def choose(tab, button, name, data):
    with tab.page.expect_file_chooser() as chooser:
        tab.click(button)
    chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": data})


def test_every_target_downloads_whole_and_a_file_is_copied(tab):
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.press("Control+e")
    for key, target in TARGETS.items():
        archive = zipfile.ZipFile(tab.click(target.title).download("Download all as a zip"))
        data, *others = (files := export(FOUR_PHASE, key).files)
        assert archive.namelist() == [data, *others]
        assert [archive.read(name).decode() for name in others] == [files[name] for name in others]
        assert b"#ht1." in archive.read(data)
    tab.click(others[0]).click("Copy")
    expect(tab.page.get_by_text("Copied.")).to_be_visible()
    assert tab.page.evaluate("navigator.clipboard.readText()") == files[others[0]]
    tab.click("My own controller").page.get_by_role("combobox", name="Engine").select_option("Unreal")
    expect(tab.page.get_by_role("row", name="Default Gravity Z")).to_contain_text("-980")


def test_an_exported_tuning_opens_again(tab):
    before = tab.metrics()
    data = zipfile.ZipFile(tab.click("Export").click("JSON").download("Download all as a zip")).read("tuning.json")
    assert tab.press("Escape").type("jumps.0.phases.0.launch_speed", "700").metrics() != before
    with tab.page.expect_file_chooser() as chooser:
        tab.page.keyboard.press("Control+o")
    chooser.value.set_files({"name": "tuning.json", "mimeType": "application/json", "buffer": data})
    expect(tab.page.get_by_text("Opened tuning.json.")).to_be_visible()
    assert tab.metrics() == before


def test_the_library_goes_through_a_spreadsheet_and_back(tab):
    before = tab.metrics()
    text = tab.click("Export").click("Spreadsheet").download("Download CSV").read_bytes().decode("utf-8-sig")
    choose(tab, "Merge a CSV…", "Sauts été.CSV", text.replace(",1000,", ",1100,", 1).encode("utf-16"))
    expect(tab.page.get_by_text("“ground”, launch: LaunchSpeed 1000 → 1100.")).to_be_visible()
    assert tab.metrics()["apex_height"] - before["apex_height"] == pytest.approx((1100**2 - 1000**2) / (2 * 3.5 * 980))
    assert tab.click("Undo").metrics() == before


def test_the_spreadsheet_can_have_semicolons(tab):
    tab.click("Export").click("Spreadsheet")
    for start in ("Row;Jump;", "Row,Jump,"):
        tab.page.get_by_role("checkbox", name="Semicolons").click()
        assert tab.download("Download CSV").read_text(encoding="utf-8-sig").startswith(start)


def test_a_log_is_drawn_and_the_jump_is_fitted_to_it(tab):
    def squares():
        return sum(row["marker"] == "square" for row in tab.rows("canvas dots"))

    before = squares()
    choose(tab.click("Export").click("Check my game"), "Open a log…", "game.csv", running_log().encode())
    expect(tab.page.get_by_text("It peaks at 80.0 cm, the tuning at 152.8 cm.")).to_be_visible()
    assert squares() - before == 40  # In 0.683 s at 60 Hz.
    tab.click("Fit to log")
    expect(tab.page.get_by_text("Fitted “ground”")).to_be_visible()
    assert (tab.metrics()["apex_height"], tab.metrics()["air_time"]) == pytest.approx((80, 0.4 + 0.08**0.5), rel=1e-3)
    assert "log: the same heights" in tab.texts()
