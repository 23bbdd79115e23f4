"""A picture behind a level, to trace."""

from hangtime.editor.canvas.hooks import GLYPHS
from hangtime.editor.features.backdrop import commands
from hangtime.editor.features.backdrop.tracing import BackdropState
from hangtime.editor.features.backdrop.view import BackdropGlyphs, describe_backdrop, describe_library_row
from hangtime.editor.shell import COMMANDS, PANE_PARTS, Feature, PanePart, Store, hooks


def _close(store: Store) -> None:
    """The picture's scale was being set for the project that has been left."""
    if store.dialog == "backdrop":
        store.dialog = store.state(BackdropState).tracing = None


FEATURE: Feature = (
    COMMANDS.add(commands),
    GLYPHS.add(BackdropGlyphs),
    PANE_PARTS.add(PanePart("library", describe_library_row)),
    hooks.DIALOGS.add(hooks.Dialog("backdrop", describe_backdrop, BackdropState)),
    hooks.PROJECT_SWITCHED.add(_close),
)
