"""What the timeline sends to the page."""

from collections.abc import Sequence
from typing import TypedDict


class PlaybackData(TypedDict):
    summary: str
    rows: Sequence[Sequence[object]]


class CurveToolsData(TypedDict):
    canDelete: bool
    mostPhases: int
    close: str
    playback: PlaybackData


class TimelineBarData(TypedDict):
    playing: bool
    time: str
    state: str
    ruler: str
    phase: str
    first: bool
    last: bool
    lanes: int
    curve: CurveToolsData | None
