"""What is being brought in. None of it is saved."""

from attrs import Factory, define

from hangtime.editor.features.backdrop.tracing import Tracing
from hangtime.editor.features.maps.draft import Draft, IncompleteImport


@define
class Importing:
    draft: Draft | IncompleteImport | None = None
    tracing: Tracing | None = None
    pictures: dict[str, str | None] = Factory(dict)
    """Where the page holds each backdrop's picture, by its key. None if this browser does not have it."""
