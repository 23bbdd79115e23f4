"""The numbers that make an existing controller jump like a tuning, or why there are none.

They are read from what the jump does, not from how its phases are laid out, and then checked by flying both.
"""

import math
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from attrs import evolve, frozen

from jumpcore.design.convert.units import convert_units
from jumpcore.design.games.dialects import DIALECTS, field_names
from jumpcore.design.games.from_game import engine_of, project_from_game
from jumpcore.design.measure.holds import Trial
from jumpcore.design.measure.metrics import Metrics, measure, simulate
from jumpcore.design.numbers import length_text, significant
from jumpcore.design.optimiser import Vector, least_squares
from jumpcore.design.steps import finish
from jumpcore.errors import InputError
from jumpcore.model import Character, Jump, Project
from jumpcore.model.game import Game
from jumpcore.model.jumps.jump import CUT_LIMITS
from jumpcore.model.profiles import PROFILES
from jumpcore.motion.arithmetic import EPSILON
from jumpcore.motion.flight import TAP
from jumpcore.motion.phases import gravity_scale
from jumpcore.motion.tuning import Tuning

FITS = 0.01  # The most that the two paths may part, as a share of the apex height.
SAME = 1e-4


@frozen
class GameNumbers:
    game: Game | None
    """The new numbers; None if the tuning does not fit the controller's fields."""
    error: float = 0.0
    """The furthest that the controller's path strays from the tuning's, as a share of the apex height."""
    reason: str = ""
    nearest: Game | None = None
    """If it does not fit, numbers that come as near as any that were found."""
    ledges: str = ""
    """A warning, if the new numbers make falls off ledges differ from the game's old ones or from the project's."""


def give_back(project: Project, jump: str | None = None) -> GameNumbers:
    """The fields of `project.game`, for the ground jump unless one is named."""
    if (old := project.game) is None:
        raise InputError("is missing; the project was not started from a game's numbers", "game")
    name = project.jump(jump).name
    try:
        tuned = convert_units(project.tuning_only(), PROFILES[old.profile].units)
        back = _fit(old, Tuning.of(tuned), tuned.jump(name))
        new = back.game or back.nearest
        return evolve(back, ledges=_ledges(old, new, tuned.character)) if new else back
    except InputError as error:
        return GameNumbers(None, math.inf, f"It needs a number that they cannot take: {error}.")


def _ledges(old: Game, new: Game, tuned: Character) -> str:
    """A controller has one gravity for every fall, so numbers that are read from a jump also act off a ledge."""
    falling = _ledge_gravity(project_from_game(new).character)
    had, here = (falling / _ledge_gravity(it) for it in (project_from_game(old).character, tuned))
    sentences = []
    if abs(had - 1) > FITS:
        sentences.append(f"These numbers also change falls off ledges, to {had:.3g} times the gravity that they had.")
    if abs(here - 1) > FITS:
        sentences.append(f"In your game a fall off a ledge will have {here:.3g} times the gravity that it has here.")
    return " ".join(sentences)


def _ledge_gravity(character: Character) -> float:
    return character.gravity * (character.fall_gravity_scale or 1.0)


def _fit(old: Game, tuning: Tuning, jump: Jump) -> GameNumbers:
    if not jump.phases:
        return GameNumbers(None, math.inf, "It is a curve, and they describe a launch under gravity.")
    held = measure(tuning, jump)
    if held.air_time is None or held.apex_height <= 0 or len(held.flight.ticks) < 3:
        return GameNumbers(None, math.inf, "It does not rise and land again over several ticks.")
    holds = (TAP, held.apex_time / 3, held.apex_time * 2 / 3, held.apex_time + tuning.dt)
    trials: list[Trial] = [(None, held.flight), *((hold, measure(tuning, jump, hold).flight) for hold in holds)]
    read = _read(old, tuning, jump, trials)
    if _error(read, trials) > SAME:
        read = _at_height(read, held.apex_height)
    error = _error(read, trials)
    if error > FITS:
        plain = _at_height(_with_same_times(read, held), held.apex_height)
        read, error = min((read, error), (plain, _error(plain, trials)), key=lambda pair: pair[1])
    if error > FITS:
        strays = length_text(error * held.apex_height, PROFILES[old.profile].units)
        causes = " ".join(_causes(read, tuning, jump)) or "Its phases do more than the fields can."
        reason = f"{causes} The nearest numbers stray from it by {strays}."
        return GameNumbers(None, error, reason, _rounded(read, old, 5))
    # Use the fewest digits that keep the jump. A rounded speed can move the start of the fall by a whole tick.
    shorter = (_rounded(read, old, digits) for digits in (5, 7, 10))
    new = next((game for game in shorter if _error(game, trials) <= min(FITS, error + SAME)), read)
    return GameNumbers(new, _error(new, trials))


def _read(old: Game, tuning: Tuning, jump: Jump, trials: list[Trial]) -> Game:
    dialect, character, engine, dt = DIALECTS[old.profile], tuning.character, tuning.engine, tuning.dt
    names, held, tapped = field_names(old.profile), trials[0][1], trials[1][1]
    # The gravity scale of each tick. A sample has the phase of the tick that it ends.
    scales = [gravity_scale(jump, sample.phase, False) for sample in held.ticks[1:]]
    weightless = len(list(takewhile(lambda scale: scale == 0, scales)))
    halfway = min(len(scales) - 1, (weightless + round(held.apex.time / dt)) // 2)
    rise = scales[halfway] if scales[halfway] > 0 else 1.0
    gravity = character.gravity * rise
    speed = next(start for start in reversed(held.samples) if start.kind == "phase_start" and start.time == 0).speed

    hold_time = 0.0
    if "hold_time" in names and not old.gravity_in_hold:
        hold_time = math.fsum(max(0.0, 1 - scale / rise) for scale in scales[:halfway]) * dt
    elif "hold_time" in names and weightless:
        unchanged = math.ceil(old.hold_time / dt - 1e-6) == weightless
        hold_time = old.hold_time if unchanged else math.floor(weightless * dt * 1e4 + EPSILON) / 1e4
        speed += gravity * dt / 2

    fall = gravity_scale(jump, held.end.phase, False) * tuning.fall_gravity_scale / rise
    let_go = gravity_scale(jump, tapped.ticks[2].phase, True) / rise if len(tapped.ticks) > 2 else 1.0
    world = gravity / dialect.gravity_unit
    found: dict[str, Any] = {
        "jump_velocity": math.copysign(speed / dialect.speed_unit, old.jump_velocity),
        "gravity": old.gravity if "gravity_scale" in names else math.copysign(world, old.gravity),
        "gravity_scale": world / abs(old.gravity),
        "hold_time": hold_time,
        "fall_multiplier": fall if fall > 0 else 1.0,
        "low_jump_multiplier": old.low_jump_multiplier if jump.release_speed_scale == 0 or let_go <= 0 else let_go,
        "release_cut": 1.0 if jump.release_speed_scale is None else jump.release_speed_scale,
        "max_fall_speed": character.max_fall_speed and character.max_fall_speed / dialect.speed_unit,
        "damping": None if old.damping is None and not character.drag else dialect.damping(tuning.drag),
        "run_speed": character.run_speed / dialect.speed_unit,
        "hz": engine.hz,
        "substeps": engine.substeps,
        "gravity_first": {"explicit": False, "semi_implicit": True}.get(engine.integrator, old.gravity_first),
    }
    return evolve(old, **{name: value for name, value in found.items() if name in names})


def _with_same_times(game: Game, held: Metrics) -> Game:
    """One gravity for the rise and one for the fall, each taking as long as the tuning's."""
    rise, height = held.apex_time, held.apex_height
    fall, own = (held.air_time or 2 * rise) - rise, simulate(project_from_game(game))
    if game.hold_time or not own.apex_time or own.apex_height <= 0:
        return game
    taller, slower = height / own.apex_height, rise / own.apex_time
    gravity = "gravity_scale" if "gravity_scale" in field_names(game.profile) else "gravity"
    changes: dict[str, Any] = {gravity: getattr(game, gravity) * taller / slower**2}
    changes["fall_multiplier"] = min(1000.0, (rise / fall) ** 2)
    return evolve(game, jump_velocity=game.jump_velocity * taller / slower, **changes)


def _at_height(game: Game, height: float) -> Game:
    """The same numbers, with the jump velocity that peaks at `height` if there is one near."""

    def faster(point: Vector) -> Game:
        return evolve(game, jump_velocity=game.jump_velocity * math.exp(point[0]))

    def miss(point: Vector) -> Vector | None:
        apex = simulate(project_from_game(faster(point))).apex_height if abs(point[0]) < math.log(2) else 0.0
        return [math.log(apex / height)] if apex > 0 else None

    # Height goes as the square of the speed, so the slope between their logarithms is about 2.
    return faster(finish(least_squares(miss, [1e-3], lambda now, _: abs(now[0]) < 1e-12, guess=[[2.0]])))


def _error(game: Game, trials: list[Trial]) -> float:
    project, worst = project_from_game(game), 0.0
    for hold, wanted in trials:
        flown = simulate(project, hold=hold).flight
        for time in {sample.time for sample in (*wanted.ticks, *flown.ticks)}:
            worst = max(worst, abs(wanted.position_at(time)[1] - flown.position_at(time)[1]))
    return worst / trials[0][1].apex.position[1]


def _rounded(game: Game, old: Game, digits: int) -> Game:
    """A number that has not changed stays as it was typed."""
    short: dict[str, Any] = {}
    for name in field_names(game.profile):
        if isinstance(value := getattr(game, name), float):
            was = getattr(old, name)
            short[name] = was if was is not None and math.isclose(value, was) else significant(value, digits)
    return evolve(game, **short)


def _causes(game: Game, tuning: Tuning, jump: Jump) -> Iterator[str]:
    names, character = field_names(game.profile), tuning.character
    ours, theirs = tuning.engine, engine_of(game)
    if ours != (theirs if tuning.drag else evolve(theirs, drag_rule=ours.drag_rule)):
        yield f"The project no longer steps as {PROFILES[game.profile].name} does."
    lacking = {
        "drag": character.drag and "damping" not in names,
        "a fall cap": character.max_fall_speed and "max_fall_speed" not in names,
        "a release cap": jump.release_speed_cap is not None,
        "when the release cut acts": any(getattr(jump, name) for name in CUT_LIMITS),
    }
    yield from (f"They have nothing for {what}." for what, lacks in lacking.items() if lacks)
    if DIALECTS[game.profile].caps_rise and abs(game.jump_velocity) > (game.max_fall_speed or math.inf):
        yield f"{names['max_fall_speed']} would limit the launch as well as the fall."
