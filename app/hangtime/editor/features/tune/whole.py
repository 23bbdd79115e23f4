"""The whole character: its pace, and how far the solver may reach beyond the selected jump."""

from typing import NamedTuple

from attrs import evolve

from hangtime.editor.common.typed_numbers import read, show
from hangtime.editor.forms.description import Row, Section
from hangtime.editor.forms.sections import row_of
from hangtime.editor.shell import ProjectState, Store, command
from hangtime.editor.shell.commands import setter
from hangtime.editor.shell.history import MOST_STEPS
from jumpcore import Goals, InputError, Project
from jumpcore.design.numbers import snap
from jumpcore.design.pace.scaling import PACE
from jumpcore.design.solve.feel import Feel
from jumpcore.design.solve.results import Miss
from jumpcore.model.params import Param

_SLOWEST, _QUICKEST, _STEP = 0.5, 2.0, 0.01  # For dragging and stepping. Any pace can be typed.
_PER_PIXEL = 0.005
_SWITCHES = {
    "all_jumps": Param("All jumps", "The padlocks and the Feel sliders act on every jump that the character makes."),
    "run_speed": Param(
        "Turn run speed", "Feel keeps the distance by turning the run speed, and so does a locked distance."
    ),
}


class Pacing(NamedTuple):
    """`made` is the tuning that `start` has at this pace."""

    start: Project
    pace: float
    made: object


class WholeState(ProjectState):
    def __init__(self) -> None:
        self.all_jumps = self.run_speed = False
        self.pacings: tuple[Pacing, ...] = ()  # One for each undo step, so that Undo puts the slider back.


def _tuning(project: Project) -> object:
    return project.engine, project.character, project.jumps, project.bindings


def _with_tuning_of(start: Project, project: Project) -> Project:
    """`project` with the tuning of `start`. Since then, levels may have been edited and the game's files written."""
    project = evolve(project, character=start.character, jumps=start.jumps)
    if project.bindings is None or start.bindings is None:
        return project
    from jumpcore.game.turning import with_numbers

    had = start.bindings.values
    return with_numbers(project, {name: had[name] for name in had.keys() & project.bindings.values})


def pacing(store: Store) -> Pacing:
    """Any other change to the tuning puts the pace back at 1."""
    made = _tuning(store.project)
    known = (each for each in reversed(store.state(WholeState).pacings) if each.made == made)
    return next(known, Pacing(store.project, 1.0, made))


def _set_pace(store: Store, start: Project, pace: float, earlier: tuple[Pacing, ...] | None = None) -> None:
    """A drag gives the pacings from before it began as `earlier`, so that each of its moves replaces the last."""
    from jumpcore.game.retuning.whole import with_pace

    turned = with_pace(_with_tuning_of(start, store.project), pace)
    misses = " ".join(miss.text(start.units) for miss in turned.misses)
    if any(miss.locks == (miss.goal,) for miss in turned.misses):
        raise InputError(f"Pace was not changed. {misses}")
    store.edit_ignoring_locks(turned.project)
    state = store.state(WholeState)
    earlier = state.pacings if earlier is None else earlier
    state.pacings = (*earlier[-MOST_STEPS:], Pacing(start, pace, _tuning(store.project)))
    if misses:
        store.notify(misses, error=True)


def _usual(pace: float, step: float) -> float:
    return min(_QUICKEST, max(_SLOWEST, snap(pace, step)))


@command("pace.set")
def set_pace(store: Store, path: object, value: str) -> None:
    _set_pace(store, pacing(store).start, read(value, PACE, store.project))


@command("pace.step")
def step_pace(store: Store, path: object, steps: float) -> None:
    now = pacing(store)
    _set_pace(store, now.start, _usual(now.pace + steps * _STEP, _STEP / 10))


@command("pace.grab")
def grab_pace(store: Store, path: object) -> None:
    now, earlier = pacing(store), store.state(WholeState).pacings

    def drag(pixels: float, fine: bool) -> None:
        _set_pace(store, now.start, _usual(now.pace + pixels * _PER_PIXEL, _STEP / 10 if fine else _STEP), earlier)

    store.begin("field", drag)


@setter("scope")
def set_scope(store: Store, name: str, value: bool) -> None:
    if name in _SWITCHES:
        setattr(store.state(WholeState), name, bool(value))


def jumps_together(store: Store) -> list[int]:
    """The selected jump, and those that are locked and unlocked with it."""
    if not store.state(WholeState).all_jumps:
        return [store.focus.jump]
    from jumpcore.game.retuning.together import Scope, jumps_in

    return jumps_in(Scope(all_jumps=True), store.project, store.focus.jump)


def asked_of_all(store: Store, start: Project, wish: Goals | Feel) -> tuple[Project, tuple[Miss, ...]] | None:
    state = store.state(WholeState)
    if not (state.run_speed or (state.all_jumps and isinstance(wish, Feel))):
        return None
    from jumpcore.game.retuning.together import Scope, asked_within
    from jumpcore.game.turning import Inexpressible

    try:
        scope = Scope(state.all_jumps, state.run_speed)
        turned = asked_within(scope, _with_tuning_of(start, store.project), wish, store.focus.jump)
    except Inexpressible:
        return None  # The game's own rules then do what they can for the selected jump, or say what the game lacks.
    return turned.project, turned.misses


def switch_rows(store: Store) -> list[Row]:
    """A character with one jump has no use for “All jumps”."""
    state = store.state(WholeState)
    return [
        row_of(("scope", name), param, "flag", getattr(state, name), "solver")
        for name, param in _SWITCHES.items()
        if name != "all_jumps" or store.project.character.jump_references
    ]


def pace_sections(store: Store) -> list[Section]:
    now = pacing(store)
    pace = row_of(("pace",), PACE, "number", show(now.pace), "intent#pace")
    pace |= {"commands": "pace", "unit": PACE.unit, "fill": round(min(1.0, now.pace / _QUICKEST), 3)}
    section: Section = {"id": "whole", "title": "Whole character", "fields": [pace], "spare": []}
    if now.pace != 1:
        from jumpcore.design.pace.notes import pace_notes

        section["note"] = " ".join(pace_notes(_with_tuning_of(now.start, store.project), store.project, now.pace))
    return [section]
