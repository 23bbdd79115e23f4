"""The text of the scripts that nodes run. They are searched for telling words, and never parsed or run."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from jumpcore.formats.godot.objects import GodotObject
from jumpcore.limits import MAX_MAP_NESTING

if TYPE_CHECKING:
    from jumpcore.formats.godot.project import GodotProject

_STRING_OR_COMMENT = re.compile(r"""("(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')|(?:#|//\s).*""")
_EXTENDS = re.compile(r"""\bextends\s+(?:["']([^"'\n]+)|(\w+))|\bpartial class \w+\s*:\s*(\w+)""")
_CLASS_NAME = re.compile(r"(?m)^[^#\n]*?\bclass_name\s+(\w+)")
_PARTIAL_CLASS = re.compile(r"(?m)^[^/\n]*?\bpartial class\s+(\w+)")
_BUILT_IN = re.compile(r"Node|Control|(Node|Area|Camera|Sprite|AnimatedSprite|(Character|Rigid|Static)Body)[23]D")
"""The usual bases among Godot's own classes. Looking for one of these would read every script of the game."""


class GodotScripts:
    def __init__(self, project: "GodotProject") -> None:
        self._project = project
        self._code: dict[str, str] = {}

    def code(self, owner: GodotObject) -> str:
        """Its script, followed by the scripts that this extends, without comments. Empty if it has none."""
        path, script = owner.script, owner.resource("script")
        if script and script.name not in self._code:
            text = self._project.text(path) if path and path.endswith((".gd", ".cs")) else script.get("script/source")
            self._code[script.name] = self._with_bases(str(text or ""), path or owner.properties["script"].file.path)
        return self._code[script.name] if script else ""

    def _with_bases(self, text: str, path: str) -> str:
        texts, seen = [], {path}
        while len(seen) < MAX_MAP_NESTING:
            texts.append(_STRING_OR_COMMENT.sub(lambda match: match[1] or "", text))
            base = self.base_named_in(texts[-1], path)
            if base is None or base in seen:
                break
            seen.add(path := base)
            text = self._project.text(base)
        return "\n".join(texts)

    def base_named_in(self, code: str, path: str) -> str | None:
        """The file that this code extends, if that is one of the game's. `path` is the code's own file."""
        if not (match := _EXTENDS.search(code)):
            return None
        if match[1]:
            return self._project.resolve(match[1], "", path)
        if _BUILT_IN.fullmatch(match[2] or match[3]):
            return None
        return self.classes.get(match[2]) if match[2] else self._csharp_classes.get(match[3])

    def search(self, pattern: re.Pattern[str], *suffixes: str) -> Iterator[tuple[str, re.Match[str]]]:
        """Each script of the whole game that has one of these suffixes and a match, with its first match."""
        paths = (path for path in self._project.paths if path.endswith(suffixes))
        return ((path, it) for path in paths if (it := pattern.search(self._project.peek(path))))

    @cached_property
    def classes(self) -> dict[str, str]:
        """The file of each GDScript class that has a global name."""
        return {match[1]: path for path, match in self.search(_CLASS_NAME, ".gd")}

    @cached_property
    def _csharp_classes(self) -> dict[str, str]:
        return {match[1]: path for path, match in self.search(_PARTIAL_CLASS, ".cs")}


def code_of(owner: GodotObject) -> str:
    found = owner.properties.get("script")
    return found.file.project.scripts.code(owner) if found else ""
