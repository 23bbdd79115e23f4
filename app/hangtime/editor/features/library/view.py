"""The lists of jumps and levels."""

from hangtime.editor import preview
from hangtime.editor.features.library.commands import LibraryState
from hangtime.editor.features.library.description import LibraryData, LibraryRow
from hangtime.editor.features.library.roles import roles_of
from hangtime.editor.shell import PaneView, Store
from hangtime.editor.shell.background import LIBRARY, at_once
from hangtime.editor.shell.description import PaletteEntry
from jumpcore import Jump, Metrics
from jumpcore.design.measure.metrics import measure
from jumpcore.design.numbers import length_text
from jumpcore.formats.maps.files import base_name


class Library(PaneView):
    slot = "library"

    def inputs(self) -> object:
        store = self.store
        search = store.state(LibraryState).search
        return store.project, store.focus.jump, store.focus.level, search, store.background.finished

    def describe(self) -> LibraryData:
        store, project = self.store, self.store.project
        words = store.state(LibraryState).search.casefold().split()
        roles, at = roles_of(project), store.focus.jump

        def row(index: int, jump: Jump) -> LibraryRow:
            apex = _apex(preview.metrics_for(store, None)) if index == at else _height(store, jump)
            return index, jump.name, "" if apex is None else length_text(apex, project.units), roles.get(jump.name, [])

        def rows(start: int, stop: int) -> list[LibraryRow]:
            jumps = enumerate(project.jumps[start:stop], start)
            return [row(index, jump) for index, jump in jumps if all(word in jump.name.casefold() for word in words)]

        # Most edits change only the selected jump's row.
        others = project.jumps[:at], project.jumps[at + 1 :], store.now.origin.slot, store.background.finished
        inputs = others, store.tuning, project.units, roles, words
        before, after = store.cached("library", inputs, lambda: (rows(0, at), rows(at + 1, len(project.jumps))))
        return {
            "jumps": [*before, *rows(at, at + 1), *after],
            "jump": store.focus.jump,
            "search": store.state(LibraryState).search,
            "levels": [(index, level.name, "", []) for index, level in enumerate(project.levels or (store.level,))],
            "level": store.focus.level,
            "source": base_name(store.level.source.file) if store.level.source else None,
        }


def palette_entries(store: Store) -> list[PaletteEntry]:
    jumps, levels = store.project.jumps, store.project.levels or (store.level,)
    names = {"jump": [jump.name for jump in jumps], "level": [level.name for level in levels]}
    return [
        {"label": name, "place": f"{kind.capitalize()}s", "command": f"{kind}.select", "args": {"index": index}}
        for kind in names
        for index, name in enumerate(names[kind])
    ]


def _height(store: Store, jump: Jump) -> float | None:
    """A jump's apex height or, until that is worked out again, the last one known."""
    tuning = store.tuning
    job = at_once(lambda: _apex(measure(tuning, jump)))
    return store.background.ask(("apex", store.now.origin.slot, jump.name), (tuning, jump), job, LIBRARY)[0]


def _apex(metrics: Metrics) -> float | None:
    return metrics.apex_height if metrics.peaks else None
