"""From a game's folder to its retuned files, by each way in. One tab goes through them all."""

import shutil
import subprocess
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hangtime.game_server.game import ServedGame
from hangtime.game_server.handler import game_handler
from hangtime.site.serve import make_server
from jumpcore import read_project
from jumpcore.game.measuring import find_godot
from tests.browser.driver import WORK, Tab

PLAIN = Path(__file__).parents[1] / "data/games/plain"
SCRIPT, LEVEL = ((PLAIN / name).read_text() for name in ("player.gd", "level.tscn"))
FASTER = SCRIPT.replace("SPEED = 300.0", "SPEED = 310.0")
TOKEN = "the-token"

_READ = "async (name) => (await (await (await showDirectoryPicker()).getFileHandle(name)).getFile()).text()"


@pytest.fixture
def served(site, browser, tmp_path):
    root = shutil.copytree(PLAIN, tmp_path / "served")
    with make_server(site, 0, game_handler(ServedGame(root, find_godot()), TOKEN)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/"
        with browser.new_context(viewport={"width": 1440, "height": 900}, service_workers="block") as context:
            context.set_default_timeout(WORK)
            tab = Tab(context, [url]).open(f"{url}?game-token={TOKEN}")
            yield tab, root
        server.shutdown()
    assert tab.problems == []


def says(tab, text, where="dialog"):
    expect(tab.page.locator(where)).to_contain_text(text, timeout=WORK)


def run_faster(tab):
    tab.type("character.run_speed", "310").press("Control+Enter")
    says(tab, "+const SPEED = 310.0")


def test_the_round_trip(served, tmp_path):
    tab, root = served
    measure_drag_apply_and_watch(tab, root)
    pick_apply_and_watch(tab)
    choose_without_the_picker_and_patch(tab, shutil.copytree(PLAIN, tmp_path / "windows"))


def measure_drag_apply_and_watch(tab, root):
    says(tab, "peaks at 85.0 px")  # As Godot's template was recorded.
    assert TOKEN not in tab.page.url and not (root / "game.hangtime.json").exists()
    says(tab.click("Measure and open"), "The real game matches the fitted tuning")
    tab.click("Done")
    tab.drag(tab.pixel(225, -315), tab.pixel(225, -280)).press("Control+Enter")  # The floor is at -400.
    says(tab, "-const JUMP_VELOCITY = -400.0")
    assert (root / "player.gd").read_text() == SCRIPT
    says(tab.click("Write the changes"), "The real game matches the tuning")
    real_apex = tab.page.get_by_role("row", name="Apex").first.get_by_role("cell").first.inner_text()
    assert float(real_apex.removesuffix(" px")) == pytest.approx(120, rel=0.02)
    saved = read_project((root / "game.hangtime.json").read_bytes())
    assert f"JUMP_VELOCITY = -{saved.jumps[0].phases[0].launch_speed:g}" in (root / "player.gd").read_text()
    says(tab.click("Undo apply"), "Put back")
    assert all((root / it.name).read_bytes() == it.read_bytes() for it in PLAIN.iterdir())

    tab.click("Done")
    assert any(text.endswith("64.0 up") for text in tab.texts())
    (root / "level.tscn").write_text(LEVEL.replace("(300, 344)", "(300, 324)"))
    says(tab, "Imported “level” again", ".notice")
    assert any(text.endswith("84.0 up") for text in tab.texts())


def pick_apply_and_watch(tab):
    tab.offer_folder("picked", {it.name: it.read_text() for it in PLAIN.iterdir()})
    says(tab.press("Shift+O"), "peaks at 85.0 px")
    says(tab.click("Open"), "Saved game.hangtime.json", ".notice")
    run_faster(tab)
    says(tab.click("Write the changes"), "Changed 1 number in 1 file")
    assert tab.click("Done").page.evaluate(_READ, "player.gd") == FASTER
    tab.offer_folder("picked", {"player.gd": FASTER.replace("-400.0", "-420.0")})
    says(tab, "JUMP_VELOCITY changed on disk from -400 to -420", ".notice")


def choose_without_the_picker_and_patch(tab, root):
    (root / "player.gd").write_text(SCRIPT, newline="\r\n")
    tab.page.evaluate("window.showDirectoryPicker = undefined")
    with tab.page.expect_file_chooser() as chooser:
        tab.click("My game").click("Open another game", "menuitem")
    chooser.value.set_files(root)
    says(tab, "peaks at 85.0 px")
    assert read_project(tab.download("Open").read_bytes()).bindings.player == "player.tscn"
    run_faster(tab)
    subprocess.run(["git", "apply", tab.download("Download a patch")], cwd=root, check=True)
    assert (root / "player.gd").read_bytes() == FASTER.replace("\n", "\r\n").encode()
