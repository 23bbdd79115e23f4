"""Fit a project's jump to a logged one, by its own numbers or with new phases, and carry that into the project."""

import math
from collections.abc import Iterator

import numpy as np
from attrs import evolve, frozen

from jumpcore.design.fit.difference import Difference, compare_log, require_a_whole_flight
from jumpcore.design.fit.logged_jumps import LoggedJump
from jumpcore.design.fit.new_phases import SHARED, with_new_phases
from jumpcore.design.fit.refiner import Refiner, Trial, fitting_rate
from jumpcore.design.measure.metrics import measure
from jumpcore.design.numbers import counted, length_text, short, significant
from jumpcore.design.solve.results import results_of
from jumpcore.design.solve.solver import meet
from jumpcore.design.solve.tap_height import release_cut
from jumpcore.design.steps import Steps, finish
from jumpcore.errors import InputError
from jumpcore.limits import MAX_SOLVING_TICKS
from jumpcore.model import Goals, Jump, Project
from jumpcore.model.edits import with_converted
from jumpcore.model.params import fields
from jumpcore.model.paths import put
from jumpcore.motion.budget import Budget
from jumpcore.motion.phases import heeds_button, keeps_its_pace
from jumpcore.motion.tuning import Tuning

PHASES = ("auto", "keep", "new")
_NEAR = 0.002  # Of the apex height, as RMS: a jump's own phases are kept if they come this near.
_MOST_SAMPLES = 200
_FEWEST_FLIGHTS = 200  # A fit of one phase tries about this many.


@frozen
class Fitted:
    project: Project
    difference: Difference
    """The difference from the log that remains after the fit."""
    hold: float | None
    """The hold with which the jump follows the log."""
    kept_phases: bool
    notes: tuple[str, ...]
    """What else changed, as sentences."""

    def summary(self, name: str) -> str:
        count, units, left = self.project.jump(name).parts, self.project.units, self.difference
        how = "by its own numbers" if self.kept_phases else f"with {counted(count, 'new phase')}"
        within = f"to within {length_text(left.error, units)} ({left.share:.1%})"
        return " ".join([f"Fitted “{name}” {how}, {'exactly' if left.share < 5e-5 else within}.", *self.notes])


def fit_log(
    project: Project, logged: LoggedJump, jump: str | None = None, hold: float | None = None, phases: str = "auto"
) -> Fitted:
    """`phases` is "keep", "new", or "auto" for the jump's own unless one goes unused or new ones are nearer."""
    return finish(fit_in_steps(project, logged, jump, hold, phases))


def fit_in_steps(
    project: Project, logged: LoggedJump, name: str | None, hold: float | None, phases: str
) -> Steps[Fitted]:
    if phases not in PHASES:
        raise InputError(f"must be one of {', '.join(PHASES)}", "phases")
    tuning, seconds = Tuning.of(project), float(logged.times[-1])
    require_a_whole_flight(tuning, logged)
    budget = Budget("the fit", MAX_SOLVING_TICKS, "Lower the tick rate or the substeps, or fit fewer phases or keys")
    budget.require(_FEWEST_FLIGHTS * seconds * fitting_rate(project.engine, hold) * tuning.tick_cost)
    return (yield from budget.over(_fit(project, logged, project.jump(name), hold, phases)))


def _fit(project: Project, logged: LoggedJump, old: Jump, hold: float | None, phases: str) -> Steps[Fitted]:
    hold = hold if heeds_button(old) else None
    every = len(logged.times) // _MOST_SAMPLES + 1
    thinned = evolve(logged, times=logged.times[::every], heights=logged.heights[::every])
    smooth = evolve(project.engine, speed_step=None)  # Rounded speeds have no slopes to follow, so they come last.
    start, own, fresh = Trial(project.character, old), *(Refiner(smooth, thinned, it) for it in (hold, None))

    trial = None if phases == "new" else (yield from _with_own_phases(own, start))
    rms, enough = own.rms(trial) if trial else math.inf, math.hypot(_NEAR * logged.apex_height, 1.2 * logged.noise)
    squeezed = trial is not None and not _phases_used(own, start) <= _phases_used(own, trial)
    kept = True
    if phases != "keep" and (rms > enough or squeezed):
        other = yield from with_new_phases(fresh, start)
        if fresh.rms(other) < (max(enough, rms * 1.3) if squeezed else rms / 1.3):
            trial, kept = other, False
    if trial is None:
        raise InputError("no phases could be fitted to this jump")
    last = Refiner(project.engine, thinned, hold if kept else None)
    if project.engine.speed_step:
        trial = yield from last.refined(trial)
        trial = min([start, trial] if kept else [trial], key=last.rms)
    trial = yield from last.shortened(trial)

    notes = []
    tuning, jump = Tuning.of(evolve(project, character=trial.character)), trial.jump
    if not kept and hold is not None:
        hold = None
        notes.append("The new phases are the logged jump however long the button is held.")
    elif not kept and heeds_button(old):
        jump = _with_a_tap(tuning, jump, Tuning.of(project), old)
        cut = jump.release_speed_scale or 0
        notes.append(f"The log shows no release, so a cut of ×{cut:.3g} keeps the tap's share.")
    run_speed = _run_speed(logged, jump)
    if run_speed and 0 < tuning.travel_share < 1:  # The log shows what drag has left of the run speed.
        run_speed = short(run_speed / tuning.travel_share)
    character = evolve(trial.character, run_speed=run_speed or trial.character.run_speed)
    tuning = Tuning(project.engine, character, tuning.rigid)
    if old.locks.given:
        results = results_of(tuning, jump)
        jump = evolve(jump, locks=Goals(**{it: short(results[it] or was) for it, was in old.locks.given.items()}))
        notes.append("Its locks moved to the new results.")
    index = project.jump_index(old.name)
    made = put(project, ("jumps", index), jump) if kept else with_converted(project, index, jump)
    notes += _shared_changes(project, made := evolve(made, character=character))
    return Fitted(made, compare_log(tuning, jump, logged, hold), hold, kept, tuple(notes))


def _phases_used(refiner: Refiner, trial: Trial) -> set[int]:
    """A fit that squeezes one of a jump's phases out has not kept them."""
    spans = measure(Tuning(refiner.engine, trial.character), trial.jump, refiner.hold).phases
    return {span.index for span in spans if span.end > span.start and span.index < len(trial.jump.phases)}


def _with_own_phases(refiner: Refiner, start: Trial) -> Steps[Trial]:
    """The better fit of two: from the jump as it is, and from the jump stretched to the log's height and time."""
    best, logged = (yield from refiner.refined(start)), refiner.logged
    if refiner.hold is None and refiner.rms(best) > refiner.floor + logged.noise:
        goals = {"apex_height": logged.apex_height, "apex_time": logged.apex_time}
        stretched = evolve(start, jump=meet(Tuning(refiner.engine, start.character), start.jump, goals))
        best = min(best, (yield from refiner.refined(stretched)), key=refiner.rms)
    return best


def _with_a_tap(tuning: Tuning, jump: Jump, old_tuning: Tuning, old: Jump) -> Jump:
    """A release cut that gives a tap the share of the height that it had."""
    had, height = results_of(old_tuning, old), results_of(tuning, jump, tapped=False)["apex_height"]
    share = min(0.99, (had["tapped_height"] or 0) / (had["apex_height"] or 1))
    return evolve(jump, release_speed_scale=short(release_cut(tuning, jump, share * (height or 0))))


def _run_speed(logged: LoggedJump, jump: Jump) -> float | None:
    """The log's horizontal speed, or None if it is not steady."""
    if logged.distances is None or not keeps_its_pace(jump) or logged.distances[-1] <= 8 * logged.noise:
        return None
    speed, offset = np.polyfit(logged.times, logged.distances, 1).tolist()
    strays = float(abs(speed * logged.times + offset - logged.distances).max())
    if strays > 4 * logged.noise + 0.01 * logged.distances[-1] or speed * logged.times[-1] < 0.01 * logged.apex_height:
        return None
    slack = (strays / 2 + 1e-6 * logged.distances[-1]) / logged.times[-1]
    rounded = (significant(speed, digits) for digits in range(1, 7))
    return next((it for it in rounded if abs(it - speed) <= slack), short(speed))


def _shared_changes(old: Project, new: Project) -> Iterator[str]:
    for name in SHARED:
        if (value := getattr(new.character, name)) != getattr(old.character, name):
            label, unit = fields(type(new.character))[name].param.label, "/s" if name == "drag" else f"{new.units}/s"
            others = ", for every jump" if len(new.jumps) > 1 else ""
            yield f"{label} is now {'off' if value is None else length_text(value, unit)}{others}."
    if lost := len(old.knobs) - len(new.knobs):
        yield f"Knobs deleted with the old phases: {lost}."
