"""Choose the integrator, the gravity and the jumps that follow the recorded flights most closely and most plainly."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import evolve

from jumpcore.abilities.glide.settings import Glide
from jumpcore.game.measuring.fit.gravities import Gauge
from jumpcore.game.measuring.fit.guesses import Guesses, release_of
from jumpcore.game.measuring.fit.plain import digits, near
from jumpcore.game.measuring.recording import RecordedJump, Recording
from jumpcore.game.reading.tuning import AIR_JUMP, GROUND_JUMP
from jumpcore.model import Character, Engine, Jump, Project
from jumpcore.model.jumps.jump import CUT_LIMITS
from jumpcore.motion.geometry.world import World
from jumpcore.motion.state import Input, launch
from jumpcore.motion.step import step
from jumpcore.motion.tuning import Tuning

_OPEN_AIR = World(())
_HELD, _LET_GO = Input(jump=True), Input()
_PRICE = 1.25  # One more number must divide the error by this.


class FittedJump(NamedTuple):
    tuning: Tuning
    jump: Jump
    lag: int
    """Ticks that the game takes to notice that the button is up."""


def fit_vertical(recording: Recording, like: Project | None) -> tuple[FittedJump, tuple[Jump, ...]]:
    """The ground jump, and one jump for each air jump. An air jump that is like the one before is that one again."""
    gauge = Gauge(recording)
    character = _character(gauge, recording.jumps[0][0], like)
    rule = "linear_before" if gauge.drag or recording.body.rigid else "exponential"
    integrators = ["semi_implicit"] if recording.body.rigid else ["explicit", "semi_implicit", "verlet"]
    engines = [like.engine] if like else [Engine(hz=gauge.hz, integrator=it, drag_rule=rule) for it in integrators]
    tunings = [Tuning(evolve(engine, hz=gauge.hz), character) for engine in engines]
    ground = _best(gauge, recording, 0, tunings, GROUND_JUMP, like.jumps[0] if like else None)

    air: list[Jump] = []
    for index, (held, *_) in enumerate(recording.jumps[1:], 1):
        if not air:
            old = like.jump(like.character.air_jumps[0]) if like and like.character.air_jumps else None
            air.append(_best(gauge, recording, 1, [ground.tuning], AIR_JUMP, old).jump)
            continue
        first, *rest = air[-1].phases
        gain = held.speeds[0] - recording.jumps[index - 1][0].speeds[0]
        first = evolve(first, launch_speed=gauge.clean((first.launch_speed or 0) + gain))
        same = abs(gain) <= 2 * gauge.noise
        air.append(air[-1] if same else evolve(air[-1], name=f"{AIR_JUMP} {index}", phases=(first, *rest)))
    return ground, tuple(air)


def _character(gauge: Gauge, held: RecordedJump, like: Project | None) -> Character:
    """The character has the gravity of a fall off a ledge if a part of the rise has that too, and else the rise's."""
    speeds, held_cap = gauge.before_cap(held.speeds)
    spans = gauge.spans(speeds)
    rising = [span for span in spans if speeds[span.start] > gauge.noise and span.gravity > 0]
    falling = [span for span in gauge.spans(gauge.fall) or spans if span.gravity > 0]
    ledge = max(falling, key=lambda span: span.end - span.start).gravity if falling else gauge.top_speed * gauge.hz
    rise = max(rising, key=lambda span: speeds[span.start] - max(0.0, speeds[span.end])).gravity if rising else ledge
    own = any(gauge.same(span.gravity, ledge) for span in rising if span.end - span.start > 1)
    if like is not None and (like.character.fall_gravity_scale or len(like.jumps[0].phases) > 1):
        own = like.character.fall_gravity_scale is None
    scale = min(1000.0, near(ledge / rise, 3 * gauge.precision * ledge / rise))
    cap = gauge.cap if gauge.fall or gauge.cap else held_cap
    glides = held_cap is not None and held_cap < 0.99 * (cap or math.inf)
    return Character(
        gravity=ledge if own else rise, fall_gravity_scale=None if own else scale, max_fall_speed=cap,
        drag=gauge.drag or None, glide=Glide(fall_speed=held_cap) if held_cap and glides else None,
    )  # fmt: skip


def _best(
    gauge: Gauge, recording: Recording, index: int, tunings: Sequence[Tuning], name: str, like: Jump | None
) -> FittedJump:
    flights, numbers = recording.jumps[index], recording.numbers
    guesses = [
        FittedJump(tuning, jump, lag)
        for tuning in tunings
        for jump, lag in dict.fromkeys(Guesses(gauge, flights, tuning, numbers).jumps(name))
    ]
    guesses = [it for it in guesses if like and _shape(it.jump) == _shape(like)] or guesses
    moves = [gauge.before_cap(flight.speeds)[0] for flight in flights]
    floor = 2e-4 * gauge.top_speed * math.sqrt(sum(map(len, moves)))

    def prior(guess: FittedJump) -> float:
        """Of two readings that move alike, the true one has fewer numbers, and a launch speed that the game has."""
        speed = guess.jump.phases[0].launch_speed or 0.0
        known = any(math.isclose(speed, number, rel_tol=1e-5) for number in numbers)
        count = sum(map(sum, _shape(guess.jump))) + (guess.lag != flights[0].delay) / 2
        return float(_PRICE ** (count + (0 if known else digits(speed)) / 20 + guess.tuning.old_share % 1))

    best, least = guesses[0], math.inf
    for guess in sorted(guesses, key=prior):
        factor, squares = prior(guess), floor * floor
        for error in _errors(guess, flights, moves, gauge.noise):
            squares += error * error
            if squares * factor * factor >= least:
                break
        else:
            if squares * factor * factor < least:
                best, least = guess, squares * factor * factor
    return best


def _errors(
    guess: FittedJump, flights: Sequence[RecordedJump], moves: Sequence[Sequence[float]], noise: float
) -> Iterator[float]:
    """The error in the speed of each move. A flight that is let go before it leaves the ground is left out."""
    for flight, speeds in zip(flights, moves, strict=True):
        release, state, offset = release_of(flight, guess.lag), launch(guess.jump), 0.0
        for tick, speed in enumerate(speeds if release is None or release > 0 else ()):
            before = state.position[1]
            state = step(guess.tuning, _OPEN_AIR, state, _HELD if release is None or tick < release else _LET_GO)
            error = (state.position[1] - before) / guess.tuning.dt - speed
            # Round numbers often bring the speed to just 0. Which gravity acts then is a matter of rounding.
            if tick > 1 and abs(speeds[tick - 1]) <= noise < speeds[tick - 2]:
                offset = error
            yield error - offset


def _shape(jump: Jump) -> tuple[tuple[bool, ...], ...]:
    """Which of its numbers are given."""
    limits = (getattr(jump, name) or None for name in CUT_LIMITS)
    shape: list[tuple[object, ...]] = [(jump.release_speed_scale, jump.release_speed_cap, *limits)]
    for it in jump.phases:
        ends = it.duration, it.until_speed, it.ends_on_release or None, it.min_duration or None
        shape.append((it.gravity_scale, it.released_gravity_scale, *ends))
    return tuple(tuple(number is not None for number in part) for part in shape)
