"""Everything that a feature can add to the shell. The canvas and the forms each have a few hooks of their own."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from hangtime.editor.common.camera import XY
from hangtime.editor.common.sketch import Sketch
from hangtime.editor.shell.description import PaletteEntry
from hangtime.editor.shell.feature import Hook
from hangtime.editor.shell.store import Store
from jumpcore import Level, Project, Replay, View
from jumpcore.formats.maps.layers import MapLevel
from jumpcore.formats.maps.reading import FoundMap


class Dialog(NamedTuple):
    name: str
    describe: Callable[[Store], object]
    state: type | None = None  # While it is open, a change in this state redraws it.
    of_project: bool = False  # Whether it closes when another project becomes the open one.


class Realtime(Protocol):
    """Something that runs on its own clock, between the batches of commands. Times are in seconds."""

    slot: str  # The pane that may change with any tick.

    @property
    def due(self) -> float | None:
        """When the next tick is. None while it stands still."""

    @property
    def busy(self) -> bool:
        """Whether `catch_up` has more to do."""

    def set_controls(self, time: float, controls: Sequence[float] | None) -> None:
        """Take the controls as they became at `time`. They are None when the page has lost the keys."""

    def tick(self, now: float) -> None: ...

    def catch_up(self) -> None:
        """Take in the latest edits, and do one slice of the work that they cause."""

    def send(self) -> None:
        """Send the page what has changed."""


class TimelineGraph(Protocol):
    """The timeline's graph of height over time."""

    @property
    def low(self) -> float:
        """The height at its bottom."""

    def point(self, time: float, height: float) -> XY: ...


class GraphOverlay(NamedTuple):
    extent: Callable[[Store], Sequence[XY]]  # The times and heights that the graph must have room for.
    draw: Callable[[Sketch, TimelineGraph, Store], None]


DIALOGS = Hook[Dialog]()
REALTIME = Hook[Callable[[Store], Realtime]]()
GRAPH_OVERLAYS = Hook[GraphOverlay]()

PALETTE_ENTRIES = Hook[Callable[[Store], Sequence[PaletteEntry]]]()
"""Called when the palette opens, for the things that a feature has names for."""

URGENT_EFFECTS = Hook[str]()
"""The names of effects that go ahead with the arc, and do not wait for the other views."""

AFTER_COMMAND = Hook[Callable[[Store], None]]()
AFTER_ACTION = Hook[Callable[[Store, bool], None]]()
"""Called after a command that is not passive, with whether it changed the project."""
AFTER_REDRAW = Hook[Callable[[Store], None]]()
ESCAPE = Hook[Callable[[Store], bool]]()
"""Called for the Escape key. If any returns True, the selection is left as it is."""

PROJECT_SWITCHED = Hook[Callable[[Store], None]]()
"""Called when another project has become the open one, by opening it or by Undo."""
PROJECT_OPENED = Hook[Callable[[Store, View, bool], None]]()
"""Called with the view that the project came with, and whether it came from an autosave."""
UNITS_CHANGED = Hook[Callable[[Store, float], None]]()
"""Called with the factor for any lengths that are kept outside the project."""
LEVELS_IMPORTED = Hook[Callable[[Store, Sequence[tuple[Level, FoundMap, MapLevel]]], None]]()
"""Called with each level that the import dialog has brought in, and what it was made from."""

PREFERENCES = Hook[Callable[[Store, Mapping[str, Any]], Mapping[str, Any]]]()
"""Takes the choices that it knows from those given, and returns all of its own for the browser to keep."""
FILE_OPENERS = Hook[Callable[[Store, str, bytes, bool], bool]]()
"""Given a file's name and bytes, and whether it was picked as a map. Returns whether it has opened the file."""
AUTOSAVED = Hook[Callable[[Store], Mapping[Literal["before", "opened"], Project | None]]]()
"""Other projects for the page to keep with the autosave, by name."""
GHOST = Hook[Callable[[Store], Project | None]]()
"""Another tuning, with a name and the character's box, that can be played in the open level."""
RECORDING = Hook[Callable[[Store], Replay | None]]()
"""The input that was last recorded in the open level."""
WATCH_REPLAY = Hook[Callable[[Store, Replay], None]]()
