"""`hangtime apply`."""

import json
from argparse import Namespace
from pathlib import Path

from attrs import asdict

from hangtime.cli.files import load, names_a_file
from hangtime.cli.game.game_files import game_folder
from hangtime.cli.game.measuring import say_figures
from hangtime.cli.output import put, say, warn
from jumpcore import InputError, Project, write_project
from jumpcore.design.numbers import in_full
from jumpcore.formats.project_file import project_from_plain
from jumpcore.formats.text import decode, parse_json
from jumpcore.game.applying import ApplyPlan, FileChange, plan_apply, plan_undo, write_all
from jumpcore.game.folder import game_on_disk
from jumpcore.game.measuring import check_game, find_godot
from jumpcore.game.measuring.figures import AIR_TIME, APEX, RUN_SPEED, TAP
from jumpcore.model.bindings import Figure

_HOW_TO_CHECK = "The result is unmeasured. To check it, give a logged jump to hangtime compare."


def apply(options: Namespace) -> None:
    project, view = load(options.file)
    if project.bindings is None:
        raise InputError("this project is not tied to a game's numbers; make one that is with hangtime measure or read")
    home = _project_file(options.file)
    root = options.game or game_folder(home, project, "confirm that with --game")
    plan = (plan_undo if options.undo else plan_apply)(game_on_disk(root), project)
    warnings, godot = list(plan.warnings), _godot(options, plan)
    if not options.dry_run:
        own = {}
        if home and plan.project != project:
            own[home] = FileChange(home.read_bytes(), write_project(plan.project, view).encode())
        elif plan.files:
            warnings.append("The project is not in a file of its own, so it cannot record this Apply for --undo.")
        write_all(root, plan, own)
    if not options.json:
        _print(plan, options.dry_run)
    figures = _measured(root, plan.project, godot, warnings) if godot else ()
    if options.json:
        changed = [it._asdict() for it in plan.numbers]
        result = {"written": not options.dry_run, "files": list(plan.files), "changed": changed, "diff": plan.diff}
        result |= {"measured": [*map(asdict, figures)], "warnings": warnings}
        put(None, json.dumps(result, indent=2) + "\n")
    elif plan.files and not (godot or options.dry_run or options.undo or options.measure is False):
        say(_HOW_TO_CHECK + " With Godot 4, --measure runs the game." * project.bindings.can_be_measured)
    for warning in warnings:
        warn(warning)


def _godot(options: Namespace, plan: ApplyPlan) -> str | None:
    """Godot, if the game is to be run. That runs its code, so the command must ask, and a project file cannot."""
    asked = options.measure or options.godot
    named = options.game and plan.files and plan.project.bindings and plan.project.bindings.engine == "godot"
    if options.dry_run or options.undo or options.measure is False or not (asked or named):
        return None
    godot = find_godot(options.godot)
    if asked and not godot:
        raise InputError("Godot 4 was not found; name it with --godot. Nothing was changed")
    return godot


def _measured(root: Path, project: Project, godot: str, warnings: list[str]) -> tuple[Figure, ...]:
    """The files are written by now, so a game that cannot be run is only a warning."""
    say(f"Running a copy of {root} in Godot to check it; --no-measure skips this.")
    try:
        figures = check_game(root, project, godot)
    except (InputError, OSError) as error:
        warnings.append(f"The numbers are applied, but the game was not measured: {error}")
        return ()
    say_figures(figures, project.units)
    main = [it for it in figures if it.name in (APEX, TAP, RUN_SPEED, AIR_TIME)]
    if far := [it.name for it in main if it.differs(project.engine.hz)]:
        warnings.append(f"The game is more than 1% or two ticks from the tuning in: {', '.join(far)}.")
    else:
        say(f"The game is within 1% or two ticks of the tuning in: {', '.join(it.name for it in main)}.")
    return figures


def _project_file(file: str) -> Path | None:
    """None if the project came from something that cannot be saved over, such as a link, a pipe or a sheet."""
    if not names_a_file(file):
        return None
    try:
        project_from_plain(parse_json(decode(Path(file).read_bytes())))
    except InputError:
        return None
    return Path(file)


def _print(plan: ApplyPlan, dry_run: bool) -> None:
    put(None, plan.diff if b"\0" in plan.patch else plan.patch)  # UTF-16 cannot be read as it is.
    for it in plan.numbers:
        say(f"{it.name} in {it.file}: {in_full(it.old)} to {in_full(it.new)}")
    if not plan.files:
        say("The game already has these numbers.")
    elif dry_run:
        say("This was a dry run, so nothing was written.")
