"""Undo and redo. The project is immutable, so a step is just the value from before."""

from collections import deque
from collections.abc import Callable, Iterator

from attrs import frozen

from jumpcore.errors import Path
from jumpcore.model import Point, Project

MOST_STEPS = 500

Item = tuple[str, int] | tuple[str, int, int]
"""A selected thing's kind and index. A point of a fixture has the fixture's index, then its own.

Each kind of canvas item lists its own in `names`. The timeline has "event".
"""


@frozen(kw_only=True)
class Focus:
    """What the designer is looking at. Undo brings it back with the project."""

    jump: int = 0
    phase: int = 0
    level: int = 0
    item: Item | None = None
    shown: frozenset[Path] = frozenset()  # Fields that have a row in the inspector even at their default.
    hold: float | None = None
    check_from: Point | None = None  # The first end of a check that is being made.
    pinned: Project | None = None  # As `pins.pin_of` makes it.
    pinned_hold: float | None = None
    opened: Project | None = None  # The tuning as it was opened or last applied, in the form of a pin.
    log: object = None  # Positions from the real game. Only the feature that opens them knows their type.
    from_spawn: bool = False  # Whether the spawn was placed after the take-off, so that play starts there.

    @property
    def baseline(self) -> Project | None:
        """What a retune is compared with."""
        return self.pinned or self.opened

    def baselines(self, changed: Callable[[Project], Project]) -> dict[str, Project | None]:
        """The fields to set so that both follow an edit that is no retune, such as a change of units."""
        return {"pinned": self.pinned and changed(self.pinned), "opened": self.opened and changed(self.opened)}


@frozen
class Origin:
    """Where the open project came from."""

    slot: str  # The key of its autosave.
    project: Project  # As it was opened.
    address: str | None = None  # For a hosted file, what the address bar keeps until the first edit.
    file: str | None = None  # Its path or name, if it came from one.
    fingerprint: int | None = None  # A hash of that file's bytes.


@frozen
class Snapshot:
    project: Project
    focus: Focus
    origin: Origin

    @property
    def undoable(self) -> object:
        """The parts whose change makes an undo step. A change of selection alone makes none."""
        return self.project, self.focus.hold, self.focus.pinned, self.focus.log


class History:
    def __init__(self) -> None:
        self.past: deque[Snapshot] = deque(maxlen=MOST_STEPS)
        self.future: list[Snapshot] = []
        self.joinable = False  # Whether the last step was made by the key that is still held.
        self.moves = 0  # Counts the steps made, undone and redone.

    def edits(self, now: Snapshot) -> Iterator[Snapshot]:
        """The state before each edit to the project, the latest first. Steps that left it as it was are passed over."""
        for snapshot in reversed(self.past):
            if snapshot.project is not now.project or snapshot.origin is not now.origin:
                yield (now := snapshot)

    def record(self, before: Snapshot) -> None:
        self.past.append(before)
        self.future.clear()
        self.joinable = True
        self.moves += 1

    def undo(self, now: Snapshot) -> Snapshot:
        if not self.past:
            return now
        self.future.append(now)
        self.moves += 1
        return self.past.pop()

    def redo(self, now: Snapshot) -> Snapshot:
        if not self.future:
            return now
        self.past.append(now)
        self.moves += 1
        return self.future.pop()
