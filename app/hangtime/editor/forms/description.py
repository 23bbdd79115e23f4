"""The rows and groups of the inspector, as the page receives them."""

from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypedDict

from hangtime.editor.shell.description import Action, Options
from jumpcore.errors import Path

RowKind = Literal["number", "slider", "text", "choice", "choices", "ticks", "flag"]


class SpareRow(TypedDict):
    """An entry of Add."""

    path: Path
    label: str
    help: str
    under: NotRequired[str]  # The heading that it goes under.


class KnobButtonData(TypedDict):
    name: str | None
    learning: bool


class RowExtras(TypedDict, total=False):
    optional: bool
    idle: str  # Why it has no effect at present.
    moved: bool  # Whether the solver has just changed it.
    locked: bool
    commands: str  # The family of commands that sets it, if that is not "field".
    knob: KnobButtonData
    follows: str  # The game's numbers that it follows. It is empty for a number that is fixed in the game.
    code: bool  # Whether its label is a name or a line from a game's code.
    caption: str  # A line under it.
    back: Action  # A button inside its control, which puts back an earlier value.
    ranges: bool  # Whether it can be asked for the range in which all checks hold.
    range: str
    safe: Sequence[Sequence[float]]  # That range's ends, from 0 to 1.


class Row(SpareRow, RowExtras):
    """A parameter that is in use, with its control."""

    kind: RowKind
    value: Any
    manual: str  # Where the manual explains it: a page's name, and a section after "#".
    unit: NotRequired[str]
    fill: NotRequired[float]  # How far a number is along its usual range, from 0 to 1.
    options: NotRequired[Options]


class Section(TypedDict):
    id: str
    title: str
    folded: NotRequired[bool]
    fields: list[Row]
    spare: list[SpareRow]
    note: NotRequired[str | None]
    colour: NotRequired[str]
    actions: NotRequired[Sequence[Action]]
    remarks: NotRequired[Sequence[str]]  # Folded away under the note.
    times: NotRequired[Sequence[tuple[str, float, float]]]  # The name, rise and fall of each jump to compare.
