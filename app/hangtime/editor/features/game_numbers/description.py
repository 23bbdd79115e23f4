"""What an edit that the game cannot express sends to the page."""

from typing import NotRequired, TypedDict

from hangtime.editor.shell.description import Action


class WayOutPart(TypedDict):
    wayOut: Action | None  # A button for the notice.


class LinesData(TypedDict):
    cause: str
    advice: str
    code: NotRequired[str]
    language: NotRequired[str]
