"""What the export dialog sends to the page."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from hangtime.editor.shell.description import Options


class ExportTabsData(TypedDict):
    tab: str
    targets: Options


class CodeData(ExportTabsData):
    problem: NotRequired[str]
    files: NotRequired[Sequence[str]]
    file: NotRequired[str]
    text: NotRequired[str]
    leftOut: NotRequired[Sequence[str]]


class OwnResultData(TypedDict):
    verdict: str
    share: float
    units: str
    fields: Sequence[Sequence[str]]
    results: Sequence[Sequence[str]]
    snippet: str
    left_out: Sequence[str]


class OwnControllerData(ExportTabsData):
    engine: str
    engines: Options
    jump: int
    jumps: Sequence[tuple[int, str]]
    hz: str
    problem: NotRequired[str | None]
    usualHz: NotRequired[str]
    own: NotRequired[OwnResultData]


class SpreadsheetData(ExportTabsData):
    semicolons: bool
    size: str
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]


class LogTabData(ExportTabsData):
    jump: str
