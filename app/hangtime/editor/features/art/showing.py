"""Tell the page which art to show. An edit to the level changes nothing that is compared here, and sends nothing."""

from collections.abc import Mapping, Sequence
from typing import Any

from attrs import Factory, define

from hangtime.editor.canvas.modes import CanvasState
from hangtime.editor.features.art.description import ArtBarPart, ArtNews, ArtRowPart
from hangtime.editor.shell import Store, call, command
from hangtime.editor.shell.background import LIBRARY, at_once
from hangtime.editor.shell.folder import FolderState, is_open_game
from jumpcore import Level
from jumpcore.formats.maps.layers import MapLevel
from jumpcore.formats.maps.reading import FoundMap
from jumpcore.model.levels.source import Source


@define
class ArtState:
    wanted: bool = True
    source: Source | None = None  # The open level's. Edits keep this very object, and an import makes a new one.
    slot: str = ""
    keys: list[str] = Factory(list)
    hidden: bool = False  # As the page was last told.
    drawn: bool = False  # Whether the page has something to draw for these keys.
    left_out: Sequence[str] = ()
    folder: FolderState | None = None
    seen: object = None  # The keys and the game's files, as they were when its art was last known to be up to date.
    listed: dict[str, tuple[Sequence[str], dict[str, bytes | None]]] = Factory(dict)
    """By first key: the names in the game's folder when that art was listed, and the files that it was read from."""


@command("art.toggle", "Show or hide the level's art", "Shift+b")
def toggle(store: Store) -> None:
    call(store, "prefer", art=not store.state(ArtState).wanted)


def prefer(store: Store, chosen: Mapping[str, Any]) -> dict[str, bool]:
    state = store.state(ArtState)
    state.wanted = bool(chosen.get("art", state.wanted))
    store.state(CanvasState).has_art = state.drawn and state.wanted
    return {"art": state.wanted}


@command("art.found", passive=True)
def found(store: Store, keys: list[str], drawn: bool, left_out: list[str]) -> None:
    """The page's answer, which may be about a level that has been left since."""
    state = store.state(ArtState)
    if keys == state.keys:
        state.drawn, state.left_out = drawn, left_out
        store.state(CanvasState).has_art = drawn and state.wanted


def keep_imported(store: Store, imported: Sequence[tuple[Level, FoundMap, MapLevel]]) -> None:
    from hangtime.editor.features.art.listing import list_imported

    store.ask_page(list_imported(store, imported))
    store.state(ArtState).slot = ""  # Show it again even if the level is unchanged, since its art may be new.


def follow(store: Store) -> None:
    state, source, slot = store.state(ArtState), store.level.source, store.now.origin.slot
    if source is None and state.source is None:
        return
    hidden, is_new = store.camera.top or not state.wanted, source is not state.source or slot != state.slot
    if is_new:
        from hangtime.editor.features.art.listing import keys_of

        state.source, state.slot, state.keys = source, slot, keys_of(store, store.level)
    if is_new or hidden != state.hidden:
        state.hidden = hidden
        _show(store, state)
    if source and not hidden and not store.in_gesture and is_open_game(store):
        _follow_the_game(store, state, store.state(FolderState))


def _show(store: Store, state: ArtState) -> None:
    scale = state.source.scale if state.source else 1.0
    news: ArtNews = {"effect": "art", "show": state.keys, "scale": scale, "hidden": state.hidden}
    store.ask_page(news)


def _follow_the_game(store: Store, state: ArtState, folder: FolderState) -> None:
    """List the open level's art in the background: when it is first shown, and after a change in one of its files."""
    if folder is not state.folder:  # It has been opened again, perhaps with other images.
        state.folder, state.seen, state.listed = folder, None, {}
    now = state.keys, folder.names, folder.files
    if now == state.seen:
        return
    from hangtime.editor.features.art.listing import list_in_game

    names, files = state.listed.get(state.keys[0], (None, {}))
    if names != folder.names or any(folder.files.get(path) != data for path, data in files.items()):
        level, keys = store.level, state.keys
        result, is_fresh = store.background.ask("art", now, at_once(lambda: list_in_game(folder, level, keys)), LIBRARY)
        if not (result and is_fresh):
            return
        news, paths = result
        state.listed[keys[0]] = folder.names, {path: folder.files.get(path) for path in paths}
        if news:
            store.ask_page(news)
            _show(store, state)
    state.seen = now


def describe_switch(store: Store) -> ArtBarPart:
    state = store.state(ArtState)
    return {"art": state.wanted if state.drawn and not store.camera.top else None}


def describe_row(store: Store) -> ArtRowPart:
    return {"art": store.state(ArtState).left_out or None}
