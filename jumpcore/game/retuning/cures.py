"""Both cures for failing checks, and what to say of them."""

from collections.abc import Callable, Collection, Iterator

from jumpcore.design.numbers import figure
from jumpcore.design.pace.jumps import used_jumps
from jumpcore.design.solve.results import label
from jumpcore.design.steps import Steps
from jumpcore.game.retuning.dials import dials_of
from jumpcore.game.turning.from_results import results_in
from jumpcore.model import Project
from jumpcore.reach.checks import Reaches
from jumpcore.reach.naming import end_name
from jumpcore.reach.repair.least import MOST_SECONDS
from jumpcore.reach.repair.tuning import MOST_TRIES, Repair, repair

_ONLY_JUST = "It may only just pass, so go a little further to leave room for a player."
_NAMED = 4
_WORTH_SAYING = 0.01


def retuned(
    project: Project,
    asked: Collection[str] = (),
    run_speed: bool = True,
    progress: Callable[[int], None] = lambda _: None,
    seconds: float = MOST_SECONDS,
) -> Steps[tuple[Repair, list[str]]]:
    """The nearest tuning that passes every check, with its changes or else a sentence and the checks at fault."""
    found = yield from repair(project, dials_of(project, asked, run_speed), progress, seconds)
    if found.project:
        return found, list(_differences(project, found.project, dict(found.turned)))
    reaches, lines = Reaches(project), [_why_none(found, seconds)]
    for index, check in found.at_fault[:_NAMED]:
        reach = reaches.of(project.levels[index])
        yield from reach.prepare()
        ends = f"{end_name(reach, check.start)} → {end_name(reach, check.end)}"
        lines.append(f"{project.levels[index].name}: {ends} must be {check.expect}")
    return found, lines + [f"and {len(found.at_fault) - _NAMED} more"] * (len(found.at_fault) > _NAMED)


def caution(found: Repair) -> str:
    """What to know of a tuning that was found."""
    if found.out_of_time or found.gave_up:
        limit = "ran out of time" if found.out_of_time else f"stopped after {MOST_TRIES} tries"
        return f"The search {limit}, so a nearer tuning may exist. {_ONLY_JUST}"
    return _ONLY_JUST


def _differences(old: Project, new: Project, factors: dict[str, float]) -> Iterator[str]:
    """What was turned, and what has followed it. Results are as measured, since a game's numbers are rounded."""
    had, has = _figures(old), _figures(new)
    for name in dict.fromkeys([*factors, *had]):
        if name not in had:
            yield f"{name}: {abs(factors[name] - 1):.1%} {'more' if factors[name] > 1 else 'less'}"
        elif (was := had[name][0]) and abs(has[name][0] / was - 1) > _WORTH_SAYING * (name not in factors):
            yield f"{name}: {figure(has[name][0])} {has[name][1]}, not {figure(was)}"


def _figures(project: Project) -> dict[str, tuple[float, str]]:
    found = {"Run speed": (project.character.run_speed, f"{project.units}/s")}
    for index in used_jumps(project):
        for name, unit in (("apex_height", project.units), ("air_time", "s")):
            found[f"{label(name)} of “{project.jumps[index].name}”"] = results_in(project, index)[name] or 0.0, unit
    return found


def _why_none(found: Repair, seconds: float) -> str:
    if found.out_of_time:
        stopped = f"The search stopped at its limit of {seconds:g} s, so there may still be one."
        return stopped + " These checks fail:" * bool(found.at_fault)
    start = f"The search stopped after {MOST_TRIES} tries. " * found.gave_up
    if found.conflict:
        return f"{start}These checks conflict, since mending one breaks another:"
    return f"{start}Nothing that is free to turn, up to twice or half its value, mends:"
