"""Keep only the numbers that matter, and give those without a name the name of what they do."""

import re
from collections.abc import Mapping, Sequence

import numpy as np
from attrs import evolve

from jumpcore.design.numbers import in_full
from jumpcore.game.probing.choosing import is_unnamed
from jumpcore.game.reading.tuning import names_in
from jumpcore.model.bindings import Binding, GameNumber
from jumpcore.model.formula import parse_formula

_PLAIN_NAMES = {"launch_speed": "jump_speed", "release_speed_scale": "jump_cut", "duration": "hold_time"}


def named(numbers: Sequence[GameNumber], fields: Sequence[Binding]) -> tuple[list[GameNumber], list[Binding]]:
    """An unnamed number that can do nothing that the others cannot, like the 100 of `cut / 100`, becomes a constant."""
    used = names_in(field.formula for field in fields)
    saved = {number.name: number.saved for number in numbers}
    kept = [number for number in numbers if number.name in used and not is_unnamed(number)]
    slopes = [_slopes(fields, saved, number.name) for number in kept]
    new: dict[str, str] = {}
    for number in (number for number in numbers if number.name in used and is_unnamed(number)):
        more = [*slopes, _slopes(fields, saved, number.name)]
        if _rank(more) == _rank(slopes):
            new[number.name] = in_full(number.saved) if number.saved > 0 else f"({in_full(number.saved)})"
            continue
        slopes = more
        new[number.name] = _name(number.name, fields, {it.name for it in kept})
        kept.append(evolve(number, name=new[number.name]))
    renamed = (re.sub(r"\w+", lambda word: new.get(word[0], word[0]), it.formula) for it in fields)
    return kept, [evolve(it, formula=formula) for it, formula in zip(fields, renamed, strict=True)]


def _slopes(fields: Sequence[Binding], saved: Mapping[str, float], name: str) -> list[float]:
    """The share by which each field changes for a share of change in one number."""
    step = 1e-6
    formulas, moved = [parse_formula(field.formula) for field in fields], {**saved, name: saved[name] * (1 + step)}
    return [(it.value(moved) - it.value(saved)) / (it.value(saved) or 1) / step for it in formulas]


def _rank(slopes: Sequence[Sequence[float]]) -> int:
    return int(np.linalg.matrix_rank(np.array(slopes), tol=1e-3)) if slopes else 0


def _name(old: str, fields: Sequence[Binding], taken: set[str]) -> str:
    """A number is named for the field with the shortest formula that it is in."""
    fed = [field for field in fields if old in parse_formula(field.formula).names]
    field = min(fed, key=lambda it: len(parse_formula(it.formula).names))
    name = field.field.rpartition(".")[2]
    name = _PLAIN_NAMES.get(name, name)
    if field.jump is not None and field.jump != next(it.jump for it in fields if it.jump is not None):
        name = f"air_{name}"
    if len(parse_formula(field.formula).names) > 1:
        name = name.removesuffix("_scale") + "_factor"
    return next(it for it in (name, *(f"{name}_{count}" for count in range(2, len(taken) + 2))) if it not in taken)
