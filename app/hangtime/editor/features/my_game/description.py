"""What the dialog for a game's own numbers sends to the page."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from hangtime.editor.shell.description import Options


class GameEntryData(TypedDict):
    name: str
    label: str
    help: str
    value: str | bool


class GameFormData(TypedDict):
    title: str
    profile: str
    profiles: Options
    about: str
    rows: Sequence[GameEntryData]
    gravityFirst: bool | None
    order: str
    problem: NotRequired[str]
    result: NotRequired[str]


class GameChangeData(TypedDict):
    label: str
    was: str
    now: str | None
    changed: bool


class GameComparisonData(TypedDict):
    title: str
    engine: str
    rows: Sequence[GameChangeData]
    heading: str
    fits: bool
    verdict: str
    changes: str
