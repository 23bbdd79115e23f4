"""Every number in a file, whatever its language, and the names by which a project knows them."""

import keyword
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from pathlib import PurePosixPath

from jumpcore.game.literals.gamemaker import gamemaker_literals
from jumpcore.game.literals.godot import GODOT_SUFFIXES, godot_literals
from jumpcore.game.literals.literal import Literal, with_unique_keys
from jumpcore.game.literals.source import SourceFile
from jumpcore.game.literals.tokens import language_of
from jumpcore.game.literals.unity import UNITY_SUFFIXES, unity_literals
from jumpcore.model.bindings import GameNumber

_KEPT_AS_INTEGER = 100
"""An integer this large stays one even where a fraction would do, since rounding it costs at most half a percent."""


def numbers_in(path: str, text: str) -> list[Literal]:
    """The list is empty for a kind of file that is not known."""
    found: Iterable[Literal] = ()
    if path.lower().endswith(GODOT_SUFFIXES):
        found = godot_literals(path, text)
    elif path.lower().endswith(UNITY_SUFFIXES):
        found = unity_literals(path, text)
    elif path.lower().endswith(".yy"):
        found = gamemaker_literals(path, text)
    elif language := language_of(path):
        found = SourceFile(path, text, language).literals()
    return with_unique_keys(list(found))


def game_numbers(literals: Iterable[Literal]) -> tuple[GameNumber, ...]:
    """A number for each literal. The first to have a name keeps it, and a later one adds its scope's or file's."""
    numbers: dict[str, GameNumber] = {}
    repeats = Counter[str]()
    for it in literals:
        name = plain = _identifier(it.name or _stand_in(it))
        if name in numbers and it.name:
            place = it.scope if numbers[name].file == it.file else PurePosixPath(it.file).stem
            name = _identifier(f"{place}_{plain}")
        while name in numbers:
            repeats[plain] += 1
            name = f"{plain}_{repeats[plain] + 1}"
        numbers[name] = GameNumber(
            name=name,
            file=it.file,
            key=it.key,
            saved=it.value,
            whole=it.whole or (it.integer and abs(it.value) >= _KEPT_AS_INTEGER and it.value.is_integer()),
            code=None if it.name else it.code,
        )
    return tuple(numbers.values())


def _stand_in(literal: Literal) -> str:
    """A name for a number that has none, such as velocity_y_factor. It has no line in it, since lines move."""
    kind = "factor" if re.search(r"[*/]=? \?|\? [*/]", literal.key) else "value"
    call = re.search(r"(?i)(\w*(?:grav|veloc|jump)\w*) \(.*\?", literal.key)
    return f"{literal.target or (call and call[1]) or literal.scope.rpartition('.')[2] or 'number'}_{kind}"


def _identifier(text: str) -> str:
    name = re.sub(r"\W+", "_", unicodedata.normalize("NFKC", text).strip("./ "))[-60:]
    if not name.isidentifier():
        name = "n_" + re.sub(r"[^A-Za-z0-9_]", "", name)
    return f"{name}_" if keyword.iskeyword(name) else name
