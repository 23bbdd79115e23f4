"""The nearest that a plain controller comes to any jump: one launch, a gravity for the rise and one for the fall."""

import math
from collections.abc import Iterator

import numpy as np
from attrs import evolve, frozen

from jumpcore.design.convert.units import convert_units
from jumpcore.design.fit.difference import heights_at
from jumpcore.design.fit.logged_jumps import Array, LoggedJump
from jumpcore.design.fit.refiner import Refiner, Trial
from jumpcore.design.games.dialects import field_names, usual_game
from jumpcore.design.games.from_game import engine_of, project_from_game
from jumpcore.design.games.to_game import give_back
from jumpcore.design.measure.metrics import Metrics, measure, simulate
from jumpcore.design.numbers import short
from jumpcore.design.solve.solver import meet
from jumpcore.design.solve.stretch_search import TALLER
from jumpcore.design.solve.tap_height import with_tapped_height
from jumpcore.design.steps import Steps
from jumpcore.errors import InputError
from jumpcore.limits import MAX_BATCH_TICKS
from jumpcore.model import Character, Jump, Phase, Project
from jumpcore.model.game import Game
from jumpcore.model.jumps.goals import NO_GOALS
from jumpcore.model.paths import put_all
from jumpcore.model.profiles import PROFILES
from jumpcore.motion.budget import Budget
from jumpcore.motion.flight import TAP
from jumpcore.motion.phases import heeds_button
from jumpcore.motion.tuning import Tuning

SAME = 0.002  # Of the apex height.
_MOST_TICKS = 200
_HOLD_STEP = 0.1  # Seconds: a whole number of ticks at every usual rate.


@frozen
class Controller:
    game: Game
    """The game's own `max_fall_speed` is not used, since a script can cap the fall where the engine cannot."""
    release_cap: float | None
    max_fall_speed: float | None

    @property
    def project(self) -> Project:
        """The project that jumps as it does."""
        caps = {
            ("jumps", 0, "release_speed_cap"): self.release_cap,
            ("character", "max_fall_speed"): self.max_fall_speed,
        }
        return put_all(project_from_game(self.game), caps)


@frozen
class NearestController:
    controller: Controller
    wanted: Project
    """The jump alone, in the engine's units."""
    held_error: float
    """The greatest difference in height on any of the engine's ticks, with the button held."""
    released_error: float
    """The same for a tap and for each tenth of a second of hold, up to the apex."""

    @property
    def error(self) -> float:
        return max(self.held_error, self.released_error)


def nearest_controller(project: Project, profile: str, jump: str | None, hz: float | None) -> Steps[NearestController]:
    """Copy the jump if a plain controller can make it. If not, keep its held and tapped heights and its times."""
    return Budget("finding the fields", MAX_BATCH_TICKS).over(_nearest(project, profile, jump, hz))


def _nearest(project: Project, profile: str, jump: str | None, hz: float | None) -> Steps[NearestController]:
    own = project.character
    kept = "gravity", "run_speed", "fall_gravity_scale", "max_fall_speed", "drag"
    character = Character(**{name: getattr(own, name) for name in kept})
    alone = evolve(project.jump(jump), locks=NO_GOALS, charge_time=None)
    bare = evolve(project.tuning_only(), character=character, jumps=(alone,))
    wanted = convert_units(bare, PROFILES[profile].units)
    held = simulate(wanted)
    if held.air_time is None or held.apex_height <= 0 or len(held.flight.ticks) < 4:
        raise InputError(f"“{alone.name}” does not rise and land again over several ticks, so no fields describe it")

    start = project.game if project.game and project.game.profile == profile else usual_game(profile)
    start = evolve(start, max_fall_speed=None)
    if project.profile == profile:
        first = {"explicit": False, "semi_implicit": True}.get(project.engine.integrator, start.gravity_first)
        start = evolve(start, hz=project.engine.hz, gravity_first=first if "godot" in profile else start.gravity_first)
    start = evolve(start, hz=hz or start.hz)
    if wanted.engine.integrator == "exact":  # Use the game's rate, so that a tap lasts as long in both.
        wanted = evolve(wanted, engine=evolve(wanted.engine, hz=start.hz))
        held = simulate(wanted)

    found: list[NearestController] = []

    def is_enough(controller: Controller) -> bool:
        found.append(NearestController(controller, wanted, *_errors(controller.project, wanted, held)))
        return found[-1].error <= SAME * held.apex_height

    # Try each candidate as it is, and then corrected for the engine's steps.
    for reading in _readings(wanted, start, held):
        yield
        if (plain := _controller(reading, start)) is None:
            continue
        if is_enough(plain):
            return found[-1]
        corrected = _controller((yield from _corrected(plain.project, wanted, held)), start)
        if corrected and is_enough(corrected):
            return found[-1]
    if not found:
        raise InputError(f"“{alone.name}” needs numbers that {PROFILES[profile].name} cannot take at {start.hz:g} Hz")
    tapped = simulate(wanted, hold=TAP).apex_height

    def badness(it: NearestController) -> tuple[bool, bool, float]:
        """Levels are built on the heights and the air time, so they come before the shape."""
        ours, tap = simulate(it.controller.project), simulate(it.controller.project, hold=TAP)
        heights = max(abs(ours.apex_height - held.apex_height), abs(tap.apex_height - tapped) / 2)
        late = abs((ours.air_time or 0) - (held.air_time or 0))
        return heights > 2 * SAME * held.apex_height, late > 1 / start.hz, it.held_error + it.released_error / 2

    return min(found, key=badness)


def _readings(wanted: Project, game: Game, held: Metrics) -> Iterator[Project]:
    """The jump's own numbers, then two parabolas with the same results and each way of answering a release."""
    jump, names = wanted.jumps[0], field_names(game.profile)
    character = evolve(wanted.character, drag=wanted.character.drag if "damping" in names else None)
    usable = evolve(wanted, engine=engine_of(game), character=character)
    if jump.phases:
        yield usable
    height, rise, fall = held.apex_height, held.apex_time, (held.air_time or 0) - held.apex_time
    goals = {"apex_height": height, "apex_time": rise, "fall_time": fall}
    phases = (
        Phase(launch_speed=2 * height / rise, until_speed=0.0),
        Phase(gravity_scale=min(1000.0, (rise / max(fall, 1e-6)) ** 2)),
    )
    character = evolve(character, gravity=min(1e9, 2 * height / rise**2), fall_gravity_scale=None)
    plain = evolve(usable, character=character)
    answers = [Jump(name=jump.name, phases=phases)]
    if 0 < (tapped := simulate(wanted, hold=TAP).apex_height) < 0.999 * height:
        goals["tapped_height"], share = tapped, tapped / height
        heavier = evolve(phases[0], released_gravity_scale=min(1000.0, 1 / share)), phases[1]
        answers = [evolve(answers[0], release_speed_scale=math.sqrt(share)), evolve(answers[0], phases=heavier)]
    if "hold_time" in names and jump.phases and (hold := jump.phases[0]).gravity_scale == 0 and hold.ends_on_release:
        answers.append(Jump(name=jump.name, phases=(hold, Phase(until_speed=0.0), phases[1])))
    for answer in answers:
        yield evolve(plain, jumps=(meet(Tuning.of(plain), answer, goals),))


def _corrected(made: Project, wanted: Project, held: Metrics) -> Steps[Project]:
    """Fit the jump to the tuning's heights on the engine's ticks. Then match its apex and its tapped height."""
    tuning, old = Tuning.of(made), made.jumps[0]
    times: Array = np.arange(1, max(3, math.ceil((held.air_time or 0) / tuning.dt)), dtype=np.float64) * tuning.dt
    times = times[:: len(times) // _MOST_TICKS + 1]
    heights = heights_at(Tuning.of(wanted), held.flight, times)
    if heights.max() <= 0:
        return made
    refiner = Refiner(made.engine, LoggedJump(times, heights, None, 0.0, 0.0, 0.0), None, shared=False)
    jump = (yield from refiner.refined(Trial(made.character, old), ends=False)).jump
    if abs(measure(tuning, jump).apex_height / held.apex_height - 1) > SAME:
        jump = meet(tuning, jump, {"apex_height": held.apex_height}, way=TALLER)
    if heeds_button(jump) and (tapped := simulate(wanted, hold=TAP).apex_height) > 0:
        near = abs(measure(tuning, jump, TAP).apex_height - tapped) <= SAME * held.apex_height
        jump = jump if near else with_tapped_height(tuning, jump, tapped)
    return evolve(made, jumps=(jump,))


def _controller(stepped: Project, start: Game) -> Controller | None:
    """The caps are a script's own, so the engine's fields are read without them."""
    jump, character = stepped.jumps[0], stepped.character
    free = {("jumps", 0, "release_speed_cap"): None, ("character", "max_fall_speed"): None}
    back = give_back(evolve(put_all(stepped, free), game=start))
    if (game := back.game or back.nearest) is None:
        return None
    caps = [cap and short(cap) for cap in (jump.release_speed_cap, character.max_fall_speed)]
    if game.hold_time:  # The hold time already responds to a release, so a cut or a cap would conflict.
        game, caps[0] = evolve(game, release_cut=1.0), None
    return Controller(evolve(game, max_fall_speed=None), *caps)


def _errors(made: Project, wanted: Project, held: Metrics) -> tuple[float, float]:
    def error(hold: float | None) -> float:
        ours, its = simulate(made, hold=hold).flight, simulate(wanted, hold=hold).flight
        times = np.arange(math.ceil(max(ours.end.time, its.end.time) * made.engine.hz)) / made.engine.hz
        return float(abs(heights_at(Tuning.of(made), ours, times) - heights_at(Tuning.of(wanted), its, times)).max())

    holds = [TAP, *(n * _HOLD_STEP for n in range(1, min(10, int(held.apex_time / _HOLD_STEP) + 1) + 1))]
    return error(None), max(map(error, holds))
