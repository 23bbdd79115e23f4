import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from attrs import evolve

from hangtime.cli import main
from jumpcore import Character, Engine, InputError, Jump, Phase, Project, read_project, write_project
from jumpcore.game.applying import plan_apply, plan_undo, reread, write_all, writing
from jumpcore.game.folder import game_in_memory, game_on_disk
from jumpcore.game.literals import game_numbers, numbers_in, rewritten
from jumpcore.game.measuring import find_godot
from jumpcore.game.turning import with_numbers
from jumpcore.model.bindings import Binding, Bindings, GameNumber

SCRIPT = "extends Node\r\n\r\nconst SPEED = 300.0 # Café\r\nconst JUMP = -400.0".encode("cp1252")
SETTINGS = b'config_version=5\n\n[application]\n\nconfig/name="A"\n\n[rendering]\n\na=1\n'
FILES = {"my hero/é.gd": SCRIPT, "project.godot": SETTINGS}
HERO = "my hero/é.gd"
PROJECT = Project(
    units="px",
    engine=Engine(hz=60, integrator="explicit"),
    character=Character(gravity=980, run_speed=300),
    jumps=(Jump(name="ground", phases=(Phase(name="flight", launch_speed=400),)),),
    bindings=Bindings(
        engine="godot",
        numbers=(
            GameNumber(name="JUMP", file=HERO, key="JUMP", saved=-400),
            GameNumber(name="SPEED", file=HERO, key="SPEED", saved=300),
            GameNumber(name="gravity", file="project.godot", key="physics/2d/default_gravity", saved=980),
        ),
        fields=(
            Binding(field="gravity", formula="gravity"),
            Binding(field="run_speed", formula="SPEED"),
            Binding(jump="ground", phase="flight", field="launch_speed", formula="-JUMP"),
        ),
    ),
)
TUNED = with_numbers(PROJECT, {"JUMP": -450, "gravity": 1200})
APPLIED = {
    HERO: SCRIPT.replace(b"400", b"450"),
    "project.godot": SETTINGS.replace(b"[rendering]", b"[physics]\n\n2d/default_gravity=1200.0\n\n[rendering]"),
}


def put(root, files):
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    return root


@pytest.fixture
def game(tmp_path):
    return put(tmp_path / "game", FILES)


def on_disk(root):
    return {name: (root / name).read_bytes() for name in FILES}


def edited(old, new):
    return game_in_memory(FILES | {HERO: SCRIPT.replace(old, new)})


def test_apply_writes_the_numbers_and_keeps_permissions(game):
    (game / HERO).chmod(0o750)
    plan = plan_apply(game_on_disk(game), TUNED)
    write_all(game, plan)
    assert on_disk(game) == APPLIED
    assert (game / HERO).stat().st_mode & 0o777 == 0o750
    assert [(it.saved, it.tuned) for it in plan.project.bindings.numbers] == [(-450, None), (300, None), (1200, None)]
    assert plan.warnings == ("gravity is also used by every body that falls.",)


@pytest.mark.parametrize("tool", [["git", "apply"], ["patch", "-p1", "--binary"]])
def test_the_tools_accept_the_patch(game, tool):
    if not shutil.which(tool[0]):
        pytest.skip(f"{tool[0]} is not installed")
    subprocess.run(tool, input=plan_apply(game_on_disk(game), TUNED).patch, cwd=game, check=True, capture_output=True)
    assert on_disk(game) == APPLIED


def test_a_value_that_changed_on_disk_is_refused_by_name():
    with pytest.raises(
        InputError, match=r"JUMP in my hero/é.gd has changed since it was read: it is -410, and was -400"
    ):
        plan_apply(edited(b"400", b"410"), TUNED)
    with pytest.raises(InputError, match="JUMP is no longer in"):
        plan_apply(edited(b"JUMP", b"LEAP"), TUNED)


def test_a_value_that_is_already_the_tuned_one_is_no_conflict():
    plan = plan_apply(edited(b"400", b"450"), TUNED)
    assert list(plan.files) == ["project.godot"]
    assert plan.project.bindings.numbers[0].saved == -450


def test_a_change_to_a_number_that_is_not_tuned_is_taken_in():
    plan = plan_apply(edited(b"300", b"320"), TUNED)
    assert "SPEED in my hero/é.gd has changed from 300 to 320, and is left so." in plan.warnings
    assert plan.project.character.run_speed == 320
    project = reread(edited(b"400", b"410"), TUNED)
    assert (project.jumps[0].phases[0].launch_speed, project.character.gravity) == (410, 1200)


def test_a_field_edited_by_hand_is_applied():
    plan = plan_apply(game_in_memory(FILES), evolve(PROJECT, character=evolve(PROJECT.character, run_speed=250)))
    assert plan.files[HERO].new == SCRIPT.replace(b"300", b"250")


@pytest.mark.parametrize("settings", [SETTINGS, b"[input]\r\n\r\na=1\r\n", b"[physics]\n\na=1\n\n[z]\n", b"a=1", b""])
def test_undo_restores_every_byte_and_keeps_later_edits(settings):
    files = FILES | {"project.godot": settings}
    plan = plan_apply(game_in_memory(files), TUNED)
    after = {path: change.new for path, change in plan.files.items()}
    undo = plan_undo(game_in_memory(after | {HERO: b"# Later.\r\n" + after[HERO]}), plan.project)
    assert {path: it.new for path, it in undo.files.items()} == files | {HERO: b"# Later.\r\n" + SCRIPT}
    assert undo.project == TUNED
    with pytest.raises(InputError, match=r"JUMP .* has changed"):
        plan_undo(game_in_memory(after | {HERO: SCRIPT.replace(b"400", b"1")}), plan.project)


@pytest.mark.parametrize("previous", ["", "1; quit()"])
def test_undo_writes_only_numbers(previous):
    numbers = (evolve(PROJECT.bindings.numbers[0], previous=previous), *PROJECT.bindings.numbers[1:])
    with pytest.raises(InputError, match="previous value of JUMP is not a number"):
        plan_undo(game_in_memory(FILES), evolve(PROJECT, bindings=evolve(PROJECT.bindings, numbers=numbers)))


def test_a_write_that_fails_half_way_changes_nothing(game, monkeypatch):
    def write(path, data, real=writing.write_whole):
        if path.name == "project.godot":
            raise OSError(28, "No space left on device", str(path))
        real(path, data)

    monkeypatch.setattr(writing, "write_whole", write)
    with pytest.raises(InputError, match="No space left on device; nothing was changed"):
        write_all(game, plan_apply(game_on_disk(game), TUNED))
    assert on_disk(game) == FILES


def test_a_read_only_file_or_a_late_edit_stops_all_writing(game):
    plan = plan_apply(game_on_disk(game), TUNED)
    (game / "project.godot").write_bytes(SETTINGS + b"b=2\n")
    with pytest.raises(InputError, match="has changed since the diff was made"):
        write_all(game, plan)
    (game / "project.godot").chmod(0o444)
    with pytest.raises(InputError, match="read-only"):
        write_all(game, plan)
    assert (game / HERO).read_bytes() == SCRIPT


@pytest.mark.parametrize("linked", [HERO, "my hero"])
def test_no_link_leads_out_of_the_game(game, tmp_path, linked):
    plan = plan_apply(game_on_disk(game), TUNED)
    (game / linked).symlink_to((game / linked).rename(tmp_path / "outside"))
    with pytest.raises(InputError, match="is not in the game's folder"):
        plan_apply(game_on_disk(game), TUNED)
    with pytest.raises(InputError, match="leads out of the game's folder"):
        write_all(game, plan)
    assert on_disk(game) == FILES


def test_a_link_in_place_of_the_draft_is_not_written_through(game, tmp_path):
    (game / f".hangtime-{os.getpid()}.part").symlink_to(tmp_path / "outside")
    write_all(game, plan_apply(game_on_disk(game), TUNED))
    assert (on_disk(game), (tmp_path / "outside").exists()) == (APPLIED, False)


def test_the_command_applies_twice_and_undoes(game, capsysbinary):
    file = game / "game.hangtime.json"
    command = ["apply", str(file), "--no-measure"]
    file.write_text(write_project(TUNED))
    assert main([*command, "--dry-run"]) == 0
    assert b"+const JUMP = -450.0" in capsysbinary.readouterr().out
    assert (on_disk(game), read_project(file.read_bytes())) == (FILES, TUNED)

    assert main([*command, "--json"]) == 0
    changed = json.loads(capsysbinary.readouterr().out)["changed"]
    assert (changed[0], on_disk(game)) == ({"name": "JUMP", "file": HERO, "old": -400, "new": -450}, APPLIED)
    file.write_text(write_project(with_numbers(read_project(file.read_bytes()), {"JUMP": -500})))
    assert main(command) == main(command) == 0
    assert (game / HERO).read_bytes() == SCRIPT.replace(b"400", b"500")
    assert main([*command, "--undo"]) == 0
    assert on_disk(game) == APPLIED
    assert main([*command, "--undo"]) == 2


def test_a_project_file_cannot_choose_a_folder_elsewhere(game, tmp_path, capsysbinary):
    project = evolve(TUNED, bindings=evolve(TUNED.bindings, folder="../game"))
    file = put(tmp_path / "downloads", {"a.json": write_project(project).encode()}) / "a.json"
    assert main(["apply", str(file), "--no-measure"]) == 2
    assert b"--game" in capsysbinary.readouterr().err
    assert on_disk(game) == FILES
    assert main(["apply", str(file), "--no-measure", "--game", str(game)]) == 0
    assert on_disk(game) == APPLIED


def test_godot_reads_what_was_rewritten(tmp_path):
    if not (godot := find_godot()):
        pytest.skip("Godot 4 is not installed")
    game = shutil.copytree(Path(__file__).parents[1] / "data/games/literals", tmp_path / "game")
    folder = game_on_disk(game)
    new = {
        -400: -437.5,
        1000: 1250,
        7: 9,
        0.5: -0.25,
        3: 3.5,
        11: 12.5,
        -21: 22.5,
        31: 32.5,
        41: 42,
        980: 1100,
        9.8: 20,
    }
    found = game_numbers(it for name in folder.names for it in numbers_in(name, folder.text(name)))
    put(game, rewritten(folder, [evolve(it, tuned=new[it.saved]) for it in found if it.saved in new]))
    places = {"XDG_DATA_HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    command = [godot, "--headless", "--path", game, "-s", "report.gd"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60, env=os.environ | places)
    assert "[-437.5, 1250, 4, 100.25, 3.5, 12.5, 22.5, 32.5, 42.0, 1100.0, 20.0]" in result.stdout, result.stderr


MARKING = """
func _init():
\tFileAccess.open("%s", FileAccess.WRITE)
"""


def test_only_the_command_runs_the_game_and_it_says_how_close_that_came(tmp_path, capsysbinary):
    if not (godot := find_godot()):
        pytest.skip("Godot 4 is not installed")
    game, mark = shutil.copytree(Path(__file__).parents[1] / "data/games/plain", tmp_path / "game"), tmp_path / "ran"
    with (game / "player.gd").open("a") as script:
        script.write(MARKING % mark.as_posix())
    file = str(game / "game.hangtime.json")
    assert main(["read", str(game), "--out", file]) == main(["retune", file, "--height", "120", "--out", file]) == 0
    named = ["apply", file, "--game", str(game)]
    for quiet in ([*named, "--dry-run", "--measure"], ["apply", file], [*named, "--undo"], [*named, "--no-measure"]):
        assert main(quiet) == 0
    assert main([*named, "--undo"]) == 0
    assert main([*named, "--godot", str(tmp_path / "missing")]) == 2
    assert not mark.exists()

    capsysbinary.readouterr()
    assert main([*named, "--json", "--godot", godot]) == 0
    result = json.loads(capsysbinary.readouterr().out)
    assert mark.exists() and result["files"]
    assert (result["measured"][0]["name"], result["measured"][0]["game"]) == ("apex", pytest.approx(120, rel=0.01))
    assert not any("more than 1%" in it for it in result["warnings"])
