"""The inspector's groups for the level, and for the item in it that is selected."""

from hangtime.editor.canvas.items.kinds import selection
from hangtime.editor.canvas.items.shared.grips import CAMERA, TURN
from hangtime.editor.canvas.items.starts import ANGLES, SPAWN, TAKEOFF
from hangtime.editor.forms.description import Section
from hangtime.editor.forms.sections import point_form, section
from hangtime.editor.shell import Store


def level_section(store: Store) -> Section:
    path = "levels", store.focus.level
    group = section(store, "level", f"Level: {store.level.name}", path, ANGLES, folded=True)
    rows, spare = ([], []) if store.focus.item == SPAWN else point_form(store, (*path, "spawn"), "Spawn")
    return group | {"fields": rows + group["fields"], "spare": spare + group["spare"]}


def shows_the_level(store: Store) -> bool:
    """Whether the selection's group has the level's own fields, which must not be on the page twice."""
    return store.camera.mode == "tune" and store.focus.item in (TAKEOFF, TURN, CAMERA)


def item_section(store: Store) -> Section | None:
    return found[0].section(found[1]) if (found := selection(store)) else None
