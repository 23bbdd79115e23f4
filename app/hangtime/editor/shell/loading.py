"""Keep a feature's code out of start-up."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from hangtime.editor.shell.store import Store


def later(
    package: str, name: str, otherwise: object = None, when: Callable[[Store], object] | None = None
) -> Callable[..., Any]:
    """The function `module.function` of a feature. Its module loads when it is first called.

    While `when` is false of the store among its arguments, it gives `otherwise` and loads nothing.
    """
    module, _, function = name.rpartition(".")

    def call(*given: Any, **named: Any) -> Any:
        if when and not when(next(it for it in given if isinstance(it, Store))):
            return otherwise
        return getattr(import_module(f"{package}.{module}"), function)(*given, **named)

    call.__qualname__ = f"{package}.{name}"
    return call
