"""The nearest tuning that passes every check.

The failing checks are mended by turning one dial, or several together. If that breaks others, those are mended in turn,
by any dial that would not be turned back. The tunings are tried in the order of their distance from the start.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from attrs import evolve, frozen

from jumpcore.design.steps import Steps
from jumpcore.errors import InputError
from jumpcore.model import Project
from jumpcore.reach.checks import OldProofs, Reaches
from jumpcore.reach.repair.least import MOST_SECONDS, Line, LineSearch, Placed, every_check, failing, in_time

STEP = 1.005
MOST_STEPS = 139  # To twice or half.
MOST_TRIES = 200
_FALLBACKS = 3  # Tunings that are put to every check once the search has been cut short.

Turns = tuple[int, ...]
"""How many steps each dial is turned by."""


class Dial(NamedTuple):
    """A result or a number that may be turned."""

    name: str
    turned: Callable[[Project, float], Project]
    """The project with it multiplied by a factor. Raises `InputError` if that cannot be."""
    weight: float = 1.0
    """How much a step counts towards the distance."""
    helps: bool = True
    """Whether more of it takes the character further. If not, it is tried both ways."""


@frozen
class Repair:
    project: Project | None
    """None if no tuning was found."""
    turned: tuple[tuple[str, float], ...] = ()
    """The name of each dial that was turned, and its factor."""
    at_fault: tuple[Placed, ...] = ()
    """If none was found: the checks that conflict, or those that no dial could mend."""
    conflict: bool = False
    gave_up: bool = False
    """Whether the search ended at its limit of tries."""
    out_of_time: bool = False
    """With this or `gave_up`, a tuning that was found passes every check, but a nearer one may exist."""


def repair(
    project: Project,
    dials: Sequence[Dial],
    progress: Callable[[int], None] = lambda _: None,
    seconds: float = MOST_SECONDS,
) -> Steps[Repair]:
    """The dials are turned in their order. `progress` is told the count of tunings that have been tried.

    A search that is cut short may take half as long again, to put what it had found to every check.
    """
    search = _Repairing(project, dials, progress)
    found = (yield from in_time(seconds, search.run())) or Repair(None, (), tuple(search.broken), out_of_time=True)
    if (found.out_of_time or found.gave_up) and (near := (yield from in_time(seconds / 2, search.best_so_far()))):
        return evolve(near, gave_up=found.gave_up, out_of_time=found.out_of_time)
    return found


class _Repairing:
    def __init__(self, project: Project, dials: Sequence[Dial], progress: Callable[[int], None]) -> None:
        self._project, self._dials, self._progress = project, dials, progress
        self._checks, self._lines = _one_by_one(project), LineSearch[Turns]()
        self._tries = 0
        self._passed: set[Turns] = set()  # These have mended what their line was for, and may break something else.
        self.broken: list[Placed] = []
        self._blockers: dict[object, Placed] = {}  # The check that each line's test last failed on.

    def run(self) -> Steps[Repair]:
        start, seen, conflict = (0,) * len(self._dials), set[Turns](), dict[Placed, None]()
        self.broken = yield from failing(Reaches(self._project), self._checks)
        if not self.broken:
            return Repair(self._project)
        self._branch(start, wanted := _alike(self.broken), OldProofs())
        while found := (yield from self._lines.cheapest(lambda: self._tries < MOST_TRIES)):
            line, turns = found
            if (turns := (yield from self._trimmed(turns, line))) in seen or not (project := self._turned(turns)):
                continue
            seen.add(turns)
            if not (left := (yield from failing(Reaches(project), self._checks))):
                return Repair(project, self._factors(turns))
            self._passed.discard(turns)
            conflict |= dict.fromkeys([self._blockers.get(line.passes, wanted[0]), left[0]])
            self._branch(turns, _alike(left), None)  # An old proof may hold where a fresh search finds none.
        at_fault = tuple(conflict or dict.fromkeys(self._blockers.values()) or wanted)
        return Repair(None, (), at_fault, len(conflict) > 1, self._tries >= MOST_TRIES)

    def best_so_far(self) -> Steps[Repair | None]:
        for turns in sorted(self._passed, key=lambda each: (self._distance(each), each))[:_FALLBACKS]:
            if (project := self._turned(turns)) and not (yield from failing(Reaches(project), self._checks)):
                return Repair(project, self._factors(turns))
        return None

    def _factors(self, turns: Turns) -> tuple[tuple[str, float], ...]:
        return tuple((dial.name, STEP**steps) for dial, steps in zip(self._dials, turns, strict=True) if steps)

    def _branch(self, turns: Turns, wanted: list[Placed], proofs: OldProofs | None) -> None:
        for way in self._ways(turns, 1 if wanted[0][1].expect == "reachable" else -1):
            most = MOST_STEPS - max(abs(steps) for steps, move in zip(turns, way, strict=True) if move)
            self._lines.add(Line(partial(_along, turns, way), self._test(wanted, proofs), self._distance, most))

    def _ways(self, turns: Turns, sign: int) -> Iterator[Turns]:
        """Each dial alone, and then all that help together, as a ledge that is both too high and too far needs."""
        for index, (dial, steps) in enumerate(zip(self._dials, turns, strict=True)):
            for move in (sign,) if dial.helps else (-1, 1):
                if move * steps >= 0:
                    yield self._alone(index, move)
        together = tuple(sign * (it.helps and sign * steps >= 0) for it, steps in zip(self._dials, turns, strict=True))
        if sum(map(abs, together)) > 1:
            yield together

    def _alone(self, index: int, move: int) -> Turns:
        return tuple(move * (other == index) for other in range(len(self._dials)))

    def _test(self, wanted: list[Placed], proofs: OldProofs | None) -> Callable[[Turns], Steps[bool]]:
        def passes(turns: Turns) -> Steps[bool]:
            self._tries += 1
            self._progress(self._tries)
            project = self._turned(turns)
            yield
            if project is None:
                return False
            reaches = Reaches(project, proofs)
            for index, check in wanted:
                if not (yield from reaches.holds(project.levels[index], check)):  # Far quicker than `failing`.
                    self._blockers[passes] = index, check
                    wanted.insert(0, wanted.pop(wanted.index((index, check))))  # It is likely to fail again.
                    return False
            self._passed.add(turns)
            return True

        return passes

    def _trimmed(self, turns: Turns, line: Line[Turns]) -> Steps[Turns]:
        """Dials that were turned together are each turned back as far as they can be, the dearest first."""
        start = line.at(0)
        moved = [index for index, steps in enumerate(turns) if steps != start[index]]
        for index in sorted(moved, key=lambda index: (-self._dials[index].weight, -index)) if moved[1:] else ():
            steps = abs(turns[index] - start[index])
            way = self._alone(index, 1 if turns[index] > start[index] else -1)
            back, alone = _along(turns, way, -steps), LineSearch[Turns]()
            if (yield from line.passes(back)):
                turns = back
            else:
                alone.add(line._replace(at=partial(_along, back, way), most=steps), 0, steps)
                turns = ((yield from alone.cheapest()) or (line, turns))[1]
        return turns

    def _distance(self, turns: Turns) -> float:
        return sum(dial.weight * abs(steps) for dial, steps in zip(self._dials, turns, strict=True))

    def _turned(self, turns: Turns) -> Project | None:
        project = self._project
        try:
            for dial, steps in zip(self._dials, turns, strict=True):
                project = dial.turned(project, STEP**steps) if steps else project
        except InputError:
            return None
        return project


def _along(start: Turns, way: Turns, steps: int) -> Turns:
    return tuple(here + move * steps for here, move in zip(start, way, strict=True))


def _one_by_one(project: Project) -> list[Placed]:
    """A check that all pickups can be had becomes one for each, so that only those that fail are tried again."""
    found = []
    for index, check in every_check(project):
        pickups = project.levels[index].pickups_named(check.end) if check.expect == "reachable" else ()
        found += [(index, evolve(check, end=pickup.id)) for pickup in pickups] or [(index, check)]
    return found


def _alike(checks: list[Placed]) -> list[Placed]:
    """The checks that expect what the first does, and so want the dials turned the same way."""
    return [each for each in checks if each[1].expect == checks[0][1].expect]
