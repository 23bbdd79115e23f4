"""A game's scripts, and the nodes and resources that run them, with each number traced to its place in a file."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from typing import Any

from attrs import Factory, define

from jumpcore.formats.godot.objects import Assigned, GodotObject, SceneNode
from jumpcore.formats.godot.project import GodotProject
from jumpcore.formats.godot.syntax import Constructed, Written
from jumpcore.game.literals import Literal, numbers_in
from jumpcore.game.literals.repeats import repeated
from jumpcore.game.literals.source import signed_tokens
from jumpcore.game.literals.spelling import value_of
from jumpcore.game.literals.tokens import GDSCRIPT
from jumpcore.game.reading.gdscript.amounts import Amount, Factor, amount_of, constant
from jumpcore.game.reading.gdscript.operations import Vector
from jumpcore.game.reading.gdscript.syntax import Statement, parse_script
from jumpcore.limits import MAX_NUMBER, MAX_SCRIPT_BYTES

_MOST_BASES = 12


@define(eq=False)
class ParsedScript:
    path: str
    """The script's file, or the scene that it is built into."""
    statements: list[Statement]
    numbers: dict[int, Amount]
    """Each number, by the index of its token."""
    literals: list[Literal]
    base: "ParsedScript | None" = None

    def lineage(self) -> list["ParsedScript"]:
        """The script, its base, and so on."""
        scripts = [self]
        while (base := scripts[-1].base) and len(scripts) < _MOST_BASES:
            scripts.append(base)
        return scripts

    def declared(self, *kinds: str) -> dict[str, tuple[Statement, "ParsedScript"]]:
        """Its members or functions by name, with those that it inherits."""
        scripts = reversed(self.lineage())
        return {it.name: (it, script) for script in scripts for it in script.statements if it.kind in kinds}

    def enums(self) -> Iterator[tuple[str, list[str]]]:
        for statement in (it for script in self.lineage() for it in script.statements if it.kind == "enum"):
            name, _, items = statement.text.removeprefix("enum").partition("{")
            yield name.strip(), re.findall(r"(?:^|,) (\w+)", items)


@define(eq=False)
class ScriptObject:
    """A node, a resource, or a class. It need not have a script."""

    source: GodotObject
    script: ParsedScript | None
    members: dict[str, tuple[Statement, ParsedScript]]
    functions: dict[str, tuple[Statement, ParsedScript]]
    initial: dict[str, Any] = Factory(dict)
    """The values that its members start with, as far as they have been worked out."""

    @property
    def name(self) -> str:
        return self.source.name.rpartition("/")[2]

    @property
    def node(self) -> SceneNode | None:
        return self.source if isinstance(self.source, SceneNode) else None

    @property
    def scripts(self) -> list[ParsedScript]:
        return self.script.lineage() if self.script else []

    def exports(self, name: str) -> bool:
        return name in self.members and "@export" in self.members[name][0].annotations


class GameScripts:
    def __init__(self, project: GodotProject) -> None:
        self.project = project
        self.objects: dict[GodotObject, ScriptObject] = {}
        self.too_long: dict[str, None] = {}
        """The scripts that were needed, and not read."""
        self.repeats: dict[Literal, list[Literal]] = {}
        """The other places of each number that is written more than once. Only the first is in any amount."""
        self._scripts: dict[tuple[str, int], ParsedScript] = {}
        self.literals, self.loaded = cache(self._literals), cache(self._loaded)

    @property
    def classes(self) -> dict[str, str]:
        return self.project.scripts.classes

    @cached_property
    def autoloads(self) -> dict[str, str]:
        named = {key[9:]: str(value) for key, value in self.project.settings.items() if key.startswith("autoload/")}
        return {name: path for name, value in named.items() if (path := self.project.resolve(value))}

    def _literals(self, path: str) -> list[Literal]:
        return [it for it in numbers_in(path, self._text(path)) if abs(it.value) <= MAX_NUMBER]

    def _text(self, path: str) -> str:
        if len(text := self.project.text(path)) > MAX_SCRIPT_BYTES and not path.endswith((".tscn", ".tres")):
            self.too_long[path] = None
        return "" if path in self.too_long else text

    def object_for(self, source: GodotObject, script: ParsedScript | None = None) -> ScriptObject:
        if source not in self.objects:
            script = script or self._script_of(source)
            members, functions = (script.declared("var", "const"), script.declared("func")) if script else ({}, {})
            self.objects[source] = found = ScriptObject(source, script, members, functions)
            for name, items in script.enums() if script else ():
                found.initial |= {name: dict(zip(items, items, strict=True))} if name else {it: it for it in items}
        return self.objects[source]

    def _loaded(self, path: str | None) -> ScriptObject | None:
        """What `load` gives for a script or a resource, and what an autoload's name stands for."""
        if path and path.endswith(".gd"):
            return self.object_for(GodotObject("", path), self._script(path))
        if path and path.endswith(".tres"):
            return self.object_for(self.project.resource(path))
        return self.object_for(self.project.scene(path)) if path and path in self.autoloads.values() else None

    def setting(self, name: str) -> Any:
        path = self.project.resolve("res://project.godot")
        if path and (literal := next((it for it in self.literals(path) if it.key == name), None)):
            return amount_of(Factor(literal.value, literal))
        if name.endswith("default_gravity_vector"):
            return Vector(y=constant(1 if "2d" in name else -1))
        return None

    def saved(self, owner: ScriptObject, name: str) -> Any:
        """A property as a scene or a resource file sets it."""
        assigned = owner.source.properties[name]
        return self._value(assigned.section.properties[name], assigned, owner)

    def _value(self, written: Written, assigned: Assigned, owner: ScriptObject) -> Any:
        parts = [self._value(part, assigned, owner) for part in written.parts]
        match written.value:
            case bool() | str():
                return written.value
            case int() | float() if abs(written.value) <= MAX_NUMBER:
                literal = next((it for it in self.literals(assigned.file.path) if it.start == written.start), None)
                return amount_of(Factor(written.value, literal))
            case dict():
                return {key: value for key, value in zip(parts[::2], parts[1::2], strict=False) if isinstance(key, str)}
            case list():
                return parts
            case Constructed("Vector2" | "Vector3", _):
                return Vector(*(it if isinstance(it, Amount) else None for it in parts[:3]))
            case Constructed("NodePath", (str(path),)) if owner.node and (node := owner.node.find(path)):
                return self.object_for(node)
            case Constructed("ExtResource" | "SubResource", _):
                resource = assigned.file.resource(written.value)
                return self.object_for(resource) if resource and not resource.unread else None
        return None

    def _script_of(self, source: GodotObject) -> ParsedScript | None:
        if path := source.script:
            return self._script(path) if path.endswith(".gd") else None
        built_in = source.resource("script")
        if built_in and (assigned := built_in.properties.get("script/source")):
            return self._script(assigned.file.path, assigned.section.properties["script/source"])
        return None

    def _script(self, path: str, inside: Written | None = None) -> ParsedScript:
        if (key := (path, inside.start if inside else 0)) not in self._scripts:
            text = str(inside.value) if inside else self._text(path)
            tokens = signed_tokens(text, GDSCRIPT)
            literals = [it for it in self.literals(path) if not inside or inside.start <= it.start < inside.end]
            values = {index: value_of(it.text) for index, it in enumerate(tokens) if it.kind == "number"}
            usual = {index: value for index, value in values.items() if value is not None and abs(value) <= MAX_NUMBER}
            self.repeats |= (repeats := repeated(literals))
            same = {
                it: amount_of(Factor(first.value, first)) * constant(it.value / first.value)
                for first, others in repeats.items()
                for it in others
            }
            numbers = {
                index: same.get(literal) or amount_of(Factor(value, literal))
                for (index, value), literal in zip(usual.items(), literals, strict=False)
            }
            literals = [it for it in literals if it not in same]
            self._scripts[key] = script = ParsedScript(path, parse_script(tokens, text), numbers, literals)
            heading = " ".join(it.text for it in script.statements if it.kind in ("extends", "class_name"))
            base = self.project.scripts.base_named_in(heading, path)
            script.base = self._script(base) if base and base.endswith(".gd") else None
        return self._scripts[key]
