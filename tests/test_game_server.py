"""The routes that `hangtime open` adds, through real HTTP on a server of the test's own."""

import json
import shutil
import threading
from http.client import HTTPConnection
from pathlib import Path

import pytest

from hangtime.game_server.game import ServedGame
from hangtime.game_server.handler import game_handler
from hangtime.site.serve import make_server
from jumpcore import read_project
from jumpcore.formats.project_file import project_to_plain
from jumpcore.game.folder import game_on_disk
from jumpcore.game.reading import read_game
from jumpcore.game.turning import with_numbers

PLAIN = Path(__file__).parent / "data/games/plain"
TOKEN = "the-token"
SCRIPT = (PLAIN / "player.gd").read_bytes()


@pytest.fixture
def game(tmp_path):
    (tmp_path / "outside.gd").write_text("private")
    return shutil.copytree(PLAIN, tmp_path / "game")


@pytest.fixture
def post(game, tmp_path):
    (site := tmp_path / "site").mkdir()
    with make_server(site, 0, game_handler(ServedGame(game, None), TOKEN)) as server:
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        host = "{}:{}".format(*server.server_address)

        def post(route, body=None, method="POST", **headers):
            given = {"Host": host, "Origin": f"http://{host}", "X-Hangtime-Token": TOKEN}
            given |= {name.replace("_", "-"): value for name, value in headers.items()}
            connection = HTTPConnection(host)
            data = body if isinstance(body, bytes) else json.dumps(body or {}).encode()
            connection.request(method, f"/game/{route}", data, {k: v for k, v in given.items() if v is not None})
            with connection.getresponse() as response:
                data = response.read()
            connection.close()
            return response.status, json.loads(data) if response.headers["Content-Type"] == "application/json" else data

        assert host.startswith("127.0.0.1:")
        yield post
        server.shutdown()


def tuned(**changes):
    """The plain game's project with a faster jump, and with these fields of that number as a file might have them."""
    plain = project_to_plain(with_numbers(read_game(game_on_disk(PLAIN)).project, {"JUMP_VELOCITY": -450}))
    next(it for it in plain["bindings"]["numbers"] if it["name"] == "JUMP_VELOCITY").update(changes)
    return {"project": plain}


@pytest.mark.parametrize(
    "headers",
    [
        {"X_Hangtime_Token": None},
        {"X_Hangtime_Token": "the-tokeñ"},
        {"Origin": None},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1"},
        {"Host": "example.test", "Origin": "http://example.test"},
    ],
)
def test_every_route_needs_the_host_the_origin_and_the_token(post, game, headers):
    routes = ServedGame(game, None).routes
    assert {post(route, **headers)[0] for route in routes} == {403}
    assert post("list", method="GET")[0] == 404


def test_only_the_games_own_files_are_listed_and_read(post, game):
    for name in (".env", ".git/config", "node_modules/big.js", "art/.secret", "art/tile.png"):
        (game / name).parent.mkdir(exist_ok=True)
        (game / name).write_text("private")
    for link, target in {
        "out.gd": "../outside.gd",
        "up": "..",
        "config.gd": ".git/config",
        "same.gd": "player.gd",
    }.items():
        (game / link).symlink_to(target)
    assert set(post("list")[1]) == {"art/tile.png", "same.gd", *(path.name for path in PLAIN.iterdir())}
    assert post("read", {"path": "player.gd"}) == (200, SCRIPT)
    (game / "player.gd").unlink()
    (game / "player.gd").symlink_to("../outside.gd")
    hidden = [".env", ".git/config", "config.gd", "node_modules/big.js", "art/.secret"]
    outside = ["../outside.gd", "out.gd", "up/outside.gd", "player.gd", str(game.parent / "outside.gd")]
    for path in [*hidden, *outside, "art", "", "a\0", None, 3, ["x"]]:
        status, answer = post("read", {"path": path})
        assert (status, "is not a file of the game" in answer["error"]) == (400, True)


def test_apply_changes_one_literal_and_refuses_all_else(post, game):
    for bad in ({"tuned": "0; OS.crash()"}, {"file": "../outside.gd"}, {"key": "no such"}, {"saved": -399}):
        assert post("apply", tuned(**bad))[0] == 400
    assert post("undo", tuned(previous='0\nvar text = "code"'))[0] == 400
    assert (game / "player.gd").read_bytes() == SCRIPT
    assert post("apply", tuned()) == (200, {})
    assert (game / "player.gd").read_bytes() == SCRIPT.replace(b"-400.0", b"-450.0")


def test_the_project_file_is_parsed_and_has_one_name(post, game):
    assert (
        post("write", {"kind": "../x", **tuned()})[0] == post("write", {"kind": "project", "project": "text"})[0] == 400
    )
    (game / "game.hangtime.json").symlink_to("../outside.gd")
    assert "symbolic link" in post("write", {"kind": "project", **tuned()})[1]["error"]
    assert (game.parent / "outside.gd").read_text() == "private"
    (game / "game.hangtime.json").unlink()
    assert post("write", {"kind": "project", "name": "other.json", **tuned()})[0] == 200
    assert {path.name for path in game.iterdir()} - {path.name for path in PLAIN.iterdir()} == {"game.hangtime.json"}
    assert read_project((game / "game.hangtime.json").read_bytes()).jumps[0].phases[0].launch_speed == 450


def test_bad_requests_get_a_cause(post):
    assert post("apply", b"", Content_Length="16000001")[0] == post("apply", b"", Content_Length="-1")[0] == 413
    assert [post("apply", body)[0] for body in (b"{", b"[]", b"\xff\xfe\0", b"[" * 9999)] == [400] * 4
    assert post("other")[0] == 404
    assert "--godot" in post("measure", tuned())[1]["error"]
