"""How closely a tuning follows a recording. The same inputs are played through Hangtime's own `play_tick`."""

import math
from collections.abc import Iterator
from itertools import accumulate
from operator import sub

from attrs import evolve

from jumpcore.design.numbers import short
from jumpcore.game.measuring.recording import RecordedJump, RecordedTrial, Recording, Stretch
from jumpcore.model import Project
from jumpcore.model.bindings import Figure
from jumpcore.motion.play import changes
from jumpcore.motion.play.control import play_tick, spawn
from jumpcore.motion.play.rules import Rules

APEX, TAP, AIR_TIME, RUN_SPEED, FALL = "apex", "tapped height", "air time", "run speed", "fall in 1 s"
DASH = "dash distance"
TIMES = (AIR_TIME, "time to apex")
_LEDGE = 1e6  # So high that no fall in a trial reaches the ground.


def figures(recording: Recording, project: Project) -> tuple[Figure, ...]:
    """What the game and the tuning each do, in the game's units whatever the project's."""
    scale = project.bindings.scale if project.bindings else 1.0
    return tuple(
        Figure(name=name, game=short(game), tuning=short(tuning if name in TIMES else tuning / scale))
        for name, game, tuning in _figures(recording, Rules(project))
    )


def _figures(recording: Recording, rules: Rules) -> Iterator[tuple[str, float, float]]:
    hz, own_hz = recording.body.hz, rules.tuning.engine.hz
    held, *shorter = recording.jumps[0]
    played, tap = replayed_flight(rules, held), tap_of(recording.jumps[0])
    yield APEX, held.apex, played.apex
    yield TAP, tap.apex, replayed_flight(rules, tap).apex
    yield AIR_TIME, held.ticks / hz, played.ticks / own_hz
    for name, trial in ((RUN_SPEED, "acceleration"), ("sprint speed", "sprint")):
        if stretch := recording.running.get(trial):
            yield name, stretch.top_speed, replayed_stretch(rules, stretch).top_speed
    if recording.running_jump and rules.ground_jump.run_bonus:
        yield "running apex", recording.running_jump.apex, replayed_flight(rules, recording.running_jump).apex
    yield "time to apex", _rising_ticks(held) / hz, _rising_ticks(played) / own_hz
    if len(shorter) > 2:
        yield "half-held height", shorter[-2].apex, replayed_flight(rules, shorter[-2]).apex
    for index, (flight, *_) in enumerate(recording.jumps[1:3], 1):
        yield f"air jump {index} height", flight.apex, replayed_flight(rules, flight).apex
    if braking := recording.running.get("braking"):
        yield "stopping distance", sum(braking.speeds[1:]) / hz, sum(replayed_stretch(rules, braking).speeds[1:]) / hz
    if recording.fall:
        (_, game), (_, tuning) = ledge_falls(rules, recording)
        yield FALL, game, tuning
    if recording.dash and rules.character.dash.jump:
        yield DASH, sum(recording.dash.let_go.runs) / hz, sum(replayed_stretch(rules, recording.dash.let_go).runs) / hz


def ledge_falls(rules: Rules, recording: Recording) -> Iterator[tuple[int, float]]:
    """For the game and then the tuning: the tick on which a fall off a ledge begins, and how far it goes in 1 s."""
    fall, hz = recording.fall, recording.body.hz
    assert fall
    for trial in fall, replayed(rules, evolve(fall, inputs=fall.inputs[: round(2.2 * hz)])):
        ticks = range(trial.drop or 0, len(trial.rises))
        start = next((tick for tick in ticks if trial.rises[tick] < -2 * recording.body.noise), ticks[0])
        heights = (0.0, *trial.heights)[start : start + round(hz) + 1]
        yield start, heights[0] - heights[-1]


def tap_of(flights: tuple[RecordedJump, ...]) -> RecordedJump:
    """The shortest press that the game notices the end of. One that lifts off late may miss the shortest of all."""
    held, *shorter = flights
    missed = len(shorter) > 1 and shorter[0].apex > 1.01 * shorter[1].apex
    return shorter[missed] if shorter else held


def replayed(rules: Rules, trial: RecordedTrial, to_landing: bool = False) -> RecordedTrial:
    player, hz, level = spawn(rules), rules.tuning.engine.hz, 0.0
    inputs = [*trial.inputs, *[trial.inputs[-1]] * (len(trial.inputs) * to_landing)]
    heights, rises, runs = [], [], []
    for tick, input in enumerate(inputs):
        before, player = player, play_tick(rules, player, input)
        heights.append(player.position[1] - level)
        rises.append((player.position[1] - before.position[1]) * hz)
        runs.append((player.position[0] - before.position[0]) * hz)
        if to_landing and before.mode == "air" and player.mode != "air":
            break
        if tick == trial.drop:
            player.position, level = (player.position[0], _LEDGE, 0.0), _LEDGE
            changes.fall_off(rules, player, "ground")
    return evolve(trial, heights=tuple(heights), rises=tuple(rises), runs=tuple(runs))


def replayed_flight(rules: Rules, flight: RecordedJump) -> RecordedJump:
    """Hangtime's character leaves on the tick of the press, where the game's may leave later."""
    return evolve(flight, trial=replayed(rules, flight.trial, to_landing=True), launch=flight.press)


def replayed_stretch(rules: Rules, stretch: Stretch) -> Stretch:
    return evolve(stretch, trial=replayed(rules, evolve(stretch.trial, inputs=stretch.trial.inputs[: stretch.end])))


def path_miss(rules: Rules, stretch: Stretch) -> float:
    """The furthest that the tuning gets from the game, if they are together at the start of the stretch."""
    own = replayed_stretch(rules, stretch)
    gaps = map(sub, stretch.runs, own.runs), map(sub, stretch.rises, own.rises)
    return max(map(math.hypot, *map(accumulate, gaps))) / rules.tuning.engine.hz


def _rising_ticks(flight: RecordedJump) -> int:
    heights = flight.trial.heights[flight.launch :]
    return next(tick for tick, height in enumerate(heights, 1) if height >= max(heights) - 1e-5 * flight.apex)
