"""Make a jump taller, or its rise or fall longer, without changing its shape.

To be `a` times as high in `t` times the time, speeds are multiplied by `a/t`, gravity by `a/t²` and times by `t`.
"""

import math
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from attrs import evolve, frozen

from jumpcore.design.edits.keys import split_curve
from jumpcore.design.measure.metrics import Metrics, PhaseSpan
from jumpcore.design.numbers import significant
from jumpcore.errors import InputError, Path
from jumpcore.limits import LEAST_KEY_GAP, MAX_PHASES
from jumpcore.model import Jump, Phase
from jumpcore.model.edits import cut_phase, fresh_phase_name
from jumpcore.model.paths import get, put, put_all

# The powers of height and of time that each field goes with.
_POWERS = {
    "launch_speed": (1, -1),
    "until_speed": (1, -1),
    "gravity_scale": (1, -2),
    "released_gravity_scale": (1, -2),
    "duration": (0, 1),
    "min_duration": (0, 1),
}
_CUT_POWERS = {
    "release_speed_cap": (1, -1),
    "release_above": (1, -1),
    "release_after": (0, 1),
    "release_within": (0, 1),
}
_KEY_POWERS = {"time": (0, 1), "height": (1, 0), "speed": (1, -1), "leave_speed": (1, -1)}
WORTH_SPLITTING = 0.01  # A phase with less than this share of the rise or of the fall counts wholly to the other.

Stretched = tuple[Path, tuple[int, int], bool]
"""A number that may change: its path, its powers, and whether it belongs to the rise."""


def scaled(value: float, factor: float) -> float:
    """The product, short enough to read and still a hundred times finer than heights are met to."""
    return value if abs(factor - 1) < 1e-9 else significant(value * factor, 7)


def times_of(jump: Jump) -> set[Path]:
    """The paths of its times. Fixing these leaves only speeds and gravity to change."""
    return {("phases", index, name) for index in range(len(jump.phases)) for name in ("duration", "min_duration")}


def with_tail(jump: Jump) -> Jump:
    """The same jump, with a phase in place of the fall under the character's own gravity, which all jumps share."""
    last = jump.phases[-1]
    endless = last.duration is None and last.until_speed is None and not last.ends_on_release
    if endless or len(jump.phases) == MAX_PHASES:
        return jump
    return evolve(jump, phases=(*jump.phases, Phase(name=fresh_phase_name(jump, "fall"))))


def cut_at_speed(jump: Jump, span: PhaseSpan, speed: float, time: float, name: str) -> Jump:
    """Cut a phase in two where it has slowed to `speed`, which a held jump does at `time`."""
    return cut_phase(jump, span.index, time - span.start, evolve(jump.phases[span.index], until_speed=speed), name)


@frozen
class Stretcher:
    """One jump, ready to be stretched many times."""

    jump: Jump
    numbers: tuple[Stretched, ...]
    has_tail: bool = False
    """Whether the last phase was added. If so, it is removed again when it keeps the character's own gravity."""
    lowest_end: float = -math.inf
    """No end speed is stretched below this, because a phase would never end at a speed past the fall cap."""

    @property
    def lifters(self) -> list[Path]:
        """The numbers that each change the height by themselves, the latest in the rise first."""
        wanted = ("launch_speed", "gravity_scale")
        return [path for path, _, rises in reversed(self.numbers) if rises and path[-1] in wanted]

    def __call__(self, height: float, rise: float, fall: float) -> Jump:
        """Raises `InputError` if a number would pass its limit."""
        changes: dict[Path, Any] = {}
        top = max((get(self.jump, path) for path, _, rises in self.numbers if rises and path[-1] == "time"), default=0)
        for path, (up, along), rises in self.numbers:
            value = get(self.jump, path)
            if path[-1] == "time" and not rises:  # A key's time counts from the press, so it has the rise in it too.
                changes[path] = scaled(value, (top * rise + (value - top) * fall) / value)
            else:
                changes[path] = scaled(value, height**up * (rise if rises else fall) ** along)
            if path[-1] == "until_speed" and changes[path] < self.lowest_end <= value:
                changes[path] = self.lowest_end
        jump = put_all(self.jump, changes) if changes else self.jump
        return evolve(jump, phases=jump.phases[:-1]) if self.has_tail and jump.phases[-1].gravity_scale == 1 else jump


def stretcher(jump: Jump, metrics: Metrics, fixed: Iterable[Path] = (), split: float | None = None) -> Stretcher:
    """The fields at the `fixed` paths keep their values.

    With a `split` share, a phase that has that much of both the rise and the fall is first cut at the apex.
    """
    if jump.curve:
        return _of_curve(jump, metrics.apex_time, set(fixed), split is not None)
    count, fixed = jump.parts, set(fixed)
    if metrics.flight.end.phase == count or jump.phases[-1].ends_on_release:
        jump = with_tail(jump)
    has_tail, top, end = jump.parts > count, metrics.apex_time, metrics.flight.end.time
    rising = sum(span.start < top - 1e-9 or span.index == 0 for span in metrics.phases)
    span = metrics.phases[rising - 1]
    shares = (top - span.start) / (top or 1), (span.end - top) / (end - top or 1)
    if split is not None and min(shares) > split and span.index < jump.parts < MAX_PHASES:
        if span.index == count:
            jump = put(jump, ("phases", count, "name"), fresh_phase_name(jump, "rise"))
        jump = cut_at_speed(jump, span, 0.0, top, "fall" if span.ended_by is None else jump.phase_name(span.index))
        fixed = {_shifted(path, span.index) for path in fixed}
    elif shares[1] > shares[0] and rising > 1:
        rising -= 1
    bonus = [(("run_bonus",), _POWERS["launch_speed"], True)] if jump.run_bonus and ("run_bonus",) not in fixed else []
    return Stretcher(jump, (*bonus, *_numbers(jump, rising, fixed)), has_tail)


def _of_curve(jump: Jump, top: float, fixed: set[Path], split: bool) -> Stretcher:
    lacks_apex_key = top < jump.curve[-1].time and all(abs(key.time - top) > 2 * LEAST_KEY_GAP for key in jump.curve)
    if split and not fixed and lacks_apex_key:
        with suppress(InputError):
            jump = split_curve(jump, round(top, 6))
    rising = sum(key.time <= top + 2 * LEAST_KEY_GAP for key in jump.curve) if split else jump.parts + 1
    return Stretcher(jump, _numbers(jump, rising, fixed))


def _numbers(jump: Jump, rising: int, fixed: set[Path]) -> tuple[Stretched, ...]:
    """Its numbers that are set and not fixed. The first `rising` phases or keys make the rise."""
    parts, powers = ("curve", _KEY_POWERS) if jump.curve else ("phases", _POWERS)
    numbers: list[Stretched] = [((name,), pair, True) for name, pair in _CUT_POWERS.items()]
    for index in range(jump.parts):
        for name, pair in powers.items():
            numbers.append(((parts, index, name), pair, index + (name == "leave_speed") < rising))
    return tuple(number for number in numbers if get(jump, number[0]) and number[0] not in fixed)


def _shifted(path: Path, after: int) -> Path:
    match path:
        case ("phases", int(index), name) if index > after:
            return "phases", index + 1, name
    return path
