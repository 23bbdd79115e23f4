"""Reads a game's tuning from its source alone. All of it is a proposal, for the user to confirm or correct."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter

from attrs import evolve

from jumpcore.design.numbers import first_few
from jumpcore.errors import InputError, quote
from jumpcore.game.folder import GameFolder
from jumpcore.game.literals import Literal, numbers_in
from jumpcore.game.literals.source import SourceFile
from jumpcore.game.literals.tokens import language_of
from jumpcore.game.other_engines.built_in import with_engine_values
from jumpcore.game.other_engines.engines import GameEngine, SavedValues, engine_of
from jumpcore.game.other_engines.godot import godot_values, player_scripts
from jumpcore.game.other_engines.proposing import proposed_roles
from jumpcore.game.other_engines.quantities import Quantities
from jumpcore.game.other_engines.scripts import SourceScripts
from jumpcore.game.other_engines.stepping import in_seconds, integrator_of, lines_of, with_held_launch, without_easing
from jumpcore.game.other_engines.unity import unity_values
from jumpcore.game.reading.found import Choices, Reading
from jumpcore.game.reading.levels import map_files
from jumpcore.game.reading.roles import corrected
from jumpcore.game.reading.tuning import bound_tuning, names_in
from jumpcore.limits import MAX_BINDINGS
from jumpcore.model.bindings import GameNumber
from jumpcore.model.profiles import PROFILES

_UNMEASURED = "Only the plain run and jump were read, mostly by their names. Check them against a logged jump."
_MOVEMENT = re.compile(r"jump|grav|vel|speed|[hv]sp|impulse|force|accel|newWorld", re.IGNORECASE)
_PYGAME_RECT = re.compile(r"self\.\w*rect\.y \+= ")
_MOST_GRAVITY_IN_METRES = 200
_NOT_READ = {
    "godot": "Only a Godot 4 game in GDScript can be measured, so this one has what reading alone can give.",
    "gamemaker": "Values that a room or a parent object gives to the player's variables are not read.",
    "unreal": "Blueprints and .ini files are not read. Any values in them hide those in the C++.",
}


def read_other(folder: GameFolder, choices: Choices) -> Reading:
    scripts, scenes = SourceScripts(folder), player_scripts(folder)
    players = tuple(dict.fromkeys((*(it for it in scenes if it in scripts.texts), *scripts.players)))
    player = _chosen(choices.player, scripts, scenes) if choices.player else next(iter(players), None)
    levels = tuple(map_files(folder)) if choices.levels is None else choices.levels
    if player is None:
        cause = "no script was found that makes a player jump"
        return Reading(engine="other", name="Game", hz=choices.hz or 60.0, runnable=False, levels=levels, cause=cause)
    paths = scripts.family(player)
    family, others = (_sources(scripts, it) for it in (paths, scripts.companions(paths)))
    code = "\n".join(it.text for it in (*family, *others))
    engine = engine_of(folder, player, f"{code}\n{scripts.rate_constant(code)}", choices.engine)
    saved = SavedValues()
    if engine.key == "unity":
        saved = unity_values(folder, engine, [*family, *others])
    elif engine.key == "godot":
        saved = godot_values(folder, engine, player, choices.level)
    elif engine.key == "gamemaker":
        own = [it for it in folder.under(posixpath.dirname(player)) if it.endswith(".yy")][:1]
        saved = SavedValues(tuple(it for path in own for it in numbers_in(path, folder.text(path))))
    hz = choices.hz or engine.rate
    quantities, lines = Quantities([*family, *others], saved.literals, hz), lines_of(family)
    roles, left_out = proposed_roles(quantities, family, others, lines, hz)
    roles = with_engine_values(roles, quantities, [*lines, *lines_of(others)], engine)
    roles, eased = without_easing(roles, lines)
    roles = corrected(roles, choices.roles, quantities.numbers.values())
    timed, guesses = in_seconds(roles, quantities.value, lines, engine, hz)
    remarks = (_UNMEASURED, *guesses, *left_out, *eased, *saved.remarks, *_gaps(scripts, code, engine, choices))
    remarks += tuple(_twins(quantities, roles))
    name = posixpath.splitext(posixpath.basename(player))[0][:60] or "Game"
    reading = Reading(
        engine=engine.key,
        name=name,
        hz=hz,
        root=engine.root,
        runnable=False,
        dimensions=3 if engine.profile in ("godot_character_3d", "unity_3d", "unreal") else 2,
        players=players,
        player=player,
        level=next(iter(saved.levels), None),
        levels=(*saved.levels, *levels) if choices.levels is None else levels,
        candidates=_candidates(quantities, roles, scripts, paths),
        roles=roles,
        remarks=remarks,
    )
    profile = PROFILES[engine.profile]
    integrator = integrator_of(lines) if profile.scripted else None
    stepping = evolve(profile.engine, hz=hz, integrator=integrator or profile.engine.integrator)
    timed = with_held_launch(timed, stepping)
    try:
        project = bound_tuning(timed, reading.bindings(choices), engine.profile, stepping, name, saved.box)
    except InputError as error:
        return evolve(reading, cause=str(error))
    if engine.key in ("other", "gamemaker") and project.character.gravity > _MOST_GRAVITY_IN_METRES:
        project = evolve(project, units="px")
    return evolve(reading, project=project)


def _chosen(path: str, scripts: SourceScripts, scenes: Mapping[str, str]) -> str:
    path = next((script for script, scene in scenes.items() if scene == path), path)
    if path not in scripts.texts:
        scripts.texts[path] = scripts.folder.text(path)
    if not language_of(path):
        raise InputError(f"the player must be a script, not {quote(path)}")
    return path


def _sources(scripts: SourceScripts, paths: Sequence[str]) -> list[SourceFile]:
    return [SourceFile(it, scripts.texts[it], language) for it in paths if (language := language_of(it))]


def _candidates(
    quantities: Quantities, roles: Mapping[str, str], scripts: SourceScripts, family: list[str]
) -> tuple[GameNumber, ...]:
    """The numbers with a role, then those with a name, then unnamed ones on lines about movement."""
    used, found = names_in(roles.values()), []
    for literal, number in quantities.numbers.items():
        if number.name in used:
            found.append(evolve(number, also_used_by=_other_users(literal, scripts, family)))
        elif literal.value and (literal.name or _MOVEMENT.search(literal.code)):
            found.append(number)
    found.sort(key=lambda it: (it.name not in used, it.code is not None, it.file not in family))
    return tuple(found[:MAX_BINDINGS])


def _other_users(literal: Literal, scripts: SourceScripts, family: list[str]) -> str | None:
    if literal.kind == "setting":
        return "every body that falls"
    if literal.file == family[0] or not language_of(literal.file):
        return None
    own = literal.file in family  # Another script's number of the same name is then its own.
    if not own and literal.target in (None, "y") and "gravity" in f"{literal.scope} {literal.code}".lower():
        return "every body that falls"
    users = [posixpath.basename(it) for it in scripts.users_of(str(literal.target), [*family, literal.file], own)]
    return first_few(users, 3) or None


def _twins(quantities: Quantities, roles: Mapping[str, str]) -> Iterator[str]:
    """A game may set the same thing to the same value in two places, of which only one is bound."""
    used, what_it_sets = names_in(roles.values()), attrgetter("file", "target", "value")
    for bound, number in quantities.numbers.items():
        if number.name not in used or not bound.target or not language_of(bound.file):
            continue
        alike = (it for it in quantities.numbers if what_it_sets(it) == what_it_sets(bound))
        if twin := next((it for it in alike if it.line != bound.line), None):
            yield (
                f"Line {twin.line} of {bound.file} sets {bound.target} to the same value as line {bound.line} does. "
                f"Apply changes only line {bound.line}."
            )


def _gaps(scripts: SourceScripts, code: str, engine: GameEngine, choices: Choices) -> Iterator[str]:
    if not (engine.hz or choices.hz):
        yield f"The game's files do not give a tick rate, so {engine.rate:g} Hz is assumed."
    if _PYGAME_RECT.search(code) and "frect" not in code.lower():
        yield "A pygame Rect holds whole pixels. It drops any fraction of a move, which the tuning does not."
    if engine.key in _NOT_READ:
        yield _NOT_READ[engine.key]
    if scripts.unread:
        yield f"{len(scripts.unread):,} scripts were too large or too many to read, such as {scripts.unread[0]}."
