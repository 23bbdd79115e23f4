"""The roles of a Godot player's numbers: what its code shows, filled out by what their names suggest."""

import re
from collections.abc import Mapping, Sequence

from jumpcore.design.numbers import listed
from jumpcore.game.literals import Literal
from jumpcore.game.reading.candidates import namesakes
from jumpcore.game.reading.gdscript.amounts import Amount
from jumpcore.game.reading.gdscript.movement import ScriptedMovement
from jumpcore.game.reading.gdscript.objects import ScriptObject
from jumpcore.game.reading.gdscript.walking import ScriptWalk
from jumpcore.game.reading.roles import ASIDE, ROLES, role_of, roles_by_name, words
from jumpcore.game.reading.tuning import names_in
from jumpcore.limits import MAX_FORMULA_LENGTH
from jumpcore.model.bindings import GameNumber
from jumpcore.model.formula import parse_formula

# If the code shows the first of a group, it has also shown whether the game has the rest.
_GROUPS = (
    ("jump_speed", "jump_height", "air_jump_speed", "release_speed_scale", "release_speed_cap", "hold_time"),
    ("gravity", "gravity_scale", "time_to_apex", "time_to_fall", "fall_gravity", "fall_gravity_scale",
     "released_gravity_scale", "max_fall_speed"),
    ("run_speed", "acceleration", "braking", "air_acceleration", "air_braking"),
)  # fmt: skip
_WINDOWS = ("coyote_time", "jump_buffer")
_SLOWEST_START = 3
"""The most seconds that a rate which was found by its name may take to reach the run speed."""
_OF_A_JUMP, _OF_A_COUNT = re.compile(r"\b(jump|grav|apex|hang)"), re.compile(r"\b(jumps|count|land)")
_SECOND_JUMP = re.compile(r"\b((double|air|second|extra|dbl) ?jump|jump double)")
_ALSO_HAS = "The player's code also has"
_LEFT_OUT = {
    "wall jumps": r"wall ?jump", "wall slides": r"wall ?slid", "dashes": r"\bdash", "rolls": r"\b(roll|dodg)",
    "sprinting": r"\bsprint", "crouching": r"\b(crouch|duck)", "climbing": r"\b(climb|ladder)", "swimming": r"\bswim",
    "gliding": r"\b(glid|hover|jetpack)", "bouncing": r"\b(bounc|stomp|spring|pogo)",
    "a ground pound": r"\b(pound|slam)", "a fast fall": r"fast ?fall",
    "a charged jump": r"jump charg(e|ing) |charg\w+ jump",
}  # fmt: skip


def godot_roles(
    walk: ScriptWalk, movement: ScriptedMovement, numbers: Mapping[Literal, GameNumber]
) -> tuple[dict[str, str], list[str]]:
    """The roles, and remarks on what was guessed or left out."""
    names = {literal: number.name for literal, number in numbers.items()}
    roles = {role: amount.formula(names) for role, amount in movement.roles.items()}
    roles = {role: formula for role, formula in roles.items() if len(formula) < MAX_FORMULA_LENGTH}
    handed = {str(role_of(name)): names[it] for it, name in namesakes(walk, movement).items() if it in names}
    named = roles_by_name(number for it, number in numbers.items() if not _is_a_counter(it, walk))
    if walk.player.is_rigid:
        roles = _of_a_rigid_body(walk, names) | roles
    shown = {role for first, *rest in _GROUPS if first in roles for role in (first, *rest)}
    shown |= set(_GROUPS[2][1:]) if movement.eases else set()
    guessed = {role: name for role, name in named.items() if role not in shown and role not in roles}
    if "gravity" not in roles | guessed and "time_to_apex" not in guessed:
        guessed |= roles_by_name(number for it, number in numbers.items() if it.kind == "setting")
    values = {number.name: number.saved for number in numbers.values()}
    guessed |= _windows(walk, guessed, names, values)
    guessed |= {role: name for role, name in handed.items() if _could_replace(values[name], roles[role], values)}
    roles |= guessed
    for role in (it for it in _GROUPS[2][1:] if it in guessed and "run_speed" in roles):
        if _SLOWEST_START * abs(values[guessed[role]]) < abs(parse_formula(roles["run_speed"]).value(values)):
            del roles[role]  # It is no rate per second, but one per tick or a share.
    if movement.air_jumps and not {"jumps", "air_jumps"} & set(roles):
        roles["air_jumps"] = str(movement.air_jumps)
    elif not _has_air_jumps(walk, roles):
        roles = {role: it for role, it in roles.items() if role not in ("jumps", "air_jumps", "air_jump_speed")}
    elif not {"jumps", "air_jumps"} & set(roles):
        roles["air_jumps"] = "1"
    by_name = [f"{ROLES[role].label.lower()} is {roles[role]}" for role in guessed if role in roles]
    remarks = [f"Taken from names alone, not from what the code does: {'; '.join(by_name)}."] if by_name else []
    used = names_in(roles.values())
    read = (number.name for it, number in numbers.items() if it in movement.seen and _shapes_a_jump(it, walk))
    if unused := [name for name in read if name not in used]:
        remarks.append(f"The tuning does not use {listed(unused[:6])}, which may also shape the jump.")
    return roles, remarks + movement.remarks + _left_out(walk, movement)


def _is_a_counter(literal: Literal, walk: ScriptWalk) -> bool:
    """Whether the number only starts off a variable that counts time or jumps."""
    changes = literal.name in walk.player.changing and literal.kind != "setting"
    return changes and role_of(literal.name or "") in (*_WINDOWS, "jumps", "air_jumps")


def _could_replace(value: float, formula: str, values: Mapping[str, float]) -> bool:
    return 0.2 < abs(value / (parse_formula(formula).value(values) or 1)) < 5


def _shapes_a_jump(literal: Literal, walk: ScriptWalk) -> bool:
    said = words(literal.name or "")
    steady = literal.value and literal.name not in walk.player.changing and literal.kind != "setting"
    return bool(steady and _OF_A_JUMP.search(said) and not ASIDE.search(said) and not _OF_A_COUNT.search(said))


def _of_a_rigid_body(walk: ScriptWalk, names: Mapping[Literal, str]) -> dict[str, str]:
    """The gravity and drag that the engine gives a rigid body, unless its script does all the integrating."""
    body, physics = walk.player.body, f"physics/{walk.player.dimensions}d/default_"
    if body.source.get("custom_integrator"):
        return {}
    own, usual = walk.attribute(body, "linear_damp"), walk.scripts.setting(f"{physics}linear_damp")
    drags = [own.formula(names)] if own else []
    drags += [] if body.source.get("linear_damp_mode") else [usual.formula(names) if usual else "0.1"]
    parts = (walk.scripts.setting(f"{physics}gravity"), walk.attribute(body, "gravity_scale"))
    gravity = {"gravity": (parts[0] * parts[1]).formula(names)} if all(parts) else {}
    return gravity | ({"drag": " + ".join(drags)} if drags else {})


def _windows(
    walk: ScriptWalk, guessed: Mapping[str, str], names: Mapping[Literal, str], values: Mapping[str, float]
) -> dict[str, str]:
    """Coyote time and the buffer may be set by a number with no name, and may be counted in ticks or milliseconds."""
    found = {role: guessed[role] for role in _WINDOWS if role in guessed}
    for literal, name in names.items():
        sets = re.match(r"([\w$%.]+)(?: =|\.start\() ?[\d.]+\)?\s*(#|$)", literal.code)
        if sets and literal.name is None and literal.value > 0 and (role := role_of(sets[1])) in _WINDOWS:
            found.setdefault(str(role), name)
    for part, name in ((it, member) for it in walk.player.parts for member in it.members):
        if (role := role_of(name)) in _WINDOWS and name not in walk.player.changing:
            time = walk.attribute(part, name)
            time = walk.attribute(time, "wait_time") if isinstance(time, ScriptObject) else time
            if isinstance(time, Amount) and time.literals():
                found.setdefault(str(role), time.formula(names))
    sizes = {role: parse_formula(formula).value(values) for role, formula in found.items()}
    return {
        role: formula if sizes[role] <= 1 else f"{formula} / {walk.player.hz if sizes[role] <= 30 else 1000:g}"
        for role, formula in found.items()
    }


def _has_air_jumps(walk: ScriptWalk, roles: Mapping[str, str]) -> bool:
    player = walk.player
    members = [(part, name) for part in player.parts for name in part.members if _SECOND_JUMP.search(words(name))]
    switches = [walk.attribute(it, name) for it, name in members if name not in player.changing or it.exports(name)]
    return not any(it is False for it in switches) and bool(members or {"jumps", "air_jumps"} & set(roles))


def _left_out(walk: ScriptWalk, movement: ScriptedMovement) -> list[str]:
    moving = [it for it in walk.changes if it.axis != "move"]
    about = words(" ".join(f"{' '.join(it.labels)} {it.statement.text} {it.branch.label}" for it in moving))
    held = ["sprinting"] * ("sprint_speed" in movement.roles)
    remarks = _also_has([what for what, pattern in _LEFT_OUT.items() if re.search(pattern, about) and what not in held])
    if movement.eases:
        remarks.append("The run speed is damped on every tick, with the stick held too. That is left out.")
    lost = (it for it in movement.changes if it.axis != "move" and not (it.is_known or it.aside or it.branch.doubt))
    if lines := list(dict.fromkeys(it.statement.text[:100] for it in lost))[:3]:
        remarks.append(f"These lines change the velocity in a way that could not be followed: {'; '.join(lines)}")
    return remarks


def left_out_without(remarks: Sequence[str], measured: str) -> list[str]:
    """The remark on other moves, such as wall jumps, without the one that has been measured since."""
    said = "".join(it for it in remarks if it.startswith(_ALSO_HAS))
    return _also_has([what for what in _LEFT_OUT if what in said and what != measured])


def _also_has(moves: Sequence[str]) -> list[str]:
    return [f"{_ALSO_HAS} {listed(moves)}, which the tuning leaves out."] if moves else []
