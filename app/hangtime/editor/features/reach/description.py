"""What Reach mode sends to the page."""

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict

from hangtime.editor.shell.description import Action, WorkData

Click = tuple[str, Mapping[str, object]]
"""A command, with its arguments."""


class ReachSwitchData(TypedDict):
    label: str
    on: bool
    action: Click


class ReachRowData(TypedDict):
    """A line of one of Reach mode's lists."""

    sign: str
    tone: str
    """"good", "bad", "unsure", "new", "door" or empty."""
    text: str
    detail: str
    action: Click | None
    current: bool
    advice: NotRequired[str]
    """What to do about it."""
    toggle: NotRequired[ReachSwitchData]


class MoreRowsData(TypedDict):
    group: str
    text: str


class SurfaceNameData(TypedDict):
    value: str
    place: int
    id: str


class HeadlineData(TypedDict):
    sign: str
    tone: str
    text: str
    detail: str


class ReachGroupData(TypedDict):
    id: str
    title: str
    rows: Sequence[ReachRowData]
    more: MoreRowsData | None
    note: str
    count: str
    actions: Sequence[Action]
    switches: Sequence[ReachSwitchData]
    folded: bool
    name: NotRequired[SurfaceNameData]


class ReachData(TypedDict):
    groups: Sequence[ReachGroupData]
    work: WorkData | None
    stopped: bool
    stale: bool


class ReachBarPart(TypedDict):
    broken: str | None
    headline: HeadlineData | None
    openings: bool
    """Whether the legend has to explain the colour of entrances and exits."""
