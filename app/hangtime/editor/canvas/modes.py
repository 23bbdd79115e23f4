"""The canvas's modes. Each has its own tools, overlays and things to select; platforms can be edited in all."""

from attrs import evolve

from hangtime.editor.features.reach.answers.findings import drop_unwanted
from hangtime.editor.shell.store import Store

MODES = ("tune", "reach", "ai")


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
    """Another project opens in Tune, or in AI if its level has an agent. A half-made check goes with its tool."""
    background = store.background
    if store.modes.slot != store.now.origin.slot:
        store.modes.slot, store.modes.ranged = store.now.origin.slot, None
        set_mode(store, "ai" if store.level.agent else "tune")
        store.modes.rows.clear()
        store.tool, store.modes.jump_links, store.cursors["canvas"] = "select", False, "default"
        background.drop("checks", "changes")
        background.resume()
    if store.tool != "check":
        store.modes.redoing = None
        if store.focus.check_from:
            store.set_focus(check_from=None)
    drop_unwanted(store)
    if store.camera.mode != "ai":
        background.drop("ground", "plan", "jump links")
