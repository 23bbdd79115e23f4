"""All of the editor's state, sorted by how long it lives."""

from collections.abc import Callable
from typing import Any
from uuid import uuid4

from attrs import evolve, frozen

from hangtime.editor.aftermath import Aftermath, Feeling, with_locks_held
from hangtime.editor.canvas.camera import Camera
from hangtime.editor.engine_choices import EngineChoices
from hangtime.editor.exporting.choices import ExportChoices
from hangtime.editor.footing import with_feet_on_top
from hangtime.editor.history import Focus, History, Origin, Snapshot
from hangtime.editor.importing.state import Importing
from hangtime.editor.midi.desk import Desk
from hangtime.editor.modes_state import Modes
from hangtime.editor.play.stage import Stage
from hangtime.editor.play.state import Play
from hangtime.editor.project_choices import ProjectChoices, swap_choices
from hangtime.editor.scales import body_size
from hangtime.editor.share_choices import ShareChoices
from hangtime.editor.starting_points import flat_level
from hangtime.editor.timeline.window import Window
from hangtime.editor.wording import listed
from jumpcore import Jump, Level, Point, Project, View
from jumpcore.design.outcome import Miss
from jumpcore.errors import Path
from jumpcore.formats.link import PLAIN_VIEW
from jumpcore.formats.theme import DARK
from jumpcore.model.paths import put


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
        self.playing = False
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

    def with_level(self, level: Level) -> Project:
        if not self.project.levels:
            return evolve(self.project, levels=(level,))
        return put(self.project, ("levels", self.focus.level), level)

    def look(self, **focus: Any) -> None:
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
        self.look(**focus)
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
            self.tell(f"Put {listed(names)} on top of the platform.")
        self._lifted = {}

    def take(self, project: Project) -> None:
        """An edit whose numbers are to stand as they are, whatever is locked."""
        self._apply(project, None)
        self.look()

    def edit_solved(self, jump: Jump, start: Jump, misses: tuple[Miss, ...]) -> None:
        """Take what the solver made of `start` as the selected jump."""
        self._apply(put(self.project, ("jumps", self.focus.jump), jump), start, misses)
        self.look()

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
        self.search, self.playhead, self.playing, self.hint, self.notice = "", 0.0, False, False, None
        self.midi.editing = None
        self.camera = evolve(self.camera, top=False)
        self.timeline = evolve(self.timeline, zoom=1.0, left=0.0)
        self.refit()
        if view.replay:
            self.play.recordings.keep(self.stage, "given" if slot is None else "played", view.replay)
            if slot is None:
                self.tell("This comes with a recording. Press Watch to see it played.")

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

    def tell(self, text: str, error: bool = False) -> None:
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
