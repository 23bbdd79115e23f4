"""The commands and their options. A command's module is imported only when it runs."""

import argparse
import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NoReturn

from hangtime.cli import values
from hangtime.cli.files import names_a_file
from hangtime.cli.values import like, within
from jumpcore import Aim, Engine, InputError, Project, View
from jumpcore.design.fit.log_fit import PHASES
from jumpcore.design.measure.gaps import SAFE_WINDOW, WINDOW
from jumpcore.design.pace.scaling import PACE
from jumpcore.design.solve.new_jump import HEIGHT, MIN_HEIGHT, TIME_TO_APEX
from jumpcore.errors import quote
from jumpcore.export import TARGETS
from jumpcore.export.own_controller import ENGINES
from jumpcore.formats.tables.position_log import SCALE
from jumpcore.model.bindings import GAME_ENGINES, Actions
from jumpcore.model.params import fields
from jumpcore.model.physics import INTEGRATORS
from jumpcore.model.profiles import CUSTOM, PROFILES
from jumpcore.model.project import UNITS
from jumpcore.reach.repair.least import MOST_SECONDS

_LOCAL = f"http://127.0.0.1:{values.USUAL_PORT}/"
_RATE, _HOLD = like(Engine, "hz"), like(View, "hold")
_GODOT = "Godot 4; default: $GODOT, or the one on the PATH"
_OUT = "write it here, with the game's path from it"
_SAVED_MAPS = "use levels as saved, not their map files"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")

    def value(self, name: str, metavar: str | None, help: str, read: Callable[[str], Any] = str, **more: Any) -> None:
        self.add_argument(name, metavar=metavar, help=help, type=read, **more)

    def switch(self, flag: str, help: str, **more: Any) -> None:
        self.add_argument(flag, action="store_true", help=help, **more)


Add = Callable[..., _Parser]


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """The result's `run` names the command's function within this package, as in "jumps:aim_at"."""
    parser = _Parser(prog="hangtime", description="Tune jumps for games. With no command, open the editor.")
    parser.value("--port", None, f"port on 127.0.0.1 (default: {values.USUAL_PORT}, or a free one)", values.port)
    parser.switch("--no-open", "print the URL without opening a browser")
    parser.switch("--version", "print the version")
    parser.set_defaults(run="site:serve")
    commands = parser.add_subparsers(metavar="COMMAND")

    def add(name: str, run: str, help: str, file: bool = True) -> _Parser:
        command = commands.add_parser(name, help=help, description=help)
        command.set_defaults(run=run)
        if file:
            command.value("file", "FILE", "a project file, a link, or - for standard input")
        command.switch("--json", "print JSON, for programs")
        return command

    for add_commands in (_add_site, _add_jumps, _add_levels, _add_games, _add_tables, _add_sharing):
        add_commands(add)
    if arguments and not arguments[0].startswith("-") and (word := arguments[0]) not in commands.choices:
        parser.error(f"{quote(word)} is not a command{_advice(word, list(commands.choices))}")
    options = parser.parse_args(_join_negatives(arguments))
    if options.version:
        options.run = "site:print_version"
    return options


def _add_site(add: Add) -> None:
    build = add("build", "site:build_site", "write the static site", file=False)
    build.value("folder", "DIR", "a new or empty folder, or an earlier build", Path)

    game = add("open", "site:open_game", "serve the editor with a game open, and watch its files", file=False)
    game.value("game", "GAME_DIR", "the game's folder", Path)
    game.value("--godot", "PATH", "Godot 4, for Measure; default: the one on the PATH", Path)
    # With no default of their own, these two may also come before the command.
    game.value("--port", None, "as for hangtime itself", values.port, default=argparse.SUPPRESS)
    game.switch("--no-open", "only print the URL", default=argparse.SUPPRESS)


def _add_jumps(add: Add) -> None:
    simulate = add("simulate", "jumps:simulate_jump", "measure a jump over flat ground")
    simulate.value("--jump", "NAME", "default: the first")
    simulate.value("--hold", "S", "0 is a tap; default: throughout", _HOLD)
    simulate.value("--hz", "N", "use this tick rate instead", _RATE)

    aim = add("aim", "jumps:aim_at", "find the launch from the origin to a target; by default the slowest")
    aim.value("--to", "X,Y", "the target; X,Y,Z also works", values.place, required=True)
    mode = aim.add_mutually_exclusive_group()
    for name, metavar in (("angle", "DEG"), ("apex", "H"), ("time", "S")):
        mode.add_argument(f"--{name}", metavar=metavar, type=like(Aim, name), help=fields(Aim)[name].param.help)
    aim.value("--max-speed", "V", "the fastest launch allowed", like(Aim, "max_speed"))

    new = add("new", "jumps:print_new_project", "print a project with a jump of this height and time", file=False)
    new.value("--height", "H", HEIGHT.help, within(HEIGHT), required=True)
    new.value("--time-to-apex", "S", TIME_TO_APEX.help, within(TIME_TO_APEX), required=True)
    new.value("--min-height", "H", MIN_HEIGHT.help, within(MIN_HEIGHT))
    engines = [key for key in PROFILES if key != CUSTOM]
    new.value("--engine", "PROFILE", f"one of {', '.join(engines)}", choices=engines)
    new.value("--hz", "N", "default: the engine's, or 60", _RATE)
    new.value("--integrator", None, "default: the engine's, or exact", choices=INTEGRATORS)
    new.value("--units", None, "of the heights; default: the engine's, or unit", choices=UNITS)

    about = "run a Godot game's player, and print a project that moves alike"
    measure = add("measure", "game.measuring:measure", about, file=False)
    measure.value("game", "GAME_DIR", "the game's folder; nothing in it is written", Path)
    measure.value("--godot", "PATH", _GODOT, Path)
    measure.value("--player", "SCENE", "the player's scene or script; default: a guess")
    measure.value("--level", "SCENE", "the scene to run it in; default: a guess")
    about = "input actions, or keys such as key:Space; default: found by trying"
    measure.value("--actions", "jump=A,left=B,right=C", about, values.actions, default=Actions())
    measure.value("--out", "FILE", _OUT, Path)

    retune = add("retune", "retune:retune", "print the project with another jump height, time to apex or pace")
    for flag, metavar, param in (
        ("--height", "H", HEIGHT),
        ("--time-to-apex", "S", TIME_TO_APEX),
        ("--pace", "K", PACE),
    ):
        retune.value(flag, metavar, param.help, within(param))
    retune.switch("--keep-checks", "go to the nearest tuning that passes every check")
    retune.switch("--keep-run-speed", "with --keep-checks: do not turn the run speed")
    about = f"with --keep-checks: the most seconds for each of its two searches; default: {MOST_SECONDS:g}"
    retune.value("--time-limit", "S", about, values.seconds, default=MOST_SECONDS)
    protect = add("protect", "retune:protect", "print the project with the checks that keep its levels as they are")
    protect.value("--level", "NAME", "default: every level")
    for command in (retune, protect):
        command.value("--out", "FILE", _OUT, Path)
        command.switch("--saved-maps", _SAVED_MAPS)


def _add_levels(add: Add) -> None:
    replay = add("replay", "replay:replay", "play recorded input, and print where the character is after each tick")
    replay.value("inputs", "INPUTS", "a JSON file; default: the replay in the link", nargs="?")
    replay.value("--level", "NAME", "default: the link's, or else the first")

    maps = add("import", "maps:import_map", "print a project with the levels of a map", file=False)
    maps.value("map", "MAP", "a Tiled or LDtk map, a text or CSV grid, a zip or a folder", Path)
    maps.value("--solid", "LAYER", "the only layer that walls come from; default: a guess")
    about = "what a layer, class or tile is, such as Pipes=solid or Door=ignore; may be repeated"
    maps.value("--role", "NAME=ROLE", about, values.map_role, action="append", default=[])
    maps.value("--level", "NAME", "default: every level")
    maps.switch("--join", "make one level of the rooms of an LDtk or Tiled world")
    maps.value("--tile", "N", "scale a tile to this length", like(Project, "tile_size"))
    maps.value("--into", "FILE", "keep this project's tuning, choices and checks", Path)
    maps.value("--out", "FILE", "write the project here, with the map's path from it", Path)

    check = add("check", "levels:check", "run the checks of every level; exit 1 unless all are as expected")
    check.value("--rates", "A,B,…", "also list the hops that differ at these rates", values.rates)
    check.value("--in-game", "GAME_DIR", "also replay each route in this Godot 4 game; it runs its code", Path)
    check.value("--godot", "PATH", _GODOT, Path)
    diff = add("diff", "levels:diff", "list the hops that a retune loses, gains or makes harder", file=False)
    diff.value("old", "OLD", "a project file or a link")
    diff.value("new", "NEW", "the same, retuned")
    diff.switch("--thorough", "search far longer for unproven hops; play all windows")
    for command in (check, diff):
        command.value("--cores", "N", "levels at a time; default: all cores", values.cores)
    diff.value("--report", "DIR", "also write report.md and its pictures there", Path)
    diff.value("--base", "URL", f"for the report's link; default: {_LOCAL}", default=_LOCAL)
    links = add("jump-links", "levels:jump_links", "print a level's AI navlinks, with their launches, as JSON")
    links.value("--level", "NAME", "default: the first")
    for command in (check, diff, links):
        command.switch("--saved-maps", _SAVED_MAPS)
        command.switch("--game-numbers", "use the values in the game's own files")


def _add_games(add: Add) -> None:
    read = add("read", "game.reading:read", "print a project from a game's source, without running it", file=False)
    read.value("game", "GAME_DIR", "a game in any engine", Path)
    read.value("--player", "FILE", "its script or scene, from the game's folder; default: a guess")
    read.value("--engine", None, "default: a guess", choices=GAME_ENGINES)
    read.value("--hz", "N", "default: the game's, or 60", _RATE)
    about = "correct a proposal, such as jump_speed=JUMP; it may be arithmetic, or empty for none; may be repeated"
    read.value("--role", "ROLE=NUMBER", about, values.number_role, action="append", default=[])
    read.value("--level", "FILE", "default: the likeliest one", action="append", default=[])
    read.switch("--numbers", "list the numbers that --role can name, and no project")
    read.value("--out", "FILE", _OUT, Path)

    apply = add("apply", "game.applying:apply", "rewrite the tuned numbers in a game's own files, and print the diff")
    about = "default: the folder that the project names. A Godot game that is named here is then run, to check it"
    apply.value("--game", "GAME_DIR", about, Path)
    apply.switch("--dry-run", "print the diff, and write and run nothing")
    apply.switch("--undo", "put back what the last apply replaced")
    about = "whether to run a copy of the game in Godot afterwards; default: only with --game"
    apply.add_argument("--measure", action=argparse.BooleanOptionalAction, help=about)
    apply.value("--godot", "PATH", "default: $GODOT, or Godot 4 on the PATH")

    export = add("export", "export:write_code", "write the tuning as code for a game engine")
    export.value("--to", "TARGET", f"one of {', '.join(TARGETS)}", choices=TARGETS, required=True)
    export.value("--out", "DIR", "default: the current folder", Path, default=Path())
    export.switch("--data-only", "write only the file that a retune changes")
    export.switch("--complete", "include the abilities that this tuning does not use")
    export.value("--base", "URL", f"for the link in the data; default: {_LOCAL}", default=_LOCAL)


def _add_tables(add: Add) -> None:
    library = add("library", "tables:library", "print the library of jumps as CSV")
    library.switch("--semicolons", "with decimal commas; Unreal cannot read that")
    merge = add("merge", "tables:merge", "print the project with a library's CSV merged into it, by name")
    merge.value("csv", "CSV", "as `hangtime library` writes it, or any of its rows and columns")

    compare = add("compare", "tables:compare", "state how far positions logged in a game are from a jump")
    compare.value("--within", "D", "exit 1 if any height differs by more", values.number)
    fit = add("fit", "tables:fit", "print the project with a jump fitted to positions logged in a game")
    fit.value("--phases", None, "default: keep them unless new ones fit better", choices=PHASES, default="auto")
    for command in (compare, fit):
        command.value("log", "LOG", "a CSV of positions")
        command.value("--number", "N", "which of the log's jumps; default: the highest", int)
        command.value("--columns", "A,B,…", "such as frame,-,y; default: a guess")
        command.value("--axis", None, "default: a guess", choices=values.AXES)
        command.value("--scale", "K", SCALE.help, within(SCALE), default=1.0)
        command.value("--hz", "N", "of the frames; default: the project's", _RATE)
        command.value("--hold", "S", "0 is a tap; default: a guess", _HOLD)
    for command in (library, merge, fit):
        command.value("--out", "FILE", "write it here", Path)

    own = add("fields", "export:own_fields", "print an engine's own fields for a jump, and a snippet for the rest")
    own.value("--engine", None, "default: the project's, or godot", choices=ENGINES)
    own.value("--hz", "N", "the game's physics rate", _RATE)
    for command in (compare, fit, own):
        command.value("--jump", "NAME", "default: the first")


def _add_sharing(add: Add) -> None:
    link = add("link", "sharing:print_link", "print the link that opens a project")
    link.value("--base", "URL", f"where the site is hosted; default: {_LOCAL}", default=_LOCAL)
    link.value("--jump", "NAME", "share this jump alone")
    link.value("--review", "OLD", "open on the comparison with this earlier project")
    link.value("--hosted", "PATH", "name the file at this path on the site, instead of holding it")
    link.switch("--query", "use ? for #, where an embedder drops the fragment")
    link.switch("--embed", "link to the embed view")
    link.value("--theme", None, "of the embed; default: the reader's", choices=["auto", "light", "dark"])
    link.value("--slider", "NAME", "such as character.gravity", action="append", default=[])

    sheet = add("sheet", "sharing:write_sheet", "write the metrics sheet as a picture and as tables")
    sheet.value("--out", "DIR", "default: the current folder", Path, default=Path())
    sheet.value("--format", None, "default: all", action="append", choices=values.SHEET_FORMATS)
    sheet.value("--window", "S", WINDOW.help, within(WINDOW), default=SAFE_WINDOW)
    sheet.value("--rises", "A,B,…", "default: round steps up to the highest apex", values.rises)


def _advice(word: str, commands: list[str]) -> str:
    if names_a_file(word):
        return "; to edit that file, run hangtime and drop it on the page"
    return "".join(f"; did you mean {quote(name)}?" for name in get_close_matches(word[:100].lower(), commands, n=1))


def _join_negatives(arguments: Sequence[str]) -> list[str]:
    """argparse would take the value in `--to -500,0` for an option."""
    joined: list[str] = []
    for argument in arguments:
        if joined and re.fullmatch(r"--[a-z-]+", joined[-1]) and re.match(r"-[\d.]", argument):
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined
