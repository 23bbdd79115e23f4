"""The inspector's fields for the palette, and the way to one that is not on show."""

from collections.abc import Iterator

from attrs import evolve

from hangtime.editor.canvas.modes import set_mode
from hangtime.editor.features.inspector.jump_sections import jump_sections
from hangtime.editor.features.inspector.view import Inspector
from hangtime.editor.forms.description import Section
from hangtime.editor.forms.fields import PathList
from hangtime.editor.shell import Store, call
from hangtime.editor.shell.description import PaletteEntry
from jumpcore.errors import Path


def field_entries(store: Store) -> list[PaletteEntry]:
    entries: dict[Path, PaletteEntry] = {}
    for phase, group in _groups(store):
        for add, rows in ((False, group["fields"]), (True, group["spare"])):
            for row in rows:
                entry: PaletteEntry = {
                    "label": row["label"],
                    "place": " · ".join(filter(None, [group["title"], "Add" if add else None, row.get("under")])),
                    "help": row["help"],
                    "command": "field.show",
                    "args": {"path": row["path"], "phase": phase, "add": add},
                    "minor": add,
                }
                entries.setdefault(row["path"], entry)
    return list(entries.values())


def _groups(store: Store) -> list[tuple[int | None, Section]]:
    """The groups on show, then those of the selected jump in Tune, each with the phase or key that shows it."""
    inspector = store.cached("inspector to search", None, lambda: Inspector(store))

    def of_the_jump() -> Iterator[tuple[int, Section]]:
        store.camera = evolve(store.camera, mode="tune")
        store.set_focus(item=None)
        yield from ((store.focus.phase, group) for group in inspector.describe())
        for phase in range(store.jump.parts):
            store.set_focus(phase=phase)
            yield phase, jump_sections(store)[0]

    now, camera = store.now, store.camera
    try:
        return [*((None, group) for group in inspector.describe()), *of_the_jump()]
    finally:
        store.now, store.camera = now, camera


def show_field(store: Store, path: PathList, phase: int | None, add: bool) -> None:
    if phase is not None:
        if store.camera.mode == "ai":  # It has the agent's groups in place of the jump's.
            set_mode(store, "tune")
        store.set_focus(item=None, phase=phase)
    if add:
        call(store, "field.add", path=path)
    else:
        store.ask_page({"effect": "focus", "path": tuple(path)})
