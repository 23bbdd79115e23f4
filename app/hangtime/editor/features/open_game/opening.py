"""Open my game: read the folder, take the user's corrections, and show the game's jump over its level."""

from attrs import evolve

from hangtime.editor.common.typed_numbers import parse
from hangtime.editor.features.open_game import measure
from hangtime.editor.features.open_game.draft import GameDraft, read_draft
from hangtime.editor.features.open_game.project_file import remember, save_beside, save_if_safe, saved_project
from hangtime.editor.features.open_game.state import OpenGameState
from hangtime.editor.features.open_game.takeoff import with_clear_takeoff
from hangtime.editor.features.open_game.watching import WatchState, follow, note_saved, with_level_file
from hangtime.editor.shell import Store, open_project
from hangtime.editor.shell.folder import FolderState, is_open_game
from hangtime.editor.shell.projects import pin_as_opened
from jumpcore import Engine, InputError, Project
from jumpcore.design.numbers import significant
from jumpcore.game.reading import Choices
from jumpcore.game.reading.found import choices_of
from jumpcore.model.params import Number, fields
from jumpcore.model.paths import put


def begin(store: Store) -> None:
    """A folder that has a project file opens at once, and what has changed since it was saved is taken in."""
    try:
        saved, caution = saved_project(store), None
    except InputError as error:
        saved, caution = None, str(error)
    if saved:
        store.reset(WatchState())
        _show_game(store, saved[1])
        store.notify(f"Opened {saved[0]}, with your choices from last time.")
        follow(store)
        pin_as_opened(store)
        return
    _show_draft(store, Choices(), None)
    state = store.state(OpenGameState)
    if store.state(FolderState).access == "server" and state.draft and state.draft.project:
        # The user's command asked for this game, so it is open even if the dialog is only closed.
        _open(store, state.draft)
        state.draft, store.dialog = evolve(state.draft, open=store.project), "open-game"
    state.problem = state.problem or caution


def show(store: Store, again: bool = False) -> None:
    """With `again`, the tuning is read afresh, as it is when a choice changes."""
    if is_open_game(store):
        state, choices = store.state(OpenGameState), choices_of(store.project)
        _show_draft(store, choices, store.project)
        state.draft = state.draft and evolve(state.draft, retuned=again)
        if cause := state.problem:  # The player or a number may have been renamed.
            _show_draft(store, Choices(levels=choices.levels), store.project)
            state.draft = state.draft and evolve(state.draft, retuned=True)
            state.problem = (
                cause.replace("No game could be read", "Your earlier choices no longer fit") if state.draft else cause
            )
    elif store.state(FolderState).access:
        begin(store)


def _show_draft(store: Store, choices: Choices, project: Project | None) -> None:
    state = store.state(OpenGameState)
    state.reading, state.draft, state.problem, store.dialog = None, None, None, "open-game"
    try:
        state.draft = read_draft(store.state(FolderState), choices, project)
    except InputError as error:
        state.problem = f"No game could be read: {error}."


def _draft(store: Store) -> GameDraft:
    """A knob or a saved level may have changed the project while the dialog was open."""
    if (draft := store.state(OpenGameState).draft) is None:
        raise InputError("There is no game waiting to be opened.")
    return evolve(draft, open=store.project) if draft.open else draft


def choose(store: Store, name: str, value: str) -> None:
    """`name` is a field of `Choices`, or "actions." or "roles." and a key."""
    draft = _draft(store)
    choices, (group, _, key) = draft.choices, name.partition(".")
    if group == "actions":
        choices = evolve(choices, actions=evolve(choices.actions, **{key: value or None}))
    elif group == "roles":
        choices = evolve(choices, roles={**choices.roles, key: value})
    elif group == "hz":
        choices = evolve(choices, hz=_tick_rate(store, value))
    elif group == "level":
        choices = evolve(choices, level=value or None)
    elif group == "player":  # Another player or engine has other numbers, and may be in other levels.
        choices = Choices(engine=choices.engine, hz=choices.hz, player=value or None)
    else:
        choices = Choices(engine=value or None, hz=choices.hz)
    new = read_draft(store.state(FolderState), choices, draft.open)
    levels = draft.levels if new.reading.levels == draft.reading.levels or draft.open else new.levels
    retuned = draft.retuned or group not in ("actions", "level")
    state = store.state(OpenGameState)
    state.draft, state.problem, store.notice = evolve(new, levels=levels, retuned=retuned), None, None


def _tick_rate(store: Store, text: str) -> float:
    param = fields(Engine)["hz"].param
    assert isinstance(param, Number)
    try:
        hz = parse(text, param, store.project)
        hz = significant(1 / hz, 4) if 0 < hz < 1 else hz  # A time step, as Unity gives it.
        if fault := param.fault(hz):
            raise InputError(fault)
    except InputError as error:
        raise InputError(f"The tick rate was not changed: it {error.cause}.") from None
    return hz


def include(store: Store, paths: list[str], wanted: bool) -> None:
    draft = _draft(store)
    others = tuple(path for path in draft.levels if path not in paths)
    store.state(OpenGameState).draft = evolve(draft, levels=(*others, *paths) if wanted else others)


def finish(store: Store, then_measure: bool = False) -> None:
    problems = _open(store, _draft(store))
    store.dialog = store.state(OpenGameState).draft = None
    opened = problems if then_measure else ["Your game's jump is pinned. Drag its apex, then press Apply.", *problems]

    def tell(store: Store, *saved: str) -> None:
        if opened:
            store.notify(" ".join([*opened, *saved]), error=bool(problems) and not store.project.levels)

    tell(store)
    save_if_safe(store, tell)
    if then_measure:
        measure.show(store)
        measure.start(store)


def save(store: Store) -> None:
    if is_open_game(store):
        save_beside(store, Store.notify)


def _open(store: Store, draft: GameDraft) -> list[str]:
    """Open the draft's project, and give a sentence for each level that could not be imported."""
    if (project := draft.project) is None:
        raise InputError("Choose the game's numbers first.")
    kept = tuple(level for level in project.levels if level.source is None or level.source.file in draft.levels)
    project, problems = evolve(project, levels=kept), []
    store.reset(store.state(WatchState) if draft.open else WatchState(fresh=False))
    for path in draft.levels:
        if not any(level.source and level.source.file == path for level in kept):
            try:
                project = with_level_file(store, project, path)
            except InputError as error:
                problems.append(f"{path} was left out: {str(error).removeprefix(f'{path}: ')}.")
    if draft.open is None:
        _show_game(store, project)
        if project.levels:
            store.now = evolve(store.now, project=put(project, ("levels", 0), with_clear_takeoff(store)))
            store.set_focus(from_spawn=True)
    elif project != store.project:
        shown = store.level.name
        store.edit_ignoring_locks(project)
        store.set_focus(level=next((at for at, it in enumerate(project.levels) if it.name == shown), 0), item=None)
        if draft.retuned:
            pin_as_opened(store)
        store.refit()
    note_saved(store, project)
    return problems


def _show_game(store: Store, project: Project) -> None:
    folder = store.state(FolderState)
    open_project(store, project)
    store.dialog, folder.slot = None, store.now.origin.slot
    pin_as_opened(store)
    remember(store)
