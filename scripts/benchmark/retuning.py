"""How `check` and `diff` grow with a level, and how soon the editor says what a retune has done."""

import gc
import random
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stderr
from io import StringIO
from itertools import islice
from pathlib import Path
from statistics import median
from time import process_time

from attrs import evolve
from playwright.sync_api import Browser, Page

from hangtime.cli import main
from jumpcore import Check, Level, Point, Project, Reach, Solid, finish, read_project, run_checks
from jumpcore.model.paths import put
from jumpcore.reach.repair.ends import check_end
from jumpcore.reach.repair.protect import protection
from jumpcore.reach.retune import comparison
from jumpcore.reach.routes import route
from jumpcore.reach.survey import Survey, survey
from scripts.benchmark.levels import platforms
from scripts.benchmark.pages import editor, switch

_HEAVIER, _TOO_HEAVY = (1.1, 1.08, 1.12), (3.0, 3.1, 3.2)  # Factors of the gravity.
# From the next press of Enter to the first frame in which a list of Reach mode has gained, or lost, a text.
_WATCH = """([list, text, wanted]) => {
  const has = () => Boolean(document.querySelector(`#reach [aria-label=${list}]`)?.textContent.includes(text));
  const until = async (isSo) => {
    while (has() !== isSo) await new Promise(requestAnimationFrame);
  };
  const pressed = new Promise((done) => addEventListener("keydown", (e) => e.key === "Enter" && done(e), true));
  window.shown = pressed.then(async ({ timeStamp: start }) => {
    await until(!wanted);
    await until(wanted);
    return (performance.now() - start) / 1000;
  });
}"""


def rows(count: int) -> Project:
    return _from_end_to_end(platforms(count), 3, count - 4)


def tower(count: int) -> Project:
    """A zigzag of platforms with no walls, so that each can be left for many below it."""
    project = put(platforms(4), ("character", "height"), 50)  # For headroom where it turns.
    rng, solids = random.Random(1), []
    for number in range(count):
        x, y = abs(number % 8 - 4) * 330 + rng.randrange(40), number * 90 + rng.randrange(5)
        solids.append(Solid(x=x, y=y - 30, width=rng.randrange(180, 250), height=30))
    level = Level(name="tower", spawn=_top(solids[0]), solids=tuple(solids))
    return _from_end_to_end(evolve(project, levels=(level,)), 0, count - 1)


def _from_end_to_end(project: Project, first: int, last: int) -> Project:
    solids = project.levels[0].solids
    check = Check(start=_top(solids[first]), end=_top(solids[last]), expect="reachable")
    return put(project, ("levels", 0, "checks"), (check,))


def _top(solid: Solid) -> Point:
    left, _, right, top = solid.bounds
    return Point(x=(left + right) / 2, y=top)


def _heavier(project: Project, factor: float) -> Project:
    return put(project, ("character", "gravity"), round(project.character.gravity * factor))


def _seconds(work: Callable[[], object]) -> float:
    gc.collect()  # Otherwise a short run may pay for freeing what an earlier one left.
    start = process_time()
    work()
    return process_time() - start


def _measured(name: str, project: Project) -> tuple[int, float, float]:
    """The hops, and the CPU time of `check` and of `diff`. None of the three pays for cutting the level into boxes."""
    surveys, reaches = list[Survey](), [Reach(project, level) for level in project.levels]
    for reach in reaches:
        finish(reach.terrain.build())
    one = _seconds(lambda: surveys.extend(finish(survey(reach)) for reach in reaches))
    hops = sum(len(each.hops) for each in surveys)
    check = _seconds(lambda: run_checks(project))
    diff = _seconds(lambda: comparison(project, _heavier(project, _HEAVIER[0])))
    print(f"  {name[:34]:<36}{hops:6}{one:8.2f}{check:8.2f}{diff:8.2f}{diff / one:8.1f}", flush=True)
    return hops, check, diff


def _opened(file: Path) -> Project:
    if file.name.endswith(".hangtime.json"):
        return read_project(file.read_bytes())
    with tempfile.TemporaryDirectory() as folder, redirect_stderr(StringIO()) as said:
        if main(["import", str(file), "--out", str(out := Path(folder) / "project.json")]):
            raise SystemExit(said.getvalue())
        return read_project(out.read_bytes())


def _with_checks(project: Project) -> Project:
    """Those of "Protect this level" in each level and, in the first, one that a far heavier character fails."""
    levels = [finish(protection(project, level)).added_to(level) for level in project.levels]
    levels[0] = evolve(levels[0], checks=(*levels[0].checks, *islice(_fragile(project), 1)))
    return evolve(project, levels=tuple(levels))


def _fragile(project: Project) -> Iterator[Check]:
    level = project.levels[0]
    reach, heavy = Reach(project, level), Reach(_heavier(project, _TOO_HEAVY[0]), level)
    for hop in finish(survey(reach, effort="quick")).hops:
        if hop.found and hop.end < len(reach.surfaces):
            start = check_end(reach, level, hop.start, hop.path[0][:2])
            end = check_end(reach, level, hop.end, hop.path[-1][:2])
            if finish(route(heavy, start, end, None)).verdict == "unreachable":
                yield Check(start=start, end=end, expect="reachable")


def _edit(page: Page, project: Project, factor: float, watched: list[object]) -> float:
    page.locator('[id="character.gravity"]').click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type(str(_heavier(project, factor).character.gravity))
    page.evaluate(_WATCH, watched)
    page.keyboard.press("Enter")
    return float(page.evaluate("shown"))


def _in_the_browser(page: Page, name: str, project: Project) -> None:
    switch(page, project)
    page.evaluate("document.activeElement.blur()")  # Or the key would be typed into the last field.
    page.keyboard.press("2")
    first, *later = (_edit(page, project, factor, ["Retune", "Still comparing", False]) for factor in (1.05, *_HEAVIER))
    failing = "none fails"
    if next(_fragile(project), None):
        failing = f"{median(_edit(page, project, factor, ['Checks', 'failing', True]) for factor in _TOO_HEAVY):.2f}"
    print(f"  {name[:34]:<36}{failing:>14}{first:14.2f}{median(later):14.2f}", flush=True)


def retune(browser: Browser, origin: str, files: Sequence[Path]) -> None:
    games = [(f"{file.parent.name}/{file.name}", _with_checks(_opened(file))) for file in files]
    print("CPU seconds under CPython, with the gravity raised by a tenth (target: diff within 3 surveys)")
    print(f"  {'':<36}{'Hops':>6}{'Survey':>8}{'Check':>8}{'Diff':>8}{'Ratio':>8}")
    for make, counts in ((rows, (20, 160)), (tower, (18, 60))):
        few, many = (_measured(f"{make.__name__}, {count} platforms", make(count)) for count in counts)
        hops, check, diff = (after / before for before, after in zip(few, many, strict=True))
        print(f"    For 10 × the hops (target 12): check {10 * check / hops:.1f} ×, diff {10 * diff / hops:.1f} ×")
    for game in games:
        _measured(*game)
    print("Seconds from an edit in the browser (targets: 0.25 to a failing check, about 1 to a settled comparison)")
    print(f"  {'':<36}{'Failing check':>14}{'First, pinned':>14}{'Settled':>14}")
    page = editor(browser, origin)
    for game in games or [("rows, 20 platforms", _with_checks(rows(20)))]:
        _in_the_browser(page, *game)
