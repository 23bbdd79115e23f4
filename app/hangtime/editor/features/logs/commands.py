"""Pick a log, tell it from other tables, and close it."""

from hangtime.editor.common.tables import first_rows
from hangtime.editor.shell import Store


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


def pick_log(store: Store) -> None:
    store.ask_page({"effect": "pick_file", "command": "log.open"})


def close_log(store: Store) -> None:
    store.background.drop("fit")
    store.set_focus(log=None)
