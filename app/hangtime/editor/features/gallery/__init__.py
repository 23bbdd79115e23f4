"""The gallery of examples, and the ghost: an example that is laid over the designer's own jump."""

from collections.abc import Callable
from typing import Any

from hangtime.editor.canvas.hooks import FRAMED, PAINTERS, Painter
from hangtime.editor.features.gallery import commands
from hangtime.editor.features.gallery.commands import GhostState
from hangtime.editor.features.gallery.description import GalleryData, GhostBarPart
from hangtime.editor.shell import COMMANDS, PANE_PARTS, Feature, PanePart, Store, hooks, later


def _chosen(store: Store) -> int | None:
    return store.state(GhostState).index


def _if_chosen(name: str, otherwise: object = None) -> Callable[..., Any]:
    """A function of ghost.py, which loads once there is a ghost. Its last argument is the store."""
    function = later(__name__, f"ghost.{name}")
    return lambda *given: otherwise if _chosen(given[-1]) is None else function(*given)


def _describe_gallery(store: Store) -> GalleryData:
    from hangtime.editor.features.gallery.view import describe_gallery

    return describe_gallery(store)


def _describe_ghost(store: Store) -> GhostBarPart:
    return {"ghost": _if_chosen("describe_ghost")(store)}


FEATURE: Feature = (
    COMMANDS.add(commands),
    hooks.DIALOGS.add(hooks.Dialog("gallery", _describe_gallery, GhostState)),
    hooks.GHOST.add(_if_chosen("ghost_of")),
    PAINTERS.add(Painter("tune", 0, _if_chosen("draw_ghost"), _chosen)),
    FRAMED.add(_if_chosen("framed_points", ())),
    PANE_PARTS.add(PanePart("canvasbar", _describe_ghost)),
    hooks.PALETTE_ENTRIES.add(later(__name__, "view.palette_entries")),
)
