"""The gallery of examples, and the ghost: an example that is laid over the designer's own jump."""

from functools import partial

from hangtime.editor.canvas.hooks import FRAMED, PAINTERS, Painter
from hangtime.editor.features.gallery import commands
from hangtime.editor.features.gallery.commands import GhostState
from hangtime.editor.shell import COMMANDS, PANE_PARTS, Feature, PanePart, hooks, later

_if_chosen = partial(later, __name__, when=lambda store: store.state(GhostState).index is not None)

FEATURE: Feature = (
    COMMANDS.add(commands),
    hooks.DIALOGS.add(hooks.Dialog("gallery", later(__name__, "view.describe_gallery"), GhostState)),
    hooks.GHOST.add(_if_chosen("ghost.ghost_of")),
    PAINTERS.add(Painter("tune", 0, _if_chosen("ghost.draw_ghost"), lambda store: store.state(GhostState).index)),
    FRAMED.add(_if_chosen("ghost.framed_points", otherwise=())),
    PANE_PARTS.add(PanePart("canvasbar", _if_chosen("ghost.describe_ghost", otherwise={"ghost": None}))),
    hooks.PALETTE_ENTRIES.add(later(__name__, "view.palette_entries")),
)
