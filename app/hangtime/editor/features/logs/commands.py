"""CSV files that come in: a library to merge, and positions logged in a game. Their code loads on first use."""

import base64

from hangtime.editor.shell.commands import command, setter
from hangtime.editor.shell.store import Store
from jumpcore import InputError

_SUFFIXES = (".csv", ".tsv", ".txt", ".log")
_SAMPLED_ROWS = 5_000


def open_if_table(store: Store, name: str, data: bytes, guess: bool) -> bool:
    """False for any other file, such as a level's grid. Only with `guess` can a log do without headers."""
    if not name.lower().endswith(_SUFFIXES):
        return False
    from jumpcore.formats.library_rows import header_row
    from jumpcore.formats.position_log import has_log_headers, looks_like_a_log
    from jumpcore.formats.spreadsheet import read_table

    try:
        start = read_table(data, _SAMPLED_ROWS)
    except InputError:
        return False
    if header_row(start) is not None:
        _merge(store, name, data)
        return True
    if not looks_like_a_log(start):
        return False
    from hangtime.editor.features.logs.reading import open_log, reading_of

    reading = reading_of(store, name, data)
    if is_log := has_log_headers(start) or (guess and not isinstance(reading.log, str)):
        open_log(store, reading)
    return is_log


@command("table.pick", "Merge a library's CSV")
def pick_table(store: Store) -> None:
    store.ask_page("pick_file", command="table.merge")


@command("table.merge")
def merge(store: Store, name: str, data: str) -> None:
    _merge(store, name, base64.b64decode(data))


def _merge(store: Store, name: str, data: bytes) -> None:
    from jumpcore.formats.library_merge import merge_library

    try:
        merged = merge_library(store.project, data)
    except InputError as error:
        raise InputError(f"Could not merge {name}: {error}") from None
    changed = merged.project != store.project
    store.edit_ignoring_locks(merged.project)
    if (names := (*merged.changed, *merged.added)) and store.jump.name not in names:
        store.set_focus(jump=store.project.jump_index(names[0]), phase=0, item=None)
    store.dialog = None
    store.notify(f"Merged {name}. {merged.summary}{' Undo takes it back.' * changed}")


@command("log.pick", "Compare with positions logged in your game", "Shift+c")
def pick_log(store: Store) -> None:
    store.ask_page("pick_file", command="log.open")


@command("log.open")
def open_as_log(store: Store, name: str, data: str) -> None:
    from hangtime.editor.features.logs.reading import open_log, reading_of

    open_log(store, reading_of(store, name, base64.b64decode(data)))


@command("log.fit", "Fit the jump to the log")
def fit_to_log(store: Store, phases: str = "auto") -> None:
    from hangtime.editor.features.logs.reading import fit

    fit(store, phases)


@command("log.close", "Close the log")
def close_log(store: Store) -> None:
    store.background.drop("fit")
    store.set_focus(log=None)


@setter("log", "index")
def set_index(store: Store, value: str) -> None:
    _choose(store, "index", value)


@setter("log", "columns")
def set_columns(store: Store, value: str) -> None:
    _choose(store, "columns", value)


@setter("log", "up")
def set_up(store: Store, value: str) -> None:
    _choose(store, "up", value)


@setter("log", "hz")
def set_hz(store: Store, value: str) -> None:
    _choose(store, "hz", value)


@setter("log", "scale")
def set_scale(store: Store, value: str) -> None:
    _choose(store, "scale", value)


def _choose(store: Store, name: str, value: str) -> None:
    from hangtime.editor.features.logs.reading import choose

    choose(store, name, value)
