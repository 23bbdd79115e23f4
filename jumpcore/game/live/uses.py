"""Follows a game's numbers through its scripts, to the constants and variables that are made from them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from jumpcore.formats.godot.project import GodotProject
from jumpcore.game.literals.tokens import Token
from jumpcore.game.live.scripts import GameScript
from jumpcore.game.reading.gdscript.objects import GameScripts
from jumpcore.game.reading.gdscript.player import STARTING
from jumpcore.game.reading.gdscript.syntax import Statement, flattened

_EXTENDS = r"""^(?!\s)[^#\n]*\bextends\s+(\w+|["'].+?["'])"""
_HARMLESS = re.compile(
    r"(abs|sign|min|max|clamp|floor|ceil|round|snapped|lerp)[fi]?|sqrt|pow|exp|log|a?(sin|cos|tan)|atan2|remap"
    r"|deg_to_rad|rad_to_deg|inverse_lerp|float|int|Vector[23]i?|ProjectSettings\.get(_setting\w*)?|return|if|elif|else"
    r"|and|or|not|(.+\.)?(get_gravity|get_node|get_parent|get_physics_process_delta_time|normalized|length)"
    r"|get_viewport|(.+\.)?(find|get)_world_[23]d"
)
"""What may stand before a bracket in a formula that is worked out again."""
_PASSES_ON = re.compile(r"(.+\.)?(_?set_\w+|\w+_set_param|\w*changed\.emit)")
"""Calls that only pass a value on, so that a second one does no harm."""
_OF_A_PURE_FUNCTION = ("return", "var", "if", "elif", "else", "match", "arm", "for", "while")


class NumberUses:
    """Numbers are known by their ids. Where a name is in doubt it counts as a use, since a formula too many is idle."""

    def __init__(self, scripts: Mapping[str, GameScript], project: GodotProject) -> None:
        self._scripts, self._game = scripts, GameScripts(project)
        self._bases = {it: self._named(it, it.search(_EXTENDS)) for it in scripts.values()}
        self.written: dict[tuple[GameScript, int], str] = {}
        """The number that is written at each offset."""
        self.settings: dict[str, str] = {}
        self.members: dict[str, dict[GameScript, set[str]]] = defaultdict(lambda: defaultdict(set))
        """For a member's name and its script, the numbers that it depends on."""

    def spread(self) -> None:
        """Finds every member that depends on those already known."""
        changed = True
        while changed:
            changed = False
            for script in self.near():
                for name, tokens in self._definitions(script):
                    if found := self.numbers_in(script, tokens) - self.members.get(name, {}).get(script, set()):
                        self.members[name][script] |= found
                        changed = True

    def near(self) -> list[GameScript]:
        """The scripts that may use a number. The others are never split into tokens."""
        words = [*self.members, *self.settings, *["get_gravity"] * bool(self.settings)]
        holders = {script for script, _ in self.written}
        return [it for it in self._scripts.values() if it in holders or any(word in it.text for word in words)]

    def numbers_in(self, script: GameScript, tokens: Sequence[Token]) -> set[str]:
        found = {self.written[script, it.start] for it in tokens if (script, it.start) in self.written}
        for before, token in zip(["", *(it.text for it in tokens)], tokens, strict=False):
            if token.kind == "string" and (setting := token.text.strip("\"'")) in self.settings:
                found.add(self.settings[setting])
            for index, name in enumerate(token.text.removeprefix("self.").split(".") if token.kind == "word" else ()):
                if name == "get_gravity":
                    found.update(number for key, number in self.settings.items() if key.endswith("default_gravity"))
                for owner, numbers in self.members.get(name, {}).items():
                    if index or before == "." or owner in self._lineage(script):
                        found |= numbers
        return found

    def start_up(self, script: GameScript) -> Iterator[tuple[Statement, bool]]:
        """The statements that run as a node starts, each with whether it can be run again from outside its function."""
        functions = [script.members[name] for name in STARTING if name in script.members]
        for function in functions:
            body = list(flattened(function.body))
            called = {name for it in body for name in _calls(it.tokens)} & set(script.members)
            others = (script.members[name] for name in sorted(called) if not self._is_pure(script, name))
            functions += [it for it in others if it not in functions]
            local = {it.name for it in (*body, *function.parameters)}
            for statement in body:
                uses_a_local = any(it.kind == "word" and it.text.partition(".")[0] in local for it in statement.tokens)
                yield statement, statement in function.body and not uses_a_local and self.can_repeat(script, statement)

    def can_repeat(self, script: GameScript, statement: Statement) -> bool:
        """Whether the statement only sets a variable or passes a value on, so that it does no harm a second time."""
        words = [it.text for it in statement.tokens]
        if statement.kind == "do":
            passes_on = _PASSES_ON.fullmatch(words[0]) and words[1:2] + words[-1:] == ["(", ")"]
            return bool(passes_on) and self._are_harmless(script, statement.tokens[1:])
        return gives_a_value(statement) and self._are_harmless(script, statement.value_tokens)

    def folded(self, script: GameScript) -> Iterator[tuple[int, int, GameScript, str]]:
        """Each use of another script's constant that depends on a number: its span, that script and the name."""
        for before, token in pairwise(script.tokens):
            names = token.text.split(".") if token.kind == "word" and before.text not in (".", "var", "const") else []
            for index, name in enumerate(names):
                holder = names[index - 1] if index else "self"
                owner = self._owner(script, holder, name) if name in self.members else None
                if owner and owner is not script and self.members[name].get(owner):
                    yield token.start, token.start + len(".".join(names[: index + 1])), owner, name
                    break

    def _owner(self, script: GameScript, holder: str, name: str) -> GameScript | None:
        """The script whose constant `holder.name` is."""
        typed = script.search(rf"\b{holder}\s*:\s*(?:=.*\bas\s+)?(\w+)") or holder
        known = script if holder == "self" else self._named(script, typed)
        # A name in lower case is a variable, whose type may have been inferred.
        among = self._lineage(known) if known else self.near() if holder.islower() else []
        owners = [it for it in among if it.declares("const", name)]
        return owners[0] if owners and (known or len(owners) == 1) else None

    def _named(self, script: GameScript, name: str | None) -> GameScript | None:
        """The script with this quoted path, or with this name of a class, a preloaded constant or an autoload."""
        if name is None or name in self._game.classes:
            return self._scripts.get(self._game.classes.get(name or "", ""))
        loaded = script.search(rf"^const\s+{re.escape(name)}\b.*\bpreload\((.+?)\)")
        path = None if loaded else self._game.autoloads.get(name)
        path = path or self._game.project.resolve((loaded or name).strip("\"'"), owner=script.path)
        if path and path.endswith(".tscn"):
            path = self._game.project.scene(path).script
        return self._scripts.get(path or "")

    def _lineage(self, script: GameScript) -> list[GameScript]:
        lineage = [script]
        while (base := self._bases[lineage[-1]]) and base not in lineage:
            lineage.append(base)
        return lineage

    def _definitions(self, script: GameScript) -> Iterator[tuple[str, Sequence[Token]]]:
        for name, member in script.members.items():
            if member.kind == "func" and self._is_pure(script, name):
                yield name, [token for it in flattened([member]) for token in it.tokens]
            elif member.value_tokens:
                yield name, member.value_tokens
        for statement, repeats in self.start_up(script):
            if (
                repeats
                and statement.kind == "="
                and "." not in (name := statement.tokens[0].text.removeprefix("self."))
            ):
                yield name, statement.value_tokens

    def _are_harmless(self, script: GameScript, tokens: Sequence[Token], depth: int = 0) -> bool:
        if any(it.text in ("await", "func") for it in tokens):
            return False
        return all(_HARMLESS.fullmatch(name) or self._is_pure(script, name, depth + 1) for name in _calls(tokens))

    def _is_pure(self, script: GameScript, call: str, depth: int = 0) -> bool:
        """Whether the game's own function of this name only works out a value."""
        holder, _, name = call.rpartition(".")
        among = [it for it in self._scripts.values() if f"func {name}" in it.text] if holder else self._lineage(script)
        owners = [it for it in among if it.declares("func", name)]
        body = [(owner, it) for owner in owners for it in flattened(owner.members[name].body)]
        if not body or depth >= 4 or any(it.kind not in _OF_A_PURE_FUNCTION for _, it in body):
            return False
        return all(self._are_harmless(owner, it.tokens, depth) for owner, it in body)


def gives_a_value(statement: Statement) -> bool:
    """Whether the statement gives a value to one plain name, and not to an item of a list or the like."""
    is_plain = statement.kind in ("var", "const") or (statement.kind == "=" and statement.tokens[1].text == "=")
    return is_plain and bool(statement.value_tokens)


def _calls(tokens: Sequence[Token]) -> list[str]:
    return [it.text.removeprefix("self.") for it, after in pairwise(tokens) if it.kind == "word" and after.text == "("]
