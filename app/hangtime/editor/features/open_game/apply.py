"""Apply, and its undoing. Nothing is written but what the dialog has shown."""

from attrs import evolve

from hangtime.editor.features.open_game import measure
from hangtime.editor.features.open_game.project_file import save_if_safe
from hangtime.editor.features.open_game.state import OpenGameState
from hangtime.editor.features.open_game.watching import note_saved
from hangtime.editor.shell import Store
from hangtime.editor.shell.folder import FolderState, ask_server, is_open_game, write_files
from jumpcore import InputError
from jumpcore.design.edits.pins import pin_of
from jumpcore.design.numbers import counted
from jumpcore.formats.project_file import file_stem
from jumpcore.game.applying import ApplyPlan, plan_apply, plan_undo
from jumpcore.game.turning import with_numbers
from jumpcore.game.turning.following import bindings_of


def planned(store: Store) -> ApplyPlan:
    folder, undoing = store.state(FolderState), store.state(OpenGameState).undoing
    make = plan_undo if undoing else plan_apply
    return store.cached("apply", (store.project, folder.files, undoing), lambda: make(folder.folder, store.project))


def size_of(plan: ApplyPlan) -> str:
    return f"{counted(len(plan.numbers), 'number')} in {counted(len(plan.files), 'file')}"


def show(store: Store, undo: bool = False) -> None:
    if store.project.bindings is None:
        raise InputError("This project is not tied to a game. Start with Open my game.")
    state = store.state(OpenGameState)
    state.undoing, state.outcome, state.problem = undo, None, None
    store.dialog = "apply"


def write(store: Store, then_measure: bool = False) -> None:
    folder, state, before = store.state(FolderState), store.state(OpenGameState), store.project
    if store.dialog != "apply" or state.outcome or state.writing:
        return  # The diff is not on show, or this is a second click.
    plan = planned(store)

    def finish(store: Store, error: str | None) -> None:
        state.writing = False
        if error:
            outcome = "Writing failed" if "could not be put back" in error else "Nothing was written"
            state.problem = f"{outcome}: {error.removesuffix('; nothing was changed')}."
            return
        if store.project is before:
            store.now = evolve(store.now, project=plan.project)
            _compare_with_game(store)
        state.outcome, state.problem = f"{'Put back' if state.undoing else 'Changed'} {size_of(plan)}.", None
        state.run = state.run if state.run and state.run.working else None
        if is_open_game(store):
            note_saved(store, plan.project)
            save_if_safe(store, _add_to_outcome)
        if then_measure and not state.undoing:
            measure.check(store)

    if folder.access == "server":
        ask_server(store, "undo" if state.undoing else "apply", evolve(before, levels=()), finish)
    else:
        write_files(store, plan.files, finish)
    state.writing = True


def _compare_with_game(store: Store) -> None:
    """What the game's files now hold is the baseline. A pin of the game's jump follows, and any other stays."""
    focus, saved = store.focus, {it.name: it.saved for it in bindings_of(store.project).numbers if it.value != it.saved}
    game = with_numbers(store.project, saved) if saved else store.project
    opened = pin_of(game, game.jumps[focus.jump])
    store.set_focus(opened=opened, pinned=opened if focus.pinned == focus.opened else focus.pinned)


def _add_to_outcome(store: Store, sentence: str) -> None:
    state = store.state(OpenGameState)
    state.outcome = state.outcome and f"{state.outcome} {sentence}"


def undo(store: Store) -> None:
    """Undo without a new diff, which is allowed only straight after Apply has shown its own."""
    if store.dialog == "apply" and store.state(OpenGameState).outcome:
        show(store, undo=True)
        write(store)


def patch(store: Store) -> None:
    store.download(f"{file_stem(store.project)}.patch", "text/x-diff", planned(store).patch)
