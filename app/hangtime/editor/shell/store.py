"""The project, its history, the selection, and the little else that all features share."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any, TypeVar
from uuid import uuid4

from attrs import evolve, frozen

from hangtime.editor.common.camera import Camera
from hangtime.editor.common.footing import with_feet_on_top
from hangtime.editor.common.locks import LastEdit, with_locks_held
from hangtime.editor.common.scales import body_size, flat_level
from hangtime.editor.common.wording import listed
from hangtime.editor.shell.background import Background
from hangtime.editor.shell.description import DownloadEffect, Effect
from hangtime.editor.shell.feature import Feature, Hook, ProjectState
from hangtime.editor.shell.history import Focus, History, Origin, Snapshot
from jumpcore import PROFILES, Goals, Jump, Level, Point, Project, Tuning, World, solve
from jumpcore.design.edits.pins import pin_of
from jumpcore.design.solve.feel import Feel, with_feel
from jumpcore.design.solve.results import Miss
from jumpcore.errors import Path
from jumpcore.formats.theme import DARK
from jumpcore.model.paths import put
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.play.setup import world_of

T = TypeVar("T")

_made_tuning = lru_cache(4)(Tuning)


def tuning_of(project: Project) -> Tuning:
    return _made_tuning(project.engine, project.character, PROFILES[project.profile].rigid)


GAME_EDITS = Hook[Callable[["Store", Project, bool], Project]]()
"""What a project that is tied to a game makes of an edit, given whether to hold its locks. It may refuse the edit."""
WIDER_SOLVERS = Hook[Callable[["Store", Project, Goals | Feel], tuple[Project, tuple[Miss, ...]] | None]]()
"""As for `Store.ask`, but free to change more than the selected jump. One that gives None leaves it to the next."""


@frozen
class Notice:
    text: str
    error: bool
    number: int  # Tells a repeat from the one before.


class Store:
    def __init__(self, project: Project, features: Iterable[Feature] = ()) -> None:
        # The project and the selection, and how they came to be.
        self.now = Snapshot(project, Focus(opened=pin_of(project, project.jumps[0])), Origin(uuid4().hex, project))
        self.history = History()
        self.amend = False  # Whether an edit joins the last undo step, as those of a held key do.
        self._last_edit = LastEdit(project, project, 0)
        self._lifted: dict[Path, str] = {}  # What the last edit has put on top of a solid.

        # The gesture in progress.
        self.gesture: str | None = None  # What is making it.
        self.drag: Callable[..., None] | None = None  # What it does with each move.
        self.on_click: Callable[[], None] | None = None  # What it does if it ends without having moved.
        self._before: Snapshot | None = None

        # How the project is being looked at. Most features depend on these.
        self.theme = DARK
        self.camera = Camera()
        self.tool = "select"
        self.snapping = True
        self.playhead = 0.0
        self.previewing = False  # Whether the playhead is running.
        self.in_play = False  # Whether play has taken the place of the canvas.

        # The page.
        self.base_url = ""
        self.cursors = {"canvas": "default", "timeline": "default"}
        self.dialog: str | None = None
        self.notice: Notice | None = None
        self.effects: list[Effect] = []  # Things that only the page can do, waiting to be sent.
        self._notices = 0

        # What the store holds for the features, without knowing what it is.
        self.background = Background()
        self._cache: dict[object, tuple[object, Any]] = {}
        self._tuned = project, tuning_of(project)
        self._states: dict[type, Any] = {}
        self._put_away: dict[str, dict[type, Any]] = {}  # The states of the projects that are not open, by slot.
        self._contributions: dict[Hook[Any], list[Any]] = {}
        for hook, values in chain(*features):
            self._contributions.setdefault(hook, []).extend(values)

    def state(self, kind: type[T]) -> T:
        """A feature's own state: the one instance of its class, made when it is first asked for."""
        if kind not in self._states:
            self._states[kind] = kind()
        return self._states[kind]  # type: ignore[no-any-return]

    def reset(self, *states: object) -> None:
        """Put these in the place of the states of their classes."""
        self._states |= {type(state): state for state in states}

    def swap_project_states(self, old_slot: str, new_slot: str) -> None:
        old = self._put_away[old_slot] = {kind: it for kind, it in self._states.items() if isinstance(it, ProjectState)}
        self._states |= {kind: it.for_next_project() for kind, it in old.items()} | self._put_away.pop(new_slot, {})

    def contributions(self, hook: Hook[T]) -> Sequence[T]:
        return self._contributions.get(hook, ())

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
    def last_edit(self) -> LastEdit | None:
        """The last edit, for as long as the project and the selected jump are as it left them."""
        last = self._last_edit
        return last if last.after is self.project and last.jump == self.focus.jump else None

    @property
    def moved(self) -> frozenset[Path]:
        """What the solver has just changed, as paths within the selected jump."""
        return self.last_edit.moved if self.last_edit else frozenset()

    def cached(self, name: object, inputs: object, work: Callable[[], T]) -> T:
        """What `work` gave last time under this name, unless the inputs have changed."""
        kept = self._cache.get(name)
        result: T = kept[1] if kept and kept[0] == inputs else work()
        self._cache[name] = inputs, result  # The newest inputs are the quickest to compare: most parts are identical.
        return result

    @property
    def tuning(self) -> Tuning:
        if self._tuned[0] is not (project := self.now.project):  # This is asked many times in one redraw.
            self._tuned = project, tuning_of(project)
        return self._tuned[1]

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
        """Outside a gesture, this is one undo step. In one, the locks of unselected jumps are held only at its end."""
        if project != self.project:
            settled, index = self.settled.project, self.focus.jump
            project, focus = self._with_feet_lifted(project, focus)
            # The timeline's drags each start again from the jump as it was at the press.
            before = settled if self.gesture == "timeline" else self.project
            if self.project.bindings:
                self._apply(self._as_the_game_allows(project, True), None)
            else:
                held = with_locks_held(before, project, index if self.in_gesture else None)
                self._apply(held, None if held is project else project.jumps[min(index, len(project.jumps) - 1)])
        self.set_focus(**focus)
        if not self.in_gesture:
            self._report_lifting()

    def _with_feet_lifted(self, project: Project, focus: dict[str, Any]) -> tuple[Project, dict[str, Any]]:
        """Lift any feet that an edit has buried. If it moved the spawn or the take-off, play now starts from that."""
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

    def _report_lifting(self) -> None:
        if names := list(self._lifted.values()):
            self.notify(f"Put {listed(names)} on top of the platform.")
        self._lifted = {}

    def edit_ignoring_locks(self, project: Project) -> None:
        """Make an edit without letting the solver change its numbers to hold the locks."""
        self._apply(self._as_the_game_allows(project, False) if self.project.bindings else project, None)
        self.set_focus()

    def ask(self, start: Project, wish: Goals | Feel, blocked: tuple[Miss, ...] = ()) -> None:
        """Solve the selected jump, from how it is in `start`, for some results or for a feel."""
        jump = start.jumps[self.focus.jump]
        if wider := next(filter(None, (each(self, start, wish) for each in self.contributions(WIDER_SOLVERS))), None):
            self._apply(wider[0], None if self.project.bindings else jump, wider[1] + blocked)
        else:
            found = solve(self.tuning, jump, wish) if isinstance(wish, Goals) else with_feel(self.tuning, jump, wish)
            self._apply(put(self.project, ("jumps", self.focus.jump), found.jump), jump, found.misses + blocked)
        self.set_focus()

    def _as_the_game_allows(self, project: Project, hold_locks: bool) -> Project:
        return next((edited(self, project, hold_locks) for edited in self.contributions(GAME_EDITS)), project)

    def _apply(self, project: Project, unsolved: Jump | None, misses: tuple[Miss, ...] = ()) -> None:
        before = self.settled.project
        if project != self.project:
            self.replace(evolve(self.now, project=project))
        self._last_edit = LastEdit(before, self.project, self.focus.jump, unsolved, misses)

    def rewind(self) -> None:
        """Undo the gesture's edits so far, so that the solver's changes do not add up over a drag."""
        self.now, self._lifted = evolve(self.now, project=self.settled.project), {}

    def edit_jump(self, jump: Jump, **focus: Any) -> None:
        if self.gesture == "timeline" and self.project.bindings:  # The game's numbers start again with the jump.
            self.rewind()
        self.edit(put(self.project, ("jumps", self.focus.jump), jump), **focus)

    def edit_level(self, level: Level, **focus: Any) -> None:
        self.edit(self.with_level(level), **focus)

    def refit(self, what: str = "auto") -> None:
        self.camera = evolve(self.camera, fit=what, stale=True)

    def set_pads(self, project: Project) -> None:
        """Pads stay out of the history, or a pad that undoes would first undo itself."""
        self.edit(evolve(project, pads=self.project.pads))
        self.now = evolve(self.now, project=project)

    def begin(self, gesture: str, drag: Callable[..., None] | None = None) -> None:
        """Start a gesture: all edits until `commit` are one undo step."""
        self.commit()
        self._before, self.gesture, self.drag, self.on_click = self.now, gesture, drag, None

    def commit(self) -> None:
        if self._before is not None and self._before.project != self.project and not self.project.bindings:
            held = with_locks_held(self._before.project, self.project, skip=self._last_edit.jump)
            if self._last_edit.after is self.project:
                self._last_edit = evolve(self._last_edit, after=held)
            self.now = evolve(self.now, project=held)
        if self._before is not None:
            self.record(self._before)
            self._report_lifting()
        self._before = self.gesture = self.drag = None

    def record(self, before: Snapshot) -> None:
        """Make an undo step of what has happened since `before`, unless only the selection changed."""
        if before.undoable != self.now.undoable:
            self.history.record(before)

    def cancel(self) -> None:
        self.now, self._lifted = self.settled, {}
        self._before = self.gesture = self.drag = self.on_click = None

    def notify(self, text: str, error: bool = False) -> None:
        self._notices += 1
        self.notice = Notice(text, error, self._notices)

    def ask_page(self, effect: Effect) -> None:
        self.effects.append(effect)

    def send_later(self, milliseconds: float, command: str, **arguments: object) -> None:
        self.ask_page({"effect": "later", "delay": milliseconds, "command": command, "args": arguments})

    def download(self, name: str, media_type: str, content: str | bytes) -> None:
        effect: DownloadEffect = {"effect": "download", "name": name, "type": media_type}
        if isinstance(content, str):
            effect["text"] = content
        else:
            effect["base64"] = b64encode(content).decode()
        self.ask_page(effect)

    def replace(self, snapshot: Snapshot) -> None:
        """Go to a new state. Outside a gesture, that is an undo step."""
        if self._before is None and not self.amend:
            self.history.record(self.now)
        self.now = snapshot


def _within(focus: Focus, project: Project) -> Focus:
    """The focus, moved off anything that is no longer there."""
    jump = max(0, min(focus.jump, len(project.jumps) - 1))
    phase = max(0, min(focus.phase, project.jumps[jump].parts - 1))
    level = max(0, min(focus.level, len(project.levels) - 1))
    return evolve(focus, jump=jump, phase=phase, level=level)
