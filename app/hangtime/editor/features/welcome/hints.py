"""Which hints are done, which the browser keeps, and the one that comes next."""

from collections.abc import Mapping
from typing import Any

from attrs import Factory, define

from hangtime.editor.features.welcome.description import WelcomePart
from hangtime.editor.shell import Store, call, command

_HINTS = {
    "drag": "Drag the top of the arc.",
    "play": "Now press Play, and feel it.",
    "link": "Press Share for a link that holds this jump.",
}


@define
class WelcomeState:
    done: set[str] = Factory(set)
    first_screen: bool = True  # Until a link, an autosave or any other project is opened.


def describe(store: Store) -> WelcomePart:
    state = store.state(WelcomeState)
    hint = next((text for name, text in _HINTS.items() if name not in state.done), None)
    if hint is None or store.camera.mode != "tune" or store.tool != "select":
        return {"welcome": None}
    return {"welcome": {"hint": hint, "ways": state.first_screen and "play" not in state.done}}


def follow(store: Store) -> None:
    """A step counts whenever it is taken, so nobody is asked for what they have already done."""
    done = store.state(WelcomeState).done
    if len(done) == len(_HINTS):
        return
    taken = {
        "drag": store.settled.project.jumps != store.now.origin.project.jumps,
        "play": store.in_play,
        "link": store.dialog == "share",
    }
    if new := [name for name in _HINTS if taken[name] and name not in done]:
        call(store, "prefer", hints=new)


def leave_first_screen(store: Store) -> None:
    store.state(WelcomeState).first_screen = False


def prefer(store: Store, chosen: Mapping[str, Any]) -> Mapping[str, Any]:
    done = store.state(WelcomeState).done
    if isinstance(kept := chosen.get("hints"), list):
        done.update(name for name in _HINTS if name in kept)
    return {"hints": sorted(done)}


@command("hint.dismiss")
def dismiss(store: Store) -> None:
    call(store, "prefer", hints=list(_HINTS))
