"""What each engine calls a controller's numbers, and how it counts them."""

from collections.abc import Mapping
from typing import Any

from attrs import frozen

from jumpcore.model.game import Game
from jumpcore.model.params import fields
from jumpcore.model.profiles import CUSTOM, PROFILES
from jumpcore.motion.arithmetic import decay, log_one_plus

_IN_ANY_SCRIPT = ("fall_multiplier", "low_jump_multiplier", "release_cut", "run_speed", "hz")


@frozen
class Dialect:
    terms: Mapping[str, tuple[str, Any]]
    """For each field of `Game` that the engine has, its name there and a usual value, with the engine's sign."""
    either_way: bool = False  # The engine has no up of its own, so a game may have y pointing down.
    speed_unit: float = 1.0  # One of its speeds, in lengths per second.
    gravity_unit: float = 1.0
    damping_is_kept_share: bool = False  # Damping is the share of speed that is left after a second.
    caps_rise: bool = False  # Its speed limit holds upwards too.

    def drag(self, damping: float) -> float:
        return -log_one_plus(damping - 1) if self.damping_is_kept_share else damping * self.speed_unit

    def damping(self, drag: float) -> float:
        return decay(drag)[0] if self.damping_is_kept_share else drag / self.speed_unit


def _box2d(setter: str, gravity: float = -10.0, steps: str = "") -> Dialect:
    terms = {
        "jump_velocity": (f"Jump velocity ({setter})", 6.0),
        "gravity": ("gravity.y", gravity),
        "gravity_scale": ("gravityScale", 1.0),
        "damping": ("linearDamping", 0.0),
        "run_speed": ("Run speed", 5.0),
    }
    return Dialect(terms | ({"substeps": (steps, 4)} if steps else {}), either_way=True)


def _godot(velocity: float, gravity: float, speed: float) -> Dialect:
    return Dialect(
        {
            "jump_velocity": ("JUMP_VELOCITY", velocity),
            "gravity": ("gravity", gravity),
            "max_fall_speed": ("Max fall speed", None),
            "run_speed": ("SPEED", speed),
            "hz": ("Physics Ticks per Second", 60.0),
        }
    )


_UNITY = {
    "jump_velocity": ("Jump velocity (linearVelocity.y)", 6.0),
    "damping": ("Linear Damping", 0.0),
    "run_speed": ("Run speed", 5.0),
    "hz": ("1 ÷ Fixed Timestep", 50.0),
}

DIALECTS = {
    CUSTOM: Dialect(
        {
            "jump_velocity": ("Jump velocity", 12.0),
            "gravity": ("Gravity", -30.0),
            "max_fall_speed": ("Max fall speed", None),
            "run_speed": ("Run speed", 7.0),
        },
        either_way=True,
    ),
    "godot_character": _godot(-400.0, 980.0, 300.0),
    "godot_character_3d": _godot(4.5, 9.8, 5.0),
    "godot_rigid": Dialect(
        {
            "jump_velocity": ("Jump velocity (linear_velocity.y)", -400.0),
            "gravity": ("Default Gravity", 980.0),
            "gravity_scale": ("gravity_scale", 1.0),
            "damping": ("Linear damp, in all", 0.1),
            "run_speed": ("Run speed", 300.0),
            "hz": ("Physics Ticks per Second", 60.0),
        }
    ),
    "unity_2d": Dialect(_UNITY | {"gravity": ("Physics2D.gravity.y", -9.81), "gravity_scale": ("Gravity Scale", 1.0)}),
    "unity_3d": Dialect(_UNITY | {"gravity": ("Physics.gravity.y", -9.81)}),
    "unreal": Dialect(
        {
            "jump_velocity": ("Jump Z Velocity", 420.0),
            "gravity": ("Default Gravity Z", -980.0),
            "gravity_scale": ("Gravity Scale", 1.0),
            "hold_time": ("Jump Max Hold Time", 0.0),
            "gravity_in_hold": ("Apply Gravity While Jumping", True),
            "max_fall_speed": ("Terminal Velocity", 4000.0),
            "run_speed": ("Max Walk Speed", 600.0),
            "hz": ("Frame rate", 60.0),
        }
    ),
    "box2d_2_3": _box2d("SetLinearVelocity"),
    "box2d_2": _box2d("SetLinearVelocity"),
    "box2d_3": _box2d("SetLinearVelocity", steps="subStepCount"),
    "rapier": _box2d("setLinvel", -9.81, "numSolverIterations"),
    "phaser": Dialect(
        {
            "jump_velocity": ("setVelocityY", -330.0),
            "gravity": ("gravity.y, world plus body", 300.0),
            "max_fall_speed": ("maxVelocity.y", None),
            "run_speed": ("setVelocityX", 160.0),
            "hz": ("fps", 60.0),
        },
        caps_rise=True,
    ),
    "matter": Dialect(
        {
            "jump_velocity": ("setVelocity y", -8.0),
            "gravity": ("gravity.y", 1.0),
            "damping": ("frictionAir", 0.01),
            "run_speed": ("setVelocity x", 4.0),
        },
        speed_unit=60.0,
        gravity_unit=1000.0,
    ),
    "pymunk": Dialect(
        {
            "jump_velocity": ("Jump velocity (body.velocity.y)", 400.0),
            "gravity": ("space.gravity.y", -900.0),
            "damping": ("space.damping", 1.0),
            "run_speed": ("Run speed", 250.0),
        },
        either_way=True,
        damping_is_kept_share=True,
    ),
}


def field_names(profile: str) -> dict[str, str]:
    """The fields of `Game` that apply to an engine, each with the name that it goes by there."""
    terms = DIALECTS[profile].terms
    shared = (*_IN_ANY_SCRIPT, *(["gravity_first"] if PROFILES[profile].scripted else []))
    return {
        name: terms[name][0] if name in terms else field.param.label
        for name, field in fields(Game).items()
        if name in terms or name in shared
    }


def usual_game(profile: str) -> Game:
    """Typical numbers for this engine, as a start for the user's own."""
    usual = {name: value for name, (_, value) in DIALECTS[profile].terms.items()}
    return Game(profile=profile, gravity_first=PROFILES[profile].engine.integrator != "explicit", **usual)
