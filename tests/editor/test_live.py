"""The live link. The page's part is to carry messages, here to real Godot."""

import io
import json
import re
import shutil
import zipfile

import pytest
from attrs import evolve

from jumpcore import make_link
from jumpcore.game.folder import game_on_disk
from jumpcore.game.live.installing import LiveKey, installed_key
from jumpcore.game.measuring.copying import GameCopy
from jumpcore.game.reading import Choices, read_game
from tests.editor.session import Session
from tests.editor.test_open_game import PLAIN, SCRIPT, GameSession
from tests.game.live.running import post, running

JUMP = "player.gd: JUMP_VELOCITY"


class LiveSession(GameSession):
    def __init__(self, root, access="server"):
        self.sent = []
        super().__init__(shutil.copytree(PLAIN, root), access)
        handle = self.editor.handle

        def noting(batch):
            handle(batch)
            self.sent += [it for it in self.store.effects if it["effect"] == "live"]

        self.editor.handle = noting
        self.do("opening.finish").do("live.show")

    def carry(self):
        last = next(it for it in reversed(self.sent) if it["carrier"])
        return self.do("live.heard", answer=post(LiveKey(last["port"], last["token"]), **json.loads(last["text"])))

    @property
    def status(self):
        return self.pane("topbar")["live"]["label"]

    @property
    def drawn(self):
        """The height in each label of a jump, and the rest of it. Godot's safe margin adds up to 0.08 px."""
        found = (re.fullmatch(r"game: (.*) px, (.*)", text) for text in self.labels())
        return [(pytest.approx(float(it[1]), abs=0.15), it[2]) for it in found if it]


@pytest.fixture
def game(tmp_path):
    return LiveSession(tmp_path / "game")


def test_an_edit_reaches_the_running_game_and_its_jump_comes_back(game):
    assert game.dialog["confirm"] == "Install the add-on" and not game.sent
    assert game.do("live.start").status == "Waiting" and game.dialog["step"] is None
    with running(game.root) as godot:
        # By the sum of its ticks at 60 Hz, a speed of 400 rises 85.0 px under a gravity of 980, and 490 rises 126.6.
        assert godot.order("jump") == pytest.approx(85.0, abs=0.1)
        assert game.carry().retune(490).carry().status == "Live"
        assert game.drawn == [(85.0, "on the spot, before the last change")]
        assert godot.order("jump") == pytest.approx(126.6, abs=0.1)
        assert game.carry().drawn == [(126.6, "on the spot")]
        assert game.do("live.stop").carry().drawn == [] and game.sent[-1]["carrier"] is None
        assert godot.order("jump") == pytest.approx(85.0, abs=0.1)
    assert (game.root / "player.gd").read_text() == SCRIPT


def test_a_number_that_the_game_has_not_taken_is_named_once_it_is_turned(game):
    game.do("live.start").do("live.heard", answer={"knows": [JUMP], "troubles": {JUMP: "it is used once."}})
    assert game.status == "Live"
    assert game.retune(450).pane("topbar")["live"]["text"] == "The game has not taken JUMP_VELOCITY."
    troubles = {it["name"]: it["trouble"] for it in game.do("live.show").dialog["numbers"]}
    assert troubles["JUMP_VELOCITY"] == "it is used once." and "Update the add-on" in troubles["SPEED"]
    assert game.do("live.heard").status == "Waiting"
    jump = {"number": 1, "hz": 60, "landed": True, "path": [[0, 0]]}
    wrong = [{"run": 1, "jump": jump | it} for it in ({"hz": 0}, {"path": []}, {"path": [[0]]}, {"path": [[0, "inf"]]})]
    for answer in ({"refused": "token"}, {"refused": []}, {"knows": 1}, {"troubles": []}, {"jump": 1}, *wrong):
        assert game.do("live.heard", answer=answer).status == "Not live"


def test_another_project_ends_the_link_and_cannot_start_one(game):
    game.do("live.start").retune(450).do("link.open", link=make_link(evolve(game.store.project, name="theirs"), ""))
    assert json.loads(game.sent[-2]["text"])["numbers"][JUMP] == -400 and game.sent[-1]["carrier"] is None
    game.sent.clear()
    assert "needs the game’s folder" in game.do("live.start").notice
    assert not game.retune(500).sent


def test_the_add_on_is_not_read_as_part_of_the_game_and_a_copy_for_measuring_has_no_key(game, tmp_path):
    GameCopy(game.do("live.start").root, tmp_path / "copy")
    keys = [installed_key(game_on_disk(it), game.store.project) for it in (game.root, tmp_path / "copy")]
    assert keys[0] and keys[1] is None
    assert len({read_game(game_on_disk(it), Choices()).project for it in (PLAIN, game.root)}) == 1


def test_a_browser_that_cannot_write_gives_a_download_with_the_key_that_it_uses(tmp_path):
    game = LiveSession(tmp_path / "game", "read")
    assert game.dialog["step"] == "download"
    zipfile.ZipFile(io.BytesIO(game.do("live.start", download=True).downloads["hangtime-live.zip"])).extractall(
        game.root
    )
    key = installed_key(game_on_disk(game.root), game.store.project)
    assert key == LiveKey(game.sent[-1]["port"], game.sent[-1]["token"], "http://localhost")


def test_the_local_server_writes_the_watched_file_for_each_edit(game):
    game.do("file.new", index=0).do("live.show", way="json").do("live.start").set("character.gravity", "1234")
    assert json.loads((game.root / "hangtime_live.json").read_text())["character"]["gravity"] == 1234
    assert game.status == "Live" and not game.sent


def test_it_takes_no_room_and_sends_nothing_until_it_is_started():
    session = Session().do("live.show").set("character.gravity", "1234")
    assert session.pane("topbar")["live"] is None and session.effects("live") == []
