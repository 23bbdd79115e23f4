"""Formulas are recovered from made-up experiments, in which 30 numbers change at once and only a few matter."""

import math
from random import Random

import numpy as np
import pytest

from jumpcore.game.probing.choosing import MOST_TRIED, fresh_value, likeliest
from jumpcore.game.probing.laws import find_law, find_rough_law, find_tick_law
from jumpcore.game.probing.naming import named
from jumpcore.model.bindings import Binding, GameNumber
from jumpcore.model.formula import parse_formula

SAVED = {"g": 980, "JUMP": -400, "scale": 1.5, "h": 96, "t": 0.41, "fall": 0.33, "cut": 20, "extra": 450, "grace": 0.1}
SAVED |= {"frames": 6} | {f"idle_{index}": 3.3 * index + 0.2 for index in range(20)}
GRAVITY, FROM_HEIGHT = (("g", 1.0),), (("h", 1.0), ("t", -2.0))


def number(name, saved, **more):
    return GameNumber(name=name, file="player.gd", key=name, saved=saved, **more)


def experiments(count=6):
    random = Random(1)
    return [SAVED, *({name: fresh_value(number(name, it), random) for name, it in SAVED.items()} for _ in range(count))]


def measured(formula, rows, noise=2e-5):
    exact = np.array([parse_formula(formula).value(row) for row in rows])
    return exact * (1 + noise * np.random.default_rng(0).standard_normal(len(rows)))


@pytest.mark.parametrize(
    ("formula", "parts"),
    [
        ("-JUMP", []),
        ("-JUMP / 2", []),
        ("60 * cut", []),
        ("g * scale", []),
        ("2 * h / t ** 2", []),
        ("t ** 2 / fall ** 2", [FROM_HEIGHT]),
        ("sqrt(2 * g * h)", [GRAVITY]),
        ("sqrt(2 * h * scale * g)", [GRAVITY]),
        ("g / 60 - JUMP", [GRAVITY]),
        ("2 * h / t + 2 * h / t ** 2 / 60", [FROM_HEIGHT]),
        ("1 - cut / 100", [GRAVITY]),
        ("extra / g + 1", [GRAVITY]),
        ("g + extra", []),
    ],
)
def test_the_formula_behind_the_experiments_is_found_with_tidy_constants(formula, parts):
    rows = experiments()
    law = find_law(rows, measured(formula, rows), 60, parts)
    elsewhere = {name: value * (2 + index / 7) for index, (name, value) in enumerate(SAVED.items())}
    assert law.certain
    assert parse_formula(law.formula).value(elsewhere) == pytest.approx(parse_formula(formula).value(elsewhere), 1e-9)
    assert len(law.formula) <= len(formula) + 2


def test_noise_has_no_formula():
    rows = experiments()
    for seed in range(3):
        assert find_law(rows, np.random.default_rng(seed).uniform(1, 2, len(rows)), 60).evidence < 4


def test_a_rough_formula_is_not_certain_and_starts_from_what_was_measured():
    rows = experiments()
    values = measured("extra", rows, noise=0.01)
    law = find_law(rows, values, 60)
    assert (law.names, law.certain) == (("extra",), False)
    assert parse_formula(law.formula).value(SAVED) == pytest.approx(values[0], rel=2e-3)


def test_a_guess_is_taken_only_if_the_experiment_bears_it_out():
    rows = experiments(1)
    assert find_law(rows, measured("2 * h / t", rows), 60, guesses=["-JUMP", "h * 2 / t"]).formula == "h * 2 / t"


@pytest.mark.parametrize(
    ("in_game", "formula"),
    [
        (lambda row: math.ceil(row["grace"] * 60 - 1e-9), "grace"),
        (lambda row: math.ceil(row["grace"] * 60 - 1e-9) - 1, "grace - 1 / 60"),
        (lambda row: row["frames"], "frames / 60"),
    ],
)
def test_a_time_that_is_counted_in_ticks(in_game, formula):
    rows = experiments()
    ticks = np.array([in_game(row) for row in rows])
    assert find_tick_law(rows, ticks, 60, lambda times: np.ceil(times * 60 - 1e-4)).formula == formula


def test_an_unnamed_number_is_kept_only_if_it_does_something_of_its_own():
    numbers = [number("JUMP", -400), number("cut", 20), number("a", 100, code="a"), number("b", 0.8, code="b")]
    kept, fields = named(
        [*numbers, number("decoy", 5)],
        [
            Binding(jump="Jump", phase="Rise", field="launch_speed", formula="-JUMP"),
            Binding(jump="Jump", field="release_speed_scale", formula="1 - cut / a"),
            Binding(jump="Air jump", phase="Rise", field="launch_speed", formula="-JUMP * b"),
        ],
    )
    assert [it.name for it in kept] == ["JUMP", "cut", "air_jump_speed_factor"]
    assert [it.formula for it in fields] == ["-JUMP", "1 - cut / 100", "-JUMP * air_jump_speed_factor"]


def test_a_guess_outlives_an_experiment_that_went_astray():
    rows = experiments()
    values = measured("-JUMP", rows)
    values[3] = 0
    law = find_law(rows, values, 60, guesses=["g", "-JUMP"])
    assert (law.formula, law.exceptions, law.certain) == ("-JUMP", 1, False)


def test_a_rough_formula_is_a_multiple_of_what_was_read():
    rows = experiments()
    values = measured("1.04 * extra", rows) * [1, 1.03, 0.98, 1.02, 0.97, 1.01, 1]
    assert find_rough_law(rows, values, 60, "extra").formula == "extra * 1.04"
    assert find_rough_law(rows, values, 60, "g").names == ("extra",)
    assert find_rough_law(rows[:2], values[:2], 60, None) is None


def test_of_too_many_numbers_those_that_were_read_are_tried_and_those_of_a_dash_are_not():
    names = ["dash_speed", *(f"size_{index}" for index in range(MOST_TRIED)), "lift"]
    numbers = [GameNumber(name=name, file="player.gd", key=name, saved=5) for name in names]
    assert [it.name for it in likeliest(numbers, ["lift"])] == [*names[1:MOST_TRIED], "lift"]
