"""The lists of jumps and levels."""

from typing import Any

from hangtime.editor.canvas.target_arcs import library_apex
from hangtime.editor.features.library.roles import roles_of
from hangtime.editor.shell.views import PaneView
from jumpcore.design.numbers import length_text
from jumpcore.formats.maps.files import base_name


class Library(PaneView):
    slot = "library"

    def inputs(self) -> object:
        store = self.store
        focus, finished = store.focus, self.store.background.finished
        return store.project, focus.jump, focus.level, store.search, finished, self._backdrop()

    def describe(self) -> Any:
        store, project = self.store, self.store.project
        words = store.search.casefold().split()
        jumps, roles = [], roles_of(project)
        for index, jump in enumerate(project.jumps):
            if all(word in jump.name.casefold() for word in words):
                apex = library_apex(self.store, jump)
                height = "" if apex is None else length_text(apex, project.units)
                jumps.append([index, jump.name, height, roles.get(jump.name, [])])
        return {
            "jumps": jumps,
            "jump": store.focus.jump,
            "search": store.search,
            "levels": [[index, level.name, ""] for index, level in enumerate(project.levels or (store.level,))],
            "level": store.focus.level,
            "source": store.level.source and base_name(store.level.source.file),
            "backdrop": self._backdrop(),
        }

    def _backdrop(self) -> Any:
        backdrop, pictures = self.store.level.backdrop, self.store.importing.pictures
        if backdrop is None:
            return None
        state = "unknown" if backdrop.key not in pictures else "here" if pictures[backdrop.key] else "missing"
        return {"name": backdrop.name, "key": backdrop.key, "state": state}
