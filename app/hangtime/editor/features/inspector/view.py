"""Every parameter of what is selected, described from its declaration."""

from typing import Any

from hangtime.editor.canvas.items.grips import DetectorGrips
from hangtime.editor.features.ai.plans import plan_of
from hangtime.editor.features.ai.sections import agent_sections
from hangtime.editor.features.inspector.character_sections import character_sections, forgiveness_sections
from hangtime.editor.features.inspector.jump_sections import detector_sections, event_sections, jump_sections
from hangtime.editor.features.inspector.level_sections import item_section, level_section, shows_the_level
from hangtime.editor.features.inspector.project_sections import project_sections
from hangtime.editor.features.reach.answers.ranges import range_row
from hangtime.editor.features.reach.sections import reach_section, with_ranges
from hangtime.editor.features.tune.sections import feel_section, result_section
from hangtime.editor.forms.sections import Section, section
from hangtime.editor.shell.views import PaneView
from jumpcore import Project
from jumpcore.model.params import fields

_ELSEWHERE = ("character", "jumps", "levels")


class Inspector(PaneView):
    slot = "inspector"

    def inputs(self) -> object:
        store = self.store
        desk = store.midi.shown, store.midi.learning
        found = (
            store.camera.mode == "ai" and plan_of(self.store),
            reach_section(self.store),
            range_row(self.store),
            store.modes.ranged,
            self.store.background.progress("fit"),
        )
        return (
            store.now,
            store.size,
            store.theme,
            desk,
            store.moved,
            store.feeling,
            store.camera.top,
            store.camera.mode,
            found,
        )

    def describe(self) -> Any:
        groups = with_ranges(self.store, self._groups())
        if (log := self.store.focus.log) and self.store.camera.mode == "tune":
            from hangtime.editor.features.logs.section import log_section

            groups = [*groups]
            groups.insert(bool(self.store.focus.item), log_section(self.store, log))
        return groups

    def _groups(self) -> list[Section]:
        store, item = self.store, self.store.focus.item
        chosen = [group] if (group := reach_section(store) or item_section(store)) else event_sections(store)
        # Most edits leave most groups as they are.
        jumps = [(jump.name, jump.detector and jump.detector.by_camera) for jump in store.project.jumps]
        desk = store.midi.shown, store.midi.learning, store.project.knobs
        shared = store.project.units, store.size, store.focus.shown, desk, jumps
        own = store.project.character
        ladders = store.project.levels if own.climb_speed else None
        character, forgiveness = store.cached(
            "character groups", (own, ladders, shared), lambda: (character_sections(store), forgiveness_sections(store))
        )
        level = [] if shows_the_level(store) else self._level_sections(shared)
        project = store.cached("project groups", self._project_inputs(), lambda: project_sections(store))
        if store.camera.mode == "ai" and store.level.agent:
            return [*chosen, *agent_sections(store), *character, *level, *project]
        if item and item[0] in ("start", "end") and store.camera.mode == "tune":
            # A target's own jump takes the place of the selected one, so that two jumps are never mixed.
            aiming = self._aiming(store.project.jump_index(store.level.targets[item[1]].jump), "aim")
            return [*chosen, aiming, *character, *forgiveness, *level, *project]
        focus, detector = store.focus, detector_sections(store)
        inputs = store.jump, focus.jump, focus.phase, store.tuning, store.theme, store.moved, store.feeling, shared
        jump = store.cached("jump groups", inputs, self._jump_sections)
        aiming = store.cached(
            "aiming", (store.jump.aim, focus.jump, shared), lambda: self._aiming(focus.jump, "aiming")
        )
        if item and item[0] in DetectorGrips.names:
            chosen, detector = detector, []
        groups = [*detector, aiming, *character] if store.jump.detector else [*character, aiming]
        return [*chosen, *jump, *groups, *forgiveness, *level, *project]

    def _level_sections(self, shared: object) -> list[Section]:
        store, level = self.store, self.store.level
        own = level.name, level.spawn, level.facing, level.turn, level.gravity_angle, level.camera_angle
        inputs = own, store.focus.level, store.focus.item, store.camera.top, shared
        return [self.store.cached("level group", inputs, lambda: level_section(store))]

    def _project_inputs(self) -> object:
        store = self.store
        values = [getattr(store.project, name) for name in fields(Project) if name not in _ELSEWHERE]
        return values, store.size, store.midi.shown, store.midi.learning

    def _jump_sections(self) -> list[Section]:
        groups, moved = jump_sections(self.store), self.store.moved
        for row in (row for group in groups for row in group["fields"] if moved):
            if row["path"][2:] in moved or row["path"][2:4] in moved:
                row["moved"] = True
        return [result_section(self.store), feel_section(self.store), *groups]

    def _aiming(self, jump: int, key: str) -> Section:
        title = f"Aiming: {self.store.project.jumps[jump].name}"
        return section(self.store, key, title, ("jumps", jump, "aim"), folded=key == "aiming")
