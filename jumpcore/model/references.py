"""Find and change the places that name a jump."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, TypeVar, get_args

from attrs import evolve

from jumpcore.errors import Path
from jumpcore.model.params import JumpName, JumpNames, fields, is_value

T = TypeVar("T")


def jump_references(value: Any, path: Path = ()) -> Iterator[tuple[Path, str]]:
    """Each name of a jump within a model value, or a tuple of them, and where it is."""
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from jump_references(item, (*path, index))
    elif value is not None:
        for name in _referring(value.__class__):
            yield from jump_references(getattr(value, name), (*path, name))


def redirected(value: T, new_name: Callable[[str], str | None], heir: str) -> T:
    """The value with each name of a jump replaced. One that becomes None goes, or passes to `heir` if it must stay."""
    held: Any = value
    if isinstance(held, str):
        held = new_name(held)
    elif isinstance(held, tuple):
        items = tuple(item for item in (redirected(item, new_name, heir) for item in held) if item is not None)
        held = held if items == held else items
    elif held is not None:
        changes = {}
        for name in _referring(held.__class__):
            if (new := redirected(getattr(held, name), new_name, heir)) != getattr(held, name):
                changes[name] = heir if new is None and fields(type(held))[name].required else new
        held = evolve(held, **changes) if changes else held
    return held  # type: ignore[no-any-return]


def without_jumps(value: T) -> T:
    """For a character that is to be used with one jump alone."""
    return redirected(value, lambda _: None, "")


@cache
def _referring(kind: Any) -> tuple[str, ...]:
    """The fields of a model class that are names of jumps, or may hold some."""
    if not is_value(kind):
        return ()
    return tuple(
        name
        for name, field in fields(kind).items()
        if isinstance(field.param, JumpName | JumpNames) or any(map(_referring, (field.type, *get_args(field.type))))
    )
