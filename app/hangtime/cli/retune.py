"""`hangtime retune` and `protect`."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import TypeVar

from attrs import evolve

from hangtime.cli.files import home_of, load, put_project, with_fresh_maps
from hangtime.cli.output import say, warn
from jumpcore import Goals, InputError, Project, Tuning
from jumpcore.design.numbers import figure, in_full
from jumpcore.design.pace.notes import pace_notes
from jumpcore.design.solve.results import label, results_of, value_text
from jumpcore.design.steps import Steps
from jumpcore.game.retuning.cures import caution, retuned
from jumpcore.game.retuning.whole import with_pace, with_results
from jumpcore.game.turning import settled
from jumpcore.reach.repair.platforms import with_platforms_moved
from jumpcore.reach.repair.protect import protection

T = TypeVar("T")
_SECONDS_A_LINE = 5
_LONGER = "--time-limit lets it look for longer."


def retune(options: Namespace) -> int:
    """The pace comes first, so that a height or a time that is asked for is the one that comes out."""
    goals, pace = Goals(apex_height=options.height, apex_time=options.time_to_apex).given, options.pace or 1.0
    if not (goals or options.pace or options.keep_checks):
        raise InputError("retune needs --height or --time-to-apex, or --pace or --keep-checks (see its --help)")
    project, view = load(options.file)
    if options.keep_checks and not options.saved_maps:
        project = with_fresh_maps(project, options.file)
    project = settled(project)
    paced = with_pace(project, pace)
    turned = with_results(paced.project, goals)
    misses = [miss.text(project.units) for miss in (*paced.misses, *turned.misses)]
    lines = [*pace_notes(project, paced.project, pace), *misses]
    repaired: Project | None = turned.project
    if options.keep_checks:
        repaired, said = _keeping_checks(turned.project, [*goals, *["pace"] * (pace != 1)], options)
        lines += said
    put_project(options.out, repaired or turned.project, home_of(options.file), view)
    _report(project, repaired or turned.project)
    for line in lines:
        say(line)
    if repaired is not turned.project:  # This may take long, so the project has been written first.
        _offer_moves(turned.project, options.time_limit)
    return 1 if misses or repaired is None else 0


def _aloud(job: Steps[T], doing: Callable[[], str]) -> T:
    """Finish a job, and say what it is doing every few seconds."""
    start = said = monotonic()
    while True:
        try:
            next(job)
        except StopIteration as done:
            result: T = done.value
            return result
        if monotonic() - said >= _SECONDS_A_LINE:
            said = monotonic()
            say(f"{doing()} ({said - start:.0f} s).")


def _search(what: str, tries: list[int], seconds: float) -> Callable[[], str]:
    return lambda: f"Looking for {what}, for up to {seconds:g} s: {len(tries)} tried" if tries else "Running the checks"


def _keeping_checks(asked: Project, names: list[str], options: Namespace) -> tuple[Project | None, list[str]]:
    if not (count := sum(len(level.checks) for level in asked.levels)):
        return asked, ["warning: the project has no checks to keep; hangtime protect makes them"]
    tries, seconds = list[int](), options.time_limit
    job = retuned(asked, names, not options.keep_run_speed, tries.append, seconds)
    found, lines = _aloud(job, _search("the nearest tuning that passes every check", tries, seconds))
    if found.project is asked:
        return asked, [f"{count} of {count} checks hold, with no further change."]
    if found.project:
        lines += [caution(found), *[_LONGER] * found.out_of_time]
        return found.project, ["To keep every check, it differs from what was asked for:", *lines]
    none = "No tuning was found that passes every check. The project has the one that was asked for."
    return None, [none, *lines, *[_LONGER] * found.out_of_time]


def _offer_moves(asked: Project, seconds: float) -> None:
    tries = list[int]()
    rebuilt = _aloud(with_platforms_moved(asked, tries.append, seconds), _search("a platform to move", tries, seconds))
    if rebuilt.out_of_time:
        say(f"The search for a platform to move instead stopped at its limit of {seconds:g} s.")
    elif rebuilt.shifts and not rebuilt.still_failing:
        say("The other cure is to keep the tuning that was asked for, and change the levels:")
        for shift in rebuilt.shifts:
            say(f"{shift.level}: {shift.text(asked.units)}")


def protect(options: Namespace) -> None:
    project, view = load(options.file)
    project = project if options.saved_maps else with_fresh_maps(project, options.file)
    if project.level(options.level) is None:
        raise InputError("the project has no levels to protect; hangtime import adds them")
    levels = list(project.levels)
    for index, level in enumerate(levels):
        if options.level in (None, level.name):
            found = _aloud(protection(project, level), partial("{}: finding what can be reached".format, level.name))
            levels[index] = found.added_to(level)
            say(f"{level.name}: {found.text}")
    put_project(options.out, evolve(project, levels=tuple(levels)), home_of(options.file), view)


def _report(before: Project, after: Project) -> None:
    had, has = (results_of(Tuning.of(project), project.jumps[0]) for project in (before, after))
    for name in ("apex_height", "apex_time", "air_time", "distance", "tapped_height"):
        old, new = (value_text(name, results[name] or 0, after.units) for results in (had, has))
        if old != new and (name != "tapped_height" or has[name] != has["apex_height"]):
            say(f"{label(name)}: {old} -> {new}")
    if (old_run := before.character.run_speed) != (new_run := after.character.run_speed):
        say(f"Run speed: {figure(old_run)} {after.units}/s -> {figure(new_run)} {after.units}/s")
    if before.bindings and after.bindings:
        for number in after.bindings.numbers:
            if (was := before.bindings.values[number.name]) != number.value:
                say(f"{number.file}: {number.name}: {in_full(was)} -> {in_full(number.value)}")
                if number.also_used_by:
                    warn(f"{number.name} is also used by {number.also_used_by}")
