"""What all of a project's jumps share: the engine that steps them and the character that makes them."""

from functools import cached_property
from typing import Annotated

from attrs import frozen

from jumpcore.abilities.air_jump import settings as air_jump_settings
from jumpcore.abilities.corner_correction import settings as corner_correction_settings
from jumpcore.abilities.coyote import settings as coyote_settings
from jumpcore.abilities.dash.settings import NO_DASH, Dash
from jumpcore.abilities.glide import settings as glide_settings
from jumpcore.abilities.jump_buffer import settings as jump_buffer_settings
from jumpcore.abilities.ladder import settings as ladder_settings
from jumpcore.abilities.lift import settings as lift_settings
from jumpcore.abilities.pogo.settings import NO_POGO, Pogo
from jumpcore.errors import InputError, Path
from jumpcore.limits import MAX_HZ, MAX_SUBSTEPS
from jumpcore.model.abilities import NO_MOVES, NO_RUNNING, NO_WALLS, Moves, Running, Walls
from jumpcore.model.params import (
    ACCELERATION,
    LENGTH,
    SPEED,
    Choice,
    Number,
    Param,
    Value,
    require_unique,
)
from jumpcore.model.references import jump_references

INTEGRATORS = {"exact": "Exact", "semi_implicit": "Semi-implicit", "explicit": "Explicit", "verlet": "Verlet"}
DRAG_RULES = {
    "exponential": "Exponential",
    "linear_before": "Linear, before gravity",
    "linear_after": "Linear, after gravity",
    "divide_before": "Divide, before gravity",
    "divide_after": "Divide, after gravity",
    "divide_after_move": "Divide, after the move",
}
STEPPED_ONLY = {"substeps": 1, "drag_rule": "exponential", "speed_step": None}
"""The engine fields that `exact` refuses, with the only value that it takes for each."""


@frozen(kw_only=True, cache_hash=True)
class Engine(Value):
    hz: Annotated[
        float,
        Number("Tick rate", "Physics ticks per second.", "Hz", low=1, high=MAX_HZ, usual=(1, 240), step=1),
    ]
    integrator: Annotated[
        str,
        Choice("Integrator", "How a tick turns speed into height. Exact has no stepping error.", INTEGRATORS),
    ]
    substeps: Annotated[
        int,
        Number("Substeps", "Integration steps within each tick.", low=1, high=MAX_SUBSTEPS, usual=(1, 8), step=1),
    ] = 1
    drag_rule: Annotated[
        str,
        Choice("Drag rule", "How and when the engine applies drag within a step.", DRAG_RULES),
    ] = "exponential"
    speed_step: Annotated[
        float | None,
        Number("Speed step", "Speed is rounded to a multiple of this after each tick.", SPEED,
               positive=True, usual=(0, 0.2), step=0.001, start=0.01),
    ] = None  # fmt: skip

    def _check(self) -> None:
        if self.integrator == "exact":
            for name, plain in STEPPED_ONLY.items():
                if getattr(self, name) != plain:
                    raise InputError("needs a stepped integrator; 'exact' takes no steps", name)


@frozen(kw_only=True, cache_hash=True)
class Character(Value):
    gravity: Annotated[
        float,
        Number("Gravity", "Downward pull. Each phase multiplies it.", ACCELERATION,
               positive=True, usual=(0, 30), step=0.05),
    ]  # fmt: skip
    run_speed: Annotated[
        float,
        Number("Run speed", "Horizontal speed at full stick.", SPEED, low=0, usual=(0, 12), step=0.05),
    ] = 0.0
    sprint_speed: Annotated[
        float | None,
        Number("Sprint speed", "The run speed while the sprint button is held.", SPEED,
               positive=True, usual=(0, 18), step=0.05, start=9),
    ] = None  # fmt: skip
    fall_gravity_scale: Annotated[
        float | None,
        Number("Fall gravity", "Multiplies gravity whenever the character is falling, off a ledge too.", "×",
               positive=True, high=1000, usual=(0, 4), start=1.5),
    ] = None  # fmt: skip
    max_fall_speed: Annotated[
        float | None,
        Number("Fall cap", "The character never falls faster than this.", SPEED,
               positive=True, usual=(0, 30), step=0.05, start=10),
    ] = None  # fmt: skip
    drag: Annotated[
        float | None,
        Number("Drag", "Air resistance: on every axis under a rigid body's profile, and else on vertical speed.", "/s",
               low=0, high=1000, usual=(0, 4), start=0.5),
    ] = None  # fmt: skip
    width: Annotated[float, Number("Width", "Width of the collision box.", LENGTH, low=0, usual=(0, 2))] = 0.0
    height: Annotated[float, Number("Height", "Height of the collision box.", LENGTH, low=0, usual=(0, 3))] = 0.0
    coyote_time: coyote_settings.Duration = None
    jump_buffer: jump_buffer_settings.Duration = None
    air_jumps: air_jump_settings.AirJumps = ()
    corner_correction: corner_correction_settings.Allowance = None
    climb_speed: ladder_settings.ClimbSpeed = None
    running: Annotated[Running, Param("Running", "How horizontal speed follows the stick.")] = NO_RUNNING
    walls: Annotated[Walls, Param("Walls", "Wall slide, wall jump and ledge grab.")] = NO_WALLS
    moves: Annotated[Moves, Param("Moves", "Fast fall, attacks and the dodge.")] = NO_MOVES
    pogo: Annotated[Pogo, Param("Pogo", "Bouncing with the speed of the impact.")] = NO_POGO
    dash: Annotated[Dash, Param("Dash", "A jump for the dodge button, aimed with the stick.")] = NO_DASH
    coyote: coyote_settings.CoyoteRules = ()
    glide: glide_settings.OptionalGlide = None
    platform_speed_share: lift_settings.Share = None

    @cached_property
    def jump_references(self) -> tuple[tuple[Path, str], ...]:
        return tuple(jump_references(self))

    def _check(self) -> None:
        require_unique((rule.mode for rule in self.coyote), "coyote", "mode")
