"""Find the fewest of a game's numbers that bring some errors near zero, and the shortest values for them."""

import math
from collections.abc import Callable, Iterable, Sequence
from heapq import heappop, heappush
from itertools import count

from jumpcore.design.numbers import significant
from jumpcore.design.optimiser import Vector, least_squares
from jumpcore.design.solve.results import SLIGHT
from jumpcore.design.steps import finish
from jumpcore.game.turning.following import Numbers
from jumpcore.model.bindings import GameNumber

Errors = Callable[[Numbers], Vector | None]
"""Gives errors that are scaled so that `NEAR` is near enough, or None for numbers that are not allowed."""

NEAR = 1e-3
_MOST_DIGITS = 7
_STEPS = (0.1, 0.05, 0.01, 0.005, 0.001, 0.0001)  # For a number between 1 and 10.


def worst(errors: Vector | None) -> float:
    return math.inf if errors is None else max(map(abs, errors), default=0.0)


def reluctance(number: GameNumber) -> tuple[bool, bool]:
    """A number that other things use is the last to be turned, and one with no name comes just before it."""
    return number.also_used_by is not None, number.code is not None


def moved(value: float, move: float) -> float:
    """A move is a share of the value, which can shrink to 0 but never changes its sign."""
    if value == 0:
        return math.sinh(move)
    return value * (math.exp(move) if move > 0 else max(0.0, 1 + move))


def fitted(
    errors: Errors,
    start: Numbers,
    names: Sequence[str],
    probe: float = 1e-6,
    guess: Sequence[Vector] | None = None,
    near: float = 1e-9,
) -> Numbers:
    """All the numbers, with those in `names` turned for the least errors. `guess` is as for `least_squares`."""

    def at(point: Vector) -> Numbers:
        return {**start, **{name: moved(start[name], move) for name, move in zip(names, point, strict=True)}}

    search = least_squares(
        lambda point: errors(at(point)),
        [probe] * len(names),
        lambda now, _: worst(now) < near,
        guess=guess,
        lengths=(1.0, 0.5, 0.2, 0.05),
        longest_step=2.0,
    )
    return at(finish(search))


def fewest(names: Iterable[str], suffice: Callable[[list[str]], bool]) -> list[str]:
    """Leave out each number that the others can do without, starting from the last."""
    needed = list(names)
    for name in reversed(needed.copy()):
        if suffice(others := [other for other in needed if other != name]):
            needed = others
    return needed


def shortened(
    values: Numbers,
    turned: Sequence[GameNumber],
    make_up: Callable[[Numbers, list[str]], Numbers],
    will_do: Callable[[Numbers, list[str]], bool],
) -> Numbers:
    """Round the numbers to the fewest digits in all that will do, or else as little as they allow.

    Both functions are given the names of the numbers that are not yet rounded, and `make_up` turns those to allow for
    the rounding. Whole numbers go first, the smallest before the others, since they have the coarsest steps.
    """
    order = sorted(turned, key=lambda it: abs(values[it.name]) if it.whole else math.inf)
    names, turn = [number.name for number in order], count()
    queue = [(0.0, next(turn), 0, values)]
    while queue:
        digits, _, done, trial = heappop(queue)
        if done and not will_do(trial := make_up(trial, names[done:]), names[done:]):
            continue
        if done == len(order):
            return trial
        number = order[done]
        for rounded in _roundings(number, trial[number.name]):
            # Each number still to come is counted as two digits, so that the first whole answer ends the search.
            more = 1 if rounded == number.saved else max(2, _digits(rounded))
            heappush(queue, (digits + more - 2, next(turn), done + 1, {**trial, number.name: rounded}))
    for done, number in enumerate(order, 1):
        value = values[number.name]
        rounded = float(round(value)) or math.copysign(1, value) if number.whole else significant(value, _MOST_DIGITS)
        values = make_up({**values, number.name: rounded}, names[done:])
    return values


def _digits(value: float) -> float:
    """A last digit of 5 counts as half, since 725 is tidier than 724. A fraction on hundreds counts twice."""
    text = f"{abs(value):e}".partition("e")[0].replace(".", "").rstrip("0")
    return len(text) - text.endswith("5") / 2 + (abs(value) > 100 and not value.is_integer())


def _roundings(number: GameNumber, value: float) -> list[float]:
    """The round values on each side of it, the nearest first. The value in the game's file is one, if it is close."""
    if abs(value) <= 1e-7 * abs(number.value):
        return [0.0]
    size, found = 10.0 ** math.floor(math.log10(abs(value))), set()
    for step in (size * share for share in _STEPS):
        found |= {significant(side(value / step) * step, _MOST_DIGITS) for side in (math.floor, math.ceil)}
    if math.isclose(number.saved, value, rel_tol=2 * SLIGHT):
        found.add(number.saved)
    return sorted((it for it in found if it.is_integer() or not number.whole), key=lambda it: (abs(it - value), it))
