"""The add-on, in real Godot. Heights are checked against the sum of a semi-implicit jump's ticks."""

import shutil
from pathlib import Path
from urllib.error import HTTPError

import pytest
from attrs import evolve

from hangtime.editor.starting_points import FIRST_VISIT
from jumpcore.game.folder import game_in_memory, game_on_disk
from jumpcore.game.literals import game_numbers, numbers_in, rewritten
from jumpcore.game.live.installing import addon_files, installed_key
from jumpcore.game.live.places import PlaceList
from jumpcore.game.live.ways import number_id
from jumpcore.model.bindings import Bindings, Repeat
from tests.game.live.running import free_key, post, running

GAME = Path(__file__).parents[2] / "data/games/everywhere"
EDITOR = "https://jumps.example"
# Each number's file and value, and the launch speed that one more of it adds.
TERMS = {
    "constant": ("player.gd", 100, 1),
    "unnamed": ("player.gd", -12, -1),
    "written twice": ("player.gd", 11, 1),
    "exported, and derived from": ("player.gd", 30, 2),
    "inherited constant": ("mover.gd", -20, -1),
    "constant of a constant": ("sizes.gd", 5, 2),
    "passed on": ("player.gd", 9, 1),
    "static": ("rules.gd", 15, 1),
    "scene": ("player.tscn", 40, 0.5),
    "level": ("level.tscn", 10, 2),
    "resource, and its copy": ("moves.tres", 25, 2),
    "resource in a scene": ("player.tscn", 8, 1),
    "gravity": ("project.godot", 980, 0),
    "used once": ("player.gd", 7, 0),
    "hidden by the level": ("player.tscn", 3, 0),
}
SAVED = {name: value for name, (_, value, _) in TERMS.items()}


def apex(values):
    speed, gravity = sum(TERMS[name][2] * value for name, value in values.items()), values["gravity"]
    ticks = speed * 60 // gravity + 1
    return pytest.approx(ticks * (speed - gravity * (ticks - 1) / 120) / 60, abs=0.1)


def find_numbers():
    folder = game_on_disk(GAME)
    found = (next(it for it in numbers_in(f, folder.text(f)) if it.value == value) for f, value, _ in TERMS.values())
    numbers = dict(zip(TERMS, game_numbers(found), strict=True))
    repeat = Repeat(key=next(it.key for it in numbers_in("player.gd", folder.text("player.gd")) if it.value == -11))
    return numbers | {"written twice": evolve(numbers["written twice"], repeats=(repeat,))}


NUMBERS = find_numbers()
PROJECT = evolve(
    FIRST_VISIT.project(), bindings=Bindings(engine="godot", player="player.tscn", numbers=tuple(NUMBERS.values()))
)


def write(root, files):
    for path, data in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(data)


def turn(key, values):
    """Gives the troubles, by the names in TERMS."""
    reply = post(key, numbers={number_id(NUMBERS[name]): value for name, value in values.items()})
    return {
        name: reply["troubles"][number_id(it)] for name, it in NUMBERS.items() if number_id(it) in reply["troubles"]
    }


def installed(root):
    shutil.copytree(GAME, root, dirs_exist_ok=True)
    key = free_key()
    write(root, addon_files(game_on_disk(root), PROJECT, EDITOR, key))
    return key


@pytest.fixture(scope="module")
def live(tmp_path_factory):
    key = installed(root := tmp_path_factory.mktemp("game"))
    with running(root) as game:
        assert game.order("jump") == apex(SAVED)
        yield game, key


@pytest.mark.parametrize("name", list(TERMS)[:-2])
def test_each_kind_of_number_takes_effect_and_outlasts_a_respawn(live, name):
    (game, key), values = live, SAVED | {name: SAVED[name] * 1.6}
    assert name not in turn(key, values)
    assert game.order("jump") == apex(values)
    game.order("respawn")
    assert game.order("jump") == apex(values)
    turn(key, SAVED)
    assert game.order("jump") == apex(SAVED)


def test_numbers_that_cannot_take_effect_are_named(live):
    assert turn(live[1], SAVED) == {
        "used once": "player.gd, line 33, uses it once, and that waits for a new scene.",
        "hidden by the level": "another scene gives it another value.",
    }


def test_the_latest_jump_comes_back_from_its_take_off_and_a_teleport_is_none(live):
    game, key = live
    turn(key, SAVED)
    game.order("jump")
    game.order("teleport")
    jump = post(key)["jump"]
    assert jump["hz"] == pytest.approx(60) and jump["path"][0] == [0, 0]
    assert max(height for _, height in jump["path"]) == apex(SAVED)


def test_a_change_waits_for_an_await_that_a_reload_would_cancel(live):
    (game, key), values = live, SAVED | {"constant": 150}
    turn(key, SAVED)
    ended = game.order("begin_wait")
    assert "await in player.gd" in turn(key, values)["constant"]
    assert game.order("end_wait") == ended + 1
    assert game.order("jump") == apex(values)


def test_only_numbers_are_taken_and_only_from_the_editor(live):
    (game, key), jump = live, number_id(NUMBERS["constant"])
    turn(key, SAVED)
    for origin in ("https://other.example", f"{EDITOR}.other.example", "http://localhost.example", "null", ""):
        with pytest.raises(HTTPError, match="403"):
            post(key, origin, numbers={jump: 200})
    assert post(key, EDITOR, token="0" * 32, numbers={jump: 200}) == {"refused": "token"}
    for numbers in ({jump: "200"}, {jump: [200]}, {jump: True}, {jump: None}, {jump: 1e300}, [200]):
        assert post(key, EDITOR, numbers=numbers) == {"refused": "numbers"}
    assert "player.gd: in_scene" not in post(key, EDITOR, numbers={"player.gd: in_scene": 200})["knows"]
    assert game.order("jump") == apex(SAVED)


def test_it_stays_right_after_apply_an_edit_and_a_restart(tmp_path):
    key, applied = installed(tmp_path), {name: round(value * 1.2) for name, value in SAVED.items()}
    turned = {name: round(value * 1.5) for name, value in SAVED.items()}
    with running(tmp_path) as game:
        game.order("jump")
        first_run = post(key)["run"]
        turn(key, applied)
        write(tmp_path, rewritten(game_on_disk(tmp_path), [evolve(NUMBERS[n], tuned=v) for n, v in applied.items()]))
        script = (tmp_path / "player.gd").read_text().replace("signal released", "# Lines move.\nsignal released")
        (tmp_path / "player.gd").write_text(script, newline="\r\n")
        game.order("save_script")
        game.order("respawn")
        assert game.order("jump") == apex(applied)
        turn(key, turned)
        assert game.order("jump") == apex(turned)
    (tmp_path / "rules.gd").write_text((tmp_path / "rules.gd").read_text().replace("shared :=", "shared: float ="))
    with running(tmp_path) as game:
        assert game.order("jump") == apex(applied)
        assert post(key)["run"] != first_run
        assert "rules.gd has changed" in turn(key, turned)["static"]
        assert game.order("jump") == apex(turned | {"static": applied["static"]})


@pytest.mark.parametrize("before", [b"", b"[display]\nx=1", b'[autoload]\r\nMine="*res://mine.gd"\r\n'])
def test_installing_twice_changes_nothing_and_other_settings_stay(before):
    game = {path.name: path.read_bytes() for path in GAME.iterdir()} | ({"override.cfg": before} if before else {})
    files = {f"game/{path}": data for path, data in game.items()}
    numbers = tuple(evolve(it, file=f"game/{it.file}") for it in NUMBERS.values())
    project = evolve(PROJECT, bindings=evolve(PROJECT.bindings, numbers=numbers))
    files |= (made := addon_files(game_in_memory(files), project, EDITOR))
    assert {path for path in made if "hangtime_live/" not in path} == {"game/override.cfg"}
    token = installed_key(game_in_memory(files), project).token.encode()
    assert [path for path in made if token in made[path]] == ["game/addons/hangtime_live/private/key.json"]
    checked_out = {path: data.replace(b"\n", b"\r\n") for path, data in made.items()}
    assert (
        addon_files(game_in_memory(files), project) == addon_files(game_in_memory(files | checked_out), project) == {}
    )
    assert files["game/override.cfg"].startswith(before)


def test_a_number_is_followed_through_a_one_line_function_and_past_a_semicolon():
    script = "const A = 5.0\nvar t\nvar u\nvar w = one()\nfunc one(): return A * 9\nfunc _ready():\n\tt = 1; u = A\n"
    folder = game_in_memory({"project.godot": b"", "player.gd": script.encode()})
    bindings = Bindings(engine="godot", numbers=game_numbers(numbers_in("player.gd", script)[:1]))
    formulas = PlaceList(folder, "", bindings).plain()["scripts"]["res://player.gd"]["formulas"]
    assert [it["target"] for it in formulas] == ["w", "u"]
