"""Why a parameter that is set can have no effect, given the rest of the project."""

import math

from hangtime.editor.shell import Store
from jumpcore import Character, Jump, Level, Phase, Pickup, Solid, Tuning
from jumpcore.abilities.dash.settings import Dash
from jumpcore.model import Coyote, Event, Pogo, Running, Walls, Wind
from jumpcore.model.jump import CUT_LIMITS
from jumpcore.motion.phases import heeds_button
from jumpcore.motion.play.control import ABILITIES

_AT_ONCE = "without an acceleration: speed follows the stick at once."


def why_idle(store: Store, owner: object, name: str) -> str | None:
    character, levels = store.project.character, store.project.levels
    match owner, name:
        case ((Running() | Phase() | Wind()), _):
            return _why_steering_is_idle(store, owner, name)
        case Walls(slide_speed=None), "slide_time":
            return "No effect without a wall slide."
        case Walls(jump=None), "jump_reach":
            return "No effect without a wall jump."
        case Walls(ledge_grab=None), "ledge_jump":
            return "No effect without a ledge grab."
        case Dash() as dash, _:
            return _why_dash_is_idle(store, dash, name)
        case Pogo(jump=None), _:
            return "No effect without a pogo jump."
        case (Pogo(charge_time=None), "charge_scale") | (Jump(charge_time=None), "uncharged_scale"):
            return "No effect without a charge time."
        case Jump(charge_time=float() | int()), "release_speed_scale" | "release_speed_cap":
            return "No effect on a charged jump, which counts as held throughout."
        case Jump(has_cut=False), _ if name in CUT_LIMITS:
            return "No effect without a release cut or a release cap."
        case Jump(curve=keys), "run_bonus" if keys:
            return "No effect on a curve, whose keys set the height."
        case Jump(steering_lock=None), "takeoff_speed_scale" if (
            _steers_at_once(store) and character.running.air_control != 0
        ):
            return f"No effect {_AT_ONCE}"
        case Solid(kind="hazard" | "ladder"), "grip" | "run_scale":
            return "No effect on a hazard or a ladder."
        case Solid(), "grip" if all(Tuning.of(store.project).rate(case, 0, False) == math.inf for case in range(4)):
            return f"No effect {_AT_ONCE}"
        case Coyote(duration=duration), "mode" if not (character.coyote_time if duration is None else duration):
            return "No effect without a duration, or a coyote time under Forgiveness."
        case Coyote(mode="wall"), "mode" if character.walls.slide_speed is None:
            return "No effect without a wall slide."
        case Coyote(mode="ledge"), "mode" if character.walls.ledge_grab is None:
            return "No effect without a ledge grab."
        case Character(coyote=rules), "coyote_time" if any(rule.mode == "ground" for rule in rules):
            return (
                None if any(rule.duration is None for rule in rules) else "No effect: each rule has its own duration."
            )
        case Character(), "climb_speed" if not any(s.kind == "ladder" for level in levels for s in level.solids):
            return "No effect until a level has a ladder."
        case Solid(kind="hazard" | "ladder"), "spring":
            return "No effect on a hazard or a ladder."
        case Solid(spring=str(jump), spring_way="left" | "right"), "spring_way":
            pushes = any(phase.forward_speed for phase in store.project.jump(jump).phases)
            return None if pushes else f"No push sideways until a phase of “{jump}” has a forward speed."
        case Jump() as jump, "follows_button":
            if not any(solid.spring == jump.name for level in levels for solid in level.solids):
                return "No effect until a spring makes this jump."
            held = jump.charge_time is not None or not heeds_button(jump)
            return "No effect until letting go changes this jump, as a release cap does." if held else None
        case Pickup(unlocks=unlocks), "unlocks" if unlocks not in abilities_in_use(store):
            return "No effect until the character has that ability."
        case Solid(is_fragile=False), "returns_after":
            return "No effect unless it crumbles or breaks."
        case Level(), "camera_angle" if not any(j.detector and j.detector.by_camera for j in store.project.jumps):
            return "No effect until a jump's detector is along the camera."
        case Event(surface=str(surface)), "surface":
            used = any(thing.surface == surface for level in levels for thing in (*level.solids, *level.fixtures))  # type: ignore[attr-defined]
            return None if used else "Nothing in any level has this surface."
    return None


def abilities_in_use(store: Store) -> set[str]:
    return {ability.name for ability in ABILITIES if ability.is_used(store.project)}


def _why_steering_is_idle(store: Store, owner: object, name: str) -> str | None:
    character = store.project.character
    match owner, name:
        case Phase(hang=True), "launch_speed" | "gravity_scale" | "released_gravity_scale" | "air_control":
            return "No effect in a phase that hangs."
        case Phase(hang=True), "forward_speed" | "side_speed":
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


def _why_dash_is_idle(store: Store, dash: Dash, name: str) -> str | None:
    if dash.jump is None:
        return "No effect without a dash."
    pushes = sum(bool(phase.forward_speed and not phase.hang) for phase in store.project.jump(dash.jump).phases)
    match dash, name:
        case Dash(directions="four" | "eight"), "directions" if not pushes:
            return f"No effect until a phase of “{dash.jump}” has a forward speed."
        case Dash(directions="two"), "up_scale" | "down_scale":
            return "No effect with two directions."
        case _, "up_scale" | "down_scale" if pushes < 2:
            return f"No effect until a later phase of “{dash.jump}” has a forward speed too."
        case Dash(refill="cooldown"), "count":
            return "No effect: only the cooldown limits it."
        case Dash(refill="wall"), "refill" if store.project.character.walls.slide_speed is None:
            return "A wall gives nothing back without a wall slide."
    return None


def _steers_at_once(store: Store) -> bool:
    tuning = Tuning.of(store.project)
    return all(rate is None for rate in (*tuning.air_rates, *tuning.air_shares))
