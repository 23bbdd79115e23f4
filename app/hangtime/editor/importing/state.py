"""What is being brought in. None of it is saved."""

from attrs import Factory, define

from hangtime.editor.importing.draft import Draft, IncompleteImport
from hangtime.editor.importing.tracing import Tracing


@define
class Importing:
    draft: Draft | IncompleteImport | None = None
    tracing: Tracing | None = None
    pictures: dict[str, str | None] = Factory(dict)
    """Where the page holds each backdrop's picture, by its key. None if this browser does not have it."""
