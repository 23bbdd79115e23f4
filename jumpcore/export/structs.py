"""The tuning's types in C# and C++, and the lines of Unreal's loader that fill them, all from `layout`."""

import re
from collections.abc import Iterable, Iterator
from math import isinf
from textwrap import wrap
from typing import Any, get_origin

from jumpcore.export.layout import CUE, JUMP, PHASE, TUNING, Member, Struct
from jumpcore.export.literals import CSHARP, pascal_case
from jumpcore.export.parts import PARTS, declaration, leaves, title_of
from jumpcore.model.params import Choice, JumpName, Number

ROOTS = {"Tuning": TUNING, "JumpTuning": JUMP, "Phase": PHASE, "Cue": CUE}
_ROW_PATHS = {"Cue": "jumps.events.", "Phase": "jumps.phases.", "JumpTuning": "jumps."}
_ALL = [it for root in ROOTS.values() for it in root.walk()]
INNER = {it.type_name: it for it in _ALL if isinstance(it, Struct) and it.type_name not in {*ROOTS, "Actions"}}
"""The structs that have no hand-written members."""
ENUMS = {
    it.enum_name: ", ".join(map(pascal_case, it.field.param.options))
    for it in _ALL
    if isinstance(it, Member) and it.sources and isinstance(it.field.param, Choice)
}


def members(type_name: str, cpp: bool = False) -> list[str]:
    """Lines that declare a struct's members, with those of one type together."""
    by_type: dict[str, list[str]] = {}
    for name, member in (ROOTS | INNER)[type_name].members.items():
        off = _value(member, member.off, cpp) if isinstance(member, Member) else ""
        start = f"\0=\0{off}" if off and (cpp or off not in ("0", "false")) else ""
        by_type.setdefault(_type(member, cpp), []).append(_name(name, member, cpp) + start)
    lines = (wrap(", ".join(names), 96 - len(kind)) for kind, names in by_type.items())
    declared = (f"{kind} {line.rstrip(',')};" for kind, own in zip(by_type, lines, strict=True) for line in own)
    return [("" if cpp else "public ") + line.replace("\0", " ") for line in declared]


def loader(type_name: str, target: str, parts: Iterable[str]) -> list[str]:
    """Lines of C++ that read a struct from `Row`, and refuse the cells that need a part which the code lacks."""
    lacking = {leaf: part for part in PARTS if part not in parts for path in PARTS[part] for leaf in leaves(path)}
    lines = list(_reads(ROOTS[type_name], f"{target}.", lacking))
    keys: dict[str, list[str]] = {}
    for path, part in lacking.items():
        field = declaration(path)
        if _row_of(path) != type_name or path.startswith("jumps.detector."):
            continue
        if field.default is None or field.required or (get_origin(field.type) is tuple and type_name == "Tuning"):
            keys.setdefault(part, []).append(_key(path))
        elif get_origin(field.type) is not tuple:
            lines.append(f'Row.Refuse("{title_of(part)}", {{{_key(path)}}}, {CSHARP.scalar(str(field.default))});')
    lines += [f'Row.Refuse("{title_of(part)}", {{{", ".join(own)}}});' for part, own in keys.items()]
    return [re.sub(r'(?=.{112})(.{1,108}",) (?=")', "\\1\n\t\t", line) for line in lines]


def _reads(struct: Struct, owner: str, lacking: dict[str, str]) -> Iterator[str]:
    for name, member in struct.members.items():
        place = owner + _name(name, member, cpp=True)
        if struct.type_name == "Actions":
            place = f"{owner[:-1]}[{pascal_case(name)}Button]"
        if isinstance(member, Struct):
            if member.switch and _is_lacking(member.switch[0], lacking):
                continue
            lines = list(_reads(member, place + ("->" if member.optional else "."), lacking))
            if member.optional:
                test = " || ".join(f'Row.Differs({_key(it)}, "{_default_text(it)}")' for it in member.switch)
                lines = [f"if ({test})", "{", f"\t{place}.emplace();", *(f"\t{line}" for line in lines), "}"]
            yield from lines
        elif sources := [it for it in member.sources if not _is_lacking(it, lacking)]:
            field, keys = member.field, f"{{{', '.join(map(_key, sources))}}}"
            if field.required and len(member.sources) == 1 and not isinstance(field.param, Choice):
                yield f"Row.Require({_key(sources[0])});"
            if isinstance(field.param, Choice):
                options = ", ".join(map(CSHARP.scalar, field.param.options))
                yield f"Row.ReadChoice({place}, {_key(sources[0])}, {{{options}}});"
            elif isinstance(field.param, Number):
                low = "Epsilon" if field.param.positive else f"{field.param.low:g}"
                yield f"Row.Read({place}, {keys}, {low}, {field.param.high:g});"
            else:
                yield f"Row.Read{'Jump' * isinstance(field.param, JumpName)}({place}, {keys});"


def _is_lacking(source: str, lacking: Iterable[str]) -> bool:
    return any(f"{source}.".startswith(f"{path}.") for path in lacking)


def _default_text(source: str) -> str:
    field = Member((source,), None).field
    return "" if field.required or field.default is None else str(field.default)


def _row_of(path: str) -> str:
    return next((name for name, start in _ROW_PATHS.items() if path.startswith(start)), "Tuning")


def _key(path: str) -> str:
    """A setting goes by its path, and any other field by its column."""
    if path == "jumps.name":
        return '"Jump"'
    start = _ROW_PATHS.get(_row_of(path))
    return CSHARP.scalar(pascal_case(path.removeprefix(start).replace(".", "_")) if start else path)


def _name(name: str, member: Member | Struct, cpp: bool) -> str:
    is_flag = isinstance(member, Member) and isinstance(member.off, bool)
    return "b" * (cpp and is_flag) + pascal_case(name)


def _type(member: Member | Struct, cpp: bool) -> str:
    if isinstance(member, Struct):
        name, may_lack = "F" * cpp + member.type_name, cpp and member.optional
    elif isinstance(member.field.param, Choice):
        name, may_lack = "E" * cpp + member.enum_name, False
    elif member.field.type is str:
        name, may_lack = "std::string" if cpp else "string", False
    else:
        name, may_lack = {float: "double", int: "int", bool: "bool"}[member.field.type], member.off is None
    return name if not may_lack else f"std::optional<{name}>" if cpp else f"{name}?"


def _value(member: Member, value: Any, cpp: bool) -> str:
    if value is None:
        return ""
    if isinstance(member.field.param, Choice):
        return _type(member, cpp) + ("::" if cpp else ".") + pascal_case(value)
    if isinstance(value, float) and isinf(value):
        return "-" * (value < 0) + ("Unlimited" if cpp else "double.PositiveInfinity")
    return CSHARP.scalar(value)
