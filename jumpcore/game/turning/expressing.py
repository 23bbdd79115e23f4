"""Turn any edit of a tied project into a change of the game's numbers, or name what the game cannot express."""

import math
from collections.abc import Iterator
from typing import Any

from attrs import evolve

from jumpcore.design.numbers import significant
from jumpcore.design.solve.locks import hold_locks
from jumpcore.design.solve.results import label, tapped_height, value_text
from jumpcore.errors import InputError, Path
from jumpcore.game.turning.following import bindings_of, field_name, game_jumps, strayed, with_numbers
from jumpcore.game.turning.from_fields import numbers_for
from jumpcore.game.turning.from_results import Turned, misses_of, results_in, with_locks_met
from jumpcore.model import Project
from jumpcore.model.params import Number, Value, fields
from jumpcore.model.paths import field_at, get, put_all
from jumpcore.motion.phases import heeds_button
from jumpcore.motion.tuning import Tuning

FREE_FIELDS = frozenset({"name", "animation", "events", "aim", "locks", "width", "height"})
"""These label a jump, guide the editor or size the box. The game's movement has no number for them."""


class Inexpressible(InputError):
    """An edit that no values of the game's numbers would make. `wanted` is the project with that edit."""

    def __init__(self, cause: str, wanted: Project, where: Path) -> None:
        super().__init__(cause)
        self.wanted, self.where = wanted, where


def expressed(before: Project, after: Project, locks: bool = True) -> Project:
    """`after`, with the game's numbers and its fields in agreement, and with its locks held if `locks` is set.

    Raises `Inexpressible` if the edit needs what the game does not have, and `InputError` if a lock is in its way.
    """
    if before.bindings is None or after.bindings is None:
        return after
    if _movement_of(before) == _movement_of(after) and before.bindings.numbers == after.bindings.numbers:
        return after
    if (where := next(_differences(before, after), None)) is not None:
        raise Inexpressible(_cause(before, after, where), after, where)
    was = {binding: get(before, before.binding_path(binding)) for binding in before.bindings.fields}
    old_values = {after.binding_path(it): was.get(it) for it in after.bindings.fields}
    edited = {path: value for path, value in strayed(after).items() if value != old_values[path]}
    set_directly = [name for name, value in after.bindings.values.items() if value != before.bindings.values.get(name)]
    project = with_numbers(after, {})
    if edited:
        project = with_numbers(project, numbers_for(project, edited))
    if not locks or before.units != after.units:
        return project
    held = with_locks_met(project, set_directly, edited)
    _refuse_broken_locks(before, held)
    others = (index for index in range(len(held.jumps)) if index not in game_jumps(held))
    return put_all(held, {("jumps", index): hold_locks(before, held, index) for index in others})


def refuse_missing_number(project: Project, turned: Turned, index: int) -> None:
    """Raise `Inexpressible` if a goal was missed for want of a release cut, or of a gravity for the fall."""
    tuning, jump = Tuning.of(project), project.jumps[index]
    for miss in (miss for miss in turned.misses if miss.nearest):
        where: Path
        if miss.goal == "tapped_height" and not heeds_button(jump) and miss.wanted < (miss.nearest or 0):
            # What is gained after the cut goes as the square of the speed that it leaves.
            least = tapped_height(tuning, evolve(jump, release_speed_scale=0.0)) or 0.0
            value = math.sqrt(max(0.0, miss.wanted - least) / ((miss.nearest or 0) - least))
            where, lack = ("jumps", index, "release_speed_scale"), "makes a tap lower than a held jump"
        elif miss.goal == "fall_time" and project.character.fall_gravity_scale is None:
            value = min(100.0, ((results_in(project, index)["fall_time"] or 0) / miss.wanted) ** 2)
            where, lack = ("character", "fall_gravity_scale"), "sets the fall apart from the rise"
        else:
            continue
        wanted = put_all(project, {where: significant(value, 2)})
        raise Inexpressible(f"the game has no number that {lack}", wanted, where)


def _movement_of(project: Project) -> tuple[object, ...]:
    return project.profile, project.engine, project.character, project.jumps


def _refuse_broken_locks(before: Project, after: Project) -> None:
    names = [jump.name for jump in before.jumps]
    for index in game_jumps(after):
        jump = after.jumps[index]
        broken = misses_of(before, names.index(jump.name), jump.locks.given) if jump.name in names else jump.locks.given
        for name in misses_of(after, index, jump.locks.given).keys() - broken.keys():
            value = value_text(name, jump.locks.given[name], after.units)
            locked = f"the {label(name).lower()} of “{jump.name}” is locked at {value}"
            raise InputError(f"{locked}, and no other number of the game makes up for this edit")


def _differences(before: Project, after: Project) -> Iterator[Path]:
    """The places in `after` where the player would move otherwise for a reason that is not a number of the game."""
    formulas = [{it.binding_path(field): field.formula for field in bindings_of(it).fields} for it in (before, after)]
    factor = bindings_of(after).scale / bindings_of(before).scale

    def compare(old: Any, new: Any, was: Path, path: Path, scale: float = 1.0) -> Iterator[Path]:
        if was in formulas[0] or path in formulas[1]:
            if formulas[0].get(was) != formulas[1].get(path) or new is None:
                yield path
        elif isinstance(old, Value) and isinstance(new, Value):
            for name, field in fields(type(new)).items():
                own = factor if isinstance(field.param, Number) and field.param.has_length else 1.0
                if name not in FREE_FIELDS:
                    yield from compare(getattr(old, name), getattr(new, name), (*was, name), (*path, name), own)
        elif isinstance(old, tuple) and len(old) == len(new):
            for index, pair in enumerate(zip(old, new, strict=True)):
                yield from compare(*pair, (*was, index), (*path, index))
        elif path in references[1] and was in references[0]:
            first, second = before.jump_index(old), after.jump_index(new)
            yield from compare(before.jumps[first], after.jumps[second], ("jumps", first), ("jumps", second))
        elif not (math.isclose(old * scale, new) if {type(old), type(new)} <= {int, float} else old == new):
            yield path

    references = [{("character", *path) for path, _ in it.character.jump_references} for it in (before, after)]
    yield from compare(before.engine, after.engine, ("engine",), ("engine",))
    if before.profile != after.profile:
        yield ("profile",)
    yield from compare(before.character, after.character, ("character",), ("character",))
    yield from compare(before.jumps[0], after.jumps[0], ("jumps", 0), ("jumps", 0))


def _cause(before: Project, after: Project, where: Path) -> str:
    match where:
        case ("jumps", 0, *_) if after.jumps[0].name in {jump.name for jump in before.jumps[1:]}:
            return f"the game's ground jump is “{before.jumps[0].name}”"
        case ("engine", "hz"):
            return f"the game steps at {before.engine.hz:g} Hz"
        case ("engine", _) | ("profile",):
            return "the game's engine decides how it steps"
        case ("jumps", int(index), "phases" | "curve") if after.jumps[index].curve:
            return "the game's jump is made of speeds and gravity, and has no curve"
        case ("jumps", int(index), "phases"):
            return f"the game's code decides which phases “{after.jumps[index].name}” has"
    where = where[:-1] if isinstance(where[-1], int) else where
    if get(after, where) in (None, ()):
        return f"the game cannot do without {field_name(after, where)}"
    if isinstance(field_at(after, where).param, Number):
        return f"the game has no number for {field_name(after, where)}"
    return f"the game's code decides {field_name(after, where)}"
