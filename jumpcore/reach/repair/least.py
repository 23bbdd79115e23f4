"""Find the least of several changes that passes a test, when every test is slow."""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count
from time import perf_counter
from typing import Generic, NamedTuple, TypeVar

from jumpcore.design.steps import Steps
from jumpcore.model import Check, Project
from jumpcore.reach.checks import Reaches

T = TypeVar("T")
Placed = tuple[int, Check]
"""A check, after the index of its level."""

MOST_SECONDS = 60.0
"""The time for each cure. One try can take many seconds in a large level, so a count of tries is no limit."""

_FIRST, _STRIDE = 4, 4  # A line is tried at 4 steps, then at 16, and so on.


class Line(NamedTuple, Generic[T]):
    """One way to change something, in whole steps. It fails at 0, and is taken to go on passing once it passes."""

    at: Callable[[int], T]
    passes: Callable[[T], Steps[bool]]
    cost: Callable[[T], float]
    most: int


class LineSearch(Generic[T]):
    """Only the line that may still be the cheapest is tried, so a poor one costs a test or two."""

    def __init__(self) -> None:
        self._queue: list[tuple[float, int, Line[T], int, int | None]] = []
        self._turns = count()

    def add(self, line: Line[T], fails: int = 0, passes: int | None = None) -> None:
        if fails < line.most:
            heappush(self._queue, (line.cost(line.at(fails + 1)), next(self._turns), line, fails, passes))

    def cheapest(self, may_go_on: Callable[[], bool] = lambda: True) -> Steps[tuple[Line[T], T] | None]:
        """The first value that passes on a line, which is then done with. Each call gives the next cheapest."""
        while self._queue and may_go_on():
            _, _, line, fails, passes = heappop(self._queue)
            if passes == fails + 1:
                return line, line.at(passes)
            steps = min(line.most, fails * _STRIDE or _FIRST) if passes is None else (fails + passes) // 2
            if (yield from line.passes(line.at(steps))):
                self.add(line, fails, steps)
            else:
                self.add(line, steps, passes)
        return None


def in_time(seconds: float, job: Steps[T]) -> Steps[T | None]:
    """None if the job has worked for this long without ending. The time for which it is paused does not count."""
    while seconds > 0:
        start = perf_counter()
        try:
            next(job)
        except StopIteration as done:
            result: T = done.value
            return result
        seconds -= perf_counter() - start
        yield
    return None


def every_check(project: Project) -> list[Placed]:
    return [(index, check) for index, level in enumerate(project.levels) for check in level.checks]


def failing(reaches: Reaches, checks: list[Placed]) -> Steps[list[Placed]]:
    found = []
    for index, check in checks:
        if not (yield from reaches.outcome(reaches.project.levels[index], check)).holds:
            found.append((index, check))
    return found
