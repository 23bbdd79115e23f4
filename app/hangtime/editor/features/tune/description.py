"""What Tune mode sends to the page."""

from collections.abc import Sequence
from typing import TypedDict

from hangtime.editor.shell.description import Options


class MetricsData(TypedDict):
    units: str
    yardsticks: Options
    values: Sequence[tuple[float | None, str]]
    changes: Sequence[str]
    pinned: bool
    without: str


class WarningData(TypedDict):
    text: str
    phase: int | None


class TuneBarPart(TypedDict):
    reach: str | None
    detecting: bool
    jump: int
    hold: str | None
    warnings: Sequence[WarningData]
    news: Sequence[str]
