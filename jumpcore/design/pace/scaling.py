"""What a pace does to each number, which its declared unit decides."""

from collections.abc import Iterator
from functools import cache
from typing import Any, TypeVar, get_args

from jumpcore.design.solve.stretch import scaled
from jumpcore.errors import Path
from jumpcore.model.params import Field, Number, fields, is_value
from jumpcore.model.paths import get, put_all

T = TypeVar("T")

PACE = Number(
    "Pace", "Every move keeps its shape and takes less time: 1.25 is a quarter quicker.", "×", low=0.1, high=10
)


def timed_numbers(value: Any, path: Path = ()) -> Iterator[tuple[Path, Number]]:
    """Each number with time in its unit that is set and is not 0, within a model value or a tuple of them."""
    if isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from timed_numbers(item, (*path, index))
        return
    for field in _timed_fields(value.__class__):
        if inner := getattr(value, field.name):
            if isinstance(field.param, Number):
                yield (*path, field.name), field.param
            elif inner != field.default:  # A group that has only its defaults is switched off.
                yield from timed_numbers(inner, (*path, field.name))


def at_pace(value: T, pace: float) -> T:
    """Times are divided by the pace, speeds are multiplied by it, and accelerations are multiplied twice."""
    changes: dict[Path, float] = {}
    for path, param in timed_numbers(value):
        if not param.forgives:
            new = scaled(get(value, path), pace**-param.time_power)
            changes[path] = round(min(param.high, max(param.low, new))) if param.unit == "ticks" else new
    return put_all(value, changes) if changes else value


@cache
def _timed_fields(kind: Any) -> tuple[Field, ...]:
    """The fields of a model class that have time in their unit, or may hold some that do."""
    if not is_value(kind):
        return ()
    return tuple(
        field
        for field in fields(kind).values()
        if (isinstance(field.param, Number) and field.param.time_power)
        or any(map(_timed_fields, (field.type, *get_args(field.type))))
    )
