"""The commands that read or write tables: `hangtime library`, `merge`, `compare` and `fit`."""

import json
from argparse import Namespace

from hangtime.cli.files import home_of, load, put_project, read
from hangtime.cli.output import put, say, warn
from hangtime.cli.values import AXES
from jumpcore import InputError, Project, Tuning
from jumpcore.design.fit.difference import compare_log, likely_hold, require_a_whole_flight
from jumpcore.design.fit.log_fit import fit_log
from jumpcore.design.fit.logged_jumps import LoggedJump
from jumpcore.design.numbers import time_text
from jumpcore.design.steps import finish
from jumpcore.formats.tables.library_csv import write_library
from jumpcore.formats.tables.library_merge import merge_library
from jumpcore.formats.tables.position_log import read_log
from jumpcore.game.turning import expressed


def library(options: Namespace) -> None:
    put(options.out, write_library(load(options.file)[0], options.semicolons))


def merge(options: Namespace) -> None:
    project, view = load(options.file)
    merged = read(options.csv, lambda data: merge_library(project, data))
    put_project(options.out, expressed(project, merged.project, locks=False), home_of(options.file), view)
    if options.json and options.out:
        print(json.dumps({name: getattr(merged, name) for name in ("added", "changed", "settings", "edits", "notes")}))
    say(merged.summary)


def compare(options: Namespace) -> int:
    project, _ = load(options.file)
    logged, hold = _logged(project, options)
    found = compare_log(Tuning.of(project), project.jump(options.jump), logged, hold)
    if project.bindings and any(it.tuned is not None for it in project.bindings.numbers):
        warn("the project has tuned numbers that are not applied, so a log from the game cannot follow it yet")
    if options.json:
        figures = {name: getattr(found, name) for name in ("error", "share", "time", "rms", "ahead")}
        rows = {"times": logged.times, "logged": logged.heights, "tuned": found.heights}
        print(json.dumps({**figures, "hold": hold, **{name: values.tolist() for name, values in rows.items()}}))
    else:
        print(found.text(project.units))
    return int(options.within is not None and found.error > options.within)


def fit(options: Namespace) -> None:
    project, view = load(options.file)
    logged, hold = _logged(project, options)
    if project.bindings:
        from jumpcore.game.logged import fit_bindings

        fitted = finish(fit_bindings(project, logged, options.jump, hold))
    else:
        fitted = fit_log(project, logged, options.jump, hold, options.phases)
    put_project(options.out, fitted.project, home_of(options.file), view)
    if options.json and options.out:
        left = {name: getattr(fitted.difference, name) for name in ("error", "share", "rms")}
        print(json.dumps({**left, "kept_phases": fitted.kept_phases, "notes": fitted.notes}))
    say(fitted.summary(project.jump(options.jump).name))


def _logged(project: Project, options: Namespace) -> tuple[LoggedJump, float | None]:
    jump, hz = project.jump(options.jump), options.hz or project.engine.hz
    up = AXES.get(options.axis)
    log = read(options.log, lambda data: read_log(data, hz, up, options.columns, options.scale))
    index = log.highest if options.number is None else options.number - 1
    if not 0 <= index < len(log.jumps):
        raise InputError(f"--number must be from 1 to {len(log.jumps)}, the number of jumps in the log")
    require_a_whole_flight(Tuning.of(project), log.jumps[index])
    hold = options.hold if options.hold is not None else likely_hold(Tuning.of(project), jump, log.jumps[index])
    which = f" Using jump {index + 1}." * (len(log.jumps) > 1)
    say(f"{log.reading}.{which}{'' if hold is None else f' Let go at {time_text(hold)}.'}")
    return log.jumps[index], hold
