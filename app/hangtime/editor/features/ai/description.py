"""What AI mode sends to the page."""

from typing import TypedDict

from hangtime.editor.shell.description import WorkData


class AiBarPart(TypedDict):
    work: WorkData | None
    stopped: bool
    navlinks: bool
