"""Buttons, keys and the pointer all end here. The key bindings and the shortcut sheet are read from the same table."""

from collections.abc import Callable, Iterable, Mapping
from types import FunctionType, ModuleType
from typing import Any, TypeVar

from hangtime.editor.shell.store import Command, Store
from jumpcore import InputError

Handler = TypeVar("Handler", bound=Callable[..., None])


def command(
    name: str,
    label: str = "",
    keys: str | Mapping[str, Mapping[str, Any]] = "",
    scope: str = "page",
    passive: bool = False,
) -> Callable[[Handler], Handler]:
    """Mark a function as a command's handler. It is in the table once a feature lists its module."""

    def mark(handler: Handler) -> Handler:
        bindings = {key: {} for key in keys.split()} if isinstance(keys, str) else keys
        vars(handler).setdefault("commands", {})[name] = Command(handler, label, bindings, scope, passive)
        return handler

    return mark


def setter(*path: str) -> Callable[[Handler], Handler]:
    """For a field whose change takes others with it. The handler gets the value, and runs in place of "field.set"."""
    return command(_setter_name(path))


def _setter_name(path: Iterable[str | int]) -> str:
    return f"field.set {list(path)}"


def commands_in(modules: Iterable[ModuleType]) -> dict[str, Command]:
    handlers = (value for module in modules for value in vars(module).values() if isinstance(value, FunctionType))
    return {name: entry for handler in handlers for name, entry in vars(handler).get("commands", {}).items()}


def run(store: Store, name: str, arguments: Mapping[str, Any]) -> None:
    """Bad input becomes a notice, and changes nothing."""
    entry = store.commands[name]
    arguments = dict(arguments)
    repeat = arguments.pop("repeat", False)
    if not entry.passive:
        store.history.joinable = store.history.joinable and repeat
        store.commit()
        store.midi.lesson = None
    store.amend = repeat and store.history.joinable
    before, notice, steps = store.now, store.notice, store.history.moves
    try:
        if name == "field.set" and (own := store.commands.get(_setter_name(arguments["path"]))):
            own.handler(store, arguments["value"])
        else:
            entry.handler(store, **arguments)
    except InputError as error:
        store.notify(str(error), error=True)
    stepless = store.project is before.project and store.history.moves == steps
    if stepless and not (entry.passive or store.in_gesture or store.amend):
        store.record(before)  # The release marker, the pin and the log are outside the project.
    if store.project is not before.project and not entry.passive:
        # The designer has moved on, and the number that was waiting for a knob may be gone.
        store.midi.learning = None
        if store.notice is notice:
            store.notice = None
