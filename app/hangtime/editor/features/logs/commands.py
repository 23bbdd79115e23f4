"""Open a log, choose how it is read, and fit the jump to it. The code for that loads on first use."""

import base64

from hangtime.editor.common.tables import first_rows
from hangtime.editor.shell import Store, command, setter


def open_if_log(store: Store, name: str, data: bytes, as_map: bool) -> bool:
    """A table without headers may be a level's grid. It is a log if it holds a jump and was not picked as a map."""
    if (start := first_rows(name, data)) is None:
        return False
    from jumpcore.formats.tables.position_log import has_log_headers, looks_like_a_log

    if not looks_like_a_log(start):
        return False
    from hangtime.editor.features.logs.reading import open_log, reading_of

    reading = reading_of(store, name, data)
    if is_log := has_log_headers(start) or not (as_map or isinstance(reading.log, str)):
        open_log(store, reading)
    return is_log


@command("log.pick", "Compare with positions logged in your game", "Shift+c")
def pick_log(store: Store) -> None:
    store.ask_page({"effect": "pick_file", "command": "log.open"})


@command("log.open")
def open_as_log(store: Store, name: str, data: str) -> None:
    from hangtime.editor.features.logs.reading import open_log, reading_of

    open_log(store, reading_of(store, name, base64.b64decode(data)))


@command("log.fit", "Fit the jump to the log")
def fit_to_log(store: Store, phases: str = "auto") -> None:
    from hangtime.editor.features.logs.reading import fit

    fit(store, phases)


@command("log.keep")
def keep_as_measured(store: Store) -> None:
    from hangtime.editor.features.logs.reading import keep

    keep(store)


@command("log.close", "Close the log")
def close_log(store: Store) -> None:
    store.background.drop("fit")
    store.set_focus(log=None)


@setter("log")
def choose_reading(store: Store, name: str, value: str) -> None:
    from hangtime.editor.features.logs.reading import choose

    choose(store, name, value)
