"""The one optimiser, for the solver and for every fit, and a search for a zero between two points.

Both tolerate the stairs and gaps that an engine's ticks put in a function. Embeds run the solver without NumPy.
"""

import math
from collections.abc import Callable, Collection, Sequence
from itertools import product
from operator import mul

from jumpcore.design.steps import Steps

Vector = Sequence[float]
Residuals = Callable[[Vector], Vector | None]
"""The errors at a point, scaled so that 1 is large; None where the point is not allowed."""

_MOST_STEPS = 14
_PROGRESS = 0.995  # A step that leaves more than this share of the error has stalled.
_STEEP = 100.0


def least_squares(
    residuals: Residuals,
    probes: Vector,
    done: Callable[[Vector, int], bool] = lambda now, _: math.hypot(*now) < 3e-6,
    *,
    stairs: Collection[int] = (),
    guess: Sequence[Vector] | None = None,
    dampings: Vector = (1e-8,),
    lengths: Vector = (1.0, 0.5, 0.2),
    longest_step: float = math.inf,
) -> Steps[Vector]:
    """The point with the least residuals that Levenberg–Marquardt finds, starting from zeros.

    `probes` and `stairs` are as for `jacobian`. `done` is given the residuals and the number of steps so far.
    A step that does not help is tried again with each of `dampings`, and cut to each of `lengths`.
    A `guess` at the Jacobian saves flights: it is corrected after each step, and measured only when it proves poor.
    """
    point: Vector = [0.0] * len(probes)
    now, slopes = residuals(point), guess
    for count in range(_MOST_STEPS if probes else 0):
        if now is None or done(now, count):
            break
        measured = slopes is None
        if slopes is None:
            slopes = yield from jacobian(residuals, point, now, probes, stairs)
        share = 1.0  # Of the error, after the step.
        for damping, length in list(product(dampings, lengths))[: None if measured else 1]:
            step = _damped_step(slopes, now, damping)
            step = [move * length / max(1.0, max(map(abs, step)) / longest_step) for move in step]
            then = residuals(trial := [x + move for x, move in zip(point, step, strict=True)])
            yield
            if then is not None and math.hypot(*then) < math.hypot(*now) * (_PROGRESS if guess else 1):
                share = math.hypot(*then) / math.hypot(*now)
                slopes = _broyden(slopes, step, now, then) if guess else slopes
                point, now = trial, then
                break
        if measured and share > _PROGRESS:
            break
        if not guess or (not measured and share > 0.2):
            slopes = None
    return point


def jacobian(
    residuals: Residuals, point: Vector, now: Vector, probes: Vector, stairs: Collection[int] = ()
) -> Steps[list[Vector]]:
    """For each unknown, the slope of each residual, measured over that unknown's probe.

    The unknowns in `stairs` act only in steps of about a probe, so their slopes are the mean of both sides. For any
    other, a very steep side has crossed a tick at the end of a phase, so the gentler side is used.
    """
    slopes: list[Vector] = []
    for axis, probe in enumerate(probes):
        sides = []
        for move in (probe, -probe):
            if (then := residuals([x + move * (index == axis) for index, x in enumerate(point)])) is not None:
                sides.append([(after - before) / move for before, after in zip(now, then, strict=True)])
            yield
            if sides and axis not in stairs and max(map(abs, sides[0])) < _STEEP:
                break
        if sides and axis in stairs:
            sides = [[sum(pair) / len(pair) for pair in zip(*sides, strict=True)]]
        slopes.append(min(sides, key=lambda side: math.hypot(*side), default=[0.0] * len(now)))
    return slopes


def crossing(error: Callable[[float], float], below: float, above: float, near: float) -> tuple[float, float]:
    """Find where `error` is within `near` of zero, between a point where it is negative and one where it is not.

    Returns that point twice; or, if `error` leaps over zero, the two sides of the leap, the negative one first.
    """
    low, high, width = error(below), error(above), abs(above - below)
    for count in range(30):
        if high <= near:
            return above, above
        if abs(above - below) < 2e-4 * width:
            break
        # A straight line finds a smooth crossing in a few steps, and may never close in on a stair.
        guess = (below + above) / 2 if count > 2 and count % 2 else above - high * (above - below) / (high - low)
        value = error(guess)
        if abs(value) <= near:
            return guess, guess
        below, low, above, high = (guess, value, above, high) if value < 0 else (below, low, guess, value)
    return below, above


def straight_fit(slopes: Sequence[Vector], residuals: Vector) -> tuple[Vector, Vector]:
    """The shortest step to the least residuals, and those residuals, if the slopes held everywhere."""
    step = _damped_step(slopes, residuals, 1e-8)
    return step, [now + _dot(step, row) for now, *row in zip(residuals, *slopes, strict=True)]


def _dot(one: Vector, other: Vector) -> float:
    return math.fsum(map(mul, one, other))


def _broyden(slopes: Sequence[Vector], step: Vector, before: Vector, after: Vector) -> list[Vector]:
    """The least change to the slopes that explains what a step did to the residuals."""
    surprise = [new - old - _dot(step, row) for old, new, *row in zip(before, after, *slopes, strict=True)]
    return [
        [slope + more * move / _dot(step, step) for slope, more in zip(column, surprise, strict=True)]
        for column, move in zip(slopes, step, strict=True)
    ]


def _damped_step(slopes: Sequence[Vector], residuals: Vector, damping: float) -> Vector:
    """Solve the normal equations. The solver has at most three unknowns, and a fit may have hundreds."""
    if len(slopes) > 3:
        import numpy as np

        matrix = np.array(slopes)
        gram = matrix @ matrix.T
        gram += np.diag(damping + 1e-14 * gram.diagonal())
        return list(np.linalg.solve(gram, -matrix @ np.array(residuals)).tolist())
    rows = [[*(_dot(one, other) for other in slopes), -_dot(one, residuals)] for one in slopes]
    for m, row in enumerate(rows):
        row[m] += damping + 1e-14 * row[m]
    for m in range(len(rows)):
        pivot = [value / rows[m][m] for value in rows[m]]
        rows = [
            pivot if n == m else [a - row[m] * b for a, b in zip(row, pivot, strict=True)] for n, row in enumerate(rows)
        ]
    return [row[-1] for row in rows]
