"""Only the user's click starts a link. Opening another project ends it."""

from collections.abc import Mapping
from typing import Any

from hangtime.editor.features.live.state import LiveState
from hangtime.editor.shell import Store, command


@command("live.show", "Tune the running game", "Shift+u")
def show(store: Store, way: str | None = None) -> None:
    state = store.state(LiveState)
    state.chosen, store.dialog = way or state.chosen, "live"
    if state.link is None:
        state.problem = None


@command("live.start")
def start(store: Store, download: bool = False) -> None:
    from hangtime.editor.features.live import starting

    starting.start(store, download)


@command("live.stop")
def stop(store: Store) -> None:
    if store.dialog == "live":
        store.dialog = None
    if store.state(LiveState).link:
        from hangtime.editor.features.live import sending

        sending.stop(store)


@command("live.heard", passive=True)
def heard(store: Store, answer: Mapping[str, Any] | None = None, problem: str | None = None) -> None:
    if store.state(LiveState).link:
        from hangtime.editor.features.live import hearing

        hearing.hear(store.state(LiveState), answer, problem)


def send_edits(store: Store) -> None:
    state = store.state(LiveState)
    if state.link and not state.writing:
        from hangtime.editor.features.live import sending

        sending.send(store)
