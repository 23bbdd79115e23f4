"""A dash from its trials. Several shapes are played with the trials' input, and the nearest is kept."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from statistics import fmean
from typing import Any

from attrs import evolve

from jumpcore.abilities.dash.settings import Dash
from jumpcore.design.numbers import length_text, short
from jumpcore.game.measuring.dashing import FASTER
from jumpcore.game.measuring.figures import path_miss
from jumpcore.game.measuring.fit.plain import between, near
from jumpcore.game.measuring.recording import RecordedDash, Recording, Stretch
from jumpcore.model import Jump, Phase, Project
from jumpcore.model.abilities import Running
from jumpcore.model.paths import put, put_all
from jumpcore.motion.play.rules import Rules

NAME = "dash"
_AIMS = {(1, 0): "level", (0, 1): "up", (0, -1): "down", (1, 1): "up and ahead"}
_NOTABLE = 0.02  # Of the jump's height.


def with_dash(project: Project, recording: Recording, like: Project | None) -> Project:
    if (dash := recording.dash) is None:
        return project
    fits = list(_fits(project, recording, dash))
    if project.engine.integrator == "explicit":
        fits += [_falling_at_once(it) for it in fits]
    shape = [[phase.name for phase in jump.phases] for jump in (like.jumps if like else ()) if jump.name == NAME]
    fits = [it for it in fits if [phase.name for phase in it.jump(NAME).phases] in shape] or fits
    trials, close = (dash.level, dash.let_go, *dash.aimed.values()), 1e-3 * recording.jumps[0][0].apex
    return min(fits, key=lambda fit: sum(round(path_miss(Rules(fit), it) / close) for it in trials))


def remarks_on_dash(project: Project, recording: Recording) -> Iterator[str]:
    if (dash := recording.dash) is None:
        return
    rules, trials = Rules(project), [((1, 0), dash.level), ((1, 0), dash.let_go), *dash.aimed.items()]
    misses = {_AIMS[aim]: miss for miss, aim in sorted((path_miss(rules, trial), aim) for aim, trial in trials)}
    notable = {way: miss for way, miss in misses.items() if miss > _NOTABLE * recording.jumps[0][0].apex}
    if notable:
        said = ", ".join(f"{length_text(miss, project.units)} going {way}" for way, miss in notable.items())
        yield f"The tuning's dash only comes near the game's. With the fall after it, it is off by up to {said}."


def _fits(project: Project, recording: Recording, dash: RecordedDash) -> Iterator[Project]:
    """The plainest first: with no speed that it leaves, with that of each level trial, and as a push that fades."""
    dt, noise = 1 / recording.body.hz, max(2 * recording.body.noise, 1e-4 * project.character.run_speed)
    runs, rises = dash.level.runs, dash.level.rises
    fast = FASTER * project.character.run_speed
    start = next(tick for tick, speed in enumerate(runs) if speed > fast)
    steady, weightless = _alike(runs[start:], noise), _alike((0.0, *rises[start:]), noise) - 1
    ticks = next(it for it in (steady, weightless, len([*takewhile(fast.__lt__, runs[start:])]), 2) if it > 1)

    def plain(speed: float) -> float:
        return near(speed, max(noise, abs(speed) * recording.precision))

    def lasting(count: int) -> float:
        """The game's own number, if it has one that makes as many ticks. Under `exact`, a part of a tick counts."""
        if project.engine.integrator == "exact":
            return count * dt
        own = (it for it in recording.numbers if (count - 0.99) * dt <= it <= count * dt + 1e-10)
        return next(own, between((count - 0.2) * dt, count * dt + 1e-10))

    still = (Phase(name="still", launch_speed=0.0, hang=True, duration=lasting(start)),) if start else ()
    main = Phase(
        name=NAME, launch_speed=0.0, forward_speed=plain(fmean(runs[start:][:ticks])),
        gravity_scale=float(weightless < 2), duration=lasting(ticks),
    )  # fmt: skip
    directions = "eight" if (1, 1) in dash.aimed else "four" if dash.aimed else "two"
    settings = Dash(
        jump=NAME, directions=directions, count=dash.count or 1, refill="landing" if dash.count else "cooldown",
        cooldown=lasting(dash.cooldown) if dash.cooldown else None,
    )  # fmt: skip

    def made(settings: Dash, *phases: Phase) -> Project:
        jumps = *project.jumps, Jump(name=NAME, phases=(*still, *phases))
        return evolve(project, character=evolve(project.character, dash=settings), jumps=jumps)

    yield made(settings, main)
    if project.character.running == Running():
        # Godot's own template brakes by the run speed in each tick, which shows only above that speed.
        rates = {"braking": project.character.run_speed / dt, "overspeed_braking": (main.forward_speed or 0) / dt}
        yield put_all(made(settings, main), {("character", "running", name): short(it) for name, it in rates.items()})
    for end in (start + ticks, start + ticks + 1):  # A game may lose a tick in changing state.
        pull = _at(dash.level, end)[1]  # What gravity does to that tick.
        for leaves in dict.fromkeys(plain(_at(it, end)[0]) for it in (dash.level, dash.let_go)):
            scales: dict[str, Any] = {
                name: min(1000.0, max(0.0, near((_at(it, end)[1] - pull) * way / leaves, 1e-3)))
                for name, way in (("up_scale", 1), ("down_scale", -1))
                if leaves and (it := dash.aimed.get((0, way)))
            }
            yield made(evolve(settings, **scales), main, Phase(name="leave", forward_speed=leaves, air_control=1.0))
    if weightless < 2:
        yield made(settings, Phase(name="push", launch_speed=0.0, forward_speed=plain(runs[start]), air_control=1.0))


def _falling_at_once(project: Project) -> Project:
    """A game that applies gravity before its jump, as Godot's template does, also does so on the tick after a dash."""
    speed, phases = short(-project.character.gravity / project.engine.hz), project.jump(NAME).phases
    *kept, last = phases if phases[-1].duration is None else (*phases, Phase(name="fall"))
    return put(project, ("jumps", project.jump_index(NAME), "phases"), (*kept, evolve(last, launch_speed=speed)))


def _at(stretch: Stretch, tick: int) -> tuple[float, float]:
    """The speeds along and up, this long after the press."""
    tick = min(stretch.start + tick, stretch.end - 1)
    return stretch.trial.runs[tick], stretch.trial.rises[tick]


def _alike(speeds: Sequence[float], noise: float) -> int:
    """How many from the start are the same."""
    return next((count for count, speed in enumerate(speeds) if abs(speed - speeds[0]) > noise), len(speeds))
