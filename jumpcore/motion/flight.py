"""A whole jump, from the press to its end."""

import math
from bisect import bisect_left
from functools import cached_property

from attrs import field, frozen

from jumpcore.motion import phases
from jumpcore.motion.arithmetic import EPSILON
from jumpcore.motion.budget import spend
from jumpcore.motion.coasting import coast
from jumpcore.motion.geometry.world import World
from jumpcore.motion.state import ON_CURVE, Input, Sample, State, Status, Vector, launch, launch_speed
from jumpcore.motion.steering import direction_of, stick_of
from jumpcore.motion.step import step
from jumpcore.motion.tuning import Tuning

TAP = 0.0
"""The hold of a tap: the button is down on tick 0 alone."""

_HANG_SHOWN = 1.0  # Seconds that a jump is followed for after it is known never to come down.


@frozen(eq=False)
class Flight:
    samples: tuple[Sample, ...]
    """The launch, the end of each tick and every event, in order of time."""
    status: Status
    """How it ended; "air" if it did not."""
    limit: str = field(default="", kw_only=True)
    """Names the limit on steps, if that cut it short. It might have landed later."""

    @property
    def end(self) -> Sample:
        return self.samples[-1]

    @cached_property
    def ticks(self) -> list[Sample]:
        """Tick 0, and each later tick that ended in the air."""
        return [sample for sample in self.samples if sample.kind == "tick"]

    @cached_property
    def apex(self) -> Sample:
        """The highest point; on a flat top, its start."""
        top = max(sample.position[1] for sample in self.samples)
        highest = [sample for sample in self.samples if sample.position[1] >= top - EPSILON]
        return next((sample for sample in highest if sample.kind == "apex"), highest[0])

    def position_at(self, time: float) -> Vector:
        """Between samples the path is straight; after the end it stays there."""
        index = bisect_left(self.samples, time, key=lambda sample: sample.time)
        if index in (0, len(self.samples)):
            return self.samples[min(index, len(self.samples) - 1)].position
        before, after = self.samples[index - 1 : index + 1]
        share = (time - before.time) / (after.time - before.time)
        x, y, z = (a + (b - a) * share for a, b in zip(before.position, after.position, strict=True))
        return x, y, z


def fly(
    tuning: Tuning,
    world: World,
    state: State,
    hold: float | None = None,
    move: float = 1.0,
    until: float = math.inf,
    depth: float = 0.0,
) -> Flight:
    """Step a launched jump to its end, or to the first tick past `until` seconds.

    The button is held for `hold` seconds, or throughout if that is None; for a charged jump, that is before
    the launch. The stick is held at `move` and `depth`, and a jump that has yet to start is running that way already.
    """
    held, let_go = Input(move, True, depth=depth), Input(move, False, depth=depth)
    if state.tick == 0 and state.steering:
        state, hold = charged_launch(tuning, state, hold)
        state = at_full_run(tuning, state, held)
    samples = [
        Sample("tick", 0.0, state.position, state.velocity[1] if state.tick else launch_speed(state), state.phase)
    ]
    release = math.inf if hold is None else hold - EPSILON
    while state.status == "air" and state.tick < tuning.max_ticks and (time := state.tick * tuning.dt) < until:
        input = held if time < release else let_go
        state = step(tuning, world, state, input)
        samples += state.events
        if state.status == "air":
            samples.append(Sample("tick", state.tick * tuning.dt, state.position, state.velocity[1], state.phase))
            if not ((hold is None or state.released) and _hangs(tuning, state)):
                state = coast(tuning, world, state, input, min(until, release) if input.jump else until, samples)
            elif state.velocity[1] >= 0:
                until = min(until, time + _HANG_SHOWN)
    spend(len(samples) * tuning.tick_cost)
    cut_short = state.status == "air" and state.tick >= tuning.max_ticks
    return Flight(tuple(samples), state.status, limit=tuning.flight_limit if cut_short else "")


def charged_launch(tuning: Tuning, state: State, hold: float | None) -> tuple[State, float | None]:
    """The launch and the hold after it. A jump that charges spends the hold beforehand, in whole ticks."""
    if state.jump.charge_time is None or hold is None:
        return state, hold
    seconds = max(1, math.ceil((hold - EPSILON) / tuning.dt)) * tuning.dt
    return launch(state.jump, state.position, phases.charged(state.jump, seconds)), None


def at_full_run(tuning: Tuning, state: State, input: Input) -> State:
    (x, z), run = stick_of(input), tuning.character.run_speed
    return state._replace(velocity=(x * run, state.velocity[1], z * run), facing=direction_of(x, z) or state.facing)


def _hangs(tuning: Tuning, state: State) -> bool:
    """Whether a jump that is not falling is in a phase that neither pulls it down nor ever ends."""
    if state.phase == ON_CURVE or phases.gravity_scale(state.jump, state.phase, state.released) > 0:
        return False
    phase = state.jump.phases[state.phase]
    may_slow_enough = phase.until_speed is not None and (phase.until_speed >= 0 and tuning.drag > 0)
    return phases.latest_end(phase, state.released) == math.inf and not may_slow_enough
