"""Write the TypeScript types of all that Python sends to the page, from each folder's `description.py`."""

import json
from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

ROOT = Path(__file__).parents[1]
OUTPUT = ROOT / ".types_cache/descriptions.d.ts"
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", Any: "any", object: "any"}


def declarations() -> Iterator[tuple[str, Any]]:
    """Each TypedDict and type alias, with its name."""
    for path in sorted((ROOT / "app").rglob("description.py")):
        module = import_module(".".join(path.relative_to(ROOT / "app").with_suffix("").parts))
        yield from ((name, value) for name, value in vars(module).items() if is_typeddict(value) or get_args(value))


def typescript() -> str:
    found: dict[str, Any] = {}
    for name, value in declarations():
        if found.setdefault(name, value) is not value:
            raise TypeError(f"Two descriptions are named {name}.")
    lines = (
        f"  type {name} = {_keys(value) if is_typeddict(value) else _type(value)};" for name, value in found.items()
    )
    return "\n".join(["// Written by scripts/page_types.py.", "declare namespace Py {", *lines, "}", ""])


def _keys(described: Any) -> str:
    hints = get_type_hints(described).items()
    keys = (f"{key}{'?' * (key in described.__optional_keys__)}: {_type(hint)}" for key, hint in hints)
    return f"{{ {'; '.join(keys)} }}"


def _type(hint: Any) -> str:
    """The type that a value has after it has been through JSON."""
    origin, parts = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        return str(hint.__name__)
    if origin in (Union, UnionType):
        return " | ".join(map(_type, parts))
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (list, Sequence) or (origin is tuple and parts[-1] is ...):
        return f"Array<{_type(parts[0])}>"
    if origin is tuple:
        return f"[{', '.join(map(_type, parts))}]"
    if origin in (dict, Mapping):
        return f"Record<string, {_type(parts[1])}>"
    if hint not in _PLAIN:
        raise TypeError(f"A description cannot hold {hint}, since JSON has no such value.")
    return _PLAIN[hint]


if __name__ == "__main__":
    OUTPUT.parent.mkdir(exist_ok=True)
    OUTPUT.write_text(typescript(), encoding="utf-8")
