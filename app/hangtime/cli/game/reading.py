"""`hangtime read`."""

import json
from argparse import Namespace

from hangtime.cli.files import put_project
from hangtime.cli.output import put, say, warn
from jumpcore import InputError, Project, Tuning
from jumpcore.design.numbers import in_full
from jumpcore.design.solve.results import label, results_of, value_text
from jumpcore.formats.escaping import one_line
from jumpcore.game.folder import game_on_disk
from jumpcore.game.reading import Choices, Reading, read_game, with_levels
from jumpcore.model import paths
from jumpcore.model.bindings import GameNumber

_HOW = "correct one with --role ROLE=NUMBER, and list the numbers with --numbers"


def read(options: Namespace) -> None:
    folder = game_on_disk(options.game)
    choices = Choices(engine=options.engine, player=options.player, hz=options.hz, roles=dict(options.role))
    reading = read_game(folder, choices)
    if reading.player is None:
        raise InputError(f"{reading.cause}; name the player's file with --player")
    if options.numbers:
        put(options.out, _listing(reading, options.json))
        return
    if reading.project is None:
        raise InputError(f"{reading.cause}; {_HOW}")
    for level in options.level:
        if not folder.find(level):
            raise InputError(f"the level {level} is not in the game's folder")
    project = with_levels(reading.project, folder, options.level or reading.levels[:1])
    put_project(options.out, paths.put(project, ("bindings", "folder"), "."), options.game)
    _report(reading, project)


def _listing(reading: Reading, as_json: bool) -> str:
    if not as_json:
        return "".join(f"{one_line(_place(it))}\n" for it in reading.candidates)
    numbers = [{"name": it.name, "file": it.file, "value": it.saved, "code": it.code} for it in reading.candidates]
    found = {"players": reading.players, "levels": reading.levels, "roles": reading.roles, "numbers": numbers}
    return json.dumps(found, indent=2) + "\n"


def _place(number: GameNumber) -> str:
    return f"{number.file}: {number.name} = {in_full(number.saved)}" + f", in {number.code}" * bool(number.code)


def _report(reading: Reading, project: Project) -> None:
    assert project.bindings is not None
    say(f"Player: {reading.player}, at {reading.hz:g} Hz")
    for role, formula in reading.roles.items():
        say(f"Role {role}={formula}")
    for number in project.bindings.numbers:
        say(_place(number))
    results = results_of(Tuning.of(project), project.jumps[0])
    for name in ("apex_height", "apex_time"):
        say(f"{label(name)}: {value_text(name, results[name] or 0, project.units)}")
    for remark in project.bindings.remarks:
        say(remark.text)
    warn(f"this tuning is unmeasured, and its roles are proposals: {_HOW}")
