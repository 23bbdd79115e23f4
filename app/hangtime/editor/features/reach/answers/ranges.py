"""The stretch of a slider over which every check holds."""

import math
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from hangtime.editor.common.scales import span_of
from hangtime.editor.features.reach.answers.findings import shape_of
from hangtime.editor.features.reach.state import ReachState
from hangtime.editor.forms.description import RowExtras
from hangtime.editor.shell import Store
from hangtime.editor.shell.background import RANGE, Job
from jumpcore import Goals, InputError, Project, Tuning, solve
from jumpcore.design.numbers import figure
from jumpcore.design.solve.results import results_of
from jumpcore.errors import Path
from jumpcore.model.params import Number, Value, fields
from jumpcore.model.paths import field_at, get, put
from jumpcore.reach.checks import Reaches, WideWays
from jumpcore.reach.retune import safe_range

Span = tuple[float, float]
_TUNING = ("units", "engine", "character", "jumps")
_results_of = lru_cache(4)(results_of)
_STEPS = 12  # Values across the slider that are tried.
_HALVINGS = 6


def has_checks(store: Store) -> bool:
    return any(level.checks for level in store.project.levels)


def is_tuning(path: Path) -> bool:
    return path[0] in (*_TUNING, "goal", "bindings")


def range_row(store: Store) -> RowExtras | None:
    """What the row of the number that was last touched gains."""
    path = store.state(ReachState).ranged
    project, jump = store.settled.project, store.focus.jump
    slider = _slider(store, project, path) if path and has_checks(store) else None
    if path is None or slider is None:
        store.background.drop("range")
        return None
    param, value, span = slider
    subject = path, store.now.origin.slot, project.units, jump

    def job() -> Job[tuple[object, Span | None]]:
        if path[0] != "goal" and project.bindings is None:
            return subject, (yield from _plain_range(project, path, span))
        return subject, (yield from _solved_range(partial(_edited, project, jump, path), value, span))

    def inputs(of: Project) -> tuple[object, object]:
        """The range does not depend on this one number, so that is left out and does not restart the search."""
        tuning = [_without(getattr(of, part), path, (part,)) for part in _TUNING]
        return tuning, [(shape_of(level), level.checks) for level in of.levels]

    asked, now = inputs(project), inputs(store.project)
    last, fresh = store.background.ask("range", (subject, span, asked), job, RANGE)
    if not fresh and store.background.is_cancelled("range"):
        return None
    # A drag of this slider moves other numbers only through the solver, and the range allows for that.
    solved = path[0] == "goal" or project.bindings or any(each.locks.given for each in project.jumps)
    if last is None or not fresh or asked[1] != now[1] or (asked[0] != now[0] and not solved):
        return {"range": "Finding where the checks hold…"}
    if (found := last[1]) is None:
        return {"range": "No value was found at which all checks hold."}
    low, high = (_slider(store, store.project, path) or slider)[2]
    ends = sorted(min(1.0, max(0.0, (end - low) / (high - low))) for end in found)
    # An end of the slider is only as far as was tried, and must not read as a limit.
    untried = " or ".join(figure(end) for end in found if end and any(math.isclose(end, each) for each in span))
    text = f"Checks hold from {figure(found[0])} to {figure(found[1])} {param.unit.format(project.units)}".strip()
    return {"safe": [ends], "range": text + f" (not tried past {untried})" * bool(untried)}


def _slider(store: Store, project: Project, path: Path) -> tuple[Number, float, Span] | None:
    """A number's declaration, its value and its slider's ends. None if it has gone, or has no slider."""
    try:
        if path[0] == "bindings":
            number = get(project, path[:-1])
            return Number(number.name, ""), number.value, (0.0, number.span[1])
        if path[0] == "goal":
            jump = project.jumps[store.focus.jump]
            param, value = field_at(Goals(), path[1:]).param, _results_of(Tuning.of(project), jump)[str(path[1])]
        else:
            param, value = field_at(project, path).param, get(project, path)
    except (LookupError, AttributeError, TypeError, ValueError):
        return None
    if not isinstance(param, Number) or value is None or (span := span_of(param, store.size, value)) is None:
        return None
    return param, value, span


def _without(value: Any, path: Path, here: Path) -> object:
    """A comparable copy of a value, without the part at `path`."""
    if here != path[: len(here)]:
        return value
    if isinstance(value, Value):
        return [_without(getattr(value, name), path, (*here, name)) for name in fields(type(value))]
    return [_without(item, path, (*here, n)) for n, item in enumerate(value)] if isinstance(value, tuple) else None


def _steps(span: Span) -> list[float]:
    return [span[0] + (span[1] - span[0]) * n / _STEPS for n in range(_STEPS + 1)]


def _starts(value: float, span: Span) -> list[float]:
    """A range is found around the present value or, if a check fails there, around the nearest step that passes."""
    return sorted((value, *_steps(span)), key=lambda each: abs(each - value))


def _with_number(project: Project, path: Path, value: float) -> Project:
    return put(project, path, round(value) if field_at(project, path).type is int else value)


def _plain_range(project: Project, path: Path, span: Span) -> Job[Span | None]:
    for done, trial in enumerate(_starts(get(project, path), span)):
        yield done / (_STEPS + 2)
        try:
            there = _with_number(project, path, trial)
        except InputError:
            continue
        if found := (yield from safe_range(there, path, *span)):
            return found
    return None


def _edited(project: Project, jump: int, path: Path, value: float) -> Project | None:
    """The project with this value for a goal, or for a number of a tied project. None if the goal is missed."""
    if project.bindings:
        from jumpcore.game.turning import expressed, turned_to, with_numbers
        from jumpcore.game.turning.following import game_jumps

        if path[0] == "bindings":
            number = get(project, path[:-1])
            return expressed(project, with_numbers(project, {number.name: number.nearest(value)}))
        if path[0] != "goal":
            return expressed(project, _with_number(project, path, value))
        if jump in game_jumps(project):
            turned = turned_to(project, Goals(**{str(path[1]): value}).given, jump)
            return None if turned.misses else turned.project
    solution = solve(Tuning.of(project), project.jumps[jump], Goals(**{str(path[1]): value}))
    return None if solution.misses else put(project, ("jumps", jump), solution.jump)


def _solved_range(edited: Callable[[float], Project | None], value: float, span: Span) -> Job[Span | None]:
    """The range of a goal, or of a number in a tied project. Each value that is tried must first be solved for."""
    wide = WideWays()

    def holds(trial: float) -> Job[bool]:
        try:
            project = edited(trial)
        except InputError:
            return False
        yield
        return project is not None and (yield from Reaches(project, wide=wide).all_hold())

    def end(good: float, beyond: list[float]) -> Job[float]:
        for bad in beyond:
            if not (yield from holds(bad)):
                for _ in range(_HALVINGS):
                    middle = (good + bad) / 2
                    good, bad = (middle, bad) if (yield from holds(middle)) else (good, middle)
                return good
            good = bad
        return good

    steps = sorted(_steps(span))
    for start in _starts(value, span):
        if (yield from holds(start)):
            yield 1 / 3
            low = yield from end(start, [each for each in reversed(steps) if each < start])
            yield 2 / 3
            return low, (yield from end(start, [each for each in steps if each > start]))
    return None
