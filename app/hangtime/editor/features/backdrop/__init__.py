"""A picture behind a level, to trace."""

from hangtime.editor.canvas.hooks import GLYPHS
from hangtime.editor.features.backdrop import commands
from hangtime.editor.features.backdrop.tracing import BackdropState
from hangtime.editor.features.backdrop.view import BackdropGlyphs, describe_backdrop, describe_library_row
from hangtime.editor.shell import COMMANDS, PANE_PARTS, Feature, PanePart, hooks

FEATURE: Feature = (
    COMMANDS.add(commands),
    GLYPHS.add(BackdropGlyphs),
    PANE_PARTS.add(PanePart("library", describe_library_row)),
    hooks.DIALOGS.add(hooks.Dialog("backdrop", describe_backdrop, BackdropState, of_project=True)),
)
