"""Proposes a role for each of a game's numbers, from its name and from the lines that use it."""

import re
from collections.abc import Sequence

from jumpcore.game.literals.source import SourceFile
from jumpcore.game.other_engines.launching import jump_settings, launches, pushes, release
from jumpcore.game.other_engines.quantities import Quantities, role_in_code
from jumpcore.game.other_engines.stepping import CodeLine, has_time_step
from jumpcore.game.reading.roles import ASIDE, words
from jumpcore.game.reading.tuning import names_in

_SIDEWAYS = re.compile(r"(vel\w*[._]x|\bvx|\bhsp\w*|\bx_?vel\w*) = [^?]*\* \?|setVelocityX \( \?", re.IGNORECASE)
_SETS_GRAVITY = re.compile(r"gravity\w* \(.*\?|newWorld \( # , \?", re.IGNORECASE)
_HOLD = re.compile(r"(max |var )?jump (max )?(hold\w*( \w+)?|time\w*( counter)?)")


def proposed_roles(
    quantities: Quantities, family: Sequence[SourceFile], others: Sequence[SourceFile], lines: list[CodeLine], hz: float
) -> tuple[dict[str, str], list[str]]:
    """The roles, and remarks on what they leave out. What a line does with a number counts for more than its name.

    `family` are the player's own scripts.
    """
    roles = _by_name(quantities, family, others)
    if "fall_gravity" in roles and names_in([roles.get("gravity", "0")]) in ([], names_in([roles["fall_gravity"]])):
        roles["gravity"] = roles.pop("fall_gravity")
    settings = jump_settings(family)
    tick = f" / {hz:g}" * has_time_step(lines)  # This turns a tick of acceleration into a speed.
    found = [*launches(quantities, settings), *(f"({it}){tick}" for it in pushes(quantities, settings))]
    named = set(names_in([roles.get("jump_speed", "0")]))
    cut, remarks = release(quantities, settings)
    if launch := next((it for it in found if not named or named & set(names_in([it]))), None):
        roles["jump_speed"] = launch
        if "gravity" in roles or "time_to_apex" not in roles:
            height = names_in([roles.pop("jump_height", "0")])  # Many games call the launch speed that.
            spare = [it for it in height if it not in names_in([launch])]
            remarks += [f"{it} may limit the jump. The tuning leaves that out." for it in spare[:1]]
    if "gravity" not in roles and "time_to_apex" not in roles:
        roles |= _unnamed(quantities, [*family, *others], "gravity", _SETS_GRAVITY)
    timers = [(it, quantities.of_name(it)) for it in quantities.files if _HOLD.fullmatch(words(it))]
    for name, time in [it for it in timers if it[1] and "time_to_apex" not in roles][:1]:
        if "jump_height" in roles:
            remarks.append(f"{name} may shape the jump. The tuning leaves that out.")
        else:
            roles["hold_time"] = str(time)
            remarks.append(f"{name} is taken to be how long a held jump keeps its launch speed.")
    if cut:
        roles = {role: it for role, it in roles.items() if not role.startswith("release_speed")} | cut
    return _unnamed(quantities, family, "run_speed", _SIDEWAYS) | roles, remarks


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
    """Whether the formula is the earlier number in the units that the game moves in, as `METER * GRAVITY` is."""
    before = names_in([earlier])
    return any(words(it).startswith(words(name)) for it in before) and set(before) <= set(names_in([formula]))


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
