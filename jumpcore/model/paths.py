"""Read and replace a value deep inside a frozen one."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar, cast

from attrs import evolve

from jumpcore.errors import InputError, Path
from jumpcore.model.params import Field, Number, fields

T = TypeVar("T")


def get(value: Any, path: Path) -> Any:
    for part in path:
        value = value[part] if isinstance(part, int) else getattr(value, part)
    return value


def put(value: T, path: Path, new: Any) -> T:
    """A copy of `value` with `new` at `path`. All that lies off the path is shared with the original."""
    return put_all(value, {path: new})


def put_all(value: T, changes: Mapping[Path, Any]) -> T:
    """`put` for several paths, copying and checking each value on the way only once."""
    if not changes or () in changes:
        return cast(T, changes.get((), value))
    inner: dict[Any, Any] = {}
    for path, new in changes.items():
        inner.setdefault(path[0], {})[path[1:]] = new
    for part, below in inner.items():
        try:
            inner[part] = put_all(get(value, (part,)), below)
        except InputError as error:
            raise error.within(part) from None
    if not isinstance(value, tuple):
        return cast(T, evolve(cast(Any, value), **inner))
    items = list(value)
    for index, item in inner.items():
        items[index] = item
    return cast(T, tuple(items))


def field_at(value: Any, path: Path) -> Field:
    """The declaration of the field at `path`."""
    return fields(get(value, path[:-1]).__class__)[str(path[-1])]


def number_at(value: Any, path: Path) -> Number:
    """The declaration of the number at `path`."""
    param = field_at(value, path).param
    assert isinstance(param, Number)
    return param


def is_set(owner: Any, path: Sequence[str]) -> bool:
    """Whether a field is off its default. Where the path leads through a list, any of its items counts."""
    if isinstance(owner, tuple):
        return any(is_set(item, path) for item in owner)
    if owner is None:
        return False
    value = getattr(owner, path[0])
    return is_set(value, path[1:]) if path[1:] else bool(value != fields(owner.__class__)[path[0]].default)


def without(items: tuple[T, ...], index: int) -> tuple[T, ...]:
    return items[:index] + items[index + 1 :]


def inserted(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index:])
