"""The parts that a game's numbers can play in a tuning, and which part a number's name suggests."""

import re
from collections.abc import Iterable, Mapping

from attrs import frozen

from jumpcore.errors import InputError
from jumpcore.model.bindings import GameNumber
from jumpcore.model.formula import parse_formula
from jumpcore.model.params import require_known

ASIDE = re.compile(
    r"\b(wall|dash|roll|dodg|slid(?!e$)|sliding|crouch|duck|crawl|climb|ladder|ledge (grab|hang|climb)|swim|water|glid"
    r"|fly|hover|jetpack|sprint|knock|hurt|hit\b|damag|die\b|dying|dead|death|kill|stun|respawn|bounc|stomp|spring"
    r"|pound|slam|dive|attack|shoot|bullet|recoil|grappl|swing|boost|super|teleport|shrunk|shrink|enem|camera|anim"
    r"|sound|sfx|audio|particle|squash|stretch|rotat|mouse|cutscene|pause|frozen|noclip)"
)
"""Words for what is not a plain run or jump. It is matched against `words`."""

_SCALE = r"(scale|mult\w*|factor|modifier|mod|ratio|coef\w*|damp\w*)"
_SPEED = r"(speed|spd|vel\w*|force|power|strength|impulse)"
_BRAKE = r"(de ?a?c?cel\w*|des?ac\w*|dec|friction|brak\w*|stop\w*|resistance)"
_ACCELERATE = r"(accel\w*|acc)"
_GRAVITY = r"(gravity|grav|grv)"
_LET_GO = r"(cut\w*|releas\w*|low|short|min|cancel|not pressed|early)"
_AGAIN = r"(double|air|second|extra)"


@frozen
class NumberRole:
    label: str
    names: tuple[str, ...]
    """Patterns, all of which must match whole words of a name."""
    per_second: int = 0
    """The power of time in its unit: 1 for a speed, 2 for an acceleration and -1 for a duration."""


# A name gets the first role that fits it, so the more particular roles come first.
ROLES = {
    "coyote_time": NumberRole("Coyote time", (r"coyote|cayote|grace|airborne time|ledge forgiv\w*",), -1),
    "jump_buffer": NumberRole("Jump buffer", (r"buffer\w*|jump (request|remember|queue)",), -1),
    "released_gravity_scale": NumberRole("Gravity scale, let go", (rf"low jump|{_LET_GO}.* {_GRAVITY}", _SCALE)),
    "fall_gravity_scale": NumberRole("Fall gravity scale", (r"fall\w*|down\w*", _SCALE)),
    "gravity_scale": NumberRole("Gravity scale", (_GRAVITY, _SCALE)),
    "max_fall_speed": NumberRole(
        "Fall cap", (rf"terminal|max\w* (fall\w*|{_GRAVITY})|fall\w* (speed|limit|cap)|gravity (limit|clamp|cap)",), 1
    ),
    "fall_gravity": NumberRole("Fall gravity", (r"fall\w*|down\w*", rf"{_GRAVITY}|{_ACCELERATE}"), 2),
    "gravity": NumberRole("Gravity", (_GRAVITY,), 2),
    "release_after": NumberRole("Cut after", (r"(mandatory|min\w*) jump (time|duration)|jump min\w* time",), -1),
    "release_speed_cap": NumberRole("Release cap", (r"jump", _LET_GO, _SPEED), 1),
    "release_speed_scale": NumberRole("Release cut", (r"jump|cut", r"cut\w*|releas\w*|cancel")),
    "air_jump_speed": NumberRole("Air jump speed", (rf"{_AGAIN} jump", _SPEED), 1),
    "air_jumps": NumberRole("Air jumps", (rf"{_AGAIN} jumps|max {_AGAIN} jump|{_AGAIN} jump (count|amount|limit)",)),
    "jumps": NumberRole(
        "Jumps in all", (r"(max\w*|num\w*|total)( of)? jumps|max\w* jump (count|amount)|jumps? (count )?(max|limit)$"
                         r"|jumps (max|allowed|amount)|jump amount",),
    ),
    "hold_time": NumberRole("Hold time", (r"jump hold (time|duration)",), -1),
    "time_to_fall": NumberRole("Time to fall", (r"time|duration|seconds", r"descen\w+|to (fall|land)|fall time$"), -1),
    "time_to_apex": NumberRole("Time to apex", (r"time|duration|seconds", r"apex|peak|rise|jump duration"), -1),
    "jump_height": NumberRole("Jump height", (r"^(max\w* )?jump height|jump max height",)),
    "jump_speed": NumberRole("Jump speed", (rf"jump\w* .*{_SPEED}|{_SPEED} jump|^jump$|jsp",), 1),
    "air_braking": NumberRole("Air braking", (r"air", _BRAKE), 2),
    "air_acceleration": NumberRole("Air acceleration", (r"air", _ACCELERATE), 2),
    "braking": NumberRole("Braking", (_BRAKE,), 2),
    "acceleration": NumberRole("Acceleration", (rf"{_ACCELERATE}|(walk|run|move) force",), 2),
    "run_speed": NumberRole(
        "Run speed", (r"^(base |default )?speed$|(run|walk|mov|max|top|player|ground|horiz)\w* (speed|spd|vel\w*)",), 1
    ),
    "sprint_speed": NumberRole("Sprint speed", (r"sprint", _SPEED), 1),
    "easing": NumberRole("Easing", (r"^(run |move )?easing$",), 1),
    "friction": NumberRole("Friction", (r"friction",), 1),
    "air_easing": NumberRole("Air easing", (r"^air easing$",), 1),
    "air_friction": NumberRole("Air friction", (r"air friction",), 1),
    "run_bonus": NumberRole("Run bonus", (r"^run bonus$",)),
    "drag": NumberRole("Drag", (r"linear (damp\w*|drag)",)),
}  # fmt: skip

RUNNING_RATES = {
    "acceleration": ((), ("easing",)),
    "braking": (("acceleration",), ("friction", "easing")),
    "turning": (("acceleration",), ("easing",)),
    "overspeed_braking": (("braking", "acceleration"), ("easing", "friction")),
    "air_acceleration": (("acceleration",), ("air_easing", "easing")),
    "air_braking": (
        ("air_acceleration", "braking", "acceleration"),
        ("air_friction", "air_easing", "friction", "easing"),
    ),
    "air_turning": (("air_acceleration", "turning", "acceleration"), ("air_easing", "easing")),
}
"""The rates that each rate falls back on, and the shares that add to it, nearest first. `Tuning` has the same rule."""

# A role that the user names takes the place of the roles that would otherwise settle the same field.
_REPLACES = {
    "jump_height": ("jump_speed",),
    "time_to_apex": ("jump_speed", "gravity"),
    "time_to_fall": ("fall_gravity", "fall_gravity_scale"),
    "fall_gravity": ("fall_gravity_scale",),
    "jumps": ("air_jumps",),
}


def words(name: str) -> str:
    """`maxFallSpeed`, `MAX_FALL_SPEED` and `Max/FallSpeed` all give "max fall speed"."""
    return " ".join(re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", name)).lower()


def role_of(name: str) -> str | None:
    said = words(name)
    if ASIDE.search(said):
        return None
    fitting = (key for key, role in ROLES.items() if all(re.search(rf"\b({it})\b", said) for it in role.names))
    return next(fitting, None)


def roles_by_name(numbers: Iterable[GameNumber]) -> dict[str, str]:
    """Each role goes to the first named number that suggests it. A number that is 0 is most likely a counter."""
    roles: dict[str, str] = {}
    for number in numbers:
        if number.saved and number.code is None and (role := role_of(number.name)):
            roles.setdefault(role, number.name)
    return roles


def corrected(roles: Mapping[str, str], chosen: Mapping[str, str], numbers: Iterable[GameNumber]) -> dict[str, str]:
    """The roles with the user's choices in place. A choice may be a formula, and an empty one takes the role away."""
    names = {number.name for number in numbers}
    for role, formula in chosen.items():
        require_known(role, set(ROLES), "role", "roles")
        try:
            for name in parse_formula(formula).names if formula else ():
                require_known(name, names, "number")
        except InputError as error:
            raise error.within("roles", role) from None
    changed = [role for role, formula in chosen.items() if formula and formula != roles.get(role)]
    replaced = {other for role in changed for other in _REPLACES.get(role, ())}
    kept = {role: formula for role, formula in roles.items() if role not in replaced}
    return {role: formula for role, formula in (kept | dict(chosen)).items() if formula}
