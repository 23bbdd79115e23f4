"""What the canvas sends to the page, besides its figure."""

from collections.abc import Mapping, Sequence
from typing import TypedDict


class ToolData(TypedDict):
    name: str
    label: str
    key: str
    title: str
    inMenu: bool


class CanvasBarData(TypedDict):
    mode: str
    tool: str
    tools: Sequence[ToolData]
    top: bool
    snapping: bool
    grid: str
    hint: str | None
    cursors: Mapping[str, str]
