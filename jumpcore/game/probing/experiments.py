"""Change a game's numbers in its scratch copy, and see what becomes of the tuning's fields."""

import math
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from random import Random

from attrs import evolve, frozen

from jumpcore.errors import InputError
from jumpcore.game.measuring.figures import APEX, TAP
from jumpcore.game.measuring.fit.fitting import fit
from jumpcore.game.measuring.scratch import Scratch
from jumpcore.game.probing.choosing import fresh_value
from jumpcore.model import Project
from jumpcore.model.bindings import Binding, GameNumber
from jumpcore.model.params import Number, Value, fields

AT_ONCE = 2
_NOT_MEASURED = ("width", "height", "pogo", "dash", "aim", "uncharged_scale")
_POOR_FIT = 0.03
"""The share by which a fit may be worse than the first one. Past that, the game no longer moves in the same way."""


@frozen
class ExperimentResult:
    numbers: Mapping[str, float]
    """The value of every candidate."""
    fields: Mapping[Binding, float]
    """The value of every field. The bindings only say where it is."""


class Laboratory:
    """Runs experiments. The random choices are seeded, so one game always gets the same ones."""

    def __init__(self, scratch: Scratch, numbers: Sequence[GameNumber], fitted: Project) -> None:
        self.scratch, self.numbers, self.fitted = scratch, {it.name: it for it in numbers}, fitted
        self.saved = ExperimentResult({it.name: it.saved for it in numbers}, dict(fields_of(fitted)))
        self._random = Random(0)

    def fresh(self, names: Sequence[str], reach: float = 0.25) -> dict[str, float]:
        return {name: fresh_value(self.numbers[name], self._random, reach) for name in names}

    def run(self, changes: Sequence[Mapping[str, float]]) -> list[ExperimentResult | None]:
        """A result is None if the game could not be measured, or did something that the tuning has no field for."""
        with ThreadPoolExecutor(AT_ONCE) as pool:
            return list(pool.map(self._outcome, changes))

    def _outcome(self, changes: Mapping[str, float]) -> ExperimentResult | None:
        try:
            recording = self.scratch.record([evolve(self.numbers[name], tuned=new) for name, new in changes.items()])
            project = fit(recording, self.fitted)
        except InputError:
            return None
        if _misfit(project) > _misfit(self.fitted) + _POOR_FIT:
            return None
        return ExperimentResult({**self.saved.numbers, **changes}, dict(fields_of(project)))


class Series:
    """Experiments that each change every number known to be harmless, each by its own factor.

    The numbers join in groups. A group that spoils an experiment is halved until the number to blame is found.
    """

    def __init__(self, laboratory: Laboratory, *groups: list[str]) -> None:
        self.laboratory, self.outcomes = laboratory, [laboratory.saved]
        self.waiting, self.harmless, self.harmful = [group for group in groups if group], list[str](), list[str]()

    def advance(self) -> None:
        groups = (self.waiting + [[]] * AT_ONCE)[:AT_ONCE]
        if not self.harmless and not groups[-1]:
            groups = groups[:1] * AT_ONCE
        outcomes = self.laboratory.run([self.laboratory.fresh([*self.harmless, *group]) for group in groups])
        self.outcomes += filter(None, outcomes)
        for group, outcome in zip(groups, outcomes, strict=True):
            self.harmless += [name for name in group if outcome and name not in self.harmless]
        halves: list[list[str]] = []
        for group in self.waiting[:AT_ONCE]:
            if len(group) == 1 and group[0] not in self.harmless:
                self.harmful += group
            elif group[0] not in self.harmless:
                halves += group[: len(group) // 2], group[len(group) // 2 :]
        self.waiting = halves + self.waiting[AT_ONCE:]


def fields_of(project: Project) -> Iterator[tuple[Binding, float]]:
    """Every field that has a value, with gravity and the launch first, because others are often built on them."""
    owners: list[tuple[Value, str | None, str | None]] = [(project.character, None, None)]
    for jump in project.jumps:
        owners += [*((phase, jump.name, phase.name) for phase in jump.phases if phase.name), (jump, jump.name, None)]
    for owner, jump_name, phase_name in owners:
        for field, value in _numbers_in(owner):
            yield Binding(jump=jump_name, phase=phase_name, field=field, formula="0"), value


def _numbers_in(owner: Value) -> Iterator[tuple[str, float]]:
    for name, field in fields(type(owner)).items():
        if name in _NOT_MEASURED:
            continue
        if isinstance(value := getattr(owner, name), Value):
            yield from ((f"{name}.{inner}", number) for inner, number in _numbers_in(value))
        elif isinstance(field.param, Number) and value is not None:
            yield name, value


def _misfit(project: Project) -> float:
    """The largest share by which the tuning misses a height that was measured."""
    figures = project.bindings.measured if project.bindings else ()
    heights = (it for it in figures if it.name in (APEX, TAP) or it.name.startswith("air jump"))
    return max((abs(it.tuning - it.game) / (abs(it.game) or math.inf) for it in heights), default=0)
