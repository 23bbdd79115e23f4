"""What the names in a player's scripts are worth, as formulas of the game's numbers."""

import re
from collections.abc import Iterable, Sequence

from jumpcore.design.numbers import in_full
from jumpcore.errors import InputError
from jumpcore.game.literals import Literal, game_numbers
from jumpcore.game.literals.assignments import Assignment, name_of
from jumpcore.game.literals.literal import with_unique_keys
from jumpcore.game.literals.source import SourceFile
from jumpcore.game.literals.spelling import value_of
from jumpcore.game.literals.tokens import Token
from jumpcore.game.reading.roles import ASIDE, role_of, words
from jumpcore.model.formula import parse_formula

_FUNCTION = re.compile(r"(?:\w+(?:\.|::))?f?(sqrt|abs|pow)f?", re.IGNORECASE)
_UNIT = re.compile(r"\b(tile|meter|metre|step|ppm|unit|pixel|size|fps|dt|delta)s?\b|^scale$")
_RATES = ("MaxFps", "PhysicsTicksPerSecond", "room_speed")
_ON_LOADING = (".OnValidate", ".Awake", ".Start")
_MOST_DEPTH = 12


class Quantities:
    """`saved` holds the values that an engine's own files give to the scripts' fields, which hide their defaults."""

    def __init__(self, sources: Sequence[SourceFile], saved: Sequence[Literal], hz: float) -> None:
        self._saved = {name_of(str(it.name)): it for it in reversed(saved)}
        own = [it for source in sources for it in with_unique_keys(list(source.literals()))]
        shown = [*saved, *(it for it in own if it.kind != "export" or it.name not in self._saved)]
        shown.sort(key=lambda it: (not it.name, not it.value, not role_in_code(it.name or it.target or "")))
        self.numbers = dict(zip(shown, game_numbers(shown), strict=True))
        self.values = {it.name: it.saved for it in self.numbers.values()}
        self._at = {(it.file, it.start): it for it in shown}
        self._given: dict[str, list[Literal | tuple[SourceFile, Assignment]]] = {}
        self.files: dict[str, str] = {}
        """Each name that is given a value, in the order of the sources, with the first file that gives it one."""
        for source in sources:
            for it in (it for it in source.assignments if it.kind != "change"):
                self._give(it.name, source.path, (source, it))
            for part in (it for it in shown if it.file == source.path and "." in (it.name or "")):
                self._give(str(part.name), source.path, part)
        for name, literal in self._saved.items():
            # Unity saves a field that the script works out on loading, but that saved value has no effect.
            worked_out = [it for it in self._given.get(name, ()) if not isinstance(it, Literal) and _on_loading(*it)]
            self._given[name], self.files[name] = [*worked_out, literal], literal.file
        self._formulas: dict[str, str | None] = dict.fromkeys(_RATES, in_full(hz))
        self._formulas["fixedDeltaTime"] = f"1 / {in_full(hz)}"

    def _give(self, name: str, path: str, value: Literal | tuple[SourceFile, Assignment]) -> None:
        self._given.setdefault(name, []).append(value)
        self.files.setdefault(name, path)

    def value(self, formula: str) -> float:
        return parse_formula(formula).value(self.values)

    def of_name(self, name: str, depth: int = 0) -> str | None:
        """The first value that the name is given, apart from 0, which only clears it, and special ones."""
        if name not in self._formulas and depth < _MOST_DEPTH:
            self._formulas[name] = None  # A name that is made from itself has no formula.
            found = (
                self.numbers[it].name if isinstance(it, Literal) else self.of_tokens(it[0], it[1].value, depth + 1)
                for it in self._given.get(name, ())
            )
            given = (it for it in found if it and abs(self.value(it)) > 0)
            self._formulas[name] = min(given, key=self._is_special, default=None)
        return self._formulas.get(name)

    def _is_special(self, formula: str) -> bool:
        """Whether the value is for a special case, such as a swimming speed, or the -1 that stops a timer."""
        return self.value(formula) == -1 or bool(ASIDE.search(words(formula)))

    def of_tokens(self, source: SourceFile, indexes: Iterable[int], depth: int = 0) -> str | None:
        """The tokens as a formula, or None unless they are arithmetic on numbers and on names that have values."""
        parts: list[str] = []
        literals: dict[int, Literal] = {}
        for token in _without_fallbacks(source, indexes):
            if token.kind == "number" and (value := value_of(token.text)) is not None:
                if literal := self._at.get((source.path, token.start)):
                    literals[len(parts)] = literal
                parts.append(f"({in_full(value)})")
            elif function := _FUNCTION.fullmatch(token.text):
                parts.append(function[1].lower())
            elif token.kind == "word" and (formula := self.of_name(name := name_of(token.text), depth)):
                # A unit, such as the size of a tile, or a factor of 1 for power-ups, is not there to be tuned.
                fixed = not role_in_code(name) and (_UNIT.search(words(name)) or self.value(formula) == 1)
                parts.append(f"({in_full(self.value(formula)) if fixed else formula})")
            elif token.kind == "sign":
                parts.append("**" if token.text == "^" else token.text)
            else:
                return None
        # Beside a name, a literal is part of the arithmetic, as in 2 * height. By itself, it is the thing to tune.
        if literals and not _names(parts):
            parts[max(literals)] = self.numbers[literals[max(literals)]].name
        names = _names(parts)
        return _formula(parts) if names is not None and all(it in self.values for it in names) else None


def _on_loading(source: SourceFile, assignment: Assignment) -> bool:
    return bool(assignment.value) and source.scopes[assignment.value.start].endswith(_ON_LOADING)


def _without_fallbacks(source: SourceFile, indexes: Iterable[int]) -> list[Token]:
    """`(float)x` is x, and `options.gravity || 980` is taken to be 980."""
    tokens = [source.tokens[index] for index in indexes]
    for index in reversed(range(1, len(tokens) - 1)):
        around = [it.text for it in tokens[index - 1 : index + 2]]
        if around in (["(", "float", ")"], ["(", "double", ")"]):
            del tokens[index - 1 : index + 2]
        elif around[1:2] in (["||"], ["or"]):
            del tokens[index - 1 : index + 1]
    return tokens


def _formula(parts: Sequence[str]) -> str:
    return re.sub(r"\bpow \(([^,]+),([^,]+?\)) \)", r"((\1) ** (\2))", " ".join(parts))


def _names(parts: Sequence[str]) -> tuple[str, ...] | None:
    """The names in the parts, or None if the parts are not arithmetic."""
    try:
        return parse_formula(_formula(parts)).names
    except InputError:
        return None


def role_in_code(name: str) -> str | None:
    """As `role_of`, also for the terse names of other languages, such as `jumpspeed`, `maxdx` and `gravity.y`."""
    said = re.sub(r"\b(air|max|jump|move|walk|run|fall)(?!s\b|ing|ed\b|ment|imum|borne)(?=\w)", r"\1 ", words(name))
    said = re.sub(r"\bsp$", "speed", said)
    said = re.sub(r"\b(speed )?fall( speed)? max$", "max fall", said)
    if re.search(r"\b(fast fall|hang (?!time$))", said):
        return None
    if limit := re.fullmatch(r"max (?:vel\w* |speed )?d?([xy])", said):
        return "run_speed" if limit[1] == "x" else "max_fall_speed"
    role = role_of(said.removesuffix(" y"))
    on_other_axis = said.endswith((" x", " z")) if role != "run_speed" else said.endswith((" y", " z"))
    return None if on_other_axis else role
