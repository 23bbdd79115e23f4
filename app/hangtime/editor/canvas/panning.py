"""Move the camera with a drag, a pinch or the arrow keys."""

from hangtime.editor.common.pointer import Drag, Pointer
from hangtime.editor.shell.store import Store

_STEP = 40  # Pixels for each press of an arrow key.


def pan(store: Store, start: Pointer) -> Drag:
    camera = store.camera

    def drag(pointer: Pointer) -> None:
        store.modes.pressed = None
        store.camera = camera.panned(pointer.x - start.x, pointer.y - start.y)

    return drag


def pinch(store: Store, start: Pointer) -> Drag:
    """What was between the fingers stays between them."""
    camera = store.camera

    def drag(pointer: Pointer) -> None:
        closer = camera.zoomed(pointer.spread / start.spread, start.at)
        store.camera = closer.panned(pointer.x - start.x, pointer.y - start.y)

    return drag


def pan_by_steps(store: Store, dx: int, dy: int) -> None:
    store.camera = store.camera.panned(-_STEP * dx, _STEP * dy)
