"""What a repair may turn: results that are not locked, the run speed, and the pace."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import partial

from jumpcore.design.numbers import significant
from jumpcore.design.pace.jumps import used_jumps
from jumpcore.design.pace.notes import kept_timings
from jumpcore.design.pace.scaling import PACE
from jumpcore.design.solve.results import label
from jumpcore.errors import InputError, Path
from jumpcore.game.retuning.whole import with_fields, with_pace, with_results, with_run_speed
from jumpcore.game.turning.following import game_jumps
from jumpcore.game.turning.from_results import results_in, turned_together
from jumpcore.game.turning.targets import Result
from jumpcore.model import Project
from jumpcore.model.paths import get
from jumpcore.reach.repair.tuning import Dial

_ASKED = 2.0  # What the designer has just asked for is this many times as dear to change.
_MOST_JUMPS = 6
_PROBE = 1.3
_ASKS_FOR = {"apex_height": ("apex_height",), "air_time": ("apex_time", "pace")}


def dials_of(project: Project, asked: Collection[str] = (), run_speed: bool = True) -> list[Dial]:
    """`asked` has "pace", or names of the ground jump's results. Of two dials that do as well, the earlier is used."""
    dials = []
    if run_speed and project.character.run_speed:
        dials.append(Dial("Run speed", lambda it, factor: with_run_speed(it, it.character.run_speed * factor)))
    own = [index for index in used_jumps(project) if project.bindings is None or index in game_jumps(project)]
    for index in own[:_MOST_JUMPS]:
        dials += _dials_of_jump(project, index, asked)
    # The pace changes no arc, so it can matter only beside what keeps its own timing.
    if run_speed and (kept_timings(project) or len(own) < len(used_jumps(project))):
        price = 2 * (_ASKED if "pace" in asked else 1)
        dials.append(Dial(PACE.label, lambda it, factor: with_pace(it, factor).project, price, helps=False))
    return [dial for dial in dials if _turns(project, dial)]


def _dials_of_jump(project: Project, index: int, asked: Collection[str]) -> Iterator[Dial]:
    jump, results = project.jumps[index], results_in(project, index)
    for name, asks in _ASKS_FOR.items():
        # In a game, another jump seldom has a gravity of its own, so its time goes with its height.
        follows = project.bindings and index and name == "air_time"
        if results["apex_height"] and results["air_time"] and name not in jump.locks.given and not follows:
            dear = any(it in asked and (index == 0 or it == "pace") for it in asks)
            yield Dial(f"{label(name)} of “{jump.name}”", partial(_result, index, name), _ASKED if dear else 1)
    speeds: list[Path] = [("jumps", index, "phases", n, "forward_speed") for n in range(len(jump.phases))]
    if speeds := [path for path in speeds if get(project, path)]:
        yield Dial(f"Forward speed of “{jump.name}”", partial(_fields, speeds))


def _turns(project: Project, dial: Dial) -> bool:
    """Whether the locks and the game's numbers let it move, one way or the other."""
    for factor in (_PROBE, 1 / _PROBE):
        with suppress(InputError):
            if dial.turned(project, factor) != project:
                return True
    return False


def _result(index: int, name: str, project: Project, factor: float) -> Project:
    """A game may not be able to give just that value. The nearest will do, as long as the locks hold."""
    ground, own = results_in(project, 0), results_in(project, index)
    value = (own[name] or 0) * factor
    if project.bindings and index:  # It is the ground jump's dials that turn the numbers which the two share.
        still = {Result(0, it): ground[it] or 1.0 for it in _ASKS_FOR}
        turned = turned_together(project, still | {Result(index, name): value}, {})
        blocked = bool(turned.misses)
    else:
        turned = with_results(project, {name: value}, index)
        blocked = any(miss.goal != name for miss in turned.misses)
    if blocked:
        raise InputError("a lock or another jump is in the way")
    return turned.project


def _fields(paths: list[Path], project: Project, factor: float) -> Project:
    return with_fields(project, {path: significant(get(project, path) * factor, 4) for path in paths})
