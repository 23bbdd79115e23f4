"""The game's folder that the page has open, for any feature to read or to write in."""

from __future__ import annotations

import base64
from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import TYPE_CHECKING, Any

from attrs import Factory, define

from hangtime.editor.shell.description import FolderEffect
from hangtime.editor.shell.store import Store
from jumpcore import InputError, Project
from jumpcore.formats.project_file import project_to_plain
from jumpcore.limits import MAX_FILE_BYTES, MAX_UNPACKED_BYTES

if TYPE_CHECKING:
    from jumpcore.game.folder import GameFolder

Then = Callable[[Store, str | None], None]
"""Called when the page has done what was asked, with the cause if it could not."""
Changes = Mapping[str, tuple[bytes | None, bytes | None]]
"""Each path's bytes before and after. None stands for no file."""

_TICKETS = count(1)


@define
class FolderState:
    name: str = ""
    access: str | None = None  # "server", "write" or "read", or None while no folder is open.
    can_measure: bool = False
    slot: str | None = None  # The slot of the project that was opened from this folder.
    names: Sequence[str] = ()
    files: Mapping[str, bytes] = Factory(dict)  # The text files.
    waiting: dict[int, Then] = Factory(dict)  # By ticket.
    answer: Mapping[str, Any] = Factory(dict)  # What the server last answered.

    @property
    def folder(self) -> GameFolder:
        from jumpcore.game.folder import GameFolder

        return GameFolder(self.names, self.read)

    def read(self, path: str) -> bytes:
        if path not in self.files:
            each, total = MAX_FILE_BYTES // 1_000_000, MAX_UNPACKED_BYTES // 1_000_000
            raise InputError(f"{path} was not read: the page reads text files of up to {each} MB, {total} MB in all")
        return self.files[path]


def is_open_game(store: Store) -> bool:
    """Whether the project was opened from the folder. One from a link or a file is not, whatever its bindings say."""
    return store.state(FolderState).slot == store.now.origin.slot and store.project.bindings is not None


def changed_code(store: Store) -> list[str]:
    """The open game's scripts that have changed since the tuning was read or measured."""
    bindings, folder = store.project.bindings, store.state(FolderState)
    if not (bindings and is_open_game(store)):
        return []
    from jumpcore.game.scripts import changed_scripts

    inputs = bindings.scripts, [folder.files.get(it.file) for it in bindings.scripts]
    return store.cached("changed code", inputs, lambda: changed_scripts(folder.folder, bindings))


def shown_remarks(store: Store) -> list[str]:
    """The bindings' remarks, except those about a level that is not open."""
    files, source = {it.source.file for it in store.project.levels if it.source}, store.level.source
    others = tuple(f"Level {file}: " for file in files if source is None or file != source.file)
    remarks = store.project.bindings.remarks if store.project.bindings else ()
    return [it.text for it in remarks if not it.text.startswith(others)]


def write_in_game(store: Store, kind: str, files: Mapping[str, bytes], then: Then) -> None:
    """Write the `files` of an entry of `GAME_WRITES`. The page must have called `allowWriting` in the user's click.

    The local server takes no text to write, so it makes the same files itself.
    """
    state = store.state(FolderState)
    if state.access == "server":
        ask_server(store, "write", store.project, then, kind=kind)
    else:
        write_files(store, {path: (state.files.get(path), new) for path, new in files.items()}, then)


def write_files(store: Store, changes: Changes, then: Then) -> None:
    """Write all the files in a folder that was picked, or none if any is not as it was before."""
    state = store.state(FolderState)
    if state.access != "write":
        raise InputError("This browser cannot write in the game's folder.")

    def note(store: Store, error: str | None) -> None:
        if error is None:
            state.files = {**state.files, **{path: new for path, (_, new) in changes.items() if new is not None}}
        then(store, error)

    files = {path: [it if it is None else base64.b64encode(it).decode() for it in two] for path, two in changes.items()}
    _ask(store, {"effect": "folder", "action": "write", "files": files}, note)


def ask_server(store: Store, route: str, project: Project, then: Then, **more: object) -> None:
    body = {"project": project_to_plain(project), **more}
    _ask(store, {"effect": "folder", "action": "ask", "route": route, "body": body}, then)


def _ask(store: Store, effect: FolderEffect, then: Then) -> None:
    effect["ticket"] = ticket = next(_TICKETS)
    store.state(FolderState).waiting[ticket] = then
    store.ask_page(effect)
