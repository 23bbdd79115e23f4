"""Checked access to a map's plain data. XML gives every number as text, so both are accepted."""

from typing import Any

import numpy as np

from jumpcore.errors import InputError, quote
from jumpcore.formats.maps.layers import Integers
from jumpcore.limits import MAX_NUMBER

Data = dict[str, Any]


def as_number(value: Any, what: str) -> float:
    try:
        if abs(found := float(value)) <= MAX_NUMBER * 5:  # A tile id with its flags is 32 bits.
            return found
    except (TypeError, ValueError, OverflowError):
        pass
    raise InputError(f"{what} must be a number of a usual size, not {quote(value)}")


def number(data: Data, key: str, default: float | None = None) -> float:
    if data.get(key) is not None:
        return as_number(data[key], quote(key))
    if default is None:
        raise InputError(f"{quote(key)} is missing")
    return default


def size(data: Data, key: str) -> int:
    value = number(data, key)
    if value < 1 or value != int(value):
        raise InputError(f"{quote(key)} must be a whole number above 0, not {value:g}")
    return int(value)


def pair(data: Data, key: str, default: tuple[float, float] | None = None) -> tuple[float, float]:
    value = data.get(key, default)
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise InputError(f"{quote(key)} must be a pair of numbers")
    return as_number(value[0], quote(key)), as_number(value[1], quote(key))


def text(data: Data, key: str) -> str:
    value = data.get(key)
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value) if isinstance(value, str | int | float) else ""


def flag(data: Data, key: str, default: bool = False) -> bool:
    return str(data.get(key, default)).lower() in ("true", "1")


def child(data: Data, key: str) -> Data:
    value = data.get(key) or {}
    if not isinstance(value, dict):
        raise InputError(f"{quote(key)} must be an object, not {quote(value)}")
    return value


def children(data: Data, key: str) -> list[Data]:
    value = data.get(key) or []
    if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
        raise InputError(f"{quote(key)} must be a list of objects")
    return value


def whole_numbers(values: Any, count: int) -> Integers:
    if not isinstance(values, list):
        raise InputError("its cells are missing")
    if len(values) != count:
        raise InputError(f"it has {len(values):,} cells where its size needs {count:,}")
    try:
        return np.fromiter(map(int, values), np.int64, count)
    except (TypeError, ValueError, OverflowError):
        raise InputError("a cell is not a whole number") from None
