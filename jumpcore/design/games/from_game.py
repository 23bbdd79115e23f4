"""The project that jumps as an existing controller does."""

import math

from attrs import evolve

from jumpcore.design.games.dialects import DIALECTS, field_names, usual_game
from jumpcore.design.numbers import tidy
from jumpcore.errors import InputError
from jumpcore.model import Character, Engine, Jump, Phase, Project
from jumpcore.model.game import Game
from jumpcore.model.profiles import PROFILES, UP_AXES
from jumpcore.motion.arithmetic import EPSILON


def project_from_game(game: Game) -> Project:
    """The project keeps `game`, so that the same fields can be given back after tuning."""
    _check(game)
    dialect = DIALECTS[game.profile]
    gravity = tidy(abs(game.gravity) * game.gravity_scale * dialect.gravity_unit)
    character = Character(
        gravity=gravity,
        run_speed=tidy(game.run_speed * dialect.speed_unit),
        fall_gravity_scale=None if game.fall_multiplier == 1 else game.fall_multiplier,
        max_fall_speed=game.max_fall_speed and tidy(game.max_fall_speed * dialect.speed_unit),
        drag=None if game.damping is None else tidy(dialect.drag(game.damping)) or None,
    )
    speed = tidy(abs(game.jump_velocity) * dialect.speed_unit)
    if dialect.caps_rise and character.max_fall_speed:  # The limit is applied after the first tick's gravity.
        speed = min(speed, character.max_fall_speed + gravity / game.hz)
    cut = None if game.release_cut == 1 else game.release_cut
    jump = Jump(name="ground", phases=_phases(game, speed, gravity), release_speed_scale=cut)
    return Project(
        units=PROFILES[game.profile].units,
        profile=game.profile,
        engine=engine_of(game),
        character=character,
        jumps=(jump,),
        game=game,
    )


def engine_of(game: Game) -> Engine:
    profile = PROFILES[game.profile]
    engine = evolve(profile.engine, hz=game.hz, substeps=game.substeps)
    if profile.scripted:
        return evolve(engine, integrator="semi_implicit" if game.gravity_first else "explicit")
    return engine


def _phases(game: Game, speed: float, gravity: float) -> tuple[Phase, ...]:
    hold, launch_speed = _hold(game, speed, gravity)
    if game.fall_multiplier == game.low_jump_multiplier == 1:
        return *hold, Phase(name="flight", launch_speed=launch_speed)
    let_go = None if game.low_jump_multiplier == 1 else game.low_jump_multiplier
    rise = Phase(name="rise", launch_speed=launch_speed, released_gravity_scale=let_go, until_speed=0.0)
    return *hold, rise, Phase(name="fall")


def _hold(game: Game, speed: float, gravity: float) -> tuple[list[Phase], float | None]:
    """The phases of Unreal's hold time, and the launch speed of the phase after them."""
    if not game.hold_time:
        return [], speed
    dt = 1 / game.hz
    if game.gravity_in_hold:
        # Each held frame starts at the jump velocity and loses one frame's gravity, and moves by the mean of the two.
        mean = tidy(speed - gravity * dt / 2)
        hold = Phase(name="hold", launch_speed=mean, gravity_scale=0.0, duration=game.hold_time, ends_on_release=True)
        return [hold], tidy(speed - gravity * dt)
    # The frame in which the hold runs out gets gravity for the rest of its length.
    ticks = math.floor(game.hold_time * game.hz + EPSILON)
    share = tidy(ticks + 1 - game.hold_time * game.hz)
    hold = Phase(name="hold", launch_speed=speed, gravity_scale=0.0, duration=tidy(ticks * dt), ends_on_release=True)
    # Half a tick lasts one tick, and still does when the jump is stretched.
    last = Phase(name="hold ends", gravity_scale=share, duration=tidy(dt / 2), ends_on_release=True)
    return [hold] if share > 1 - 1e-6 else [hold, last], None


def _check(game: Game) -> None:
    profile, dialect, names = PROFILES[game.profile], DIALECTS[game.profile], field_names(game.profile)
    if dialect.either_way and (game.jump_velocity > 0) == (game.gravity > 0):
        raise InputError(f"{names['jump_velocity']} and {names['gravity']} must have opposite signs")
    for name in () if dialect.either_way else ("jump_velocity", "gravity"):
        usual = getattr(usual_game(game.profile), name)
        if (getattr(game, name) > 0) != (usual > 0):
            sign = "positive" if usual > 0 else "negative"
            raise InputError(f"{names[name]} must be {sign}, like {usual:g}: {profile.name} has {UP_AXES[profile.up]}")
    if dialect.damping_is_kept_share and game.damping is not None and not EPSILON <= game.damping <= 1:
        raise InputError(f"{names['damping']} must be above 0 and at most 1; 1 is no damping")
