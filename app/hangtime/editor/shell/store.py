"""All of the editor's state, sorted by how long it lives."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, TypeVar
from uuid import uuid4

from attrs import evolve, frozen

from hangtime.editor.common.camera import Camera
from hangtime.editor.common.footing import with_feet_on_top
from hangtime.editor.common.locks import Aftermath, Feeling, with_locks_held
from hangtime.editor.common.scales import body_size
from hangtime.editor.common.wording import listed
from hangtime.editor.features.engines.state import EngineChoices
from hangtime.editor.features.export.state import ExportChoices
from hangtime.editor.features.maps.state import Importing
from hangtime.editor.features.midi.state import Desk
from hangtime.editor.features.play.stage import Stage
from hangtime.editor.features.play.state import Play
from hangtime.editor.features.reach.state import Modes
from hangtime.editor.features.share.state import ShareChoices
from hangtime.editor.features.timeline.window import Window
from hangtime.editor.shell.background import Background
from hangtime.editor.shell.history import Focus, History, Origin, Snapshot
from hangtime.editor.shell.project_choices import ProjectChoices, swap_choices
from hangtime.editor.starting_points import flat_level
from jumpcore import PROFILES, Jump, Level, Point, Project, Tuning, View, World
from jumpcore.design.outcome import Miss
from jumpcore.errors import Path
from jumpcore.formats.link import PLAIN_VIEW
from jumpcore.formats.theme import DARK
from jumpcore.model.paths import put
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.play.setup import world_of

T = TypeVar("T")

_made_tuning = lru_cache(4)(Tuning)


def tuning_of(project: Project) -> Tuning:
    return _made_tuning(project.engine, project.character, PROFILES[project.profile].rigid)


@frozen
class Command:
    handler: Callable[..., None]
    label: str
    keys: Mapping[str, Mapping[str, Any]]  # A key, as in "Mod+Shift+z", and the arguments that it passes.
    scope: str  # The keys work while this has the focus: "page", "canvas" or "timeline"; or in "play".
    passive: bool  # It may arrive during a gesture without ending it.


@frozen
class Notice:
    text: str
    error: bool
    number: int  # Tells a repeat from the one before.


class Store:
    def __init__(self, project: Project) -> None:
        # Saved, and undone.
        self.now = Snapshot(project, Focus(), Origin(uuid4().hex, project))
        self.history = History()
        self._before: Snapshot | None = None  # Set while a gesture is in progress.
        self.amend = False  # Whether an edit joins the last undo step, as those of a held key do.
        self.aftermath = Aftermath(project, project, 0)

        # Kept by the browser.
        self.theme = DARK
        self.snapping = True
        self.ruler = "seconds"

        # Gone with the page.
        self.base_url = ""
        self.camera = Camera()
        self.tool = "select"
        self.timeline = Window()
        self.timeline_span = 0.0  # Seconds across the timeline; it stands still during a gesture.
        self.playhead = 0.0
        self.previewing = False
        self.cursors = {"canvas": "default", "timeline": "default"}
        self.search = ""
        self.hint = False
        self.feeling: Feeling | None = None
        self.dialog: str | None = None
        self.sharing = ShareChoices()
        self.exporting = ExportChoices()
        self.engines = EngineChoices()
        self.put_away: dict[str, ProjectChoices] = {}  # Those of the projects that are not open, by slot.
        self.saved: dict[str, Project] = {}  # What each slot's autosave was last given.
        self.importing = Importing()
        self.notice: Notice | None = None
        self.midi = Desk()
        self.modes = Modes()
        self.gesture: str | None = None  # What is making the gesture in progress.
        self.drag: Callable[..., None] | None = None  # What the gesture in progress does with each move.
        self.effects: list[dict[str, Any]] = []  # Things that only the page can do, waiting to be sent.
        self.play = Play(self.stage)
        self.background = Background()
        self.commands: dict[str, Command] = {}
        self._cache: dict[object, tuple[object, Any]] = {}
        self._notices = 0
        self._lifted: dict[Path, str] = {}  # What the last edit has put on top of a solid.

    @property
    def project(self) -> Project:
        return self.now.project

    @property
    def focus(self) -> Focus:
        return self.now.focus

    @property
    def jump(self) -> Jump:
        return self.project.jumps[self.focus.jump]

    @property
    def level(self) -> Level:
        """The open level. A project that has none is shown on flat ground, which its first level edit keeps."""
        return self.project.levels[self.focus.level] if self.project.levels else flat_level(self.settled.project)

    @property
    def takeoff(self) -> Point:
        return self.level.takeoff or self.level.spawn

    @property
    def settled(self) -> Snapshot:
        """The state without the gesture in progress."""
        return self._before or self.now

    @property
    def in_gesture(self) -> bool:
        return self._before is not None

    @property
    def size(self) -> float:
        return body_size(self.settled.project)

    @property
    def last_edit(self) -> Aftermath | None:
        """While what it left is what is shown."""
        last = self.aftermath
        return last if last.after is self.project and last.jump == self.focus.jump else None

    @property
    def moved(self) -> frozenset[Path]:
        """What the solver has just changed, as paths within the selected jump."""
        return self.last_edit.moved if self.last_edit else frozenset()

    @property
    def stage(self) -> Stage:
        return Stage(self.project, self.level, self.now.origin.slot, self.in_gesture, self.focus.from_spawn)

    @property
    def view(self) -> View:
        focus, levels = self.focus, self.project.levels
        return View(
            jump=self.jump.name if focus.jump else None,
            level=levels[focus.level].name if focus.level else None,
            hold=focus.hold,
            pinned=focus.pinned,
            pinned_hold=focus.pinned_hold,
            replay=self.play.recordings.latest(self.stage),
        )

    def cached(self, name: object, inputs: object, work: Callable[[], T]) -> T:
        """What `work` gave last time under this name, unless the inputs have changed."""
        if name not in self._cache or self._cache[name][0] != inputs:
            self._cache[name] = inputs, work()
        return self._cache[name][1]  # type: ignore[no-any-return]

    @property
    def tuning(self) -> Tuning:
        return tuning_of(self.project)

    @property
    def world(self) -> World:
        return self.rules.world

    @property
    def rules(self) -> Rules:
        project, level = self.project, self.level
        kept = self._cache.get("rules")
        if kept and kept[0] is self.now and project.levels:  # This is asked many times in one redraw.
            return kept[1]  # type: ignore[no-any-return]
        box = project.character.width, project.character.height
        shape = level.solids or self.takeoff, level.gravity_angle, box
        world = self.cached("world", shape, lambda: world_of(project, level))
        rules = self.cached("same rules", (project, level), lambda: Rules(project, level, world))
        self._cache["rules"] = self.now, rules
        return rules

    def with_level(self, level: Level) -> Project:
        if not self.project.levels:
            return evolve(self.project, levels=(level,))
        return put(self.project, ("levels", self.focus.level), level)

    def set_focus(self, **focus: Any) -> None:
        if focus.get("level", self.focus.level) != self.focus.level:
            focus["from_spawn"] = False
        self.now = evolve(self.now, focus=_within(evolve(self.focus, **focus), self.project))

    def edit(self, project: Project, **focus: Any) -> None:
        """Outside a gesture, this is one undo step. Locks are held: the selected jump's now, the rest at its end."""
        if project != self.project:
            settled, index = self.settled.project, self.focus.jump
            project, focus = self._on_its_feet(project, focus)
            # The timeline's drags each start again from the jump as it was at the press.
            before = settled if self.gesture == "timeline" else self.project
            held = with_locks_held(before, project, index if self.in_gesture else None)
            self._apply(held, None if held is project else project.jumps[min(index, len(project.jumps) - 1)])
        self.set_focus(**focus)
        if not self.in_gesture:
            self._tell_of_lifting()

    def _on_its_feet(self, project: Project, focus: dict[str, Any]) -> tuple[Project, dict[str, Any]]:
        """The edit with nothing buried in the open level, and with play to start at whichever start it has moved."""
        settled, index = self.settled.project, self.focus.level
        olds = settled.levels or (flat_level(settled),)
        if len(project.levels) != len(olds) or project.units != settled.units or project.levels[index] is olds[index]:
            return project, focus
        old, edited = olds[index], project.levels[index]
        if old.name != edited.name:
            return project, focus
        if (edited.spawn == old.spawn) != (edited.takeoff == old.takeoff):
            focus = {"from_spawn": edited.spawn != old.spawn, **focus}
        level, self._lifted = with_feet_on_top(project, old, edited)
        if self.gesture == "canvas" and edited.solids is old.solids:  # The designer sees where a dragged point goes.
            self._lifted = {}
        return project if level is edited else put(project, ("levels", index), level), focus

    def _tell_of_lifting(self) -> None:
        if names := list(self._lifted.values()):
            self.notify(f"Put {listed(names)} on top of the platform.")
        self._lifted = {}

    def edit_ignoring_locks(self, project: Project) -> None:
        """An edit whose numbers are to stand as they are, whatever is locked."""
        self._apply(project, None)
        self.set_focus()

    def edit_solved(self, jump: Jump, start: Jump, misses: tuple[Miss, ...]) -> None:
        """Take what the solver made of `start` as the selected jump."""
        self._apply(put(self.project, ("jumps", self.focus.jump), jump), start, misses)
        self.set_focus()

    def _apply(self, project: Project, unsolved: Jump | None, misses: tuple[Miss, ...] = ()) -> None:
        before = self.settled.project
        if project != self.project:
            self._replace(evolve(self.now, project=project))
            self.hint = False
        self.aftermath = Aftermath(before, self.project, self.focus.jump, unsolved, misses)

    def rewind(self) -> None:
        """Take back the gesture's edits so far, so that the solver's do not pile up."""
        self.now, self._lifted = evolve(self.now, project=self.settled.project), {}

    def edit_jump(self, jump: Jump, **focus: Any) -> None:
        self.edit(put(self.project, ("jumps", self.focus.jump), jump), **focus)

    def edit_level(self, level: Level, **focus: Any) -> None:
        self.edit(self.with_level(level), **focus)

    def open(self, project: Project, view: View = PLAIN_VIEW, slot: str | None = None, **origin: Any) -> None:
        """Switch to another project. Undo goes back to this one."""
        levels = [level.name for level in project.levels]
        focus = Focus(
            jump=project.jump_index(view.jump) if view.jump else 0,
            level=levels.index(view.level) if view.level else 0,
            hold=view.hold,
            pinned=view.pinned,
            pinned_hold=view.pinned_hold,
        )
        opened = Snapshot(project, focus, Origin(slot or uuid4().hex, project, **origin))
        swap_choices(self, opened.origin.slot)
        self._replace(opened)
        self.search, self.playhead, self.previewing, self.hint, self.notice = "", 0.0, False, False, None
        self.midi.editing = None
        self.camera = evolve(self.camera, top=False)
        self.timeline = evolve(self.timeline, zoom=1.0, left=0.0)
        self.refit()
        if view.replay:
            self.play.recordings.keep(self.stage, "given" if slot is None else "played", view.replay)
            if slot is None:
                self.notify("This comes with a recording. Press Watch to see it played.")

    def travel(self, snapshot: Snapshot) -> None:
        """Go to a state from the history."""
        if (snapshot.origin, snapshot.focus.level) != (self.now.origin, self.focus.level):
            self.refit()
        if snapshot.origin is not self.now.origin:
            swap_choices(self, snapshot.origin.slot)
        if snapshot.origin is self.now.origin and snapshot.project.pads != self.project.pads:
            snapshot = evolve(snapshot, project=evolve(snapshot.project, pads=self.project.pads))
        self.now = snapshot

    def refit(self, what: str = "auto") -> None:
        self.camera = evolve(self.camera, fit=what, stale=True)

    def set_pads(self, project: Project) -> None:
        """Pads stay out of the history, or a pad that undoes would first undo itself."""
        self.edit(evolve(project, pads=self.project.pads))
        self.now = evolve(self.now, project=project)

    def begin(self, gesture: str, drag: Callable[..., None] | None = None) -> None:
        """Start a gesture: all edits until `commit` are one undo step."""
        self.commit()
        self._before, self.gesture, self.drag = self.now, gesture, drag

    def commit(self) -> None:
        if self._before is not None and self._before.project != self.project:
            held = with_locks_held(self._before.project, self.project, skip=self.aftermath.jump)
            if self.aftermath.after is self.project:
                self.aftermath = evolve(self.aftermath, after=held)
            self.now = evolve(self.now, project=held)
        if self._before is not None:
            self.record(self._before)
            self._tell_of_lifting()
        self._before = self.gesture = self.drag = None

    def record(self, before: Snapshot) -> None:
        """Make an undo step of what has happened since `before`, unless that was only looking and selecting."""
        if before.work != self.now.work:
            self.history.record(before)

    def cancel(self) -> None:
        self.now, self._lifted = self.settled, {}
        self._before = self.gesture = self.drag = None

    def notify(self, text: str, error: bool = False) -> None:
        self._notices += 1
        self.notice = Notice(text, error, self._notices)

    def ask_page(self, effect: str, **details: Any) -> None:
        self.effects.append({"effect": effect, **details})

    def _replace(self, snapshot: Snapshot) -> None:
        if self._before is None and not self.amend:
            self.history.record(self.now)
        self.now = snapshot


def _within(focus: Focus, project: Project) -> Focus:
    """The focus, moved off anything that is no longer there."""
    jump = max(0, min(focus.jump, len(project.jumps) - 1))
    phase = max(0, min(focus.phase, project.jumps[jump].parts - 1))
    level = max(0, min(focus.level, len(project.levels) - 1))
    return evolve(focus, jump=jump, phase=phase, level=level)
