"""Record input tick by tick, and play it again."""

import math
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from itertools import groupby, repeat

from jumpcore.errors import InputError
from jumpcore.limits import MAX_BATCH_TICKS, MAX_REPLAY_TICKS
from jumpcore.model import Project, Replay, Run
from jumpcore.motion.budget import Budget
from jumpcore.motion.play.control import play_tick, spawn
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.state import Input, Vector


def record(inputs: Iterable[Input], start: Vector | None = None, hz: float | None = None) -> Replay:
    runs = tuple(Run(ticks=len(list(same)), **input._asdict()) for input, same in groupby(inputs))
    return Replay(start=start and (start if start[2] else start[:2]), hz=hz, inputs=runs)


def inputs_of(replay: Replay, hz: float) -> Iterator[Input]:
    """One for each tick. At another rate than its own, each change keeps its time and no press is lost."""
    ratio, recorded, played = hz / (replay.hz or hz), 0, 0
    if replay.ticks * ratio > MAX_REPLAY_TICKS:
        raise InputError(f"at {hz:g} Hz the replay is longer than the limit of {MAX_REPLAY_TICKS:,} ticks")
    last = Input()
    for run in replay.inputs:
        input = Input(**{name: getattr(run, name) for name in Input._fields})
        recorded += run.ticks
        changed = run.ticks > 0 and (input.jump, input.attack, input.dodge) != (last.jump, last.attack, last.dodge)
        count = max(math.ceil(recorded * ratio - 1e-9) - played, changed)
        yield from repeat(input, count)
        played, last = played + count, input if count else last


def start_of(replay: Replay) -> Vector | None:
    return None if replay.start is None else (replay.start[0], replay.start[1], (*replay.start, 0.0)[2])


def play_through(rules: Rules, replay: Replay) -> Iterator[Player]:
    """The character after each tick."""
    player = spawn(rules, start_of(replay))
    budget = Budget("finding the replay's targets", MAX_BATCH_TICKS, "Shorten it, or lower the tick rate")
    has_detector = any(jump.detector for jump in rules.jumps.values())
    for input in inputs_of(replay, rules.tuning.engine.hz):
        with budget.counting() if has_detector else nullcontext():
            player = play_tick(rules, player, input)
        yield player


def run_replay(project: Project, replay: Replay, level: str | None = None) -> list[Vector]:
    """The feet after each tick, in the first level unless one is named, and on flat ground if there is none."""
    rules = Rules(project, project.level(level))
    return [rules.upright.outward(player.position) for player in play_through(rules, replay)]
