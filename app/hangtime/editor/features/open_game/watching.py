"""Keep the project in step with the game's files: when they change, and when Undo brings back an older view of them."""

from collections.abc import Iterable

from attrs import Factory, define, evolve

from hangtime.editor.common.wording import listed
from hangtime.editor.shell import Store
from hangtime.editor.shell.folder import FolderState
from jumpcore import InputError, Level, Project
from jumpcore.design.numbers import in_full
from jumpcore.game.applying import reread
from jumpcore.game.folder import GameFolder
from jumpcore.game.reading import with_levels
from jumpcore.game.turning.following import bindings_of
from jumpcore.model.bindings import GameNumber
from jumpcore.model.paths import put


@define
class WatchState:
    changed: set[str] = Factory(set)  # Paths whose changes are yet to be taken in.
    fresh: bool = True  # Whether nothing has been compared with the folder yet.
    saved: dict[tuple[str, str], GameNumber] = Factory(dict)  # The bound numbers as they are on disk.
    needs: dict[str, set[str]] = Factory(dict)  # The paths, in lower case, that each level's file was read with.
    edited: dict[str, tuple[Level, Level]] = Factory(dict)  # By name: as last imported, and as the designer left it.
    # By id: each project in the history, and the files whose levels it has in an older state.
    outdated: dict[int, tuple[Project, set[str]]] = Factory(dict)
    moves: int = 0  # The history's count of steps, when it was last followed.
    complaint: str | None = None  # The last notice of a problem, to take away once that is mended.


class _NotingFolder(GameFolder):
    """Notes each path that is looked for, found or not."""

    def __init__(self, folder: FolderState) -> None:
        super().__init__(folder.names, folder.read)
        self.noted: set[str] = set()

    def find(self, path: str) -> str | None:
        self.noted.add(path.lower())
        return super().find(path)


def note_saved(store: Store, project: Project) -> None:
    """Note that the game's files now hold this project's saved numbers."""
    store.state(WatchState).saved |= {(it.file, it.key): it for it in bindings_of(project).numbers}


def with_level_file(store: Store, project: Project, path: str) -> Project:
    """Import a level's file, and remember which changes call for importing it again."""
    folder = _NotingFolder(store.state(FolderState))
    try:
        return with_levels(project, folder, [path], strict=True)
    finally:
        store.state(WatchState).needs[path] = folder.noted | {path.lower()}


def follow(store: Store) -> None:
    watch = store.state(WatchState)
    if watch.moves != store.history.moves:
        _catch_up(store)
    if watch.changed or watch.fresh:
        _take_in(store)
    watch.moves = store.history.moves


def _catch_up(store: Store) -> None:
    """Undo changes no file. So a number keeps the value that Undo gave it, as one that is still to be applied."""
    watch, bindings = store.state(WatchState), bindings_of(store.project)
    _, files = watch.outdated.get(id(store.project), (None, ()))
    numbers = tuple(_on_disk(it, watch.saved.get((it.file, it.key), it)) for it in bindings.numbers)
    if numbers != bindings.numbers:
        store.now = evolve(store.now, project=put(store.project, ("bindings", "numbers"), numbers))
    _import_again(store, files, [])


def _on_disk(number: GameNumber, known: GameNumber) -> GameNumber:
    tuned = None if number.value == known.saved else number.value
    return evolve(number, saved=known.saved, previous=known.previous, tuned=tuned)


def _take_in(store: Store) -> None:
    watch, news, problems = store.state(WatchState), list[str](), list[str]()
    changed, fresh = {path.lower() for path in watch.changed}, watch.fresh
    watch.changed, watch.fresh = set(), False
    if fresh or any(number.file.lower() in changed for number in bindings_of(store.project).numbers):
        try:
            news += _read_numbers_again(store)
        except InputError as error:
            problems.append(f"The game's numbers are kept as they were: {error}.")
    files = {level.source.file for level in store.project.levels if level.source}
    files = {file for file in files if file not in watch.needs or watch.needs[file] & changed}
    if names := _import_again(store, files, problems):
        news.append(f"Imported {listed([f'“{name}”' for name in names])} again.")
        for snapshot in (*store.history.past, *store.history.future):
            watch.outdated.setdefault(id(snapshot.project), (snapshot.project, set()))[1].update(files)
    if news or problems:
        store.notify(" ".join([*news, *problems]), error=bool(problems))
        watch.complaint = store.notice.text if problems and store.notice else None
    elif store.notice and store.notice.text == watch.complaint:
        store.notice = None


def _read_numbers_again(store: Store) -> list[str]:
    before = store.project
    after = reread(store.state(FolderState).folder, before)
    note_saved(store, after)
    if after != before:
        store.replace(evolve(store.now, project=after))
    pairs = zip(bindings_of(before).numbers, bindings_of(after).numbers, strict=True)
    return [_change_text(old, new) for old, new in pairs if old.saved != new.saved]


def _change_text(old: GameNumber, new: GameNumber) -> str:
    said = f"{new.name} changed on disk from {in_full(old.saved)} to {in_full(new.saved)}"
    if old.tuned in (None, new.saved):
        return f"{said}."
    return f"{said}, in conflict with your {in_full(old.value)}. Undo brings yours back."


def _import_again(store: Store, files: Iterable[str], problems: list[str]) -> list[str]:
    """Import these files' levels, and name those that changed. This is no undo step, since Undo changes no file.

    Each import starts from the level as the designer left it, so a file that was cut short costs no check for good.
    """
    watch, project, shown, names = store.state(WatchState), store.project, store.level, list[str]()
    failed: dict[str, list[str]] = {}  # By cause, since levels may share the file that is at fault.
    for file in sorted(files):
        olds = {it.name: it for it in project.levels if it.source and it.source.file == file}
        left = {name: kept[1] for name, old in olds.items() if (kept := watch.edited.get(name)) and kept[0] == old}
        start = evolve(project, levels=tuple(left.get(it.name, it) for it in project.levels))
        try:
            imported = with_level_file(store, start, file) if olds else project
        except InputError as error:
            failed.setdefault(str(error).removeprefix(f"{file}: "), []).append(file)
            continue
        news = {it.name: it for it in imported.levels if it.name in olds and it != olds[it.name]}
        watch.edited |= {name: (new, left.get(name, olds[name])) for name, new in news.items()}
        problems += [f"{it.text}." for it in bindings_of(imported).remarks if it not in bindings_of(project).remarks]
        project = evolve(imported, levels=tuple(news.get(it.name, it) for it in project.levels))
        names += news
    problems += [f"{listed(paths)} could not be imported again: {cause}." for cause, paths in failed.items()]
    if project != store.project:
        store.now = evolve(store.now, project=project)
        _keep_selection(store, shown)
    return names


def _keep_selection(store: Store, old: Level) -> None:
    """Solids come in a new order. All other things keep theirs."""
    item = store.focus.item
    if item and item[0] == "solid":
        was = old.solids[item[1]]
        alike = (index for index, it in enumerate(store.level.solids) if it == was or (it.id and it.id == was.id))
        store.set_focus(item=next((("solid", index) for index in alike), None))
