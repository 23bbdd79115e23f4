"""From a game's folder to its retuned files. The page's part is to pass messages, here to the server's own routes."""

import base64
import json
import shutil
import subprocess
from pathlib import Path

import pytest

from hangtime.cli import main
from hangtime.editor import preview
from hangtime.editor.features.open_game.takeoff import with_clear_takeoff
from hangtime.editor.shell.projects import tuning_before
from hangtime.game_server.game import ServedGame
from jumpcore import Check, InputError, Solid, make_link, read_project
from jumpcore.game.turning import with_numbers
from jumpcore.model.bindings import Remark
from jumpcore.model.paths import put
from tests.editor.session import Session

PLAIN = Path(__file__).parents[1] / "data/games/plain"
SCRIPT, LEVEL = ((PLAIN / name).read_text() for name in ("player.gd", "level.tscn"))


class GameSession(Session):
    def __init__(self, root, access="server", can_measure=False):
        super().__init__()
        self.root, self.routes, self.downloads = root, ServedGame(root, None).routes, {}
        self.do("folder.open", name="game", access=access, can_measure=can_measure, slot=None, **self.contents())

    def contents(self):
        names = list(self.routes["list"]({}))
        return {"names": names, "files": {it: base64.b64encode((self.root / it).read_bytes()).decode() for it in names}}

    def do(self, command, /, **arguments):
        super().do(command, **arguments)
        effects, self.store.effects = self.store.effects, []
        for effect in effects:
            if effect["effect"] == "download":
                self.downloads[effect["name"]] = effect.get("text") or base64.b64decode(effect["base64"])
            elif effect.get("action") == "remember":
                self.kept = {name: effect[name] for name in ("slot", "checksums")}
            elif effect.get("action") == "ask":
                try:
                    outcome = {"answer": self.routes[effect["route"]](json.loads(json.dumps(effect["body"])))}
                except InputError as error:
                    outcome = {"error": str(error)}
                self.do("folder.done", ticket=effect["ticket"], **outcome).do("folder.change", **self.contents())
        return self

    def save(self, name, text):
        (self.root / name).write_text(text)
        return self.do("folder.change", **self.contents())

    @property
    def dialog(self):
        return self.pane("dialogs")["content"]

    @property
    def launch(self):
        return self.store.project.jumps[0].phases[0].launch_speed

    def top_of(self, name):
        return next(solid.bounds[3] for solid in self.store.level.solids if solid.id == name)

    def retune(self, speed):
        self.store.edit(with_numbers(self.store.project, {"JUMP_VELOCITY": -speed}))
        return self.do("dialog")


@pytest.fixture
def root(tmp_path):
    return shutil.copytree(PLAIN, tmp_path / "game")


@pytest.fixture
def game(root):
    return GameSession(root).do("opening.finish")


def test_the_dialog_shows_what_was_read_and_keeps_corrections(root):
    game = GameSession(root)
    # Godot's template, with a speed of 400 and a gravity of 980, was recorded at 85.0 px at 60 Hz and 88.4 at 30.
    assert "peaks at 85.0 px" in game.dialog["result"] and game.dialog["status"].startswith("Unmeasured")
    assert not (root / "game.hangtime.json").exists()
    assert "peaks at 88.4 px" in game.do("opening.choose", name="hz", value="30").dialog["result"]
    assert "tick rate was not changed" in game.do("opening.choose", name="hz", value="-1").notice
    game.do("opening.choose", name="roles.jump_speed", value="SPEED").do("opening.finish")
    again = GameSession(root)
    assert (again.store.dialog, again.launch, again.store.project.engine.hz) == (None, 300, 30)
    assert again.store.focus.pinned.jumps[0] == again.store.jump and again.top_of("Low") == -336
    assert again.do("opening.show").dialog["found"]["numbers"][0]["value"] == "SPEED"


def test_the_commands_work_on_the_saved_file_from_anywhere(game, root, tmp_path):
    game.retune(450).do("opening.save")
    moved = root.rename(tmp_path / "moved")
    assert [main([name, str(moved / "game.hangtime.json")]) for name in ("check", "apply")] == [0, 0]
    assert (moved / "player.gd").read_text() == SCRIPT.replace("-400.0", "-450.0")


def test_apply_shows_the_diff_then_writes_and_can_be_undone(game, root):
    assert game.retune(450).pane("topbar")["toApply"] == 1
    assert (root / "player.gd").read_text() == SCRIPT == game.do("apply.write").root.joinpath("player.gd").read_text()
    assert "+const JUMP_VELOCITY = -450.0" in game.do("apply.show").dialog["diff"]
    game.do("apply.write")
    assert (root / "player.gd").read_text() == SCRIPT.replace("-400.0", "-450.0")
    assert game.pane("topbar")["toApply"] == 0 and "conflict" not in game.notice
    assert read_project((root / "game.hangtime.json").read_bytes()) == game.store.project
    game.do("apply.undo")
    assert ((root / "player.gd").read_text(), game.launch, game.pane("topbar")["toApply"]) == (SCRIPT, 450, 1)


def test_undo_past_an_apply_leaves_the_old_number_to_be_applied(game, root):
    game.retune(450).do("apply.show").do("apply.write").do("dialog").do("undo")
    assert game.do("apply.show").dialog["numbers"] == [("JUMP_VELOCITY", "player.gd", "-450", "-400")]


def test_a_number_that_changes_on_disk_is_taken_in_or_named_as_a_conflict(game, root):
    assert game.save("player.gd", SCRIPT.replace("-400.0", "-410.0")).launch == 410
    game.retune(450).save("player.gd", SCRIPT.replace("-400.0", "-420.0"))
    assert game.launch == 420 and "from -410 to -420, in conflict with your -450" in game.notice
    assert game.do("undo").do("apply.show").dialog["numbers"] == [("JUMP_VELOCITY", "player.gd", "-420", "-450")]
    (root / "player.gd").write_text(unseen := SCRIPT.replace("-400.0", "-430.0"))
    assert "Nothing was written" in game.do("apply.write").dialog["problem"]
    assert (root / "player.gd").read_text() == unseen


def test_a_saved_level_comes_in_and_a_half_written_one_loses_nothing(game):
    store = game.store
    checks = (Check(start="Low", end="High", expect="reachable"),)
    store.edit(put(store.project, ("levels", 0, "checks"), checks))
    store.set_focus(item=("solid", [solid.id for solid in store.level.solids].index("High")))
    camera = game.retune(450).store.camera
    game.save("level.tscn", raised := LEVEL.replace("(500, 280)", "(500, 200)"))
    assert (game.top_of("High"), store.level.solids[store.focus.item[1]].id, store.camera) == (-192, "High", camera)
    for end in (0, raised.index("(500, 2") + 3, raised.index('[node name="High"')):
        game.save("level.tscn", raised[:end])
    game.save("level.tscn", raised)
    assert (store.level.checks, game.top_of("High"), store.notice.error) == (checks, -192, False)
    assert (game.do("undo").launch, game.top_of("High")) == (400, -192)


def test_a_project_file_takes_in_what_changed_since_and_a_broken_one_is_left_alone(game, root):
    (root / "player.gd").write_text(SCRIPT.replace("-400.0", "-410.0"))
    (root / "level.tscn").write_text(LEVEL.replace("(500, 280)", "(500, 200)"))
    again = GameSession(root)
    assert (again.launch, again.top_of("High"), again.store.focus.pinned.jumps[0]) == (410, -192, again.store.jump)
    (root / "game.hangtime.json").write_text("<<<<<<< HEAD")
    broken = GameSession(root)
    assert "could not be read" in broken.dialog["problem"]
    assert "left alone" in broken.do("opening.finish").notice
    assert (root / "game.hangtime.json").read_text() == "<<<<<<< HEAD"


def test_a_link_is_neither_watched_nor_measured_nor_written_unseen(game, root):
    link = make_link(game.retune(450).store.project, "")
    saved = (root / "game.hangtime.json").read_bytes()
    game.do("link.open", link=link).save("level.tscn", LEVEL.replace("(500, 280)", "(500, 200)"))
    for command in ("apply.write", "apply.undo", "opening.save", "measure.start"):
        game.do(command)
    assert (game.top_of("High"), (root / "player.gd").read_text()) == (-272, SCRIPT)
    assert "was not opened from game" in game.do("apply.show").dialog["warnings"][-1]
    assert game.do("apply.write").root.joinpath("game.hangtime.json").read_bytes() == saved


def test_a_browser_that_cannot_write_gives_the_project_file_and_a_patch(root):
    game = GameSession(root, "read").do("opening.finish").retune(450).do("apply.show")
    assert game.dialog["step"] == "patch" and read_project(game.downloads["game.hangtime.json"]).bindings
    *_, patch = game.do("apply.patch").downloads.values()
    subprocess.run(["git", "apply"], input=patch, cwd=root, check=True)
    assert (root / "player.gd").read_text() == SCRIPT.replace("-400.0", "-450.0")


def test_a_folder_that_is_no_game_says_so_and_the_open_game_comes_back(game):
    slot = game.store.now.origin.slot
    game.do("folder.open", name="notes", access="write", can_measure=False, slot=None, names=["a.txt"], files={})
    assert game.dialog["problem"].startswith("No game was found in notes") and "found" not in game.dialog
    assert Session.do(game, "dialog").store.effects[0] == {"effect": "folder", "action": "recall", "slot": slot}


def test_the_first_arc_starts_clear_of_a_ceiling_and_play_starts_at_the_spawn(root):
    (root / "level.tscn").write_text(LEVEL.replace("(300, 344)", "(190, 310)"))
    store = GameSession(root).do("opening.finish").store
    arc = preview.arc(store)
    assert store.level.spawn.x == 100 != store.takeoff.x and store.focus.from_spawn
    assert arc.apex.position[1] - store.takeoff.y == pytest.approx(85)


def test_the_first_arc_starts_on_another_floor_if_a_ceiling_covers_all_of_the_spawns(game):
    store = game.store
    roof = Solid(x=-1000, y=-340, width=3000, height=10)
    store.edit(put(store.project, ("levels", 0, "solids"), (*store.level.solids, roof)))
    assert with_clear_takeoff(store).takeoff.y == pytest.approx(-330)


def test_a_change_to_the_code_is_named_until_the_game_is_read_again(game, root):
    same = "\ufeff# A comment\n\n" + SCRIPT.replace("-400.0", "-410").replace("\n", "\r\n")
    assert game.save("player.gd", same).pane("topbar")["measureState"] == "Unmeasured"
    game.save("player.gd", SCRIPT.replace("= JUMP_VELOCITY", "= JUMP_VELOCITY * 1.5"))
    assert game.view("inspector").describe()[0]["note"] == "Read before the code in player.gd changed."
    game = GameSession(root)  # The project file knows, too.
    assert game.pane("topbar")["measureState"] == "Code changed"
    assert "The code in player.gd has changed" in game.retune(450).do("apply.show").dialog["warnings"][0]
    assert game.do("measure.show").dialog["readAgain"]
    game.do("opening.show", again=True).do("opening.finish")
    assert (game.launch, game.pane("topbar")["measureState"]) == (600, "Unmeasured")


def test_fitting_the_level_leaves_out_a_kill_plane(game):
    store, plane = game.store, Solid(kind="hazard", x=-9000, y=-5000, width=20000, height=4000)
    before = game.do("canvas.fit", what="level").store.camera.bounds
    store.edit(put(store.project, ("levels", 0, "solids"), (*store.level.solids, plane)))
    assert game.do("canvas.fit", what="level").store.camera.bounds == pytest.approx(before)


def test_only_the_open_levels_remarks_are_shown(root):
    (root / "other.tscn").write_text(LEVEL)
    game = GameSession(root).do("opening.finish")
    texts = "Guessed.", "Level level.tscn: one", "Level other.tscn: two", "Level gone.tscn: it could not be imported"
    game.store.edit(put(game.store.project, ("bindings", "remarks"), tuple(Remark(text=it) for it in texts)))
    assert game.do("measure.show").dialog["remarks"] == [texts[0], texts[1], texts[3]]


@pytest.mark.parametrize(("added", "said"), [("", "Saved game.hangtime.json"), ("\n", "was left alone")])
def test_after_a_reload_the_project_file_is_saved_unless_someone_else_has_changed_it(game, root, added, said):
    file = root / "game.hangtime.json"
    file.write_text(file.read_text() + added)
    game.do("folder.open", name="game", access="server", can_measure=False, **game.kept, **game.contents())
    assert said in game.retune(450).do("apply.show").do("apply.write").dialog["note"]


def test_a_file_that_the_page_left_out_is_named(game):
    contents = game.contents()
    del contents["files"]["level.tscn"], contents["files"]["game.hangtime.json"]
    game.do("folder.open", name="game", access="write", can_measure=False, slot=None, **contents)
    assert "level.tscn" in game.dialog["remarks"][0]


def test_buttons_that_the_game_lacks_are_folded_away(root):
    found = GameSession(root).dialog["found"]
    assert [row["label"] for row in found["moreButtons"]] == ["Sprint button", "Dash button"]
    assert all(row["value"] for row in found["game"] if row["name"].startswith("actions."))


def test_measuring_is_not_offered_for_godot_3(root):
    settings = root / "project.godot"
    settings.write_text(settings.read_text().replace("config_version=5", "config_version=4"))
    game = GameSession(root, can_measure=True).do("opening.finish").do("measure.show")
    assert not game.pane("topbar")["game"]["runnable"]
    assert game.dialog["start"] is None and game.dialog["how"].startswith("Only a GDScript player in Godot 4")


def test_the_baseline_and_the_pinned_arc_follow_what_is_applied(root):
    game = GameSession(root).do("opening.finish").retune(500).do("apply.show").do("apply.write")
    assert tuning_before(game.store) is None and game.store.focus.pinned.jumps == game.store.project.jumps
    assert tuning_before(game.do("apply.undo").do("pin").store).jumps[0].phases[0].launch_speed == 400
