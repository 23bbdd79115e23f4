"""The tuning's types in C# and C++, and the lines of Unreal's loader that fill them, all from `layout`."""

import re
from collections.abc import Iterable, Iterator
from math import isinf
from typing import Any, get_origin

from jumpcore.export.layout import CUE, JUMP, PHASE, TUNING, Member, Struct
from jumpcore.export.literals import CSHARP, filled, pascal_case
from jumpcore.export.parts import PARTS, declaration, default_at, leaves, title_of
from jumpcore.model.params import Choice, JumpName, Number, Param

ROOTS = {"Tuning": TUNING, "JumpTuning": JUMP, "Phase": PHASE, "Cue": CUE}
_ROW_PATHS = {"Cue": "jumps.events.", "Phase": "jumps.phases.", "JumpTuning": "jumps."}
_LONG_LINE = re.compile(r'(?=.{112})(.{1,108}",) (?=")')
"""Finds the last place between two strings at which a line can be broken to fit."""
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
        start = f" = {off}" if off and (cpp or off not in ("0", "false")) else ""
        by_type.setdefault(_type(member, cpp), []).append(_name(name, member, cpp) + start)
    access = "" if cpp else "public "
    return [f"{access}{kind} {line[:-1]};" for kind, names in by_type.items() for line in filled(names, 96 - len(kind))]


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
            lines.append(f'Row.Refuse("{title_of(part)}", {{{_key(path)}}}, {_default_text(path)});')
    lines += [f'Row.Refuse("{title_of(part)}", {{{", ".join(own)}}});' for part, own in keys.items()]
    return [_LONG_LINE.sub("\\1\n\t\t", line) for line in lines]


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
                test = " || ".join(f"Row.Differs({_key(it)}, {_default_text(it)})" for it in member.switch)
                lines = [f"if ({test})", "{", f"\t{place}.emplace();", *(f"\t{line}" for line in lines), "}"]
            yield from lines
        elif sources := [it for it in member.sources if not _is_lacking(it, lacking)]:
            if member.field.required and len(member.sources) == 1 and not isinstance(member.field.param, Choice):
                yield f"Row.Require({_key(sources[0])});"
            yield _read(place, member.field.param, sources)
            if member.zero_unless and not _is_lacking(member.zero_unless[0], lacking):
                path, wanted = member.zero_unless
                yield f'if (!Row.Is({_key(path)}, "{wanted}")) {place} = 0;'


def _read(place: str, param: Param, sources: list[str]) -> str:
    keys = f"{{{', '.join(map(_key, sources))}}}"
    if isinstance(param, Choice):
        return f"Row.ReadChoice({place}, {_key(sources[0])}, {{{', '.join(map(CSHARP.scalar, param.options))}}});"
    if isinstance(param, Number):
        return f"Row.Read({place}, {keys}, {'Epsilon' if param.positive else f'{param.low:g}'}, {param.high:g});"
    return f"Row.{'ReadJump' if isinstance(param, JumpName) else 'Read'}({place}, {keys});"


def first_launch() -> str:
    """The line of C++ that reads a jump's launch speed from the row of its first phase."""
    return _read("Jump.LaunchSpeed", declaration("jumps.phases.launch_speed").param, ["jumps.phases.launch_speed"])


def _is_lacking(source: str, lacking: Iterable[str]) -> bool:
    return any(f"{source}.".startswith(f"{path}.") for path in lacking)


def _default_text(source: str) -> str:
    return CSHARP.scalar("" if default_at(source) is None else str(default_at(source)))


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
