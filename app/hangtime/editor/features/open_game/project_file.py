"""The project file that is kept beside the game."""

import posixpath
from collections.abc import Callable
from operator import methodcaller
from zlib import crc32

from hangtime.editor.features.open_game.state import OpenGameState
from hangtime.editor.shell import Store
from hangtime.editor.shell.folder import FolderState, write_in_game
from hangtime.game_writes import GAME_WRITES, PROJECT_FILE
from jumpcore import InputError, Project, read_project
from jumpcore.formats.project_file import SUFFIX
from jumpcore.model.edits import with_paths


def saved_project(store: Store) -> tuple[str, Project] | None:
    """The name and project of a file with bindings at the top of the folder. Hangtime's own name comes first."""
    files = store.state(FolderState).files
    names = (name for name in files if name.endswith(SUFFIX) and "/" not in name)
    for name in sorted(names, key=lambda name: (name != PROJECT_FILE, name)):
        try:
            project = read_project(files[name])
        except InputError as error:
            if name == PROJECT_FILE:
                raise InputError(f"{name} could not be read, and is left as it is: {error}.") from None
            continue
        if project.bindings:
            _note_own(store, files[name])
            # A file that a command printed has its paths from wherever that command was run.
            prefix = posixpath.normpath(project.bindings.folder) + "/"
            return name, with_paths(project, maps=methodcaller("removeprefix", prefix), game=lambda _: ".")
    return None


def _note_own(store: Store, data: bytes) -> None:
    """A few versions are kept, since the folder is seen to change a little after it has been written."""
    state = store.state(OpenGameState)
    state.checksums = (*state.checksums[-3:], crc32(data))


def remember(store: Store) -> None:
    """Have the page keep what it needs to open the folder again after a reload."""
    slot, checksums = store.state(FolderState).slot, store.state(OpenGameState).checksums
    if slot:
        store.ask_page({"effect": "folder", "action": "remember", "slot": slot, "checksums": checksums})


def _is_safe_to_save(store: Store) -> bool:
    """Whether the project file is absent, or holds nothing but what this page has read or written."""
    folder = store.state(FolderState)
    if folder.access == "read" or PROJECT_FILE not in folder.names:
        return True
    return crc32(folder.files.get(PROJECT_FILE, b"")) in store.state(OpenGameState).checksums


def save_beside(store: Store, then: Callable[[Store, str], None]) -> None:
    """Write the project file, or else download it. `then` gets a sentence that says which."""
    folder = store.state(FolderState)
    files = GAME_WRITES["project"](folder.folder, store.project)
    data = files[PROJECT_FILE]

    def finish(store: Store, error: str | None) -> None:
        if error is None:
            _note_own(store, data)
            remember(store)
            then(store, f"Saved {PROJECT_FILE} beside the game.")
        else:
            store.download(PROJECT_FILE, "application/json", data.decode())
            why = f", because {error}" if error else ""
            then(store, f"{PROJECT_FILE} was downloaded{why}. Put it in the game's folder.")

    if folder.access == "read":
        finish(store, "")
    else:
        write_in_game(store, "project", files, finish)


def save_if_safe(store: Store, then: Callable[[Store, str], None]) -> None:
    """A save that comes with another step must not replace someone else's work."""
    if _is_safe_to_save(store):
        save_beside(store, then)
    else:
        then(store, f"{PROJECT_FILE} holds something else, so it was left alone. The My game menu can save over it.")
