"""Writes down, for the add-on, where each of a game's numbers is and what is worked out from it."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from jumpcore.errors import InputError
from jumpcore.formats.godot.project import GodotProject
from jumpcore.game.folder import GameFolder
from jumpcore.game.literals import Literal
from jumpcore.game.literals.rewriting import by_file
from jumpcore.game.live.scripts import GameScript
from jumpcore.game.live.uses import NumberUses, gives_a_value
from jumpcore.game.live.ways import number_id
from jumpcore.game.reading.gdscript.syntax import Statement
from jumpcore.model.bindings import Bindings

_LIVE_SETTING = re.compile(
    r"(?!physics/).*|physics/([23]d/default_(gravity|linear_damp)|common/physics_ticks_per_second)"
)


class PlaceList:
    """`root` is the folder of project.godot, which is empty or ends in a slash."""

    def __init__(self, folder: GameFolder, root: str, bindings: Bindings) -> None:
        self._root, self._player = root, bindings.player
        project = GodotProject(folder, root.rstrip("/"))
        self._scripts = {path: GameScript(path, folder.text(path)) for path in project.paths if path.endswith(".gd")}
        self._uses = NumberUses(self._scripts, project)
        self._sites: dict[GameScript, list[tuple[int, int, dict[str, Any]]]] = defaultdict(list)
        self._formulas: dict[GameScript, list[dict[str, Any]]] = defaultdict(list)
        self._numbers: dict[str, dict[str, Any]] = {}
        for file, numbers in by_file(folder, bindings.numbers).items():
            for number in numbers:
                try:
                    for literal in (*file.repeats(number), file.literal(number)):
                        self._numbers[number_id(number)] = self._place(number_id(number), literal)
                except InputError:
                    self._numbers[number_id(number)] = {"trouble": f"it is no longer in {file.path}."}
        self._uses.spread()
        for script in self._uses.near():
            self._add_uses(script)

    def plain(self) -> dict[str, Any]:
        scripts = {}
        for script in (it for it in self._scripts.values() if it in self._sites or it in self._formulas):
            spans = sorted(self._sites[script], key=lambda it: it[0])
            sites, formulas = [it | script.pattern_for(start, end) for start, end, it in spans], self._formulas[script]
            numbers = sorted({number for it in sites + formulas for number in it["numbers"]})
            scripts[self._address(script.path)] = {"numbers": numbers, "sites": sites, "formulas": formulas}
        return {"player": self._address(self._player or ""), "numbers": self._numbers, "scripts": scripts}

    def _address(self, path: str) -> str:
        return "res://" + path.removeprefix(self._root)

    def _place(self, number: str, literal: Literal) -> dict[str, Any]:
        file = self._address(literal.file)
        if script := self._scripts.get(literal.file):
            self._uses.written[script, literal.start] = number
            self._sites[script].append((literal.start, literal.end, {"numbers": [number]}))
            return {}
        if literal.kind == "setting":
            if not _LIVE_SETTING.fullmatch(literal.key):
                return {"trouble": "Godot reads this setting only as it starts."}
            self._uses.settings[literal.key] = number
            return {"setting": literal.key}
        name = literal.key.removeprefix(f"{literal.scope}:")
        if literal.kind != "property" or not file.endswith((".tscn", ".tres")) or name.count(".") > 1:
            return {"trouble": f"the add-on cannot change this part of {posixpath.basename(file)}."}
        variable = name.partition(".")[0]
        for script in self._scripts.values():
            if script.search(rf"\bvar\s+({re.escape(variable)})\b"):
                self._uses.members[variable][script].add(number)
        place = {"file": file, "property": name.replace(".", ":")}
        if literal.scope.startswith("sub_resource "):
            return place | {"resource": f"{file}::{literal.scope.partition(' ')[2]}"}
        return place | ({"resource": file} if file.endswith(".tres") else {"node": literal.scope})

    def _add_uses(self, script: GameScript) -> None:
        uses = self._uses
        for start, end, owner, name in uses.folded(script):
            site = {"numbers": sorted(uses.members[name][owner]), "file": self._address(owner.path), "constant": name}
            self._sites[script].append((start, end, site))
        own = set(script.statements)
        variables = ((it, it in own and uses.can_repeat(script, it)) for it in _variables(script.statements))
        for statement, repeats in (*variables, *uses.start_up(script)):
            used = statement.value_tokens if gives_a_value(statement) else statement.tokens
            if not (numbers := sorted(uses.numbers_in(script, used))) or statement.text.startswith("print"):
                continue
            if repeats:
                self._add_formula(script, statement, numbers)
                continue
            where = f"{posixpath.basename(script.path)}, line {statement.tokens[0].line},"
            for number in numbers:
                self._numbers[number].setdefault("trouble", f"{where} uses it once, and that waits for a new scene.")

    def _add_formula(self, script: GameScript, statement: Statement, numbers: list[str]) -> None:
        tokens = statement.value_tokens
        written = [self._uses.written.get((script, token.start)) for token in tokens]
        formula = {
            "name": f"_hangtime_formula_{sum(map(len, self._formulas.values()))}",
            "target": statement.tokens[0].text,
            "is_call": statement.kind == "do",
            "is_static": "static" in statement.annotations,
            "numbers": numbers,
            "declares": [number for number in written if number],
        }
        self._formulas[script].append(formula | script.pattern_for(tokens[0].start, tokens[-1].end))


def _variables(statements: Sequence[Statement]) -> Iterator[Statement]:
    """The members that are declared with a value, with those of inner classes."""
    for statement in statements:
        if statement.kind == "class":
            yield from _variables(statement.body)
        elif statement.kind == "var" and statement.value_tokens:
            yield statement
