"""Merge a spreadsheet of jumps into the library. Its readers load on first use."""

import base64

from hangtime.editor.common.tables import first_rows
from hangtime.editor.common.wording import reworded
from hangtime.editor.shell import Store, command


def merge_if_library(store: Store, name: str, data: bytes, as_map: bool) -> bool:
    if (start := first_rows(name, data)) is None:
        return False
    from jumpcore.formats.tables.library_rows import header_row

    if is_library := header_row(start) is not None:
        _merge(store, name, data)
    return is_library


@command("table.pick", "Merge a library's CSV")
def pick_table(store: Store) -> None:
    store.ask_page({"effect": "pick_file", "command": "table.merge"})


@command("table.merge")
def merge(store: Store, name: str, data: str) -> None:
    _merge(store, name, base64.b64decode(data))


def _merge(store: Store, name: str, data: bytes) -> None:
    from jumpcore.formats.tables.library_merge import merge_library

    with reworded(f"Could not merge {name}: "):
        merged = merge_library(store.project, data)
        changed = merged.project != store.project
        store.edit_ignoring_locks(merged.project)
    if (names := (*merged.changed, *merged.added)) and store.jump.name not in names:
        store.set_focus(jump=store.project.jump_index(names[0]), phase=0, item=None)
    store.dialog = None
    store.notify(f"Merged {name}. {merged.summary}{' Undo takes it back.' * changed}")
