"""From the game's numbers to the fields that follow them."""

import math
from collections.abc import Mapping

from attrs import evolve, frozen

from jumpcore.design.numbers import tidy
from jumpcore.errors import InputError, Path
from jumpcore.model import Project
from jumpcore.model.bindings import Bindings, GameNumber
from jumpcore.model.formula import Formula, parse_formula
from jumpcore.model.params import require_known
from jumpcore.model.paths import field_at, get, number_at, put_all

Numbers = Mapping[str, float]
_SAME = 1e-5  # A field that was written with six digits still agrees with its formula.
_LEADING = (
    "launch_speed", "gravity", "gravity_scale", "fall_gravity_scale", "release_speed_scale", "release_speed_cap",
    "released_gravity_scale", "max_fall_speed", "run_speed", "coyote_time", "jump_buffer",
)  # fmt: skip


@frozen
class BoundField:
    path: Path
    formula: Formula
    scale: float
    whole: bool

    def value(self, numbers: Numbers) -> float:
        value = tidy(self.formula.value(numbers) * self.scale)
        return round(value) if self.whole and math.isfinite(value) else value


def bindings_of(project: Project) -> Bindings:
    if project.bindings is None:
        raise InputError("this project is not tied to a game's numbers")
    return project.bindings


def bound_fields(project: Project) -> list[BoundField]:
    bindings, found = bindings_of(project), []
    for binding in bindings.fields:
        path = project.binding_path(binding)
        scale = bindings.scale if number_at(project, path).has_length else 1.0
        found.append(BoundField(path, parse_formula(binding.formula), scale, field_at(project, path).type is int))
    return found


def game_jumps(project: Project) -> set[int]:
    """The jumps that the game's player makes. The rest of the library, such as a spring's jump, is the designer's."""
    bound = (binding.jump for binding in bindings_of(project).fields if binding.jump)
    return {0, *map(project.jump_index, (*(name for _, name in project.character.jump_references), *bound))}


def importance(field: BoundField) -> int:
    """A rank that is lowest for the fields that shape the ground jump most."""
    own = _LEADING.index(field.path[-1]) if field.path[-1] in _LEADING else len(_LEADING)
    return own + len(_LEADING) * (field.path[0] == "jumps" and field.path[1] != 0)


def in_order(project: Project) -> list[int]:
    """The places of the game's numbers in the bindings, with those that shape the ground jump most coming first."""
    rank: dict[str, int] = {}
    for field in bound_fields(project):
        own = importance(field)
        rank |= {name: min(own, rank.get(name, own)) for name in field.formula.names}
    numbers = bindings_of(project).numbers
    return sorted(range(len(numbers)), key=lambda index: rank.get(numbers[index].name, math.inf))


def with_numbers(project: Project, values: Numbers) -> Project:
    """The project with these of the game's numbers tuned, and every bound field as its formula has it."""
    bindings = bindings_of(project)
    for name in values:
        require_known(name, set(bindings.values), "number")
    numbers = tuple(_tuned(it, values[it.name]) if it.name in values else it for it in bindings.numbers)
    bindings = evolve(bindings, numbers=numbers)
    changes = {field.path: field.value(bindings.values) for field in bound_fields(project)}
    changes = {path: value for path, value in changes.items() if get(project, path) != value}
    for path, value in changes.items():
        if fault := "has no value" if math.isnan(value) else number_at(project, path).fault(value):
            raise InputError(f"{field_name(project, path)}, which follows the game's numbers, {fault}")
    return put_all(project, {**changes, ("bindings",): bindings})


def _tuned(number: GameNumber, value: float) -> GameNumber:
    if number.whole and not float(value).is_integer():
        raise InputError(f"the game takes only a whole number for {number.name}, not {value:g}")
    return evolve(number, tuned=None if value == number.saved else float(value))


def strayed(project: Project) -> dict[Path, float | None]:
    """The bound fields that differ from their formulas, with the values that they have."""
    numbers = bindings_of(project).values
    return {
        field.path: value
        for field in bound_fields(project)
        if (value := get(project, field.path)) is None
        or not math.isclose(value, field.value(numbers), rel_tol=_SAME, abs_tol=1e-12)
    }


def field_name(project: Project, path: Path) -> str:
    """A field as a sentence names it, such as: the launch speed of “double”."""
    label = field_at(project, path).param.label.lower()
    return f"the {label} of “{get(project, path[:2]).name}”" if path[0] == "jumps" else f"the {label}"
