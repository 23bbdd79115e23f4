"""Parameter declarations. Validation, the file reader, the inspector and the reference page all read these.

A field is declared as `name: Annotated[type, Declaration(...)] = default`.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, get_args, get_origin

import attrs
from attrs import frozen

from jumpcore.errors import InputError, quote, suggest
from jumpcore.limits import MAX_NAME_LENGTH, MAX_NUMBER
from jumpcore.model.jumps.usual_jump import UsualJump

# "{}" stands for the project's unit of length.
LENGTH, SPEED, ACCELERATION = "{}", "{}/s", "{}/s²"


@frozen
class Param:
    """A field with a label and one line of help. Used as it is for flags and nested values."""

    label: str
    help: str
    key: str = attrs.field(default="", kw_only=True)  # Its name in a file, where Python cannot use that.
    needs: str = attrs.field(default="", kw_only=True)  # A field beside it, without which it has no effect.

    def fault(self, value: Any) -> str | None:
        """What is wrong with a value, if anything."""
        return None


@frozen
class Number(Param):
    """A number. If its unit has a length in it, `usual`, `step` and `start` are in character heights."""

    unit: str = ""
    low: float = -MAX_NUMBER
    high: float = MAX_NUMBER
    positive: bool = False
    usual: tuple[float, float] | None = None  # The span of a slider or knob.
    step: float = 0.01
    start: float = 0.0  # The value that an optional parameter gets when it is switched on.
    forgives: bool = False  # It allows for the player's hands, so it does not follow the character's pace.

    @property
    def has_length(self) -> bool:
        return "{}" in self.unit

    @property
    def time_power(self) -> int:
        """The power of time in its unit: 1 for a time, −1 for a speed and −2 for an acceleration."""
        return {"s": 1, "ticks": 1, "/s": -1, "/s²": -2}.get(self.unit.removeprefix("{}"), 0)

    def fault(self, value: float) -> str | None:
        if value != value:
            return "must be a number, not NaN"
        if self.positive and value <= 0:
            return f"must be above 0, not {value:g}"
        if self.positive and value < 1 / MAX_NUMBER:
            return f"must be at least {1 / MAX_NUMBER:g}, not {value:g}"
        if value < self.low:
            return f"must be at least {self.low:g}, not {value:g}"
        return f"must be at most {self.high:g}, not {value:g}" if value > self.high else None


def multiplier(label: str, help: str, most: float = 1, start: float = 1, needs: str = "") -> Number:
    return Number(label, help, "×", low=0, high=1000, usual=(0, most), start=start, needs=needs)


@frozen
class Choice(Param):
    options: Mapping[str, str]  # Value to label.

    def fault(self, value: str) -> str | None:
        return None if value in self.options else f"must be one of {', '.join(self.options)}, not {quote(value)}"


@frozen
class Name(Param):
    def fault(self, value: str) -> str | None:
        if not value.strip():
            return "must not be empty"
        if any("\ud800" <= letter <= "\udfff" for letter in value[: MAX_NAME_LENGTH + 1]):
            return "has half of a Unicode character in it"
        return f"must be at most {MAX_NAME_LENGTH} characters long" if len(value) > MAX_NAME_LENGTH else None


@frozen
class JumpName(Name):
    """Names a jump of the project. A rename is carried here."""

    usual: UsualJump | None = None


@frozen
class PickupName(Name):
    """Names a pickup of the same level."""


@frozen
class Items(Param):
    most: int
    least: int = 0

    def fault(self, value: tuple[object, ...]) -> str | None:
        if len(value) < self.least:
            return f"needs at least {self.least}"
        return f"has {len(value):,} items; the limit is {self.most:,}" if len(value) > self.most else None


@frozen
class JumpNames(Items):
    """A list of `JumpName`s."""

    usual: UsualJump | None = None


@frozen
class Field:
    """A declared field of a model class."""

    name: str
    key: str
    type: Any  # Without its `| None`.
    default: Any  # `attrs.NOTHING` if the field is required.
    param: Param

    @property
    def required(self) -> bool:
        return self.default is attrs.NOTHING


def is_value(kind: Any) -> bool:
    """Whether a field's type is a model class."""
    return isinstance(kind, type) and issubclass(kind, Value)


def fields(cls: type) -> dict[str, Field]:
    """The declared fields of a model class by name, in the order that files keep."""
    return _fields(cls)


@cache
def _fields(cls: type) -> dict[str, Field]:
    found = {}
    for field in attrs.fields(cls):
        assert get_origin(field.type) is Annotated, f"{cls.__name__}.{field.name} has no declaration"
        kind, param = get_args(field.type)
        if isinstance(kind, UnionType) and NoneType in get_args(kind):
            kind = get_args(kind)[0]
        found[field.name] = Field(field.name, param.key or field.name, kind, field.default, param)
    return found


def anchor_of(cls: type, name: str) -> str:
    """What the manual's page of parameters calls the row of a field."""
    return f"{cls.__name__.lower()}-{name}"


class Value:
    """Base of the model classes: checks each field against its declaration, then the fields together."""

    __slots__ = ()
    tucked_away: ClassVar[tuple[str, ...]] = ()
    """The fields that have a default value, but that the inspector lists under Add until they are used."""

    def __attrs_post_init__(self) -> None:
        for name, field in fields(self.__class__).items():
            value = getattr(self, name)
            if value is not None and (fault := field.param.fault(value)):
                raise InputError(fault, field.key)
        self._check()

    def _check(self) -> None:
        """Raise `InputError` if the fields do not fit together."""


class Pair(Value):
    """A value with an `x` and a `y`, which files keep as [x, y]."""

    __slots__ = ()


def require_unique(names: Iterable[str | None], items: str, key: str) -> set[str]:
    """The names of a list's items, none of which may be used twice."""
    seen: set[str] = set()
    for index, name in enumerate(names):
        if name in seen:
            raise InputError(f"{quote(name)} is already in use", items, index, key)
        if name is not None:
            seen.add(name)
    return seen


def require_known(name: str, known: set[str], what: str, *path: str | int) -> None:
    if name not in known:
        raise InputError(f"there is no {what} named {quote(name)}{suggest(name, sorted(known))}", *path)
