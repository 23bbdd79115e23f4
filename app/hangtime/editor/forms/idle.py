"""Why a parameter that is set can have no effect, given the rest of the project."""

import math

from hangtime.editor.shell import Store
from jumpcore import Jump, Level, Phase, Pickup, Solid
from jumpcore.model import Event, Running, Wind
from jumpcore.model.jumps.jump import CUT_LIMITS
from jumpcore.model.params import fields
from jumpcore.motion.play.control import ABILITIES

_AT_ONCE = "without an acceleration: speed follows the stick at once."
_MOVING = "launch_speed", "gravity_scale", "released_gravity_scale", "air_control", "forward_speed", "side_speed"


def why_idle(store: Store, owner: object, name: str) -> str | None:
    project, declared = store.project, fields(type(owner))
    for ability in ABILITIES:
        if reason := ability.why_idle(project, owner, name):
            return reason
    if (needed := declared[name].param.needs) and getattr(owner, needed) is None:
        return f"No effect without a {declared[needed].param.label.lower()}."
    match owner, name:
        case ((Running() | Phase() | Wind()), _):
            return _why_steering_is_idle(store, owner, name)
        case Jump(charge_time=float() | int()), "release_speed_scale" | "release_speed_cap":
            return "No effect on a charged jump, which counts as held throughout."
        case Jump(has_cut=False), _ if name in CUT_LIMITS:
            return "No effect without a release cut or a release cap."
        case Jump(curve=keys), "run_bonus" if keys:
            return "No effect on a curve, whose keys set the height."
        case Jump(steering_lock=None), "takeoff_speed_scale" if (
            _steers_at_once(store) and project.character.running.air_control != 0
        ):
            return f"No effect {_AT_ONCE}"
        case Solid(kind="hazard" | "ladder"), "grip" | "run_scale" | "spring":
            return "No effect on a hazard or a ladder."
        case Solid(), "grip" if all(store.tuning.rate(case, 0, False) == math.inf for case in range(4)):
            return f"No effect {_AT_ONCE}"
        case Pickup(unlocks=unlocks), "unlocks" if unlocks not in abilities_in_use(store):
            return "No effect until the character has that ability."
        case Solid(is_fragile=False), "returns_after":
            return "No effect unless it crumbles or breaks."
        case Level(), "camera_angle" if not any(j.detector and j.detector.by_camera for j in project.jumps):
            return "No effect until a jump's detector is along the camera."
        case Event(surface=str(surface)), "surface":
            things = (thing for level in project.levels for each in (level.solids, level.fixtures) for thing in each)
            used = any(thing.surface == surface for thing in things)
            return None if used else "Nothing in any level has this surface."
    return None


def abilities_in_use(store: Store) -> set[str]:
    return {ability.name for ability in ABILITIES if ability.is_used(store.project)}


def _why_steering_is_idle(store: Store, owner: object, name: str) -> str | None:
    character = store.project.character
    match owner, name:
        case Phase(hang=True), _ if name in _MOVING:
            return "No effect in a phase that hangs."
        case Phase(), "air_control" if character.running.air_control == 0:
            return "No effect: the character's air control is 0."
        case Phase(air_control=share, forward_speed=forward, side_speed=side), "air_control" if share:
            if not _steers_at_once(store):
                return None
            if (forward, side) == (None, None):
                return f"No effect {_AT_ONCE}"
            return "With no acceleration, the stick takes over at once, or when the steering lock ends."
        case Running(air_control=share), "air_control" if share and _steers_at_once(store):
            return f"No effect {_AT_ONCE}"
        case Wind(x=across), "x" if across and character.running.air_control != 0 and _steers_at_once(store):
            return "Little effect: the stick sets the speed at once. Add an acceleration under Running."
        case Running(acceleration=None, easing=None), "standing_start":
            return f"No effect {_AT_ONCE}"
        case Running(), "sprint_scale" if character.sprint_speed is None:
            return "No effect without a sprint speed."
        case Running(acceleration=None, turning=None, air_acceleration=None, air_turning=None), "sprint_scale":
            return "No effect without an acceleration."
        case Running(air_control=0), "air_acceleration" | "air_braking" | "air_turning" | "air_easing" | "air_friction":
            return "No effect: air control is 0."
    return None


def _steers_at_once(store: Store) -> bool:
    return all(rate is None for rate in (*store.tuning.air_rates, *store.tuning.air_shares))
