"""Find the fewest of a game's numbers that bring some errors near zero, and the shortest values for them."""

import math
from collections.abc import Callable, Iterable, Sequence

from jumpcore.design.optimiser import Vector, least_squares
from jumpcore.design.solve.results import SLIGHT
from jumpcore.design.steps import finish
from jumpcore.game.turning.following import Numbers
from jumpcore.model.bindings import GameNumber

Errors = Callable[[Numbers], Vector | None]
"""Scaled so that `NEAR` is near enough. None for numbers that are not allowed."""

NEAR = 1e-3
_MOST_DIGITS = 7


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
    will_do: Callable[[Numbers], bool],
) -> Numbers:
    """Round each number in turn to the fewest digits that will do. `make_up` turns the rest to allow for that.

    Whole numbers go first, the smallest before the others, since they have the coarsest steps.
    """
    order = sorted(turned, key=lambda it: abs(values[it.name]) if it.whole else math.inf)
    for index, number in enumerate(order):
        rest = [other.name for other in order[index + 1 :]]
        for rounded in _roundings(number, values[number.name]):
            if will_do(trial := make_up({**values, number.name: rounded}, rest)):
                break
        values = trial
    return values


def _roundings(number: GameNumber, value: float) -> list[float]:
    """The shortest first. One that is nearly the value in the game's file goes back to that."""
    if abs(value) < 1e-7 * abs(number.value):
        return [0.0]
    found = [float(f"{value:.{digits}g}") for digits in range(2, _MOST_DIGITS + 1)]
    if number.whole:
        found = [*(it for it in found if it.is_integer()), float(round(value)) or math.copysign(bool(value), value)]
    found = [*[number.saved][: math.isclose(number.saved, value, rel_tol=SLIGHT)], *found]
    return [it for it in dict.fromkeys(found[:-1]) if it != found[-1]] + found[-1:]
