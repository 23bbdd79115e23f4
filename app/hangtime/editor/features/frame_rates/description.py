"""What the frame-rate dialog sends to the page."""

from collections.abc import Sequence
from typing import TypedDict


class RatesWaitingData(TypedDict):
    waiting: str


class RateRowData(TypedDict):
    key: str
    name: str
    own: bool
    cells: Sequence[Sequence[str]]  # The error and the height at each rate.
    spread: str
    large: bool


class RatePlotData(TypedDict):
    title: str
    lines: Sequence[str]
    times: Sequence[tuple[float, str]]
    heights: Sequence[tuple[float, str]]


class RatesData(TypedDict):
    about: str
    units: str
    drawn: str
    columns: Sequence[str]
    rows: Sequence[RateRowData]
    warning: str | None
    note: str
    plots: Sequence[RatePlotData]
