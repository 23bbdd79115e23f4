"""What the live link sends to the page."""

from collections.abc import Sequence
from typing import Literal, TypedDict


class LiveStatusData(TypedDict):
    mood: Literal["off", "waiting", "live", "troubled"]
    label: str
    text: str


class LivePart(TypedDict):
    live: LiveStatusData | None


class LiveNumberData(TypedDict):
    name: str
    value: str
    tuned: bool
    trouble: str | None


class LiveData(TypedDict):
    ways: Sequence[tuple[str, str]]
    way: str
    about: str
    status: LiveStatusData | None  # Once it has been started.
    problem: str | None
    numbers: Sequence[LiveNumberData]
    lines: str
    # What the main button must do in its click, before it starts the link.
    step: Literal["start", "install", "download", "window", "file"] | None
    confirm: str
    canDownload: bool
    file: str
    note: str
