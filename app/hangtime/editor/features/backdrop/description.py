"""What a backdrop sends to the page."""

from collections.abc import Sequence
from typing import TypedDict


class TracingData(TypedDict):
    title: str
    url: str | None
    size: tuple[float, float]
    points: Sequence[tuple[float, float]]
    distance: str
    units: str
    step: str
    ready: bool
    level: str | None
    asNewLevel: bool


class BackdropData(TypedDict):
    name: str
    key: str
    state: str  # "here", "missing", or "unknown" until the page has looked for the picture.


class BackdropPart(TypedDict):
    backdrop: BackdropData | None
