"""`hangtime check`, `diff` and `jump-links`."""

import json
from argparse import Namespace
from functools import partial
from typing import Any

from attrs import evolve

from hangtime.cli.cores import Progress, on_all_cores
from hangtime.cli.files import load, with_fresh_maps
from hangtime.cli.game.game_files import warn_of_newer_numbers, with_game_numbers
from hangtime.cli.output import put_all, say, warn
from jumpcore import export_jump_links, run_checks
from jumpcore.errors import path_text
from jumpcore.formats.review.contents import change_detail
from jumpcore.formats.review.numbers import changed_values
from jumpcore.formats.review.report import report
from jumpcore.formats.values import to_plain
from jumpcore.model import Level, Project
from jumpcore.model.levels.checks import MOVES
from jumpcore.reach.advice import advice
from jumpcore.reach.bearing import CHANGE_KINDS, importance
from jumpcore.reach.checks import Outcome
from jumpcore.reach.difficulty.rating import chance_along, hardest_step
from jumpcore.reach.difficulty.windows import Window
from jumpcore.reach.playable.proof import NEEDS_A_STICK
from jumpcore.reach.retune import Change, Comparison, comparison, comparison_at, levels_to_compare
from jumpcore.reach.routes import Route

_NAMED = 3


def check(options: Namespace) -> int:
    project = _fresh(options.file, options)
    warn_of_newer_numbers(project, options.file)
    if options.in_game:
        outcomes = _checked_in_game(project, options)
    else:
        checked = (level for level in project.levels if level.checks)
        tasks = [(level.name, partial(_checked, _alone(project, level), options.json)) for level in checked]
        outcomes = [outcome for some in on_all_cores("Checking", tasks, options.cores) for outcome in some]
    if not outcomes:
        warn("the project has no checks")
    by_rate = {hz: _compared_at(project, hz, options.cores) for hz in options.rates or ()}
    if options.json:
        result: dict[str, Any] = {"checks": [shown for _, shown in outcomes]}
        result |= {"rates": [{"hz": hz, **_changes_data(found)} for hz, found in by_rate.items()]} if by_rate else {}
        print(json.dumps(result))
    else:
        for _, shown in outcomes:
            print(shown)
        for hz, found in by_rate.items():
            for line in (*map(_change_line, found.changes), *_doubt_lines(found)):
                print(f"at {hz:g} Hz, {line}")
        print(f"{sum(holds for holds, _ in outcomes)} of {len(outcomes)} checks hold.")
    return int(not all(holds for holds, _ in outcomes))


def diff(options: Namespace) -> None:
    old, new = (_fresh(file, options) for file in (options.old, options.new))
    unpaired = {level.name for level in old.levels} ^ {level.name for level in new.levels}
    for name in sorted(unpaired):
        warn(f"the level “{name}” is in only one of the two, so it is left out")
    found = _compared(old, new, options.cores, options.thorough)
    changes, doubts = sorted(found.changes, key=importance), _doubt_lines(found)
    changed = changed_values(old, new)
    if options.report:
        files = report(old, new, found, run_checks(new), options.base)
        say(f"Wrote {put_all(options.report, files)[0]}")
    if options.json:
        numbers = [{"path": path_text(it.path), "label": it.label, "old": it.old, "new": it.new} for it in changed]
        print(json.dumps(_changes_data(found) | {"changed": numbers}))
    else:
        lines = [f"{'changed':<9} {it.label}: {it.texts[0]} → {it.texts[1]}" for it in changed]
        none = "No change was found, but not every hop could be compared." if doubts or unpaired else "No hop changed."
        print(*lines, *([*map(_change_line, changes)] or [none]), *doubts, sep="\n")
    if not options.thorough and (found.unmeasured or any(it.is_open_to_search for it in (*changes, *found.undecided))):
        say("Some hops had only a short search, or an estimate of their windows. --thorough goes on far longer.")


def jump_links(options: Namespace) -> None:
    print(export_jump_links(_fresh(options.file, options), options.level).rstrip())


def _fresh(file: str, options: Namespace) -> Project:
    """The project, with the maps and the numbers that the files beside it have now."""
    project, _ = load(file)
    if options.game_numbers:
        project = with_game_numbers(project, file)
    return project if options.saved_maps else with_fresh_maps(project, file)


def _alone(project: Project, level: Level) -> Project:
    return evolve(project.tuning_only(), levels=(level,))


def _checked(project: Project, as_data: bool, progress: Progress) -> list[tuple[bool, object]]:
    """Whether each check holds, and what is printed for it. Its replay is made here, so that uses all cores too."""
    outcomes = run_checks(project, progress)
    return [(it.holds, _outcome_data(it, project.timing_error) if as_data else _outcome_line(it)) for it in outcomes]


def _checked_in_game(project: Project, options: Namespace) -> list[tuple[bool, object]]:
    """A check that has a replay then holds only if that arrives in the game too."""
    from hangtime.cli.game.measuring import confirmations  # It is slow to import.

    outcomes, checked = run_checks(project), list[tuple[bool, object]]()
    confirmed = confirmations(options, project, outcomes)
    for outcome in outcomes:
        data, line = _outcome_data(outcome, project.timing_error), _outcome_line(outcome)
        if found := confirmed.get(outcome):
            data["in_game"] = found._asdict()
            line += f"\n{'ok  ' if found.arrived else 'FAIL'}    {found.text}"
        checked.append((outcome.holds and (found is None or bool(found.arrived)), data if options.json else line))
    return checked


def _compared(old: Project, new: Project, cores: int | None, in_full: bool = False) -> Comparison:
    pairs = ((now.name, _alone(old, was), _alone(new, now)) for was, now in levels_to_compare(old, new))
    tasks = [(name, partial(_compared_alone, was, now, in_full)) for name, was, now in pairs]
    return sum(on_all_cores("Comparing", tasks, cores), Comparison())


def _compared_alone(old: Project, new: Project, in_full: bool, progress: Progress) -> Comparison:
    return comparison(old, new, progress, in_full).detached()


def _compared_at(project: Project, hz: float, cores: int | None) -> Comparison:
    tasks = [(level.name, partial(_compared_alone_at, _alone(project, level), hz)) for level in project.levels]
    return sum(on_all_cores(f"At {hz:g} Hz, comparing", tasks, cores), Comparison())


def _compared_alone_at(project: Project, hz: float, _: Progress) -> Comparison:
    return comparison_at(project, hz).detached()


def _outcome_data(outcome: Outcome, timing_error: float | None) -> dict[str, Any]:
    route = outcome.route
    found = {"level": outcome.level.name, **to_plain(outcome.check), "verdict": route.verdict}
    found |= {"reason": route.reason} if route.reason else {}
    if route.verdict == "reachable":
        found |= {"moves_used": [hop.move for hop in route.hops], "replay": to_plain(route.replay)}
        found |= {"needs_stick": route.needs_stick}
    found |= {"single_tick": True} if route.single_tick else {}
    return found | (_rating_data(route, timing_error) if route.timings else {})


def _rating_data(route: Route, timing_error: float | None) -> dict[str, Any]:
    def data(window: Window) -> dict[str, Any]:
        return {"move": window.move, "ticks": window.ticks, "seconds": window.seconds, "or_more": window.is_wide}

    windows = [list(map(data, each.windows)) if each else None for each in route.timings]
    found = {"windows": windows, "hardest_step": hardest_step(route.timings)}
    return found | ({"chance": chance_along(route.timings, timing_error)} if timing_error else {})


def _outcome_line(outcome: Outcome) -> str:
    check, route = outcome.check, outcome.route
    how = route.reason or ", ".join(MOVES[hop.move or "walk"].lower() for hop in route.hops) or "walk"
    how += f"; {outcome.rating}" * bool(outcome.rating)
    how += f"; it {NEEDS_A_STICK}" * route.needs_stick
    ends = outcome.title + f" without {', '.join(check.without)}" * bool(check.without)
    cure = f". {advice(route.reason)}" * (route.verdict == "unproven")
    wrong = "" if outcome.holds else f", expected {check.expect}"
    return f"{'ok  ' if outcome.holds else 'FAIL'}  {outcome.level.name}: {ends}: {route.verdict}{wrong} ({how}){cure}"


def _changes_data(compared: Comparison) -> dict[str, list[dict[str, Any]]]:
    def data(change: Change) -> dict[str, Any]:
        found: dict[str, Any] = {"level": change.level, "from": change.start, "to": change.end}
        found |= {"windows": [each.ticks for each in change.windows]} if change.windows else {}
        return found | ({"estimated": True} if change.windows and change.windows[1].is_estimate else {})

    doubts = {
        "undecided": list(map(data, compared.undecided)),
        "unmeasured": list(map(data, compared.unmeasured)),
        "unmatched": [{"level": level, "name": name} for level, name in compared.unmatched],
    }
    kinds = {kind: [data(change) for change in compared.changes if change.kind == kind] for kind in CHANGE_KINDS}
    return kinds | {key: listed for key, listed in doubts.items() if listed}


def _doubt_lines(found: Comparison) -> list[str]:
    """One line for each kind of thing that could not be compared. `--json` lists them all."""
    hops, narrower = ([f"{it.level}: {it.title}" for it in some] for some in (found.undecided, found.unmeasured))
    places = [f"{level}: {name}" for level, name in found.unmatched]
    kinds = (
        ("undecided", hops, "unproven, so may have changed"),
        ("unmeasured", narrower, "a little narrower by the estimate, so may be harder"),
        ("unmatched", places, "in only one of the two"),
    )
    return [
        f"{kind} {', '.join(names[:_NAMED])}{f' and {len(names) - _NAMED:,} more' * (len(names) > _NAMED)} ({why})"
        for kind, names, why in kinds
        if names
    ]


def _change_line(change: Change) -> str:
    aside = "; on no player's route" * (change.bearing == "aside")
    return f"{change.kind:<9} {change.level}: {change.title} ({change_detail(change)}{aside})"
