"""How a game's own code steps: whether it counts in ticks or seconds, and where in a tick gravity acts."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from jumpcore.design.games.dialects import DIALECTS
from jumpcore.game.literals.source import SourceFile
from jumpcore.game.other_engines.engines import GameEngine
from jumpcore.game.reading.roles import ROLES
from jumpcore.game.reading.tuning import tidy_formula
from jumpcore.model import Engine
from jumpcore.model.profiles import CUSTOM

_TIME_STEP = re.compile(r"\b(dt|_?delta\w*|\w*delta_?time|elapsed\w*|time_?step|getframetime)\b")
_FALL = re.compile(r"([-+]=|(\b[\w.]+) = .*\2 [-+]).*(grav|grv)")
_HALF = re.compile(r"/ 2\b|\b0?\.5f? \*|\* 0?\.5")
_LAUNCH = re.compile(r"(\.y|\b[vy]sp\w*|\b[vd]y|_y) = .*jump|jump.*(\.y|\b[vy]sp\w*|\b[vd]y|_y) = -")
_MOVE = re.compile(r"move_?and_?slide|\.move \(|^move \(|\by (\+=|= \S*\by \+) .*(vel|[vy]sp|[vd]y\b|direction|speed)")
_IN_THE_AIR = re.compile(r"(!|\bnot) (is_?on_?floor|place_meeting) \(")
_HEADING = re.compile(r"(public|private|protected|static|void|fn|function)\b")
_TIMERS = ("coyote_time", "jump_buffer", "hold_time")
_MOST_SECONDS, _MOST_TICKS = 1, 30


class CodeLine(NamedTuple):
    """A line and the name of its function, in lower case. The text has no comments, and one space between tokens."""

    function: str
    text: str


def lines_of(sources: Sequence[SourceFile]) -> list[CodeLine]:
    lines = []
    for source in sources:
        for _, group in groupby(zip(source.tokens, source.scopes, strict=True), lambda it: it[0].line):
            tokens, scopes = zip(*group, strict=True)
            text = " ".join(token.text for token in tokens[:60])[:300]
            lines.append(CodeLine(scopes[-1].rpartition(".")[2].lower(), text.lower()))
    return lines


def has_time_step(lines: Sequence[CodeLine]) -> bool:
    falls = [it for it in lines if _FALL.search(it.text)]
    return any(_TIME_STEP.search(it.text) for it in falls or lines)


def without_easing(roles: Mapping[str, str], lines: Sequence[CodeLine]) -> tuple[dict[str, str], list[str]]:
    """A number that is called an acceleration or a friction may be a share of the speed for each tick, not a rate."""
    shares = {
        role: formula
        for role, formula in roles.items()
        if role.endswith(("acceleration", "braking")) and formula.isidentifier()
        if any(re.search(rf"(lerp \(.*,|\*=) \S*\b{formula.lower()}\b", it.text) for it in lines)
    }
    remarks = [f"{it} eases the run speed by a share each tick. The tuning leaves that out." for it in shares.values()]
    return {role: it for role, it in roles.items() if role not in shares}, remarks


def in_seconds(
    roles: Mapping[str, str], value: Callable[[str], float], lines: Sequence[CodeLine], engine: GameEngine, hz: float
) -> tuple[dict[str, str], list[str]]:
    """The roles in lengths and seconds, and a remark for each guess that this took."""
    falls_by_itself = engine.profile == CUSTOM or any(_FALL.search(it.text) for it in lines)
    gravity_ticks = falls_by_itself and not has_time_step(lines)
    # An engine moves a body by its speed per second, even if the script adds gravity by the tick.
    speed_ticks = gravity_ticks and engine.profile == CUSTOM
    dialect, converted, remarks = DIALECTS[engine.profile], {}, []
    per_second = {1: f" * {hz:g}", 2: f" * {hz:g} ** 2", -1: f" / {hz:g}"}
    for role, formula in roles.items():
        power = ROLES[role].per_second
        if role in _TIMERS and value(formula) > _MOST_TICKS:
            formula = f"({formula}) / 1000"
            remarks.append(f"{ROLES[role].label} is taken to be in milliseconds.")
        elif power < 0 and value(formula) > (_MOST_SECONDS if role in _TIMERS else 4):
            formula = tidy_formula(f"({formula}){per_second[power]}")
            remarks.append(f"{ROLES[role].label} is taken to be in ticks.")
        elif power > 0 and speed_ticks:
            formula = tidy_formula(f"({formula}){per_second[power]}")
        elif power == 2 and gravity_ticks:
            formula = f"({formula}) * {hz:g}"
        elif power > 0 and (unit := dialect.speed_unit if power == 1 else dialect.gravity_unit) != 1:
            formula = f"({formula}) * {unit:g}"
        converted[role] = formula
    if gravity_ticks:
        what = "Speeds and gravity are" if speed_ticks else "Gravity is"
        remarks.append(f"{what} taken to be per tick, since the code does not multiply by a time step.")
    return converted, remarks


def with_held_launch(roles: Mapping[str, str], engine: Engine) -> dict[str, str]:
    """A game that sets the launch speed again on each held tick loses a tick of gravity from it before each move."""
    if not ({"hold_time", "jump_speed", "gravity"} <= set(roles) and engine.integrator == "semi_implicit"):
        return dict(roles)
    gravity = " * ".join(f"abs({roles[it]})" for it in ("gravity", "gravity_scale") if it in roles)
    return {**roles, "jump_speed": f"abs({roles['jump_speed']}) - {gravity} / {engine.hz:g}"}


def integrator_of(lines: Sequence[CodeLine]) -> str | None:
    """The integrator that the order of the lines which jump, fall and move shows, if it shows one."""
    launches, falls, moves = ([n for n, it in enumerate(lines) if at.search(it.text)] for at in (_LAUNCH, _FALL, _MOVE))
    moves = [it for it in moves if it not in falls]
    if sum(bool(_HALF.search(lines[it].text)) for it in falls) > 1:
        return "verlet"
    if not (launches and falls and moves):
        return None
    if any(_IN_THE_AIR.search(it.text) for it in lines[max(0, falls[0] - 2) : falls[0] + 1]):
        return "explicit"  # The body is on the floor until it has moved, so the launch's tick has no gravity.
    chains = [_callers(lines, it) for it in (launches[0], falls[0], moves[-1])]
    shared = next((function for function in chains[2] if all(function in it for it in chains)), None)
    if shared is None:
        return None
    # The lines run in a loop, so what counts is whether gravity comes between the launch and the next move.
    launch, fall, move = (it[shared] for it in chains)
    return "semi_implicit" if launch < fall < move or fall < move < launch or move < launch < fall else "explicit"


def _callers(lines: Sequence[CodeLine], index: int | None) -> dict[str, tuple[int, ...]]:
    """For each function that leads to a line, the lines that are passed on the way there."""
    chain: dict[str, tuple[int, ...]] = {}
    path: tuple[int, ...] = ()
    while index is not None and (function := lines[index].function) not in chain:
        chain[function] = path = (index, *path)
        call = re.compile(rf"\b{re.escape(function)} \(")
        inner = (n for n, it in enumerate(lines) if n and it.function == lines[n - 1].function != function)
        index = next((n for n in inner if call.search(lines[n].text) and not _HEADING.match(lines[n].text)), None)
    return chain
