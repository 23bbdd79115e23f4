"""Proposes a role for each of a game's numbers, from its name and from the lines that use it."""

import re
from collections.abc import Iterator, Sequence

from jumpcore.game.literals.assignments import value_from
from jumpcore.game.literals.source import SourceFile
from jumpcore.game.other_engines.quantities import Quantities, role_in_code
from jumpcore.game.reading.roles import ASIDE, words
from jumpcore.game.reading.tuning import names_in

_UPWARD = re.compile(
    r"\b(vel\w*|direction|motion|speed|move\w*) y$|\b(y|vertical) (vel\w*|speed)$|\b(vy|dy|vsp\w*|yvel|ysp\w*)$"
)
_SIDEWAYS = re.compile(r"(vel\w*[._]x|\bvx|\bhsp\w*|\bx_?vel\w*) = [^?]*\* \?|setVelocityX \( \?", re.IGNORECASE)
_JUMPING = re.compile(r"jump|space", re.IGNORECASE)
_LINES_ABOVE = 5


def proposed_roles(
    quantities: Quantities, family: Sequence[SourceFile], others: Sequence[SourceFile]
) -> dict[str, str]:
    """`family` are the player's own scripts. What a line does with a number counts for more than the number's name."""
    roles = _by_name(quantities, family, others)
    if "fall_gravity" in roles and names_in([roles.get("gravity", "0")]) in ([], names_in([roles["fall_gravity"]])):
        roles["gravity"] = roles.pop("fall_gravity")
    launches = [it for source in family for it in _launches(quantities, source)]
    named = set(names_in([roles.get("jump_speed", "0")]))
    if launch := next((it for it in launches if not named or named & set(names_in([it]))), None):
        roles["jump_speed"] = launch
        if "gravity" in roles or "time_to_apex" not in roles:
            roles.pop("jump_height", None)  # Many games call the launch speed that.
    if "gravity" not in roles and "time_to_apex" not in roles:
        roles |= _unnamed(quantities, [*family, *others], "gravity", re.compile(r"gravity\w* \(.*\?", re.IGNORECASE))
    return _unnamed(quantities, family, "run_speed", _SIDEWAYS) | roles


def _by_name(quantities: Quantities, family: Sequence[SourceFile], others: Sequence[SourceFile]) -> dict[str, str]:
    """A number in another file counts only if the player uses it, or if it is the gravity."""
    foreign = {source.path for source in others}
    used = {part for source in family for token in source.tokens for part in re.split(r"\W+", token.text)}
    roles: dict[str, str] = {}
    for name, file in quantities.files.items():
        role = role_in_code(name)
        if not role or (role != "gravity" and file in foreign and name.partition(".")[0] not in used):
            continue
        formula = quantities.of_name(name)
        if formula and names_in([formula]) and (role not in roles or _refines(formula, roles[role], name)):
            roles[role] = formula
    return roles


def _refines(formula: str, earlier: str, name: str) -> bool:
    """As `gravity = METER * GRAVITY` does: it is the earlier number again, in the units that the game moves in."""
    before = names_in([earlier])
    return any(words(it).startswith(words(name)) for it in before) and set(before) <= set(names_in([formula]))


def _launches(quantities: Quantities, source: SourceFile) -> Iterator[str]:
    """What the vertical speed is set to, where the code speaks of jumping."""
    lines = source.text.split("\n")
    for target, value in _settings(source):
        line, scope = source.tokens[value.start].line, words(source.scopes[value.start].rpartition(".")[2])
        nearby = " ".join(lines[max(0, line - 1 - _LINES_ABOVE) : line])
        if not _UPWARD.search(words(target)) or not _JUMPING.search(f"{scope} {nearby}"):
            continue
        if not ASIDE.search(f"{scope} {words(lines[line - 1])}") and (formula := quantities.of_tokens(source, value)):
            roles = {role_in_code(name) for name in names_in([formula])}
            if abs(quantities.value(formula)) > 0 and (roles & {"jump_speed", "jump_height"} or roles == {None}):
                yield formula


def _settings(source: SourceFile) -> Iterator[tuple[str, range]]:
    """Assignments, with `setVelocityY(v)` and `velocity = new Vector2(x, v)` both taken as `velocity.y = v`."""
    tokens = source.tokens
    for it in source.assignments:
        if it.value and tokens[it.value.start - 1].text in ("=", ":="):
            commas = [index for index in it.value if tokens[index].text == ","]
            if commas and any(tokens[index].text.startswith("Vec") for index in it.value[:2]):
                yield f"{it.target}.y", range(commas[0] + 1, [*commas, it.value.stop - 1][1])
            else:
                yield it.target, it.value
    for index, token in enumerate(tokens[:-2]):
        if token.text.endswith("setVelocityY"):
            yield token.text, value_from(tokens, index + 2)


def _unnamed(
    quantities: Quantities, sources: Sequence[SourceFile], role: str, shape: re.Pattern[str]
) -> dict[str, str]:
    """The role, for the first unnamed number on a line of this shape. A 0 or a 1 is there for another reason."""
    paths = {source.path for source in sources}
    for literal, number in quantities.numbers.items():
        free = literal.file in paths and not literal.name and abs(literal.value) not in (0, 1)
        if free and shape.search(literal.key) and not ASIDE.search(words(literal.key)):
            return {role: number.name}
    return {}
