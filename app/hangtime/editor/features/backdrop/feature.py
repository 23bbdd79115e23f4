"""What this feature adds to the editor."""

from hangtime.editor.canvas.hooks import GLYPHS
from hangtime.editor.features.backdrop import commands
from hangtime.editor.features.backdrop.state import BackdropState
from hangtime.editor.features.backdrop.view import BackdropGlyphs, describe_backdrop, describe_library_row
from hangtime.editor.shell import hooks
from hangtime.editor.shell.commands import COMMANDS
from hangtime.editor.shell.feature import Feature
from hangtime.editor.shell.store import Store
from hangtime.editor.shell.views import PANE_PARTS, PanePart


def _close(store: Store) -> None:
    """The picture's scale was being set for the project that has been left."""
    if store.dialog == "backdrop":
        store.dialog = store.state(BackdropState).tracing = None


BACKDROP: Feature = (
    COMMANDS.add(commands),
    GLYPHS.add(BackdropGlyphs),
    PANE_PARTS.add(PanePart("library", describe_library_row)),
    hooks.DIALOGS.add(hooks.Dialog("backdrop", describe_backdrop, BackdropState)),
    hooks.PROJECT_SWITCHED.add(_close),
)
