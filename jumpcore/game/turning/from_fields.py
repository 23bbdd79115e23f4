"""Solve the game's numbers from bound fields that were edited."""

import math
from collections.abc import Iterable, Mapping, Sequence

from jumpcore.design.numbers import short, significant
from jumpcore.errors import InputError, Path
from jumpcore.game.turning.following import (
    BoundField,
    Numbers,
    bindings_of,
    bound_fields,
    field_name,
    strayed,
    with_numbers,
)
from jumpcore.game.turning.search import NEAR, Errors, fewest, fitted, reluctance, shortened, worst
from jumpcore.model import Project
from jumpcore.model.paths import get

_EXACT = 1e-6


def settled(project: Project) -> Project:
    """The project with the game's numbers solved from any bound fields that were edited by hand.

    The other fields keep their values where the numbers allow, and otherwise follow. Raises `InputError` if no values
    of the numbers give the edited fields.
    """
    if project.bindings is None or not (edited := strayed(project)):
        return project
    return with_numbers(project, numbers_for(project, edited, project.bindings.values))


def numbers_for(project: Project, edited: Mapping[Path, float | None], free: Iterable[str] = ()) -> Numbers:
    """The numbers that give the edited fields these values. Those that their formulas name turn, and any in `free`."""
    bindings, bound = bindings_of(project), bound_fields(project)
    start, wanted = bindings.values, {}
    for field in (field for field in bound if field.path in edited):
        if (value := edited[field.path]) is None:
            raise InputError(f"the game cannot do without {field_name(project, field.path)}")
        wanted[field] = value
    usable = _linked(wanted, bound) & {*free, *(name for field in wanted for name in field.formula.names)}
    numbers = sorted((it for it in bindings.numbers if it.name in usable), key=reluctance)
    names = [number.name for number in numbers]

    def can_give(values: Mapping[BoundField, float], names: Sequence[str]) -> bool:
        errors = _errors(values, start)
        return worst(errors(fitted(errors, start, names))) < _EXACT

    errors = _errors(wanted, start)
    if worst(errors(nearest := fitted(errors, start, names))) > NEAR:
        raise InputError(_why_not(project, wanted, nearest))
    for field in (field for field in bound if field not in wanted and usable & set(field.formula.names)):
        if can_give(more := {**wanted, field: get(project, field.path)}, names):
            wanted = more
    names = fewest(names, lambda some: can_give(wanted, some))
    errors = _errors(wanted, start)
    found = fitted(errors, start, names)
    # A value that was typed is kept to the digit, if the numbers that give it are short anyway.
    near = _EXACT if worst(errors({name: significant(it, 5) for name, it in found.items()})) < 1e-9 else NEAR
    return shortened(
        found,
        [number for number in numbers if number.name in names],
        lambda values, rest: fitted(errors, values, rest),
        lambda values, _: worst(errors(values)) <= near,
    )


def _linked(fields: Iterable[BoundField], bound: Sequence[BoundField]) -> set[str]:
    """The numbers that these fields follow, those that share a formula with one of them, and so on."""
    names = {name for field in fields for name in field.formula.names}
    while more := {name for it in bound if names & set(it.formula.names) for name in it.formula.names} - names:
        names |= more
    return names


def _errors(wanted: Mapping[BoundField, float], start: Numbers) -> Errors:
    sizes = [(field, value, abs(value or field.value(start)) or 1.0) for field, value in wanted.items()]

    def errors(numbers: Numbers) -> list[float] | None:
        found = [(field.formula.value(numbers) * field.scale - value) / size for field, value, size in sizes]
        return found if all(abs(error) < 1e30 for error in found) else None

    return errors


def _why_not(project: Project, wanted: Mapping[BoundField, float], nearest: Numbers) -> str:
    missed = [it for it, value in wanted.items() if not math.isclose(it.value(nearest), value, rel_tol=NEAR)]
    values = " and ".join(f"{field_name(project, it.path)} {short(wanted[it]):g}" for it in missed or wanted)
    names = list(dict.fromkeys(name for field in missed or wanted for name in field.formula.names))
    if not names:
        return f"the game cannot make {values}, since none of its numbers changes that"
    if len(missed) > 1:
        return f"the game cannot make {values} at once, since they follow the same numbers: {', '.join(names)}"
    return f"the game cannot make {values} by turning {', '.join(names)}, with no change of sign"
