"""Buttons, keys and the pointer all end here. The bindings, the shortcut sheet and the palette read this table."""

from collections.abc import Callable, Mapping
from types import FunctionType, ModuleType
from typing import Any, TypeVar

from attrs import frozen

from hangtime.editor.shell.feature import Hook
from hangtime.editor.shell.hooks import AFTER_ACTION
from hangtime.editor.shell.store import Store
from jumpcore import InputError

Handler = TypeVar("Handler", bound=Callable[..., None])


@frozen
class Command:
    handler: Callable[..., None]
    label: str = ""
    keys: Mapping[str, Mapping[str, Any]] = {}  # A key, as in "Mod+Shift+z", and the arguments that it passes.
    scope: str = "page"  # The keys work while this has the focus: "page", "canvas" or "timeline"; or in "play".
    passive: bool = False  # It may arrive during a gesture without ending it.
    key_labels: Mapping[str, str] = {}  # If its keys do different things, the palette's words for each.


COMMANDS = Hook[ModuleType | Mapping[str, Command] | Callable[[Store], Mapping[str, Command]]]()
"""A module whose handlers are marked with `command`, commands by name, or a function that makes those."""


def command(
    name: str, label: str = "", keys: str = "", scope: str = "page", passive: bool = False
) -> Callable[[Handler], Handler]:
    """Mark a function as a command's handler. It is in the table once a feature lists its module."""

    def mark(handler: Handler) -> Handler:
        shortcuts = vars(handler).pop("shortcuts", [(key, "", {}) for key in keys.split()])
        passed = {key: arguments for key, _, arguments in shortcuts}
        labels = {key: words for key, words, _ in shortcuts if words}
        vars(handler).setdefault("commands", {})[name] = Command(handler, label, passed, scope, passive, labels)
        return handler

    return mark


def shortcut(key: str, label: str = "", /, **arguments: Any) -> Callable[[Handler], Handler]:
    """Under `command`, in place of its `keys`: a key that passes arguments. With a label, the palette lists it."""

    def mark(handler: Handler) -> Handler:
        vars(handler).setdefault("shortcuts", []).insert(0, (key, label, arguments))
        return handler

    return mark


def setter(name: str) -> Callable[[Handler], Handler]:
    """Handle "field.set" for paths that start with `name`. The handler gets the rest of the path, then the value."""
    return command(f"field.set {name}")


def command_table(store: Store) -> dict[str, Command]:
    def gather() -> dict[str, Command]:
        table: dict[str, Command] = {}
        for source in store.contributions(COMMANDS):
            if isinstance(source, ModuleType):
                table |= _marked_in(source)
            else:
                table |= source(store) if callable(source) else source
        return table

    return store.cached("commands", None, gather)


def _marked_in(module: ModuleType) -> dict[str, Command]:
    handlers = (value for value in vars(module).values() if isinstance(value, FunctionType))
    return {name: entry for handler in handlers for name, entry in vars(handler).get("commands", {}).items()}


def call(store: Store, name: str, /, **arguments: Any) -> None:
    """Do what another feature's command does, as part of the command that is running."""
    command_table(store)[name].handler(store, **arguments)


def run(store: Store, name: str, arguments: Mapping[str, Any]) -> None:
    """Bad input becomes a notice, and changes nothing."""
    entry = command_table(store)[name]
    arguments = dict(arguments)
    repeat = arguments.pop("repeat", False)
    if not entry.passive:
        store.history.joinable = store.history.joinable and repeat
        store.commit()
    store.amend = repeat and store.history.joinable
    before, notice, steps = store.now, store.notice, store.history.moves
    try:
        if name == "field.set" and (own := command_table(store).get(f"{name} {arguments['path'][0]}")):
            own.handler(store, *arguments["path"][1:], arguments["value"])
        else:
            entry.handler(store, **arguments)
    except InputError as error:
        store.notify(str(error), error=True)
    stepless = store.project is before.project and store.history.moves == steps
    if stepless and not (entry.passive or store.in_gesture or store.amend):
        store.record(before)  # The release marker, the pin and the log are outside the project.
    if not entry.passive:
        edited = store.project is not before.project
        if edited and store.notice is notice:  # The designer has moved on.
            store.notice = None
        for react in store.contributions(AFTER_ACTION):
            react(store, edited)
