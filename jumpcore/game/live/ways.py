"""The ways to a running game: what is sent by each, and the lines that the game needs to take it."""

import json
import math
import re
from collections.abc import Callable, Mapping
from importlib.resources import files
from typing import Any, Literal

from attrs import frozen

from jumpcore.export import TARGETS, code, plain_json, target_for
from jumpcore.export.literals import Option, Record, camel_case, pascal_case
from jumpcore.model import Project
from jumpcore.model.bindings import GameNumber

_WATCHED = "hangtime_live.json"
_WEB_SUFFIXES = (".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".html")
_JAVASCRIPT_PATH = re.compile(r"[A-Za-z_$][\w$]*(\.[A-Za-z_$][\w$]*)*", re.ASCII)


@frozen
class LiveWay:
    title: str
    carrier: Literal["addon", "window", "file"]
    text: Callable[[Project], str]
    """The message, or the whole of the file."""
    file: str = ""
    lines_file: str = ""

    def lines(self, project: Project, origin: str) -> str:
        """The lines that the game needs. `origin` is the editor's."""
        if not self.lines_file:
            return ""
        text = (files(__package__) / "lines" / self.lines_file).read_text(encoding="utf-8")
        filled = {"EDITOR": json.dumps(origin), "SETTERS": "\n".join(map(_setter, numbers_of(project)))}
        return re.sub(r"\b(EDITOR|SETTERS)\b", lambda found: filled[found[0]], text)

    def id_of(self, number: GameNumber) -> str:
        return number_id(number) if self.carrier == "addon" else number.name


def number_id(number: GameNumber) -> str:
    """An id that stays with the number, though its name may go to another when the game is read again."""
    return f"{number.file}: {number.key}"


def numbers_of(project: Project) -> tuple[GameNumber, ...]:
    return project.bindings.numbers if project.bindings else ()


def ways_for(project: Project) -> list[str]:
    """The keys of the ways that suit the project, likeliest first."""
    if project.bindings is None:
        return sorted(TARGETS, key=lambda it: it != target_for(project))
    if project.bindings.engine == "godot":
        return ["addon"]
    is_web = any(it.file.lower().endswith(_WEB_SUFFIXES) for it in project.bindings.numbers)
    return ["web", "numbers"] if is_web else ["numbers", "web"]


def _setter(number: GameNumber) -> str:
    if not _JAVASCRIPT_PATH.fullmatch(number.key):
        return f"    // {number.name} is no variable. Make it one, and add it here."
    return f"    {number.name}: (swap) => ({number.key} = swap({number.key})),"


def _by_id(project: Project) -> str:
    return json.dumps({"numbers": {number_id(it): it.value for it in numbers_of(project)}})


def _by_name(project: Project) -> str:
    return json.dumps({"numbers": {it.name: it.value for it in numbers_of(project)}})


def _as_json(value: Any, name: Callable[[str], str], typed: bool = False) -> str:
    """JSON has no infinity. JavaScript and Godot read 1e400 as that, and Json.NET reads the word."""
    if isinstance(value, Record):
        items = ((key, it) for key, it in value.values.items() if not (typed and it is None))
        return "{" + ", ".join(f'"{name(key)}": {_as_json(it, name, typed)}' for key, it in items) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(_as_json(it, name, typed) for it in value) + "]"
    if isinstance(value, Option):
        return json.dumps(pascal_case(value.value) if typed else value.value)
    if isinstance(value, float) and math.isinf(value):
        return f'"{json.dumps(value)}"' if typed else "-" * (value < 0) + "1e400"
    return json.dumps(value)


def _for_godot(project: Project) -> str:
    return _as_json(code.GODOT.tuning(project), str)


def _for_unity(project: Project) -> str:
    return _as_json(code.UNITY.tuning(project), pascal_case, typed=True)


def _for_unreal(project: Project) -> str:
    return code.UNREAL.data(project, "")[1]


def _for_javascript(project: Project) -> str:
    return f'{{"tuning": {_as_json(code.JS.tuning(project), camel_case)}}}'


WAYS: Mapping[str, LiveWay] = {
    "addon": LiveWay("Godot 4", "addon", _by_id),
    "web": LiveWay("A web page", "window", _by_name, lines_file="numbers.js"),
    "numbers": LiveWay("A watched file", "file", _by_name, _WATCHED),
    "godot": LiveWay("Godot 4", "file", _for_godot, _WATCHED, "watch.gd"),
    "unity": LiveWay("Unity", "file", _for_unity, _WATCHED, "watch.cs"),
    "unreal": LiveWay("Unreal", "file", _for_unreal, "hangtime_live.csv", "watch.cpp"),
    "js": LiveWay("JavaScript", "window", _for_javascript, lines_file="tuning.js"),
    "json": LiveWay("Another engine", "file", plain_json.data, _WATCHED),
}
"""The first three send a game's own numbers. The others send the tuning to an exported controller."""
