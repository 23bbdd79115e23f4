"""Model values to and from the plain data of JSON, by their declared fields.

Reading is strict where cattrs would coerce: `"12"` is not a number and `1` is not true. Optional text that is blank
counts as absent.
"""

import math
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin

from jumpcore.errors import InputError, quote, suggest
from jumpcore.model.params import Items, Name, Pair, Value, fields

T = TypeVar("T", bound=Value)


def to_plain(value: Any) -> Any:
    """Fields keep their declared order, and defaults are left out."""
    if isinstance(value, float):
        return int(value) if value.is_integer() else value
    if isinstance(value, tuple):
        return [to_plain(item) for item in value]
    if isinstance(value, Pair):
        return [to_plain(getattr(value, name)) for name in "xy"]
    if isinstance(value, Value):
        pairs = ((field, getattr(value, name)) for name, field in fields(value.__class__).items())
        return {field.key: to_plain(item) for field, item in pairs if item != field.default}
    return value


def from_plain(cls: type[T], data: Any) -> T:
    if not isinstance(data, dict):
        raise _wrong("an object in { }", data)
    known = {field.key: field for field in fields(cls).values()}
    values = {}
    for key, item in data.items():
        if key not in known:
            near = fields(cls)[key].key if key in fields(cls) else key  # Python's name for "from" or "to".
            raise InputError(f"unknown field{suggest(near, known)}", key if key.isidentifier() else quote(key))
        field = known[key]
        is_blank = isinstance(field.param, Name) and isinstance(item, str) and not item.strip()
        if (item is None and field.default is None) or (is_blank and not field.required):
            continue
        try:
            if isinstance(field.param, Items) and isinstance(item, list) and (fault := field.param.fault(tuple(item))):
                raise InputError(fault)  # Before any item is read, so that a huge list is refused quickly.
            values[field.name] = _read(field.type, item)
        except InputError as error:
            raise error.within(key) from None
    for field in known.values():
        if field.required and field.name not in values:
            raise InputError("is missing", field.key)
    return cls(**values)


def _read(kind: Any, data: Any) -> Any:
    if kind in (float, int):
        return _number(kind, data)
    if kind in (str, bool):
        if not isinstance(data, kind):
            raise _wrong("text in quotes" if kind is str else "true or false", data)
        return data
    if isinstance(kind, UnionType):  # A name, or a value in its place.
        return data if isinstance(data, str) else _read(get_args(kind)[1], data)
    if get_origin(kind) is tuple:
        return _items(get_args(kind), data)
    if issubclass(kind, Pair):
        data = dict(zip("xy", _items((float, float), data), strict=True))
    return from_plain(kind, data)


def _number(kind: type, data: Any) -> float:
    if isinstance(data, bool) or not isinstance(data, int | float):
        raise _wrong("a number", data)
    if abs(data) > 1e300 or math.isnan(data):
        raise _wrong("a finite number", data)
    if kind is int and data != int(data):
        raise _wrong("a whole number", data)
    return int(data) if kind is int else data + 0.0


def _items(kinds: tuple[Any, ...], data: Any) -> tuple[Any, ...]:
    if not isinstance(data, list):
        raise _wrong("a list in [ ]", data)
    if kinds[-1] is not ... and len(data) != len(kinds):
        raise _wrong(f"a list of {len(kinds)} numbers", data)
    items = []
    for index, item in enumerate(data):
        try:
            items.append(_read(kinds[0], item))
        except InputError as error:
            raise error.within(index) from None
    return tuple(items)


def _wrong(wanted: str, data: Any) -> InputError:
    if isinstance(data, dict | list):
        found = "an object" if isinstance(data, dict) else f"a list of {len(data)}"
    else:
        found = "null" if data is None else str(data).lower() if isinstance(data, bool) else quote(data)
    return InputError(f"must be {wanted}, not {found}")
