"""How fast reach is under CPython."""

import gc
import random
from collections import Counter
from time import process_time

from attrs import evolve

from hangtime.editor.starting_points import FIRST_VISIT
from jumpcore import Level, Point, Project, Reach, Solid, finish
from jumpcore.reach.search.efforts import EFFORTS
from jumpcore.reach.survey import survey
from scripts.benchmark.plain_search import plain_search

_FEW, _PLAIN_TICKS = 200, 100_000


def platforms(count: int) -> Project:
    """Four storeys of floating platforms, about one jump apart, for the first example's tuning."""
    rng, solids = random.Random(1), []
    for number in range(count):
        x, y = number // 4 * 520 + rng.randrange(200), number % 4 * 260 + rng.randrange(110)
        solids.append(Solid(x=x, y=y - 30, width=rng.randrange(150, 300), height=30))
    left, _, _, top = solids[3].bounds
    return evolve(
        FIRST_VISIT.project(), levels=(Level(name="platforms", spawn=Point(x=left + 50, y=top), solids=tuple(solids)),)
    )


def scaling() -> None:
    print("Reach under CPython, every hop of every surface")
    times: dict[tuple[int, str], float] = {}
    for count in (_FEW, 10 * _FEW):
        gc.collect()  # Otherwise a short run may pay for freeing what an earlier one left.
        project, start = platforms(count), process_time()
        reach = Reach(project, project.levels[0])
        for effort in EFFORTS[:2]:
            verdicts = Counter(hop.verdict for hop in finish(survey(reach, effort=effort)).hops)
            times[count, effort] = seconds = process_time() - start
            found = f"{verdicts['reachable']} reachable, {verdicts['unproven']} unproven"
            growth = f"{seconds / times[_FEW, effort]:.1f} × the time for {_FEW}"
            print(f"  {f'{count} surfaces, {effort}':<28}{seconds:6.2f} s   {found}; {growth}")
    project = platforms(_FEW)
    reach, start = Reach(project, project.levels[0]), process_time()
    finish(reach.prepare())
    _, done = plain_search(reach, _FEW // 2, _PLAIN_TICKS)
    plain = process_time() - start
    ratio = f"{'' if done else 'at least '}{plain / (times[_FEW, 'guided'] / _FEW):.0f} × the guided time for one"
    print(f"  {'Plain search, one surface':<28}{plain:6.2f} s   {ratio}")
