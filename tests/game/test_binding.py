"""Experiments on small games in real Godot."""

from pathlib import Path

import pytest
from attrs import evolve

from jumpcore.game.folder import game_on_disk
from jumpcore.game.measuring import Scratch, find_godot
from jumpcore.game.measuring.fit.fitting import fit
from jumpcore.game.probing.binding import bind
from jumpcore.game.reading import read_game
from jumpcore.model.formula import parse_formula
from scripts.round_trip import round_trip

GAMES = Path(__file__).parents[1] / "data" / "games"
pytestmark = pytest.mark.skipif(not find_godot(), reason="Godot 4 is not installed")


def test_the_round_trip_changes_two_lines_where_the_overrides_are(tmp_path):
    trip = round_trip(GAMES / "overrides", tmp_path)
    changed = [
        (path.name, old)
        for path in sorted((GAMES / "overrides").iterdir())
        for old, new in zip(*(it.read_text().splitlines() for it in (path, tmp_path / "game" / path.name)), strict=True)
        if old != new
    ]
    assert changed == [("level.tscn", "jump_speed = 420.0"), ("player.tscn", "gravity = 1100.0")]
    assert trip.passed


def test_experiments_alone_find_the_formulas():
    game = GAMES / "height_and_time"
    reading = evolve(read_game(game_on_disk(game)), project=None)
    with Scratch(game, reading, find_godot()) as scratch:
        bindings = bind(scratch, reading, fit(scratch.record())).bindings
    numbers = {"jump_height": 50, "time_to_peak": 0.25, "time_to_descend": 0.5, "cut_percent": 10, "speed": 70}
    assert set(bindings.values) == set(numbers)
    assert {it.field: parse_formula(it.formula).value(numbers) for it in bindings.fields} == pytest.approx(
        {"gravity": 1600, "launch_speed": 400, "fall_gravity_scale": 0.25, "release_speed_scale": 0.9, "run_speed": 70}
    )
