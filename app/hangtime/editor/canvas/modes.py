"""The canvas's modes. Each has its own tools, overlays and things to select; platforms can be edited in all."""

from attrs import define, evolve

from hangtime.editor.shell import Store

MODES = ("tune", "reach", "ai")


@define
class CanvasState:
    slot: str = ""  # The slot of the project that the mode was chosen for.
    has_art: bool = False  # Whether the page draws the level's art behind the Side view.


def is_over_art(store: Store) -> bool:
    return store.state(CanvasState).has_art and not store.camera.top


def set_mode(store: Store, mode: str) -> None:
    """Reach is worked out on the slice at z = 0, so it has no Top view."""
    if mode == store.camera.mode:
        return
    turns = store.camera.top and mode == "reach"
    store.camera = evolve(store.camera, mode=mode, top=store.camera.top and not turns)
    store.tool, store.previewing, store.cursors["canvas"] = "select", False, "default"
    store.set_focus(item=None, check_from=None)
    if store.camera.fit or turns:
        store.refit(store.camera.fit or "auto")


def follow(store: Store) -> None:
    """Another project opens in Tune, or in AI if its level has an agent."""
    state = store.state(CanvasState)
    if state.slot != store.now.origin.slot:
        state.slot = store.now.origin.slot
        set_mode(store, "ai" if store.level.agent else "tune")
        store.tool, store.cursors["canvas"] = "select", "default"
        store.background.resume()
