"""Have the local server measure the real game. That runs the game's code, so only a click gets here."""

from collections.abc import Callable

from attrs import evolve

from hangtime.editor.features.open_game.draft import with_work_of
from hangtime.editor.features.open_game.project_file import save_if_safe
from hangtime.editor.features.open_game.state import MeasureRun, OpenGameState
from hangtime.editor.features.open_game.watching import note_saved
from hangtime.editor.shell import Store
from hangtime.editor.shell.folder import FolderState, ask_server, is_open_game
from jumpcore import InputError
from jumpcore.design.edits.pins import pin_of
from jumpcore.formats.project_file import project_from_plain
from jumpcore.formats.values import from_plain
from jumpcore.game.turning import with_numbers
from jumpcore.game.turning.following import bindings_of
from jumpcore.model.bindings import Figure
from jumpcore.model.paths import put


def can_measure(store: Store) -> bool:
    return is_open_game(store) and store.state(FolderState).can_measure and bindings_of(store.project).can_be_measured


def show(store: Store) -> None:
    store.dialog = "measure"


def start(store: Store) -> None:
    _run(store, "measure", _take_tuning)


def check(store: Store) -> None:
    """After Apply: measure again, and leave the tuning as it is."""
    _run(store, "check", _take_figures)


def cancel(store: Store) -> None:
    ask_server(store, "cancel", store.project.tuning_only(), lambda store, error: None)


def _run(store: Store, route: str, take: Callable[[Store], tuple[Figure, ...]]) -> None:
    state, after_apply = store.state(OpenGameState), route == "check"
    if not can_measure(store) or (state.run and state.run.working):
        return

    def finish(store: Store, error: str | None) -> None:
        state.run = None
        if store.state(FolderState).answer.get("cancelled") or not is_open_game(store):
            return
        try:
            if error:
                raise InputError(error)
            state.run = MeasureRun(after_apply, figures=take(store))
        except InputError as failure:
            state.run = MeasureRun(after_apply, problem=f"The game could not be measured: {failure}.")
        store.dialog = store.dialog or "measure"

    state.run = MeasureRun(after_apply, working="Starting Godot")
    ask_server(store, route, evolve(store.project, levels=()), finish)


def _take_figures(store: Store) -> tuple[Figure, ...]:
    return tuple(from_plain(Figure, it) for it in store.state(FolderState).answer["figures"])


def _take_tuning(store: Store) -> tuple[Figure, ...]:
    """The measured tuning takes the place of the one that was read. Numbers that were tuned keep their values."""
    store.commit()
    measured = with_work_of(store.project, project_from_plain(store.state(FolderState).answer["project"]))
    measured = put(measured, ("bindings", "roles"), bindings_of(store.project).roles)
    tuned = {(it.file, it.key): it.tuned for it in bindings_of(store.project).numbers}
    numbers = bindings_of(measured).numbers
    values = {it.name: value for it in numbers if (value := tuned.get((it.file, it.key))) is not None}
    store.edit_ignoring_locks(with_numbers(measured, values) if values else measured)
    real = pin_of(measured, measured.jumps[0])
    store.set_focus(jump=0, pinned=real, opened=real)
    note_saved(store, measured)
    save_if_safe(store, Store.notify)
    return bindings_of(measured).measured
