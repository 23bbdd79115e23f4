"""How fast reach is, and how much it leaves unproven. These run under CPython."""

import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from time import process_time

from attrs import evolve

from hangtime.editor.starting_points import FIRST_VISIT, STARTING_POINTS
from jumpcore import Level, Point, Project, Reach, Solid, finish, read_project
from jumpcore.abilities.dash.settings import NO_DASH
from jumpcore.design.convert.units import rescale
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


def unproven(files: Sequence[Path]) -> None:
    """Each file is a project from `hangtime import`. Celeste's tiles are 8 px, so its tuning is scaled by tile / 8."""
    celeste, total = next(point for point in STARTING_POINTS if point.name == "Celeste").project(), Counter[str]()
    print("Verdicts of the pairs of surfaces within a free jump's range, with Celeste's tuning")
    for file in files:
        imported = read_project(file.read_bytes())
        tuning = rescale(
            evolve(celeste, levels=(), character=evolve(celeste.character, dash=NO_DASH)),
            (imported.tile_size or 32) / 8,
            "px",
        )
        for level in imported.levels:
            reach, found, start = Reach(tuning, level), Counter[str](), process_time()
            finish(reach.prepare())
            places = [place for place in range(len(reach.surfaces)) if reach.in_room(place)]
            for a, b in ((a, b) for a in places for b in places if a != b and reach.shortfall(a, b).kind == "blocked"):
                found[finish(reach.hop(a, b)).verdict] += 1
            total += found
            name, seconds = f"{file.stem}: {level.name}"[:58], process_time() - start
            print(f"  {name:<60}{found['unproven']:4} of {found.total():<5}{seconds:5.0f} s", flush=True)
    print(f"  Unproven: {total['unproven']} of {total.total()}, {total['unproven'] / max(1, total.total()):.1%}")
