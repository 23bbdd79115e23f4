"""Keep a jump's results while something else changes: its locks through any edit, and its feel in another engine."""

from collections.abc import Iterator

from attrs import evolve, frozen

from jumpcore.design.solve.conflicts import explain
from jumpcore.design.solve.results import HEIGHTS, Miss, held, label, results_of, unmet, value_text
from jumpcore.design.solve.solver import meet
from jumpcore.design.solve.stretch import times_of
from jumpcore.design.solve.stretch_search import SAME_GRAVITY, SAME_SPEEDS, TALLER, Way
from jumpcore.errors import InputError, Path
from jumpcore.model import Engine, Jump, Project
from jumpcore.model.jumps.goals import NO_GOALS
from jumpcore.model.params import Value, fields
from jumpcore.motion.phases import heeds_button
from jumpcore.motion.tuning import Tuning


@frozen
class KeptFeel:
    project: Project
    misses: tuple[str, ...]
    """What could not be kept, as sentences."""


def keep_feel(project: Project, engine: Engine) -> KeptFeel:
    """The project in another engine, with each jump solved for the heights and times that it has now."""
    moved = evolve(project, engine=engine)
    old, new = Tuning.of(project), Tuning.of(moved)
    jumps, misses = [], []
    for jump in project.jumps:
        had = {name: value for name, value in results_of(old, jump).items() if value}
        names = ["apex_height", "apex_time", *(["tapped_height"] if heeds_button(jump) else [])]
        goals = jump.locks.given
        goals |= {name: had[name] for name in names if name in had and name not in goals}
        solved = meet(new, jump, goals)
        # The fall is solved for separately only if solving the rise leaves it wrong.
        if "fall_time" in had and unmet(new, solved, {"fall_time": had["fall_time"]}):
            goals.setdefault("fall_time", had["fall_time"])
            solved = meet(new, jump, goals)
        jumps.append(solved)
        misses += [f"“{jump.name}”: {m.text(project.units)}" for m in explain(new, solved, goals, jump.locks.given)]
    return KeptFeel(evolve(moved, jumps=tuple(jumps)), tuple(misses))


def hold_locks(before: Project, after: Project, index: int) -> Jump:
    """A jump of `after`, solved for its locks if the edit from `before` has moved it. Edited fields are kept.

    Raises `InputError` for an edit to the jump itself that no other number can make up for.
    """
    jump = after.jumps[index]
    if jump.locks == NO_GOALS:
        return jump
    old = next((other for other in before.jumps if other.name == jump.name), jump)
    tuning, locks = Tuning.of(after), jump.locks.given
    if evolve(old, locks=jump.locks) == jump and Tuning.of(before) == tuning:
        return jump
    alike = (len(old.phases), len(old.curve)) == (len(jump.phases), len(jump.curve))
    edited = {path for path in changed_fields(old, jump) if path[0] != "locks"} if alike else set()
    way = _way(before, after, {path[-1] for path in edited}, bool(jump.curve), "apex_height" in locks)
    if way == SAME_GRAVITY and locks.keys() <= set(HEIGHTS):
        edited |= times_of(jump)
    goals = dict(locks)
    if bool(old.curve) != bool(jump.curve) and locks.keys() - set(HEIGHTS):  # A conversion is to change little else.
        goals.setdefault("air_time", held(tuning, jump).air_time or 1.0)
    solved = meet(tuning, jump, goals, edited, way)
    if Tuning.of(before) == tuning:
        _refuse_breaks(tuning, evolve(old, locks=jump.locks), solved, after.units)
    return solved


def _way(before: Project, after: Project, edited: set[str | int], curve: bool, of_height: bool) -> Way | None:
    """How to hold one lock: change speeds if gravity was edited, or gravity if a speed was. None keeps the height."""
    old, new = before.character, after.character
    if before.engine != after.engine or old.run_speed != new.run_speed or curve:
        return TALLER if of_height else None
    if "launch_speed" in edited:
        return SAME_SPEEDS
    return SAME_GRAVITY if of_height or old != new or "gravity_scale" in edited else None


def _refuse_breaks(tuning: Tuning, old: Jump, new: Jump, units: str) -> None:
    """Refuse an edit that breaks a lock, unless only rounding keeps a height from it."""
    broken = {miss.goal for miss in broken_locks(tuning, old)}
    for miss in broken_locks(tuning, new):
        if miss.goal not in broken and not miss.is_slight:
            locked = f"the {label(miss.goal).lower()} is locked at {value_text(miss.goal, miss.wanted, units)}"
            others = "".join(f", and so is the {label(name).lower()}" for name in miss.locks)
            nearest = value_text(miss.goal, miss.nearest, units) if miss.nearest else None
            outcome = f"the nearest is {nearest}" if nearest else "it has none"
            raise InputError(f"{locked}{others}; with this edit {outcome}")


def broken_locks(tuning: Tuning, jump: Jump) -> tuple[Miss, ...]:
    locks = jump.locks.given
    return explain(tuning, jump, locks, locks) if locks else ()


def changed_fields(old: object, new: object, path: Path = ()) -> Iterator[Path]:
    """Where `new` differs from `old`. Items with names are matched by name, and a new one differs as a whole."""
    if old == new:
        return
    if isinstance(old, Value) and isinstance(new, Value):
        for name in fields(type(new)):
            yield from changed_fields(getattr(old, name), getattr(new, name), (*path, name))
    elif isinstance(old, tuple) and isinstance(new, tuple):
        named = {item.name: item for item in old if getattr(item, "name", None)}
        for index, item in enumerate(new):
            same_place = old[index] if index < len(old) and len(old) - len(new) in (0, -1) else None
            key = getattr(item, "name", None)
            match = named.get(key) or (same_place if key is None or len(old) == len(new) else None)
            yield from changed_fields(match, item, (*path, index))
    else:
        yield path
