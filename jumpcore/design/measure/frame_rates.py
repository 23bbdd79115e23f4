"""What a jump does at other tick rates, under each integrator, and when a frame is dropped."""

import math
from collections.abc import Iterator
from itertools import accumulate, chain, islice, repeat, tee

from attrs import evolve, frozen

from jumpcore.design.measure.metrics import measure
from jumpcore.design.steps import Steps, finish
from jumpcore.model import Engine, Jump, Project
from jumpcore.model.physics import INTEGRATORS
from jumpcore.motion.arithmetic import EPSILON
from jumpcore.motion.curve import Curve, curve_of
from jumpcore.motion.flight import Flight, fly
from jumpcore.motion.geometry.world import FLAT_GROUND
from jumpcore.motion.state import ON_CURVE, Input, Sample, State, launch
from jumpcore.motion.step import step
from jumpcore.motion.tuning import Tuning

RATES = (10.0, 30.0, 60.0, 120.0, 240.0)
DROPPING_RATE = 60.0
SLOWEST_PLAYED = 30.0  # The spread leaves out slower rates, at which every stepped jump is far off.
LARGE_SPREAD = 0.02
_MOST_DROPS = 16  # A longer rise is tried at this many frames, evenly spread.
PLAYBACK_RATES = (120, 60, 30, 10)
DROPPED = 12  # Frames at 60 Hz, around the apex.


@frozen
class RateTrial:
    hz: float
    dropped_at: float | None
    """When the step of twice the length starts, if there is one."""
    flight: Flight
    apex_height: float
    error: float
    """How far the apex is above the apex under the project's engine, as a share of the latter."""


@frozen
class RateStudy:
    own: Flight
    """The flight under the project's engine."""
    trials: dict[str, tuple[RateTrial, ...]]
    """For each integrator: each of `RATES`, then the dropped frame. Empty if the jump does not rise and land."""

    def spread(self, integrator: str) -> float:
        """The range of the apex over the usual rates, as a share of the apex under the project's engine."""
        errors = [trial.error for trial in self.trials[integrator] if trial.hz >= SLOWEST_PLAYED]
        return max(errors) - min(errors)


def study_rates(project: Project, jump: str | None = None, hold: float | None = None) -> RateStudy:
    return finish(study_in_steps(Tuning.of(project), project.jump(jump), hold))


def study_in_steps(tuning: Tuning, jump: Jump, hold: float | None) -> Steps[RateStudy]:
    """`study_rates`, with a pause after each flight."""
    own = measure(tuning, jump, hold)
    if own.air_time is None or own.apex_height <= 0:
        return RateStudy(own.flight, {})
    until = 3 * own.air_time + 1  # Rounding can keep a jump up for good at another rate.

    def trial(hz: float, flight: Flight, dropped_at: float | None = None) -> RateTrial:
        height = flight.apex.position[1]
        return RateTrial(hz, dropped_at, flight, height, height / own.apex_height - 1)

    trials = {}
    for integrator in INTEGRATORS:
        steady = {}
        for hz in RATES:
            steady[hz] = trial(hz, fly(_at(tuning, integrator, hz), FLAT_GROUND, launch(jump), hold, until=until))
            yield
        plain, drops = steady[DROPPING_RATE], []
        pairs = math.floor(plain.flight.apex.time * DROPPING_RATE / 2) + 1
        for pair in range(0, pairs, math.ceil(pairs / _MOST_DROPS)):
            flight = fly_dropping(_at(tuning, integrator, DROPPING_RATE), jump, hold, 2 * pair, until)
            drops.append(trial(DROPPING_RATE, flight, 2 * pair / DROPPING_RATE))
            yield
        worst = max(drops, key=lambda drop: round(abs(drop.error - plain.error), 9))
        trials[integrator] = (*steady.values(), worst)
    return RateStudy(own.flight, trials)


def fly_dropping(tuning: Tuning, jump: Jump, hold: float | None, tick: int, until: float = math.inf) -> Flight:
    """A flight over flat ground in which this tick, an even one, and the next are taken as one long step."""
    slow = tuning.at_rate(tuning.engine.hz / 2)
    state = launch(jump)
    samples = [Sample("tick", 0.0, state.position, state.velocity[1], 0)]
    while state.status == "air" and state.tick < tuning.max_ticks and (time := state.tick * tuning.dt) < until:
        pressed = Input(1.0, hold is None or time < hold - EPSILON)
        if state.tick == tick:
            state = _recounted(step(slow, FLAT_GROUND, _recounted(state, tuning, slow), pressed), slow, tuning)
        else:
            state = step(tuning, FLAT_GROUND, state, pressed)
        samples += state.events
        if state.status == "air":
            samples.append(Sample("tick", state.tick * tuning.dt, state.position, state.velocity[1], state.phase))
    return Flight(tuple(samples), state.status)


def _recounted(state: State, old: Tuning, new: Tuning) -> State:
    """The same instant, counted in ticks of another length."""
    started = state.phase_tick * old.dt + state.phase_offset
    tick, (x, y, z) = round(state.tick * old.dt / new.dt), state.position
    if state.phase == ON_CURVE and tick:  # Whether the last tick stopped at the apex depends on its length.
        y = curve_of(state.jump).frame((tick - 1) * new.dt, tick * new.dt).height
    return state._replace(position=(x, y, z), tick=tick, phase_tick=0, phase_offset=started)


def _at(tuning: Tuning, integrator: str, hz: float) -> Tuning:
    if integrator == "exact":
        return Tuning(Engine(hz=hz, integrator=integrator), tuning.character, tuning.rigid)
    return Tuning(evolve(tuning.engine, hz=hz, integrator=integrator), tuning.character, tuning.rigid)


@frozen
class Playback:
    name: str
    highest: float
    reports: int
    """How many frames said that they were at the apex."""
    sampled: float
    """The highest that the same frames get if each only reads the curve at its own time."""


def compare_playback(curve: Curve) -> list[Playback]:
    runs: dict[str, Iterator[float]] = {f"{hz} Hz": repeat(1 / hz) for hz in PLAYBACK_RATES}
    before = max(0, round((curve.apex.time if curve.apex else 0) * 60) - DROPPED // 2)
    runs[f"60 Hz, {DROPPED} dropped"] = chain(repeat(1 / 60, before), [(DROPPED + 1) / 60], repeat(1 / 60))
    return [_play(curve, name, lengths) for name, lengths in runs.items()]


def _play(curve: Curve, name: str, lengths: Iterator[float]) -> Playback:
    played, read = tee(lengths)
    frames = list(curve.play(played))
    sampled = max(curve.at(time)[0] for time in islice(accumulate(read), len(frames)))
    return Playback(name, max(frame.height for frame in frames), sum(frame.at_apex for frame in frames), sampled)
