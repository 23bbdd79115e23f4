"""The picture whose scale is being set, and those that the page holds."""

from attrs import Factory, define

from hangtime.editor.features.backdrop.tracing import Tracing


@define
class BackdropState:
    tracing: Tracing | None = None
    pictures: dict[str, str | None] = Factory(dict)
    """Where the page holds each backdrop's picture, by its key. None if this browser does not have it."""
