"""Every parameter of what is selected, described from its declaration."""

from collections.abc import Callable
from functools import partial

from hangtime.editor.canvas.items.kinds import selection
from hangtime.editor.canvas.items.shared.grips import CAMERA, TURN, DetectorGrips
from hangtime.editor.canvas.items.starts import TAKEOFF
from hangtime.editor.features.inspector.character_sections import character_sections, forgiveness_sections
from hangtime.editor.features.inspector.jump_sections import detector_sections, jump_sections
from hangtime.editor.features.inspector.project_sections import level_section, project_sections
from hangtime.editor.forms.description import Row, RowExtras, Section
from hangtime.editor.forms.hooks import ANNOTATIONS, SECTIONS
from hangtime.editor.forms.sections import section
from hangtime.editor.shell import PaneView
from jumpcore import Jump, Project
from jumpcore.errors import Path
from jumpcore.model.params import fields

_ELSEWHERE = ("character", "jumps", "levels")


class Inspector(PaneView):
    slot = "inspector"
    takes_turns = True

    def inputs(self) -> object:
        store = self.store
        added = [source.inputs(store) for source in store.contributions(SECTIONS)]
        added += [source.inputs(store) for source in store.contributions(ANNOTATIONS)]
        return store.now, store.size, store.theme, store.moved, store.camera.top, store.camera.mode, added

    def describe(self) -> list[Section]:
        groups = self._groups()
        for entries in filter(None, (source.entries(self.store) for source in self.store.contributions(ANNOTATIONS))):
            groups = [group | {"fields": [_annotated(row, entries) for row in group["fields"]]} for group in groups]
        return groups

    def encode(self, description: list[Section]) -> str:
        """Only the groups that have changed are encoded again."""
        cached, encode = self.store.cached, super().encode
        texts = (cached(("group", place), group, partial(encode, group)) for place, group in enumerate(description))
        return f"[{','.join(texts)}]"

    def _added(self, place: str) -> list[Section]:
        sources = (source for source in self.store.contributions(SECTIONS) if source.place == place)
        return [group for source in sources for group in source.describe(self.store)]

    def _groups(self) -> list[Section]:
        store, item, found = self.store, self.store.focus.item, selection(self.store)
        chosen = [*filter(None, [found and found[0].section(found[1])]), *self._added("selection")]
        # Most edits leave most groups as they are.
        jumps = [_seen_by_other_groups(jump) for jump in store.project.jumps]
        shared = store.project.units, store.size, store.focus.shown, store.project.knobs, jumps
        own = store.project.character
        ladders = store.project.levels if own.climb_speed else None
        character, forgiveness = store.cached(
            "character groups", (own, ladders, shared), lambda: (character_sections(store), forgiveness_sections(store))
        )
        level = self._level_sections(shared)
        project = store.cached("project groups", self._project_inputs(), lambda: project_sections(store))
        if of_mode := self._added("mode"):
            return [*chosen, *of_mode, *character, *level, *project]
        if found and (name := found[0].own_jump(found[1])):
            # The selected jump's groups are left out, so that two jumps are never mixed.
            aiming = self._aiming(store.project.jump_index(name), "aim")
            return [*chosen, aiming, *character, *forgiveness, *level, *project]
        focus, detector = store.focus, detector_sections(store)
        springs = store.project.levels if store.jump.follows_button or focus.shown else None
        inputs = store.jump, focus.jump, focus.phase, store.tuning, store.theme, store.moved, springs, shared
        jump = store.cached("jump groups", inputs, self._jump_sections)
        aiming = store.cached(
            "aiming", (store.jump.aim, focus.jump, shared), lambda: self._aiming(focus.jump, "aiming")
        )
        if item and item[0] in DetectorGrips.names:
            chosen, detector = [*detector, *chosen], []
        groups = [*detector, aiming, *character] if store.jump.detector else [*character, aiming]
        return [*chosen, *self._added("jump"), *jump, *groups, *forgiveness, *level, *project]

    def _level_sections(self, shared: object) -> list[Section]:
        store, level = self.store, self.store.level
        if store.camera.mode == "tune" and store.focus.item in (TAKEOFF, TURN, CAMERA):
            return []  # The selection's group has the level's own fields, which must not be on the page twice.
        own = level.name, level.spawn, level.facing, level.turn, level.gravity_angle, level.camera_angle
        inputs = own, store.focus.level, store.focus.item, store.camera.top, shared
        return [store.cached("level group", inputs, lambda: level_section(store))]

    def _project_inputs(self) -> object:
        store = self.store
        values = [getattr(store.project, name) for name in fields(Project) if name not in _ELSEWHERE]
        return values, store.size

    def _jump_sections(self) -> list[Section]:
        groups, moved = jump_sections(self.store), self.store.moved
        for row in (row for group in groups for row in group["fields"] if moved):
            if row["path"][2:] in moved or row["path"][2:4] in moved:
                row["moved"] = True
        return groups

    def _aiming(self, jump: int, key: str) -> Section:
        title = f"Aiming: {self.store.project.jumps[jump].name}"
        return section(self.store, key, title, ("jumps", jump, "aim"), folded=key == "aiming")


def _seen_by_other_groups(jump: Jump) -> object:
    """The parts of a jump that can decide whether a field of the character or the level is idle."""
    pushes = [bool(phase.forward_speed and not phase.hang) for phase in jump.phases]
    return jump.name, jump.detector and jump.detector.by_camera, pushes


def _annotated(row: Row, entries: Callable[[Path], RowExtras | None]) -> Row:
    return {**row, **more} if row["kind"] == "number" and (more := entries(row["path"])) else row
