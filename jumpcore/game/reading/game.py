"""Reads a game's folder: finds its engine, and for Godot its player, levels, buttons, numbers and a first tuning."""

import posixpath
import re
from contextlib import suppress

from attrs import asdict, evolve

from jumpcore.design.numbers import first_few
from jumpcore.errors import InputError, quote, suggest
from jumpcore.formats.godot.objects import SceneNode
from jumpcore.formats.godot.player import player_body
from jumpcore.formats.godot.project import TEXT_SCENES, GodotProject
from jumpcore.formats.godot.scripts import code_of
from jumpcore.game.folder import GameFolder
from jumpcore.game.literals import Literal
from jumpcore.game.reading.actions import asked_in, buttons_of, in_input_map, input_map, is_key
from jumpcore.game.reading.candidates import as_numbers, candidates
from jumpcore.game.reading.found import NO_CHOICES, Choices, Reading
from jumpcore.game.reading.gdscript.movement import ScriptedMovement
from jumpcore.game.reading.gdscript.objects import GameScripts
from jumpcore.game.reading.gdscript.player import ScriptedPlayer
from jumpcore.game.reading.gdscript.situations import Situation
from jumpcore.game.reading.gdscript.walking import ScriptWalk
from jumpcore.game.reading.godot_roles import godot_roles
from jumpcore.game.reading.roles import corrected
from jumpcore.game.reading.survey import GodotSurvey, node_of
from jumpcore.game.reading.tuning import bound_tuning
from jumpcore.game.scripts import with_scripts
from jumpcore.limits import MAX_NAME_LENGTH, MAX_SCRIPT_BYTES
from jumpcore.model.bindings import Actions
from jumpcore.model.profiles import PROFILES


def read_game(folder: GameFolder, choices: Choices = NO_CHOICES) -> Reading:
    reading = _read(folder, choices)
    # In another engine, the candidates come from all over the game.
    paths = [reading.player, *(it.file for it in reading.candidates if reading.runnable)]
    return evolve(reading, project=reading.project and with_scripts(reading.project, folder, paths))


def _read(folder: GameFolder, choices: Choices) -> Reading:
    from jumpcore.game.other_engines.reader import read_other  # It builds on this package, so it is imported late.

    root = _godot_root(folder, choices) if choices.engine in (None, "godot") else None
    project = GodotProject(folder, root or "")
    if root is None or project.setting("config_version", 5) in (3, 4):
        return read_other(folder, choices)
    survey = GodotSurvey(GameScripts(project))
    player = _chosen(project, choices.player, "player") or next(iter(survey.players), None)
    levels = survey.levels(player)
    level = _chosen(project, choices.level, "level") or survey.level_to_measure(player, levels)
    rate = project.setting("physics/common/physics_ticks_per_second")
    reading = Reading(
        engine="godot",
        name=(str(project.setting("application/config/name", "")).strip() or root or "My game")[:MAX_NAME_LENGTH],
        hz=float(choices.hz or (rate if isinstance(rate, int | float) and rate >= 1 else 60)),
        root=root,
        players=tuple(dict.fromkeys(filter(None, (player, *survey.players)))),
        player=player,
        level=level,
        levels=tuple(levels) if choices.levels is None else choices.levels,
        actions=choices.actions,
        all_actions=tuple(input_map(project)),
    )
    if (survey.player_in(player).script or "").endswith(".cs") if player else folder.ending(".cs"):
        return evolve(read_other(folder, choices), name=reading.name, levels=reading.levels)
    if player is None:
        why = survey.unread[0] if survey.unread else "no body in its scenes or scripts reads the buttons"
        return evolve(reading, cause=f"no player was found: {why}")
    tree = survey.tree(level) if level else None
    placed = node_of(tree, player) if tree else None
    reading = evolve(reading, player_node=placed.path if placed else None, remarks=tuple(dict.fromkeys(survey.unread)))
    return _with_player(reading, survey, placed or survey.player_in(player), choices)


def _godot_root(folder: GameFolder, choices: Choices) -> str | None:
    """The folder of the one game. A project within another, such as an add-on's demo, is a part of that."""
    settings = map(posixpath.split, folder.ending("project.godot"))
    found = [parent for parent, name in settings if name == "project.godot"]
    roots = [it for it in found if not any(other != it and _is_within(it, other) for other in found)]
    if chosen := choices.player or choices.level:
        roots = [it for it in roots if _is_within(chosen, it)] or roots
    if len(roots) > 1:
        raise InputError(f"this folder holds {len(roots)} Godot games, so open one of them: {first_few(roots, 8)}")
    return next(iter(roots), None)


def _is_within(path: str, folder: str) -> bool:
    return not folder or path.startswith(f"{folder}/")


def _chosen(project: GodotProject, path: str | None, what: str) -> str | None:
    """The file that the user named, by a path from the folder or by one that starts with res://."""
    if path is None:
        return None
    path = path.replace("\\", "/")
    suffixes = (*TEXT_SCENES, ".gd", ".cs") if what == "player" else TEXT_SCENES
    found = project.files.find(path) or project.resolve(path)
    if found is None:
        known = (it for it in project.paths if it.endswith(suffixes))
        raise InputError(f"the {what} {quote(path)} is not in the game's folder{suggest(path, known)}")
    if not found.endswith(suffixes):
        raise InputError(f"the {what} must be a file that ends in {' or '.join(suffixes)}, not {quote(path)}")
    return found


def _is_tick_rate(literal: Literal, hz: float) -> bool:
    """Whether the number turns ticks into seconds, as the 60 of `5.0 / 60.0` does."""
    return literal.name is None and literal.value == hz and bool(re.search(rf"/ *{hz:g}\b", literal.code))


def _with_player(reading: Reading, survey: GodotSurvey, node: SceneNode, choices: Choices) -> Reading:
    dimensions, box = 3 if node.type.endswith("3D") else 2, None
    with suppress(InputError):
        box = player_body(node).size if node.type.endswith(("2D", "3D")) else None
    player = ScriptedPlayer(survey.scripts, node, dimensions, reading.hz)
    walk = ScriptWalk(player, {})
    walk.tick(Situation(everywhere=True))
    buttons = buttons_of(player, list(walk.asked) or asked_in("\n".join(map(code_of, node.walk()))))
    chosen = {button: name for button, name in asdict(choices.actions).items() if name}
    buttons |= {button: name for button, name in chosen.items() if name in {it.name for it in walk.asked}}
    keys = {button: name for button, name in buttons.items() if is_key(name) and button not in chosen}
    actions = {button: in_input_map(name, reading.all_actions) for button, name in buttons.items() if not is_key(name)}
    movement = ScriptedMovement(player, buttons)
    if "sprint_speed" not in movement.roles and "sprint" not in str(buttons.get("sprint")).lower():
        actions.pop("sprint", None)  # It was only a likely name.
        keys.pop("sprint", None)
    literals = [it for it in candidates(walk, movement) if not _is_tick_rate(it, reading.hz)]
    numbers = as_numbers(literals, movement, survey, str(reading.player), node)
    roles, remarks = godot_roles(walk, movement, dict(zip(literals, numbers, strict=True)))
    unread = [f"{it} is over the limit of {MAX_SCRIPT_BYTES:,} characters." for it in survey.scripts.too_long]
    if "script" in node.properties and not player.body.script:
        unread.append("The player's script is missing.")
    remarks += unread
    for path, scale in dict(survey.time_scales(reading.level)).items():
        remarks.append(f"{path} sets Engine.time_scale to {scale}. That is left out, so speeds and times may be off.")
    if keys:
        remarks.append(f"The player reads keys directly, and not actions: {', '.join(keys.values())}.")
    if box is None:
        remarks.append("The player's collision shape could not be read, so the character has no size.")
    reading = evolve(
        reading,
        dimensions=dimensions,
        actions=Actions(**actions | chosen),
        keys=keys,
        candidates=numbers,
        roles=corrected(roles, choices.roles, numbers),
        remarks=(*reading.remarks, *remarks),
    )
    rigid = "Rigid" in node.type
    profile = "godot_rigid" if rigid and dimensions == 2 else "godot_character" + "_3d" * (dimensions == 3)
    engine = evolve(PROFILES["godot_rigid" if rigid else profile].engine, hz=reading.hz)
    if movement.integrator and not rigid:
        engine = evolve(engine, integrator=movement.integrator)
    bindings, size = reading.bindings(choices), box or (0, 0)
    try:
        project = bound_tuning(reading.roles, bindings, profile, engine, reading.name, size, movement.cuts_every_tick)
    except InputError as error:
        return evolve(reading, cause=". ".join((f"in {reading.player}, {error}", *(it[:-1] for it in unread))))
    return evolve(reading, project=project)
