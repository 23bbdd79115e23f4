"""The numbers and settings in which two tunings differ."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from jumpcore.design.numbers import in_full, short
from jumpcore.errors import Path
from jumpcore.formats.values import to_plain
from jumpcore.model import Project
from jumpcore.model.params import Choice, Field, Number, Pair, Value, fields

_TUNING = ("units", "profile", "engine", "character", "jumps")


class ChangedValue(NamedTuple):
    path: Path
    """The place in the new project's file, or in the old one's for what has been taken away."""
    label: str
    old: Any
    new: Any
    """The values as a file holds them. None means absent."""
    texts: tuple[str, str]
    """The old and the new value as a designer reads them."""


def changed_values(old: Project, new: Project) -> list[ChangedValue]:
    """The game's own numbers come first. Jumps and phases are matched by name, not by their places."""
    found = list(_game_numbers(old, new))
    for name in _TUNING:
        sides = getattr(old, name), getattr(new, name)
        found += _differences(fields(Project)[name], *sides, (name,), (), (old.units, new.units))
    return found


def _game_numbers(old: Project, new: Project) -> Iterator[ChangedValue]:
    had = old.bindings.values if old.bindings else {}
    for index, number in enumerate(new.bindings.numbers if new.bindings else ()):
        if (was := had.get(number.name, number.value)) != number.value:
            label, texts = f"{number.name} in {number.file}", (in_full(was), in_full(number.value))
            yield ChangedValue(("bindings", "numbers", index), label, to_plain(was), to_plain(number.value), texts)


def _differences(
    field: Field, old: Any, new: Any, path: Path, owners: tuple[str, ...], units: tuple[str, str]
) -> Iterator[ChangedValue]:
    if old == new:
        return
    given = [value for value in (old, new) if value is not None]
    if _is_group(given[0]):
        owners = owners if isinstance(path[-1], int) or path == ("character",) else (*owners, field.param.label)
        found = [
            changed
            for inner in fields(type(given[0])).values()
            if len(given) == 2 or getattr(given[0], inner.name) != inner.default
            for changed in _differences(
                inner, getattr(old, inner.name, None), getattr(new, inner.name, None), (*path, inner.key), owners, units
            )
        ]
        texts = ("off", "on") if new else ("on", "off")
        # An ability may be switched on with nothing but its defaults.
        yield from found or [ChangedValue(path, " · ".join(owners), to_plain(old), to_plain(new), texts)]
    elif any(isinstance(side, tuple) and side and _is_group(side[0]) for side in given):
        yield from _item_differences(field, old or (), new or (), path, owners, units)
    else:
        texts = _text(field, old, units[0]), _text(field, new, units[1])
        if texts[0] == texts[1]:
            texts = str(to_plain(old)), str(to_plain(new))
        yield ChangedValue(path, " · ".join((*owners, field.param.label)), to_plain(old), to_plain(new), texts)


def _is_group(value: object) -> bool:
    return isinstance(value, Value) and not isinstance(value, Pair)


def _item_differences(
    field: Field,
    old: Sequence[Value],
    new: Sequence[Value],
    path: Path,
    owners: tuple[str, ...],
    units: tuple[str, str],
) -> Iterator[ChangedValue]:
    had, has = _names(field, old), _names(field, new)
    leftovers = iter([index for index, name in enumerate(had) if name not in has])
    partners = [had.index(name) if name in had else next(leftovers, None) for name in has]
    kept = [index for index in partners if index is not None]
    # Only the first place among the jumps means anything.
    if (partners[0] != 0) if path == ("jumps",) else kept != sorted(kept):
        label = " · ".join((*owners, f"Order of {field.param.label.lower()}"))
        yield ChangedValue(path, label, had, has, (", ".join(had), ", ".join(has)))
    for index, partner in enumerate(partners):
        before = None if partner is None else old[partner]
        yield from _differences(field, before, new[index], (*path, index), (*owners, has[index]), units)
    for index in leftovers:
        yield from _differences(field, old[index], None, (*path, index), (*owners, had[index]), units)


def _names(field: Field, items: Sequence[Value]) -> list[str]:
    names = [getattr(item, "name", None) for item in items]
    noun = field.param.label.lower().removesuffix("s")
    return [name if name and names.count(name) == 1 else f"{noun} {at + 1}" for at, name in enumerate(names)]


def _text(field: Field, value: Any, units: str) -> str:
    if value is None or value == ():
        return "none"
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(field.param, Number):
        return f"{in_full(short(value))} {field.param.unit.format(units)}".strip()
    if isinstance(field.param, Choice):
        return field.param.options[value]
    plain = to_plain(value)
    return ", ".join(map(str, plain)) if isinstance(plain, list) else str(plain)
