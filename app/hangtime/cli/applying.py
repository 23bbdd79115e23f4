"""`hangtime apply`."""

import json
import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from hangtime.cli.files import load, names_a_file
from hangtime.cli.output import put, say, warn
from jumpcore import InputError, Project, write_project
from jumpcore.design.numbers import in_full
from jumpcore.formats.project_file import project_from_plain
from jumpcore.formats.text import decode, parse_json

if TYPE_CHECKING:
    from jumpcore.game.applying import ApplyPlan


def apply(options: Namespace) -> int:
    from jumpcore.game.applying import FileChange, plan_apply, plan_undo, write_all
    from jumpcore.game.folder import game_on_disk

    project, _ = load(options.file)
    if project.bindings is None:
        raise InputError("this project is not tied to a game's numbers; make one that is with hangtime measure")
    home = _project_file(options.file)
    root = options.game or _game_folder(home, project)
    plan = (plan_undo if options.undo else plan_apply)(game_on_disk(root), project)
    warnings = list(plan.warnings)
    if not options.dry_run:
        own = {}
        if home and plan.project != project:
            own[home] = FileChange(home.read_bytes(), write_project(plan.project).encode())
        elif plan.files:
            warnings.append("The project is not in a file of its own, so it cannot record this Apply for --undo.")
        write_all(root, plan, own)
    if options.json:
        changed = [it._asdict() for it in plan.numbers]
        result = {"written": not options.dry_run, "files": list(plan.files), "changed": changed, "diff": plan.diff}
        put(None, json.dumps(result | {"warnings": warnings}, indent=2) + "\n")
    else:
        _print(plan, options.dry_run)
    for warning in warnings:
        warn(warning)
    return 0


def _project_file(file: str) -> Path | None:
    """None if the project came from something that cannot be saved over, such as a link, a pipe or a sheet."""
    if not names_a_file(file):
        return None
    try:
        project_from_plain(parse_json(decode(Path(file).read_bytes())))
    except InputError:
        return None
    return Path(file)


def _game_folder(home: Path | None, project: Project) -> Path:
    """A project file may come from anyone, so it cannot lead to a folder that the user has not pointed to."""
    assert project.bindings is not None
    here = (home.parent if home else Path()).resolve()
    root = (here / project.bindings.folder).resolve()
    holds_the_file = here.is_relative_to(root) and (root / "project.godot").is_file()
    if not (root.is_relative_to(here) or holds_the_file):
        raise InputError(f"the project names the game at {root}, outside its own folder; confirm that with --game")
    return root


def _print(plan: "ApplyPlan", dry_run: bool) -> None:
    patch = plan.patch
    sys.stdout.flush()
    sys.stdout.buffer.write(plan.diff.encode() if b"\0" in patch else patch)  # UTF-16 cannot be read as it is.
    sys.stdout.buffer.flush()
    for it in plan.numbers:
        say(f"{it.name} in {it.file}: {in_full(it.old)} to {in_full(it.new)}")
    if not plan.files:
        say("The game already has these numbers.")
    elif dry_run:
        say("This was a dry run, so nothing was written.")
