"""From experiments to bindings: explore until the fields are explained, then check the formulas on fresh values."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

import numpy as np
from attrs import evolve

from jumpcore.errors import InputError
from jumpcore.game.measuring.scratch import Scratch
from jumpcore.game.probing.choosing import MOST_TRIED, is_changeable, is_spare, likeliest
from jumpcore.game.probing.experiments import ExperimentResult, Laboratory, Series
from jumpcore.game.probing.laws import CONVINCING, EXACT, ROUGH, Law, find_law, find_rough_law, find_tick_law
from jumpcore.game.probing.naming import named
from jumpcore.game.probing.terms import Floats, Rows
from jumpcore.game.reading.found import Reading, as_remarks
from jumpcore.game.reading.tuning import names_in, tidy_formula
from jumpcore.game.turning.following import bindings_of
from jumpcore.model import Project
from jumpcore.model.bindings import Binding
from jumpcore.model.formula import parse_formula
from jumpcore.model.paths import field_at, put_all

MOST_ROUNDS, ENOUGH_OUTCOMES = 6, 7
STILL = 0.01
"""A field that changes by less than this share follows nothing."""
_COUNTED_IN_TICKS = ("coyote_time", "jump_buffer", "duration", "min_duration")

Outcomes = Sequence[ExperimentResult]
Laws = dict[Binding, Law | None]
"""Each field that follows the game's numbers, with None if no formula explains how."""


def bind(scratch: Scratch, reading: Reading, fitted: Project) -> Project:
    """`fitted` with the numbers that matter and a formula for each field that follows them."""
    changeable = [it for it in reading.candidates if is_changeable(it)]
    read = reading.project.bindings.fields if reading.project and reading.project.bindings else ()
    candidates = likeliest(changeable, names_in(it.formula for it in read))
    laboratory = Laboratory(scratch, candidates, fitted)
    guesses = [it for it in read if set(parse_formula(it.formula).names) <= set(laboratory.numbers)]
    guessed = names_in(it.formula for it in guesses)
    usual = [it for it in candidates if it.name in guessed or not is_spare(it)]
    # A multiplier of 1 may switch on something that the tuning has no field for, so those join apart.
    series = Series(laboratory, *([it.name for it in usual if (abs(it.saved) == 1) == one] for one in (False, True)))
    laws = _explore(series, lambda field: _has_place(fitted, field), guesses, MOST_ROUNDS)
    spares = Series(laboratory, [it.name for it in candidates if it not in usual])
    idle = [it for it, value in laboratory.saved.fields.items() if it not in laws and value not in (0, 1)]
    idle = [it for it in idle if it.field not in _COUNTED_IN_TICKS]
    more = _explore(spares, idle.__contains__, (), 2 * bool(idle))
    laws |= {field: law for field, law in more.items() if law and law.certain}

    outcome, whole = _check(laboratory, {field: law for field, law in laws.items() if law})
    for field, law in laws.items():
        if law and outcome and field in outcome.fields and not law.exceptions:
            laws[field] = _checked(field, law, [*series.outcomes, outcome], fitted.engine.hz, guesses)
    numbers, fields = named(
        [evolve(it, whole=it.whole or it.name in whole) for it in candidates],
        [evolve(field, formula=law.formula) for field, law in laws.items() if law],
    )
    said = [*_remarks(fitted, series, laws, outcome is not None)]
    if len(changeable) > MOST_TRIED and None in laws.values():
        said.append(f"Only the likeliest {MOST_TRIED} of the player's {len(changeable)} numbers were tried.")

    bindings = bindings_of(fitted)
    remarks = (*bindings.remarks, *as_remarks(said))
    bindings = evolve(bindings, numbers=tuple(numbers), fields=tuple(fields), remarks=remarks)
    values = {fitted.binding_path(it): parse_formula(it.formula).value(bindings.values) for it in fields}
    return put_all(fitted, {**values, ("bindings",): bindings})


def _has_place(project: Project, field: Binding) -> bool:
    """A field that is off may still follow numbers, as fall gravity does when its multiplier happens to be 1."""
    try:
        return bool(project.binding_path(field))
    except InputError:
        return False


def _explore(series: Series, wanted: Callable[[Binding], bool], guesses: Sequence[Binding], rounds: int) -> Laws:
    laws: Laws = {}
    for _ in range(rounds if series.waiting else 0):
        series.advance()
        fields = list(filter(wanted, dict.fromkeys(field for it in series.outcomes for field in it.fields)))
        laws = _laws(series.outcomes, fields, series.laboratory.fitted.engine.hz, guesses)
        certain = len(series.outcomes) > 2 and all(law and law.certain for law in laws.values())
        if not series.waiting and (certain or len(series.outcomes) >= ENOUGH_OUTCOMES or not series.harmless):
            break
    return {field: law for field, law in laws.items() if field in series.outcomes[0].fields or (law and law.certain)}


def _laws(outcomes: Outcomes, fields: Sequence[Binding], hz: float, guesses: Sequence[Binding]) -> Laws:
    """A field that resists is tried again after the others, whose formulas may be parts of its own."""
    laws: Laws = {}
    tried_with: dict[Binding, int] = {}
    for field in [*fields, *fields]:
        parts = [part for law in laws.values() if law and law.error <= EXACT for part in law.products[:1]]
        if ((law := laws.get(field)) and law.certain) or tried_with.get(field) == len(parts):
            continue
        tried_with[field] = len(parts)
        rows, values = _table(outcomes, field)
        if field.field in _COUNTED_IN_TICKS:
            if np.ptp(ticks := _ticks(field, values, hz)) > 1:
                laws[field] = find_tick_law(rows, ticks, hz, partial(_ticks, field, hz=hz))
        elif np.ptp(values) > STILL * abs(values[0]):
            law = find_law(rows, values, hz, parts, _variants(guesses, hz))
            close = law.error <= EXACT and law.evidence >= CONVINCING / 2 and law.names
            laws[field] = law if close else _rough_law(outcomes, field, hz, guesses)
    return laws


def _table(outcomes: Outcomes, field: Binding) -> tuple[Rows, Floats]:
    having = [it for it in outcomes if field in it.fields]
    return [it.numbers for it in having], np.array([it.fields[field] for it in having])


def _rough_law(outcomes: Outcomes, field: Binding, hz: float, guesses: Sequence[Binding]) -> Law | None:
    as_read = next((it.formula for it in guesses if it.field == field.field), None)
    return find_rough_law(*_table(outcomes, field), hz, as_read)


def _variants(guesses: Sequence[Binding], hz: float) -> list[str]:
    """What reading gave. A launch may differ from that by a tick's gravity, if it is fitted to another integrator."""
    gravities = [it.formula for it in guesses if it.field == "gravity"]
    launches = [it.formula for it in guesses if it.field == "launch_speed"]
    shifted = (f"{it} {sign} ({gravity}) / {hz:g}" for it in launches for gravity in gravities for sign in "+-")
    return [*(it.formula for it in guesses), *(tidy_formula(it) for it in shifted)]


def _ticks(field: Binding, times: Floats, hz: float) -> Floats:
    """The buffer counts the ticks that end within its time, and the others count those that start within it."""
    return np.floor(times * hz + 1e-4) if field.field == "jump_buffer" else np.ceil(times * hz - 1e-4)


def _check(laboratory: Laboratory, laws: Mapping[Binding, Law]) -> tuple[ExperimentResult | None, list[str]]:
    """One more experiment, which changes all bound numbers at once and further than before.

    Each number gets a fraction. Those whose fraction the game is seen to cut off are given too, as whole numbers.
    """
    hz, names = laboratory.fitted.engine.hz, names_in(law.formula for law in laws.values())
    counted = names_in(law.formula for field, law in laws.items() if field.field in _COUNTED_IN_TICKS)
    fresh = laboratory.fresh(names, reach=0.35)
    whole = [name for name in counted if 1 < fresh[name] < hz and fresh[name] % 1 == 0]
    loose = [name for name in names if not (fresh[name] % 1 or laboratory.numbers[name].whole or name in whole)]
    fresh |= {name: fresh[name] + math.copysign(0.6, fresh[name]) for name in loose}
    if (outcome := laboratory.run([fresh])[0]) is None:
        return None, whole
    exact = [(field, law) for field, law in laws.items() if law.certain and field in outcome.fields]
    for name in loose:
        cut = evolve(outcome, numbers={**outcome.numbers, name: math.trunc(fresh[name])})
        if any(_miss(*it, outcome, hz) > EXACT > 4 * _miss(*it, cut, hz) for it in exact):
            outcome, whole = cut, [*whole, name]
    return outcome, whole


def _checked(field: Binding, law: Law, outcomes: Outcomes, hz: float, guesses: Sequence[Binding]) -> Law | None:
    """The law with the last outcome's miss in its error. A long formula that then misses had fitted by luck."""
    miss = _miss(field, law, outcomes[-1], hz)
    if miss > STILL and len(law.products) > 1:
        return _rough_law(outcomes, field, hz, guesses)
    return evolve(law, error=max(law.error, miss)) if law.certain or miss <= ROUGH else None


def _miss(field: Binding, law: Law, outcome: ExperimentResult, hz: float) -> float:
    predicted, value = parse_formula(law.formula).value(outcome.numbers), outcome.fields[field]
    if field.field in _COUNTED_IN_TICKS and np.ptp(_ticks(field, np.array([predicted, value]), hz)) <= 1:
        return 0
    return abs(predicted - value) / (max(abs(value), abs(predicted)) or 1)


def _remarks(project: Project, series: Series, laws: Laws, checked: bool) -> Iterator[str]:
    unbound, rough, unsteady = list[str](), list[str](), list[str]()
    for field, law in laws.items():
        label = field_at(project, project.binding_path(field)).param.label.lower()
        label += f" ({', '.join(filter(None, (field.jump, field.phase)))})" * (field.jump is not None)
        if law is None:
            unbound.append(label)
        elif law.exceptions:
            unsteady.append(label)
        elif law.error > STILL:
            rough.append(f"{label} by {law.error:.0%}")
    changing = {it.field for it in laws}
    for name in ("gravity", "launch_speed", "run_speed"):
        if name not in changing:
            yield f"None of the numbers that were tried changes the {name.replace('_', ' ')}, so it stays fixed."
    if unbound:
        yield f"No formula was found for how these follow the game's numbers, so they stay fixed: {', '.join(unbound)}."
    if rough:
        yield f"These formulas are rough, and missed an experiment: {', '.join(rough)}."
    if unsteady:
        yield f"These formulas held in only some of the experiments: {', '.join(unsteady)}."
    if not checked:
        yield "The game could not be measured after a larger change, so the formulas may hold only nearby."
    numbers = series.laboratory.numbers
    for name in series.harmful:
        yield f"{numbers[name].code or name} is not bound: a change to it spoiled the measurement."
    if untried := [name for group in series.waiting for name in group]:
        yield f"Too many experiments failed to try {len(untried)} of the game's numbers, such as {untried[0]}."
