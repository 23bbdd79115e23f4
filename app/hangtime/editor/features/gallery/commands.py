"""Open the gallery, and choose the ghost. Choosing is no edit, so it stays out of the project and its history."""

from attrs import define

from hangtime.editor.shell import ProjectState, Store, call, command


@define
class GhostState(ProjectState):
    index: int | None = None  # Among the starting points.


@command("gallery.show", "Examples, and ghosts of other games", "Shift+x")
def show_gallery(store: Store) -> None:
    store.dialog = "gallery"


@command("ghost.show")
def show_ghost(store: Store, index: int) -> None:
    store.state(GhostState).index, store.dialog = index, None
    if store.camera.mode != "tune":
        call(store, "canvas.mode", mode="tune")
    store.refit()


@command("ghost.remove")
def remove_ghost(store: Store) -> None:
    store.state(GhostState).index = None
