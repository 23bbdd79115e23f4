"""The numbers in Godot's scenes, resources and project settings."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from attrs import evolve

from jumpcore.formats.godot.syntax import Constructed, FileSection, Written, parse_sections
from jumpcore.game.literals.literal import Literal, line_around
from jumpcore.game.literals.source import SourceFile
from jumpcore.game.literals.spelling import value_of
from jumpcore.game.literals.tokens import GDSCRIPT

GODOT_SUFFIXES = (".tscn", ".tres", "project.godot")
DEFAULT_GRAVITIES = _GRAVITY_2D, _GRAVITY_3D = "physics/2d/default_gravity", "physics/3d/default_gravity"


def scope_of(section: FileSection) -> str:
    """A node's path from the root, which is ".". Otherwise `resource`, `sub_resource ID`, or a section of settings."""
    if section.tag != "node":
        return f"{section.tag} {section.attributes.get('id', '')}".strip()
    parent = section.attributes.get("parent")
    return "." if parent is None else f"{parent}/{section.attributes.get('name')}".removeprefix("./")


def godot_literals(path: str, text: str) -> Iterator[Literal]:
    sections = parse_sections(text)
    line_ends = [it.start() for it in re.finditer("\n", text)]
    settings = path.lower().endswith(".godot")
    for section in sections:
        scope = scope_of(section)
        for field, written in section.properties.items():
            if field == "script/source" and section.attributes.get("type") == "GDScript":
                yield from _built_in(path, text, written, scope)
            for name, number, whole in _numbers(field, written):
                if (value := value_of(text[number.start : number.end])) is None:
                    continue
                key = f"{scope}/{name}".lstrip("/") if settings else f"{scope}:{name}"
                yield Literal(
                    file=path, key=key, name=name.rpartition("/")[2], value=value, start=number.start, end=number.end,
                    line=bisect_left(line_ends, number.start) + 1, code=line_around(text, number.start), scope=scope,
                    kind="setting" if settings else "property", whole=whole and key not in DEFAULT_GRAVITIES,
                    integer=whole or key == _GRAVITY_2D,
                )  # fmt: skip
    if settings:
        yield from _default_gravities(path, sections)


def _numbers(name: str, written: Written) -> Iterator[tuple[str, Written, bool]]:
    """Each number's name and place, and whether it is an integer. Only in a vector does a float have no point."""
    if type(written.value) in (int, float):
        yield name, written, isinstance(written.value, int)
    elif isinstance(written.value, Constructed) and written.value.name.startswith("Vector"):
        for axis, part in zip("xyzw", written.parts, strict=False):
            yield f"{name}.{axis}", part, written.value.name.endswith("i")
    elif isinstance(written.value, dict):
        for key, part in zip(written.parts[::2], written.parts[1::2], strict=False):
            yield from _numbers(f"{name}.{str(key.value)[:40]}", part) if isinstance(key.value, str) else ()


def _built_in(path: str, text: str, source: Written, scope: str) -> Iterator[Literal]:
    """A script that is saved in its scene is a string there, with a backslash before each quote and backslash."""
    escaped = text[source.start + 1 : source.end - 1]
    escapes = [it.start() - index for index, it in enumerate(re.finditer(r'\\["\\]', escaped))]
    lines_above = text.count("\n", 0, source.start)
    for it in SourceFile(path, re.sub(r'\\(["\\])', r"\1", escaped), GDSCRIPT).literals():
        shift = source.start + 1 + bisect_left(escapes, it.start)
        yield evolve(
            it, key=f"{scope}:{it.key}", start=it.start + shift, end=it.end + shift, line=it.line + lines_above
        )


def _default_gravities(path: str, sections: list[FileSection]) -> Iterator[Literal]:
    """Godot leaves a setting out of the file until it is changed."""
    given = {f"{it.tag}/{key}": written.value for it in sections for key, written in it.properties.items()}
    godot_3 = given.get("/config_version") in (3, 4)
    for key, value in ((_GRAVITY_2D, 98.0 if godot_3 else 980.0), (_GRAVITY_3D, 9.8)):
        if key not in given:
            yield Literal(
                file=path, key=key, name="default_gravity", value=value, start=0, end=0, line=1, code=f"{key}={value}",
                scope="physics", kind="setting", whole=godot_3 and key == _GRAVITY_2D, integer=key == _GRAVITY_2D,
            )  # fmt: skip


def with_setting(text: str, key: str, spelling: str) -> str:
    """Adds a setting as Godot does, with the sections in alphabetical order and blank lines around their headings."""
    newline = "\r\n" if "\r\n" in text else "\n"
    tag, _, name = key.partition("/")
    sections = parse_sections(text)
    if own := next((it for it in sections if it.tag == tag), None):
        last = max((it.end for it in own.properties.values()), default=own.start)
        at = re.compile(r"\r?\n|\Z").search(text, last)
        assert at is not None
        return f"{text[: at.start()]}{newline}{name}={spelling}{text[at.start() :]}"
    section = f"[{tag}]{newline * 2}{name}={spelling}{newline}"
    if later := next((it for it in sections if it.tag > tag), None):
        return text[: later.start] + section + newline + text[later.start :]
    return text + newline + section


def without_setting(text: str, setting: Literal) -> str:
    """The reverse of `with_setting`. A section that is left empty goes too."""
    before, after = text[: setting.start].rpartition("\n")[0].removesuffix("\r"), text[setting.end :]
    heading = re.search(rf"\r?\n\[{re.escape(setting.scope)}\]\r?\n\Z", before)
    if heading and re.match(r"\s*(\[|\Z)", after):
        return before[: heading.start()] + re.sub(r"\A\r?\n", "", after)
    return before + after
