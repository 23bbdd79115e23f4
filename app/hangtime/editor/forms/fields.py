"""Set a parameter by its path: typed, picked, stepped or dragged."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from attrs import evolve

from hangtime.editor.common import scales
from hangtime.editor.common.typed_numbers import parse
from hangtime.editor.shell import Hook, Store, command
from jumpcore import InputError, Project
from jumpcore.design.edits.pins import with_jump_renamed
from jumpcore.design.numbers import snap, tidy
from jumpcore.errors import Path
from jumpcore.model import Fixture
from jumpcore.model.edits import set_value
from jumpcore.model.params import Field, Name, Number
from jumpcore.model.paths import field_at, get, number_at, put

DRAG_PIXELS = 300  # A drag of this length crosses a field's usual range.
PathList = Sequence[str | int]

NUMBER_TOUCHED = Hook[Callable[[Store, Path], None]]()
"""Called with the path of a number that is about to be edited."""


def source(store: Store, path: Path) -> Project:
    """The project that `path` is in. If the path needs a missing level or take-off, the one on show is filled in."""
    if path[0] != "levels" or (store.project.levels and path[2] != "takeoff"):
        return store.project
    return store.with_level(evolve(store.level, takeoff=store.takeoff) if path[2] == "takeoff" else store.level)


def write(store: Store, path: Path, value: Any, project: Project | None = None) -> None:
    project = project or source(store, path)
    owner, shown = get(project, path[:-1]), store.focus.shown
    if path[-1] in owner.tucked_away:  # Its row stays on show until it is set to None.
        shown = shown - {path} if value is None else shown | {path}
        value = field_at(project, path).default if value is None else value
    if isinstance(owner, Fixture) and path[-1] == "kind" and not field_at(project, path).param.fault(value):
        store.edit(put(project, path[:-1], _as_kind(owner, value, store.size)), item=("fixture", path[-2]))
        return
    if path[-2:] == ("aim", "mode") and value == "apex" and get(project, path[:-1]).apex is None:
        apex = (*path[:-1], "apex")
        project = put(project, apex, scales.start_of(number_at(project, apex), store.size))
    if path[-1] == "depth" and value is None:
        project = put(project, (*path[:-1], "z"), None)
    edited = set_value(project, path, value)
    if path[-1] == "integrator" and evolve(edited.engine, integrator=project.engine.integrator) != project.engine:
        store.notify("Exact integration takes no steps, so substeps, the drag rule and the speed step were reset.")
    renames = path[::2] == ("jumps", "name") and len(path) == 3
    baselines = store.focus.baselines(lambda old: with_jump_renamed(old, owner.name, value)) if renames else {}
    store.edit(edited, shown=shown, **baselines)


def _as_kind(fixture: Fixture, kind: str, size: float) -> Fixture:
    """A pole keeps the first point, and what was a pole gains a second."""
    points = fixture.points[:1] if kind == "pole" else fixture.points
    if kind != "pole" and len(points) == 1:
        points = (*points, evolve(points[0], x=tidy(points[0].x + 2 * size)))
    return evolve(fixture, kind=kind, points=points, speed=fixture.speed if kind == "rail" else None)


@contextmanager
def editing(store: Store, path: PathList) -> Iterator[tuple[Path, Field, Any]]:
    """A field and its value. Errors name it by its label, as the designer sees it."""
    where = tuple(path)
    project = source(store, where)
    try:
        if get(project, where[:-1]) is None:
            raise IndexError
        field = field_at(project, where)
    except IndexError:  # A pad can undo a thing away while it is being typed in.
        raise InputError("What you were editing is no longer there.") from None
    for react in store.contributions(NUMBER_TOUCHED) if isinstance(field.param, Number) else ():
        react(store, where)
    try:
        yield where, field, get(project, where)
    except InputError as error:
        if error.path and error.path[-1] != field.key:
            other = str(error.path[-1]).replace("_", " ")
            raise InputError(f"{field.param.label} was not changed: {other} {error.cause}.") from None
        raise InputError(f"{field.param.label} was not changed: {_as_clause(error.cause)}.") from None


def _as_clause(cause: str) -> str:
    return cause if cause.startswith(("'", '"', "the ")) else f"it {cause}"


@command("field.set")
def set_field(store: Store, path: PathList, value: Any) -> None:
    """Text for a number is parsed. None, or no text, switches an optional parameter off."""
    with editing(store, path) as (where, field, _):
        if isinstance(field.param, Name):
            # A tag, a jump that is not needed and the project's own texts can be cleared; a name cannot.
            clears = len(where) == 1 or (not field.required and field.name not in ("name", "id"))
            value = (value or "").strip() or (None if clears else "")
        elif isinstance(field.param, Number) and isinstance(value, str):
            value = (
                None
                if not value.strip() and field.default is None
                else parse(value, param_for(source(store, where), where), store.project)
            )
            if field.type is int and value is not None:
                if not value.is_integer():
                    raise InputError("must be a whole number")
                value = int(value)
        write(store, where, tuple(value) if isinstance(value, list) else value)


@command("field.step")
def step_field(store: Store, path: PathList, steps: float) -> None:
    with editing(store, path) as (where, field, value):
        step = scales.step_of(param_for(source(store, where), where), store.size)
        write(store, where, scales.settle(field, tidy((value or 0) + steps * step), step))


@command("field.grab")
def grab_field(store: Store, path: PathList) -> None:
    """Start a drag. Each move gives the pixels so far, already weighted by Shift and Alt."""
    with editing(store, path) as (where, field, start):
        param = param_for(source(store, where), where)
        step, rate = scales.step_of(param, store.size), drag_rate(param, store.size, start or 0)

    def drag(pixels: float, fine: bool) -> None:
        if store.jump.locks.given or store.project.bindings or where[0] == "levels":
            store.rewind()  # Drop what earlier moves solved or lifted.
        with editing(store, path):
            value = snap((start or 0) + pixels * rate, step / 10 if fine else step)
            write(store, where, scales.settle(field, value, step) if pixels else start)

    store.begin("field", drag)


@command("field.drag", passive=True)
def drag_field(store: Store, pixels: float, fine: bool = False) -> None:
    if store.drag:
        store.drag(pixels, fine)


def drag_rate(param: Number, size: float, value: float) -> float:
    """How much a number changes for each pixel."""
    span = scales.span_of(param, size, value)
    return (span[1] - span[0]) / DRAG_PIXELS if span else scales.step_of(param, size)


def param_for(project: Project, path: Path) -> Number:
    """A number's declaration. The ends of a knob's range go by that of the number that the knob turns."""
    is_range = path[0] == "knobs" and path[-1] in ("min", "max")
    return number_at(project, project.knob_path(get(project, path[:2])) if is_range else path)
