"""Compare the modelled chance of hops with plays in which every press is jittered at once.

Usage: python -m scripts.benchmark.chances [PROJECT ...]. With no files, it takes the examples.
"""

import random
import sys
from collections.abc import Iterator, Mapping
from functools import cache
from statistics import mean

from hangtime.cli.files import load
from hangtime.editor.starting_points import STARTING_POINTS
from jumpcore import Project, Reach, finish
from jumpcore.reach.difficulty.approaches import Approaches
from jumpcore.reach.difficulty.hops import timed, windows_text
from jumpcore.reach.difficulty.person import Person
from jumpcore.reach.difficulty.script import Script, script_of
from jumpcore.reach.difficulty.windows import Timed
from jumpcore.reach.hop import Hop
from jumpcore.reach.search.pilot import Trip
from jumpcore.reach.survey import survey

ERROR = 0.06  # Seconds. At the usual error most hops are all but certain, and would agree whatever the model.
PLAYS, HOPS = 200, 12  # For each hop, and for each project.


class Shaky(Person):
    """Mistimes the later presses as well as the first."""

    later: Mapping[int, int] = {}

    def play(self, script: Script, shifts: Mapping[int, int], first: int = 0) -> Trip | None:
        return super().play(script, {**self.later, **shifts}, first)


def share_made(reach: Reach, hop: Hop, found: Timed) -> float:
    dt, draw = reach.rules.tuning.dt, random.Random(0).gauss
    person, script = (
        Shaky(reach.pilot, reach.moves, hop.start, hop.end, hop.goes_on),
        script_of(reach.pilot, found.play),
    )
    approaches = Approaches(reach.takeoffs, person, 0)

    @cache
    def arrives(shifts: tuple[int, ...], holds: tuple[int | None, ...]) -> bool:
        person.later = dict(enumerate(shifts))
        presses = tuple(press._replace(hold=hold) for press, hold in zip(script.presses, holds, strict=True))
        return approaches.play(found.approach, script._replace(presses=presses), shifts[0]) is not None

    def attempt() -> bool:
        holds = tuple(press.hold and max(1, press.hold + round(draw(0, ERROR / dt))) for press in script.presses)
        return arrives(tuple(round(draw(0, ERROR / dt)) for _ in script.presses), holds)

    return mean(attempt() for _ in range(PLAYS))


def trials(project: Project) -> Iterator[tuple[Timed, float]]:
    """For evenly spread hops of the first level that are not all but certain."""
    reach = Reach(project, project.levels[0])
    hops = [hop for hop in finish(survey(reach)).hops if hop.found and hop.move != "drop"]
    for hop in hops[:: len(hops) // HOPS + 1]:
        if (found := finish(timed(reach, hop))) and found.chance(ERROR) < 0.99:
            yield found, share_made(reach, hop, found)


def main() -> None:
    projects = [load(file)[0] for file in sys.argv[1:]] or [point.project() for point in STARTING_POINTS]
    errors: dict[str, list[float]] = {}
    for found, made in (trial for project in projects if project.levels for trial in trials(project)):
        print(f"model {found.chance(ERROR):4.0%}  played {made:4.0%}  {windows_text(found.windows)}")
        kind = "one window" if len(found.windows) == 1 else "several windows"
        errors.setdefault(kind, []).append(100 * (found.chance(ERROR) - made))
    for kind, each in errors.items():
        size, spread = mean(map(abs, each)), f"{min(each):+.0f} to {max(each):+.0f}"
        print(f"{kind}: {len(each)} hops; the model is off by {size:.1f} points on average, from {spread}")


if __name__ == "__main__":
    main()
