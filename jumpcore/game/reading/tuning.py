"""From the roles that a game's numbers play to a tuning whose fields are bound to those numbers."""

import ast
from collections.abc import Iterable, Mapping
from typing import Any

from attrs import evolve

from jumpcore.errors import InputError
from jumpcore.game.reading.roles import ROLES
from jumpcore.model import Character, Engine, Jump, Phase, Project
from jumpcore.model.abilities import Running
from jumpcore.model.bindings import Binding, Bindings, Remark
from jumpcore.model.formula import parse_formula
from jumpcore.model.params import fields
from jumpcore.model.profiles import PROFILES

GROUND_JUMP, AIR_JUMP = "ground", "air"
_MOST_AIR_JUMPS = 8
_OF_THE_CHARACTER = (
    "gravity", "run_speed", "fall_gravity_scale", "max_fall_speed", "drag", "coyote_time", "jump_buffer",
    "sprint_speed",
)  # fmt: skip
_OF_RUNNING = (
    "acceleration", "braking", "air_acceleration", "air_braking", "easing", "friction", "air_easing", "air_friction",
)  # fmt: skip
_OF_A_JUMP = ("release_speed_scale", "release_speed_cap")


def bound_tuning(
    roles: Mapping[str, str],
    bindings: Bindings,
    profile: str,
    engine: Engine,
    name: str | None = None,
    box: tuple[float, float] = (0.0, 0.0),
    cuts_every_tick: bool = False,
) -> Project:
    """The tuning in the profile's units. `roles` are formulas of `bindings.numbers`, in seconds and of either sign.

    The result keeps only the numbers that it uses. A role whose value no tuning can have is left out, with a remark.
    """
    formulas = _derived({role: _positive(formula, bindings.values) for role, formula in roles.items()})
    bound, remarks = list[Binding](), list(bindings.remarks)

    def take(owner: type, role: str, field: str = "", group: str = "", **where: str) -> dict[str, Any]:
        """Binds the field to the role, if the game has it, and gives the field as an argument for its class."""
        field = field or role
        if role not in formulas:
            return {}
        formula = parse_formula(formulas[role])
        value = formula.value(bindings.values)
        if fault := fields(owner)[field].param.fault(value):
            said = f"{ROLES[role].label}, read as {formulas[role]}, {fault}"
            if role in ("gravity", "jump_speed"):
                raise InputError(said)
            remarks.append(Remark(text=f"{said}. It is left out."))
            return {}
        if formula.names:
            bound.append(Binding(field=group + field, formula=formulas[role], **where))
        return {field: value}

    def jump(title: str, speed: str) -> Jump:
        # Gravity that changes on letting go acts only on the way up.
        rise = "released_gravity_scale" in formulas
        phase = "rise" if rise else "flight"
        hold = take(Phase, "hold_time", "duration", jump=title, phase="hold")
        launch = take(Phase, speed, "launch_speed", jump=title, phase="hold" if hold else phase)
        numbers = take(Phase, "released_gravity_scale", jump=title, phase=phase) | ({} if hold else launch)
        phases = [Phase(name="hold", gravity_scale=0.0, ends_on_release=True, **launch, **hold)] if hold else []
        phases.append(Phase(name=phase, until_speed=0.0 if rise else None, **numbers))
        cuts = {key: value for role in _OF_A_JUMP for key, value in take(Jump, role, jump=title).items()}
        cuts |= take(Jump, "release_after", jump=title) if cuts else {}
        again = cuts_every_tick and cuts.get("release_speed_scale", 1) < 1
        cuts |= take(Jump, "run_bonus", jump=title) if speed == "jump_speed" else {}
        return Jump(name=title, phases=tuple(phases), release_every_tick=again, **cuts)

    if missing := [ROLES[role].label.lower() for role in ("jump_speed", "gravity") if role not in formulas]:
        raise InputError(f"no number was found for the {' or the '.join(missing)}")
    count = parse_formula(formulas.get("air_jumps", "0")).value(bindings.values)
    air_jumps = (AIR_JUMP,) * int(min(count, _MOST_AIR_JUMPS)) if count >= 1 else ()
    if count > _MOST_AIR_JUMPS:
        remarks.append(Remark(text=f"The game allows {count:g} air jumps, and the tuning has {_MOST_AIR_JUMPS}."))
    jumps = (jump(GROUND_JUMP, "jump_speed"), *([jump(AIR_JUMP, "air_jump_speed")] if air_jumps else []))
    own = {key: value for role in _OF_THE_CHARACTER for key, value in take(Character, role).items()}
    rates = {key: value for role in _OF_RUNNING for key, value in take(Running, role, group="running.").items()}
    character = Character(width=box[0], height=box[1], air_jumps=air_jumps, running=Running(**rates), **own)
    used = names_in(binding.formula for binding in bound)
    numbers = tuple(number for number in bindings.numbers if number.name in used)
    bindings = evolve(bindings, numbers=numbers, fields=tuple(bound), remarks=tuple(dict.fromkeys(remarks)))
    units = PROFILES[profile].units
    return Project(
        name=name, units=units, profile=profile, engine=engine, character=character, jumps=jumps, bindings=bindings
    )


def names_in(formulas: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(name for formula in formulas for name in parse_formula(formula).names))


def _derived(given: Mapping[str, str]) -> dict[str, str]:
    """The roles, with those that follow from others. Each rule is used if its role is missing and its parts are not."""
    formulas = {role: f"({formula})" for role, formula in given.items()}
    if {"gravity", "gravity_scale"} <= set(formulas):
        formulas["gravity"] = f"({formulas['gravity']} * {formulas['gravity_scale']})"
    for role, rule in (
        ("gravity", "2 * {jump_height} / {time_to_apex} ** 2"),
        ("gravity", "{jump_speed} / {time_to_apex}"),
        ("gravity", "{jump_speed} ** 2 / (2 * {jump_height})"),
        ("jump_speed", "2 * {jump_height} / {time_to_apex}" if "gravity" not in given else "{jump_speed}"),
        ("jump_speed", "sqrt(2 * {gravity} * {jump_height})"),
        ("jump_speed", "{gravity} * {time_to_apex}"),
        ("fall_gravity_scale", "{fall_gravity} / {gravity}"),
        ("fall_gravity_scale", "({time_to_apex} / {time_to_fall}) ** 2"),
        ("air_jumps", "{jumps} - 1"),
        ("air_jumps", "1" if "air_jump_speed" in given else "0"),
        ("air_jump_speed", "{jump_speed}"),
    ):
        if role not in formulas and all(part in formulas for part in ROLES if f"{{{part}}}" in rule):
            formulas[role] = f"({rule.format_map(formulas)})"
    return {role: tidy_formula(formula) for role, formula in formulas.items()}


def _positive(formula: str, values: Mapping[str, float]) -> str:
    if parse_formula(formula).value(values) >= 0:
        return formula
    tree = ast.parse(formula.strip(), mode="eval").body
    return ast.unparse(tree.operand) if isinstance(tree, ast.UnaryOp) and type(tree.op) is ast.USub else f"-({formula})"


def tidy_formula(formula: str) -> str:
    """The formula without the brackets that it does not need."""
    return ast.unparse(ast.parse(formula, mode="eval"))
