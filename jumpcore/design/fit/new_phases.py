"""The fewest phases that follow a logged jump."""

import math
from collections.abc import Iterator

from attrs import evolve

from jumpcore.design.convert.fall_gravity import against_fall_gravity
from jumpcore.design.fit.parabolas import chains
from jumpcore.design.fit.refiner import Refiner, Trial
from jumpcore.design.measure.metrics import phase_spans
from jumpcore.design.numbers import short
from jumpcore.design.steps import Steps
from jumpcore.model import Phase
from jumpcore.model.edits import fresh_name
from jumpcore.model.paths import put, put_all
from jumpcore.motion.tuning import Tuning

_SIMPLE = 0.0005  # Of the apex height: no number is added for an error below this.
SHARED = ("max_fall_speed", "drag", "run_speed")
"""The character's numbers that a fit may set."""


def with_new_phases(refiner: Refiner, start: Trial) -> Steps[Trial]:
    """Add numbers while they improve the fit, judged by the Bayesian information criterion with a double penalty."""
    logged, count = refiner.logged, len(refiner.logged.times)
    bare = evolve(start.jump, release_speed_scale=None, release_speed_cap=None)

    def price(trial: Trial) -> float:
        jump, character = trial.jump, trial.character
        numbers: float = sum(1 + bool(it.duration) + (it.launch_speed is not None) for it in jump.phases)
        numbers += sum(1.2 * (bool(getattr(character, it)) != bool(getattr(start.character, it))) for it in SHARED)
        error = math.hypot(refiner.rms(trial), _SIMPLE * logged.apex_height, logged.noise / 2)
        return 2 * count * math.log(error) + 2 * math.log(count) * numbers

    best, since_better = (math.inf, start), 0
    for chain in chains(Tuning(refiner.engine, start.character), logged):
        yield
        since_better += 1
        for guess in _readings(refiner, evolve(start, jump=evolve(bare, curve=(), phases=chain))):
            trial = yield from refiner.refined(guess, ends=guess.character != start.character)
            for simpler in _at_the_apex(refiner, trial):
                trial = min(trial, (yield from refiner.refined(simpler, ends=False)), key=price)
            if (cost := price(trial)) < best[0]:
                best, since_better = (cost, trial), 0
        if since_better == 2 or refiner.rms(best[1]) < refiner.floor:
            break
    return _named(refiner, best[1])


def _readings(refiner: Refiner, trial: Trial) -> Iterator[Trial]:
    """A chain as it is, and with a drag or a fall cap in place of the project's or of its own last phase."""
    character, phases = trial.character, trial.jump.phases
    yield trial
    if character.fall_gravity_scale:
        yield evolve(trial, jump=against_fall_gravity(Tuning(refiner.engine, character), trial.jump))
    free = evolve(character, max_fall_speed=None, drag=None)
    if free != character:
        yield evolve(trial, character=free)
    if len(phases) <= 2 and not character.drag:
        yield evolve(trial, character=evolve(free, drag=min(refiner.engine.hz / 2, 0.1 / refiner.logged.apex_time)))
    if len(phases) > 1 and abs(phases[-1].gravity_scale) < 0.3 * abs(phases[-2].gravity_scale):
        flight = refiner.flight(Trial(free, trial.jump))
        if flight.end.speed < -1e-6:
            jump = evolve(trial.jump, phases=(*phases[:-2], evolve(phases[-2], duration=None)))
            yield Trial(evolve(free, max_fall_speed=min(1e9, -flight.end.speed)), jump)


def _at_the_apex(refiner: Refiner, trial: Trial) -> Iterator[Trial]:
    """A phase that ends near the apex is most likely meant to end there."""
    flight = refiner.flight(trial)
    spans = [span for span in phase_spans(flight) if span.ended_by == "duration"]
    nearest = min(spans, key=lambda span: abs(span.end - flight.apex.time), default=None)
    if nearest and abs(nearest.end - flight.apex.time) < 0.3 * flight.apex.time:
        path = "jump", "phases", nearest.index
        yield put_all(trial, {(*path, "duration"): None, (*path, "until_speed"): 0.0})


def _named(refiner: Refiner, trial: Trial) -> Trial:
    flight = refiner.flight(trial)
    rising = {span.index for span in phase_spans(flight) if span.start + span.end < 2 * flight.apex.time}
    phases: list[Phase] = []
    for index, phase in enumerate(trial.jump.phases):
        name = "flight" if len(trial.jump.phases) == 1 else "rise" if index in rising else "fall"
        if abs(phase.gravity_scale) * trial.character.gravity < 1e-4 * refiner.gravity:
            phase = evolve(phase, gravity_scale=0.0)
        phases.append(evolve(phase, name=fresh_name(name, (other.name for other in phases))))
    if phases[-1].gravity_scale <= 0:  # It must end, or the character would not fall into a pit.
        started = math.fsum(span.end - span.start for span in phase_spans(flight) if span.index < len(phases) - 1)
        phases[-1] = evolve(phases[-1], duration=short(max(0.0, flight.end.time - started)))
    return put(trial, ("jump", "phases"), tuple(phases))
