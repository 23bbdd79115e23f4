"""Find the simplest formula that gives a field's value in every experiment.

Many formulas are tried, so some fit by luck. Each is therefore weighed in bits: what it gains by fitting closely, less
what it takes to pick it out from all the formulas that are as complex.
"""

import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from attrs import frozen

from jumpcore.game.probing.terms import Constant, Floats, Powers, Rows, has_root, product, tidy_constants, written
from jumpcore.game.reading.tuning import tidy_formula
from jumpcore.limits import MAX_FORMULA_LENGTH
from jumpcore.model.formula import parse_formula

NOISE = 1e-4
"""The share by which a measured field is uncertain, however well it was fitted."""
EXACT = 2e-3
"""A formula that misses by no more than this share explains the field."""
ROUGH = 0.15
"""A formula that misses by more than this share is not used."""
CONVINCING = 8
"""The bits of evidence above which a formula is believed. Luck gives as many once in 256 times."""
_EXPONENT_BITS = {1.0: 1, -1.0: 2, 2.0: 4, -2.0: 3, 0.5: 3, -0.5: 5}


@frozen
class Law:
    formula: str
    error: float
    """The largest share by which it misses an experiment."""
    evidence: float
    products: tuple[Powers, ...] = ()
    exceptions: int = 0
    """How many experiments it does not hold in. `error` leaves those out."""

    @property
    def names(self) -> tuple[str, ...]:
        return parse_formula(self.formula).names

    @property
    def certain(self) -> bool:
        return self.error <= EXACT and self.evidence >= CONVINCING


def misses(formula: str, rows: Rows, values: Floats) -> Floats:
    """The share by which a formula misses each experiment."""
    if len(formula) > MAX_FORMULA_LENGTH:
        return np.full_like(values, math.inf)
    predicted = np.array([parse_formula(formula).value(row) for row in rows])
    missed: Floats = np.nan_to_num(np.abs(predicted - values) * _weights(values), nan=math.inf)
    return missed


def find_law(rows: Rows, values: Floats, hz: float, parts: Sequence[Powers] = (), guesses: Sequence[str] = ()) -> Law:
    """`parts` are products that other fields follow, gravity's first. Each counts as one number."""
    if (guessed := _best_guess(rows, values, guesses)) and not guessed.exceptions:
        return guessed
    search = _LawSearch(rows, values, parts)
    terms: list[Powers] = [()]
    evidence = -math.inf
    for tier in search.tiers():
        evidence, terms = max([(evidence, terms), *tier], key=lambda found: found[0])
        if evidence >= CONVINCING and search.solve(terms)[1] <= 3 * NOISE:
            break
    law = search.law(evidence, terms, hz)
    return guessed if guessed and not law.certain else law


def find_rough_law(rows: Rows, values: Floats, hz: float, guess: str | None) -> Law | None:
    """A multiple of what reading gave for this field, or else one product. A longer formula would fit noise."""
    if guess and (size := parse_formula(guess).value(rows[0])):
        formula = guess if math.isclose(size, values[0], rel_tol=EXACT) else f"({guess}) * {values[0] / size:.4g}"
        if (error := float(misses(formula, rows, values).max())) <= ROUGH:
            return Law(tidy_formula(formula), error, CONVINCING)
    if len(rows) < 3:
        return None
    search = _LawSearch(rows, values, ())
    law = search.law(*search.best([], 0), hz)
    return law if law.error <= ROUGH and law.evidence >= CONVINCING / 2 and law.names else None


def _best_guess(rows: Rows, values: Floats, guesses: Sequence[str]) -> Law | None:
    """A guess that holds in the saved game and in two experiments is no accident, even if others went astray."""
    laws = []
    for guess in guesses:
        missed = misses(guess, rows, values)
        if (held := missed <= 3 * NOISE).all() or (held[0] and len(set(values[held])) > 2):
            evidence = math.inf if held.all() else CONVINCING / 2
            laws.append(Law(guess, float(missed[held].max()), evidence, exceptions=int((~held).sum())))
    return min(laws, key=lambda law: law.exceptions, default=None)


def _weights(values: Floats) -> Floats:
    """They turn differences into shares, without letting a value near zero count for everything."""
    return 1 / np.maximum(np.abs(values), float(np.abs(values).max()) / 4)


class _LawSearch:
    """Holds every product of up to two powers, and fits all of them at once by least squares."""

    def __init__(self, rows: Rows, values: Floats, parts: Sequence[Powers]) -> None:
        self.rows, self.values = rows, values
        self.sizes = {name: np.abs([row[name] for row in rows]) for name in rows[0]}
        self.weights = _weights(values)
        self.target = values * self.weights
        changed: list[Powers] = [((name, 1.0),) for name, sizes in self.sizes.items() if np.ptp(sizes)]
        self.parts = list(dict.fromkeys(part for part in parts if part and not has_root(part)))
        picks = dict.fromkeys(changed, math.log2(len(changed) + 1))
        self.picks = picks | dict.fromkeys(self.parts, math.log2(len(self.parts) + 1) + 1)
        singles = [((), 0.0)] + [
            (product((atom, exponent)), bits + more)
            for atom, bits in self.picks.items()
            for exponent, more in _EXPONENT_BITS.items()
        ]
        self.singles, self.bits = [powers for powers, _ in singles], np.array([bits for _, bits in singles])
        self.pairs = np.triu_indices(len(singles))
        columns = np.array([self.column(powers) for powers in self.singles])
        self.columns = columns / columns[:, :1]
        self.library = self.columns[self.pairs[0]] * self.columns[self.pairs[1]]
        self.squares = self.library**2
        self.library_bits = self.bits[self.pairs[0]] + self.bits[self.pairs[1]]
        self.spread = float(np.std(self.target / self.weights, ddof=1) * self.weights.mean())

    def law(self, evidence: float, terms: list[Powers], hz: float) -> Law:
        formula = written(self.constants(terms, hz), self.rows[0])
        return Law(formula, float(misses(formula, self.rows, self.values).max()), evidence, tuple(terms))

    def column(self, powers: Powers) -> Floats:
        factors = (self.sizes[name] ** exponent for name, exponent in powers)
        return math.prod(factors, start=np.ones_like(self.weights))

    def tiers(self) -> Iterator[list[tuple[float, list[Powers]]]]:
        """The best formulas of each form, from the forms that are quickest to search."""
        offsets: list[Powers] = [(), *self.parts[:1]]
        yield [self.best([], 0)]
        yield [self.best([offset], 2) for offset in offsets]
        yield [self.best([atom], bits + 2) for atom, bits in self.picks.items()]
        yield [self.best([], self.bits[index], index) for index in range(1, len(self.singles))]
        yield [self.best([atom, offset], bits + 4) for atom, bits in self.picks.items() for offset in offsets[1:]]

    def best(self, others: list[Powers], bits: float, factor: int = 0) -> tuple[float, list[Powers]]:
        """The best sum of `others` and one more product, which has the single power at index `factor` in it."""
        free = len(self.target) - len(others) - 1
        if free < 2:
            return -math.inf, others
        basis = np.linalg.qr(self.matrix(others))[0]
        left = self.target - basis @ (basis.T @ self.target)
        weights = self.weights * self.columns[factor]
        whole = self.squares @ weights**2
        apart = whole - ((self.library @ (basis * weights[:, None])) ** 2).sum(axis=1)
        explained = (self.library @ (left * weights)) ** 2 / np.maximum(apart, 1e-9 * whole)
        variance = np.maximum((left @ left - explained) / free, NOISE**2)
        evidence = free / 2 * np.log2(self.spread**2 / variance) - self.library_bits - bits
        at = int(evidence.argmax())
        factors = (self.singles[index] for index in (self.pairs[0][at], self.pairs[1][at], factor))
        return float(evidence[at]), [product(*((powers, 1) for powers in factors)), *others]

    def matrix(self, terms: Sequence[Powers]) -> Floats:
        return np.reshape([self.column(powers) * self.weights for powers in terms], (-1, len(self.weights))).T

    def solve(self, terms: Sequence[Powers], known: Sequence[float] = ()) -> tuple[list[float], float]:
        """The constant of each term, of which the first are `known`, and the typical share that is then missed.

        The game as it is saved counts a hundred times, because the formula's value takes the measured one's place.
        """
        stress = np.ones_like(self.target)
        stress[0] = 100
        matrix, target = self.matrix(terms), self.target
        rest, left = matrix[:, len(known) :], target - matrix[:, : len(known)] @ np.array(known)
        scale = np.abs(rest[0])
        found = np.linalg.lstsq(rest / scale * stress[:, None], left * stress)[0] / scale
        missed = left - rest @ found
        return [*known, *map(float, found)], float(np.sqrt(np.mean(missed**2)))

    def constants(self, terms: Sequence[Powers], hz: float) -> list[tuple[Constant, Powers]]:
        """Each constant in turn takes the plainest value that costs the fit next to nothing."""
        error = self.solve(terms)[1]
        at_rest = min(max(3 * error, 3 * NOISE), EXACT)
        known: list[float] = []
        chosen = []
        for index, powers in enumerate(terms):
            exponent = 2 if has_root(powers) else 1
            value = self.solve(terms, known)[0][index]
            for constant in tidy_constants(math.copysign(abs(value) ** exponent, value), hz):
                tried = math.copysign(abs(constant.value) ** (1 / exponent), value)
                constants, missed = self.solve(terms, [*known, tried])
                off = abs(self.matrix(terms)[0] @ constants - self.target[0])
                if missed <= max(1.5 * error, 3 * NOISE) and off <= at_rest:
                    break
            known.append(tried)
            chosen.append((constant, powers))
        return chosen


def find_tick_law(rows: Rows, ticks: Floats, hz: float, count: Callable[[Floats], Floats]) -> Law | None:
    """Finds a time among the numbers, in seconds, ticks or milliseconds. `count` turns times into whole ticks.

    An offset is added where the game counts from another tick than the tuning does. On the very edge of a tick, the
    game's rounding may go either way, so one experiment may miss by a tick, and any may if the time changed by many
    ticks. The game as it is saved may not.
    """
    found: list[tuple[float, int, str, float, float]] = []
    for name in rows[0]:
        numbers = np.array([row[name] for row in rows])
        for per_second in (1, hz, 1000) if np.ptp(numbers) else ():
            for offset in (0, 1, -1, 2, -2, 0.01, -0.01, 1.01, 0.99, -0.99, -1.01, 3, -3, 0.5, -0.5, 1.5, -1.5):
                off = np.abs(count(numbers / per_second + offset / hz) - ticks)
                if off[0] == 0 and (off.sum() <= 1 or (off.max() <= 1 and len(rows) > 4 and np.ptp(ticks) > 4)):
                    found.append((off.sum(), len(found), name, per_second, offset))
    if not found:
        return None
    _, _, name, per_second, offset = min(found)
    terms = [(Constant(1, per_second), ((name, 1.0),)), *([(Constant(offset, hz), ())] if offset else [])]
    rivals = {it[2] for it in found} - {name}
    return Law(written(terms, rows[0]), 0, CONVINCING - len(rivals))
