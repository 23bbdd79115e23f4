"""The lists of jumps and levels."""

from hangtime.editor import preview
from hangtime.editor.features.library.commands import LibraryState
from hangtime.editor.features.library.description import LibraryData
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
        jumps, roles = [], roles_of(project)
        for index, jump in enumerate(project.jumps):
            if all(word in jump.name.casefold() for word in words):
                apex = _height(store, jump)
                height = "" if apex is None else length_text(apex, project.units)
                jumps.append((index, jump.name, height, roles.get(jump.name, [])))
        return {
            "jumps": jumps,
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
    if jump is store.jump:
        return _apex(preview.metrics_for(store, None))
    tuning = store.tuning
    job = at_once(lambda: _apex(measure(tuning, jump)))
    return store.background.ask(("apex", store.now.origin.slot, jump.name), (tuning, jump), job, LIBRARY)[0]


def _apex(metrics: Metrics) -> float | None:
    return metrics.apex_height if metrics.peaks else None
