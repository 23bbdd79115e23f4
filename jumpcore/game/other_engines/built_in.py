"""The roles that an engine's own physics fills, where the player's script leaves the falling to it."""

import re
from collections.abc import Mapping, Sequence

from jumpcore.design.games.dialects import DIALECTS
from jumpcore.game.other_engines.engines import GameEngine
from jumpcore.game.other_engines.quantities import Quantities
from jumpcore.game.other_engines.stepping import CodeLine
from jumpcore.game.reading.tuning import names_in, tidy_formula

_SCALE_FROM_GRAVITY = re.compile(r"gravityscale = .*grav.* / physics(2d)?\.gravity")
_USUAL_GRAVITY = ("unity_2d", "unity_3d", "unreal", "matter")
"""These engines have gravity even if the game never sets it."""


def with_engine_values(
    proposed: Mapping[str, str], quantities: Quantities, lines: Sequence[CodeLine], engine: GameEngine
) -> dict[str, str]:
    roles = dict(proposed)
    built_in = {name for name in quantities.values if name.startswith("m_")}
    if "gravity" not in roles and "time_to_apex" not in roles and engine.profile in _USUAL_GRAVITY:
        roles["gravity"] = f"{abs(DIALECTS[engine.profile].terms['gravity'][1]):g}"
    elif not built_in >= set(names_in([roles.get("gravity", "0")])) and roles.get("gravity_scale") in built_in:
        del roles["gravity_scale"]  # The script has its own gravity, which the body's scale does not multiply.
    elif "gravity_scale" in roles and any(_SCALE_FROM_GRAVITY.search(it.text) for it in lines):
        del roles["gravity_scale"]  # The script works the scale out so that the body gets the script's gravity.
    if engine.key == "unreal":
        for role, field in (("jump_speed", "jump_velocity"), ("run_speed", "run_speed")):
            roles.setdefault(role, f"{DIALECTS[engine.profile].terms[field][1]:g}")
    if engine.key == "unity":
        for role in {"jump_speed", "air_jump_speed"} & set(roles):
            roles[role] = f"({roles[role]}){_pushed(quantities, lines, engine)}"
        for role in {"fall_gravity_scale", "released_gravity_scale"} & set(roles):
            # A common recipe adds the world's gravity times (multiplier - 1) to what the body's own scale gives.
            extra = re.compile(rf"gravity\.y .*\( {re.escape(roles[role].lower())} - 1")
            if "gravity_scale" in roles and any(extra.search(it.text) for it in lines):
                roles[role] = f"1 + ({roles[role]} - 1) / ({roles['gravity_scale']})"
    return {role: _plain(formula) for role, formula in roles.items()}


def _plain(formula: str) -> str:
    """The formula without needless brackets, a factor of 1, or a sign, since a role has none."""
    return re.sub(r"^-(?=\w+$)| \* 1$", "", tidy_formula(formula))


def _pushed(quantities: Quantities, lines: Sequence[CodeLine], engine: GameEngine) -> str:
    """What turns Unity's AddForce into a speed. An impulse is divided by the mass, and a force lasts one tick."""
    push = next((it.text for it in lines if re.search("addforce.*jump", it.text)), None)
    if not push or "velocitychange" in push:
        return ""
    mass = quantities.of_name("m_Mass")
    by_mass = quantities.value(mass) if mass and "acceleration" not in push else 1
    return "".join(f" / {it:g}" for it in (by_mass, 1 if "impulse" in push else engine.rate) if it != 1)
