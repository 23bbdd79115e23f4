"""Buttons, keys and the pointer all end here. The key bindings and the shortcut sheet are read from the same table."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from attrs import frozen

from hangtime.editor.results import Results
from jumpcore import InputError
from jumpcore.errors import Path

Handler = TypeVar("Handler", bound=Callable[..., None])


@frozen
class Command:
    handler: Callable[..., None]
    label: str
    keys: Mapping[str, Mapping[str, Any]]  # A key, as in "Mod+Shift+z", and the arguments that it passes.
    scope: str  # The keys work while this has the focus: "page", "canvas" or "timeline"; or in "play".
    passive: bool  # It may arrive during a gesture without ending it.


COMMANDS: dict[str, Command] = {}
_SETTERS: dict[Path, Callable[..., None]] = {}


def command(
    name: str,
    label: str = "",
    keys: str | Mapping[str, Mapping[str, Any]] = "",
    scope: str = "page",
    passive: bool = False,
) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        bindings = {key: {} for key in keys.split()} if isinstance(keys, str) else keys
        COMMANDS[name] = Command(handler, label, bindings, scope, passive)
        return handler

    return register


def setter(*path: str) -> Callable[[Handler], Handler]:
    """For a field whose change takes others with it. The handler gets the `value` in place of "field.set"."""

    def register(handler: Handler) -> Handler:
        _SETTERS[path] = handler
        return handler

    return register


def run(results: Results, name: str, arguments: Mapping[str, Any]) -> None:
    """Bad input becomes a notice, and changes nothing."""
    store, entry = results.store, COMMANDS[name]
    arguments = dict(arguments)
    repeat = arguments.pop("repeat", False)
    if not entry.passive:
        store.history.joinable = store.history.joinable and repeat
        store.commit()
        store.midi.lesson = None
    store.amend = repeat and store.history.joinable
    before, notice, steps = store.now, store.notice, store.history.moves
    try:
        if name == "field.set" and (own := _SETTERS.get(tuple(arguments["path"]))):
            own(results, arguments["value"])
        else:
            entry.handler(results, **arguments)
    except InputError as error:
        store.tell(str(error), error=True)
    stepless = store.project is before.project and store.history.moves == steps
    if stepless and not (entry.passive or store.in_gesture or store.amend):
        store.record(before)  # The release marker, the pin and the log are outside the project.
    if store.project is not before.project and not entry.passive:
        # The designer has moved on, and the number that was waiting for a knob may be gone.
        store.midi.learning = None
        if store.notice is notice:
            store.notice = None
