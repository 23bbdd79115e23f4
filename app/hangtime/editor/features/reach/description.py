"""What Reach mode sends to the page."""

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict

from hangtime.editor.shell.description import Action, WorkData


class EntranceSwitchData(TypedDict):
    label: str
    on: bool
    place: int


class ReachRowData(TypedDict):
    sign: str
    tone: str
    text: str
    detail: str
    action: tuple[str, Mapping[str, object]] | None
    current: bool
    toggle: NotRequired[EntranceSwitchData]


class MoreRowsData(TypedDict):
    group: str
    text: str


class ReachGroupData(TypedDict):
    id: str
    title: str
    rows: Sequence[ReachRowData]
    more: MoreRowsData | None
    note: str | None
    count: str | None
    actions: Sequence[Action]


class ReachData(TypedDict):
    groups: Sequence[ReachGroupData]
    work: WorkData | None
    stopped: bool
    stale: bool


class ReachBarPart(TypedDict):
    broken: str | None
    openings: bool
    """Whether the legend has to explain the colour of entrances and exits."""
