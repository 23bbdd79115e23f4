"""The lines that are offered for an edit make a real Godot game move as the edit would have."""

import json
import math
import os
import shutil
import subprocess
from operator import sub
from pathlib import Path

import pytest
from attrs import evolve

from jumpcore import Level, Phase, Point, Solid
from jumpcore.abilities.glide.settings import Glide
from jumpcore.game.folder import game_in_memory
from jumpcore.game.measuring import find_godot
from jumpcore.game.reading import Choices, read_game
from jumpcore.game.turning import Inexpressible, expressed, with_numbers
from jumpcore.game.turning.gdscript_lines import GDSCRIPT_LINES, ONLY_MEASURED
from jumpcore.game.turning.lines import lines_for
from jumpcore.model.paths import put, put_all
from jumpcore.motion.play.control import play_tick, spawn
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.state import Input
from tests.export.tools import program

PLAIN = Path(__file__).parents[1] / "data/games/plain"
FILES = {path.name: path.read_bytes() for path in PLAIN.iterdir() if path.is_file()}
BARE = "".join(it for it in FILES["player.gd"].decode().splitlines(True) if "CUT" not in it and "released" not in it)
RISE = Phase(name="flight", launch_speed=400, until_speed=0)
EDITS = {
    "max_fall_speed": {("character", "max_fall_speed"): 200.0},
    "fall_gravity_scale": {("character", "fall_gravity_scale"): 1.8},
    "release_speed_scale": {("jumps", 0, "release_speed_scale"): 0.4},
    "release_speed_cap": {("jumps", 0, "release_speed_cap"): 120.0},
    "released_gravity_scale": {("jumps", 0, "phases", 0): evolve(RISE, released_gravity_scale=2.5)},
    "drag": {("character", "drag"): 1.5},
    "air_jumps": {("character", "air_jumps"): ("ground",)},
    "coyote_time": {("character", "coyote_time"): 0.11},
    "jump_buffer": {("character", "jump_buffer"): 0.11},
    "glide": {("character", "glide"): Glide(fall_speed=60)},
    "acceleration": {("character", "running", "acceleration"): 900.0},
    "phases": {
        ("jumps", 0, "phases"): (evolve(RISE, until_speed=110), Phase(name="top", until_speed=-110, gravity_scale=0.4))
    },
}
# In each tick, j holds jump and r runs right. The floor ends 100 px to the right.
TRIALS = [
    "j" * 46,
    "j" * 5 + "." * 25,
    "j" * 20 + "..." + "j" * 20,
    "j" * 30 + "." * 17 + "j" * 20,
    "r" * 24 + "j" * 20,
    "r" * 24 + "." * 10 + "j" * 10,
]


def read(script):
    return read_game(game_in_memory(FILES | {"player.gd": script.encode()}), Choices()).project


@pytest.fixture(scope="module")
def offers():
    """For each edit, the tuning that was wanted and the script with the lines in it."""
    tied, found = read(BARE), {}
    for name, edit in EDITS.items():
        with pytest.raises(Inexpressible) as refusal:
            expressed(tied, put_all(tied, edit))
        declared, steps = lines_for(tied, refusal.value.wanted, refusal.value.where).code.split("\n\n")
        script = BARE.replace("\nfunc ", f"{declared}\nfunc ").replace("\tmove_and_slide", f"{steps}\tmove_and_slide")
        found[name] = refusal.value.wanted, script
    assert found.keys() == GDSCRIPT_LINES.keys()
    return found


def played(project):
    floor = Solid(x=-1900, y=-100, width=2000, height=100)
    level = Level(name="ledge", spawn=Point(x=0, y=0), solids=(floor,))
    rules = Rules(evolve(project, levels=(level,)), level)
    for trial in TRIALS:
        player = spawn(rules)
        for key in trial:
            player = play_tick(rules, player, Input(move=float(key == "r"), jump=key == "j"))
            yield player.position[:2]


def test_godot_moves_as_the_edit_would_have(offers, tmp_path):
    """The game's numbers are turned after the lines are added, so the lines must follow them too."""
    (tmp_path / "players").mkdir()
    for name, (_, script) in offers.items():
        (tmp_path / f"players/{name}.gd").write_text(script.replace("-400.0", "-410.0"))
    (tmp_path / "project.godot").write_bytes(FILES["project.godot"] + b"\n[physics]\n2d/default_gravity=1020\n")
    keys = {"j": ["jump"], "r": ["move_right"], ".": []}
    (tmp_path / "trials.json").write_text(json.dumps([[keys[key] for key in trial] for trial in TRIALS]))
    shutil.copy(Path(__file__).parent / "lines_player.gd", tmp_path)
    homes = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("DATA", "CONFIG", "CACHE")}
    command = [program(find_godot() or "Godot 4"), "--headless", "--fixed-fps", "60", "-s", "lines_player.gd"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120, env=os.environ | homes)
    assert "ERROR" not in result.stderr, result.stderr
    paths = json.loads(result.stdout.partition("PATHS ")[2])
    # Godot starts a fall from a ledge one tick sooner, with or without the lines.
    gaps, leeway = {}, [12 if "r" in trial else 0.5 for trial in TRIALS for _ in trial]
    for name, (wanted, script) in offers.items():
        if name == "released_gravity_scale":  # Godot notices the button a tick sooner, and reading allows for that.
            wanted = read(script)
        turned = with_numbers(wanted, {"JUMP_VELOCITY": -410, "default_gravity": 1020})
        if name == "air_jumps":  # The lines give the air jump a speed of its own.
            turned = evolve(turned, jumps=(turned.jumps[0], evolve(wanted.jumps[0], name="air")))
            turned = put(turned, ("character", "air_jumps"), ("air",))
        errors = list(map(math.dist, paths[name], played(turned)))
        assert len(errors) == len(leeway)
        gaps[name] = max(map(sub, errors, leeway)) - 5 * (name == "glide")  # Godot ends a glide a tick sooner.
    assert {name: gap for name, gap in gaps.items() if gap > 0} == {}


@pytest.mark.parametrize("name", [name for name in EDITS if name not in ONLY_MEASURED])
def test_reading_the_game_again_finds_the_new_number(offers, name):
    before, after = read(BARE).bindings, read(offers[name][1]).bindings
    (new,) = after.values.keys() - before.values.keys()
    (field,) = (binding.field for binding in after.fields if binding.formula == new)
    assert field == {"air_jumps": "launch_speed"}.get(name, name)
