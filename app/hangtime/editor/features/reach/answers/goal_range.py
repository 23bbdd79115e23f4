"""Where all checks hold on a slider of Design by result, each of whose values the solver makes a jump for."""

from hangtime.editor.shell.background import Job
from jumpcore import Goals, InputError, Project, Tuning, solve
from jumpcore.model.paths import put
from jumpcore.reach.checks import Reaches

_STEPS = 12  # Across the slider.
_HALVINGS = 6


def goal_range(project: Project, jump: int, goal: str, value: float, most: float) -> Job[tuple[float, float] | None]:
    """Round the present value or, if a check fails there, round the nearest step at which none does."""

    def holds(trial: float) -> Job[bool]:
        try:
            solution = solve(Tuning.of(project), project.jumps[jump], Goals(**{goal: trial}))
        except InputError:
            return False
        yield
        if solution.misses:
            return False
        return (yield from Reaches(put(project, ("jumps", jump), solution.jump)).all_hold())

    def end(good: float, beyond: list[float]) -> Job[float]:
        for bad in beyond:
            if not (yield from holds(bad)):
                for _ in range(_HALVINGS):
                    middle = (good + bad) / 2
                    good, bad = (middle, bad) if (yield from holds(middle)) else (good, middle)
                return good
            good = bad
        return good

    steps = [most * n / _STEPS for n in range(_STEPS + 1)]
    for start in sorted((value, *steps), key=lambda each: abs(each - value)):
        if (yield from holds(start)):
            yield 1 / 3
            low = yield from end(start, [each for each in reversed(steps) if each < start])
            yield 2 / 3
            return low, (yield from end(start, [each for each in steps if each > start]))
    return None
