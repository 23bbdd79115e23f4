"""Press a route's keys in the game itself, in a scratch copy that has the project's tuned numbers."""

import os
from collections.abc import Collection, Sequence
from itertools import groupby
from pathlib import Path

from attrs import asdict

from jumpcore.errors import InputError
from jumpcore.game.folder import game_on_disk
from jumpcore.game.measuring.buttons import COUNTDOWN, KEY
from jumpcore.game.measuring.godot import Godot, Spoiled, Stopped
from jumpcore.game.measuring.measure import tuned_copy
from jumpcore.game.measuring.puppet import Staging, buttons_in
from jumpcore.game.measuring.scratch import Progress, Scratch, silence
from jumpcore.game.reading import Choices, read_game
from jumpcore.game.reading.found import choices_of
from jumpcore.model import Level, Project, Replay
from jumpcore.model.bindings import Actions
from jumpcore.motion.play.replaying import inputs_of, run_replay
from jumpcore.motion.state import Input
from jumpcore.reach.playable.confirming import GameRun, GameTick, parting
from jumpcore.reach.playable.keys import uses_a_stick
from jumpcore.reach.playable.proof import NEEDS_A_STICK

_DRIVER = Path(__file__).parent / "driver" / "route.gd"
_STARTS = (0.0, 0.05), (0.0, 1.0), (3.0, 1.0), (COUNTDOWN, 1.0)
"""Seconds to wait before the player is put in place, and after. What moves is only in time for the first."""
_AT_ONCE = 0.5  # Seconds. A play that parts this soon may have met a countdown.
_AFTER = 0.5  # Seconds for which it is watched after the last input.
_UPS_AND_DOWNS = {"key:A": ("key:W", "key:S"), "key:Q": ("key:Z", "key:S")}


def replay_in_game(
    root: Path,
    project: Project,
    replays: Sequence[tuple[Level, Replay]],
    godot: str | None = None,
    progress: Progress = silence,
    beside: Path | None = None,
) -> list[GameRun]:
    """This runs the game's code. The project's paths start `beside` its file: by default, in the game's folder."""
    with tuned_copy(root, project, choices_of(project) if project.bindings else Choices(), godot, progress) as scratch:
        runs = []
        for level, replay in replays:
            try:
                scene = _scene_of(root, project, level, beside or root)
                runs.append(_replayed(scratch, project, level, scene, replay))
            except (_Unplayable, Spoiled, Stopped) as error:
                runs.append(GameRun(fault=error.cause))
        return runs


class _Unplayable(InputError):
    """One route cannot be played. The others still are."""


def _scene_of(root: Path, project: Project, level: Level, beside: Path) -> str:
    """The path of the level's scene, within the game's folder."""
    if level.source is None or not level.source.file.endswith(".tscn") or level.source.inside:
        raise _Unplayable(f"the level “{level.name}” was not imported from a Godot scene")
    file, folders = beside / level.source.file, [root, beside / project.bindings.folder] if project.bindings else [root]
    names = game_on_disk(root).names
    for scene in (Path(os.path.relpath(file, folder)).as_posix() for folder in folders):
        if scene in names:
            return scene
    raise _Unplayable(f"{level.source.file} is not in the game's folder")


def _replayed(scratch: Scratch, project: Project, level: Level, scene: str, replay: Replay) -> GameRun:
    assert level.source and replay.start
    if uses_a_stick(replay.inputs):
        raise _Unplayable(f"it {NEEDS_A_STICK}, and only keys can be pressed")
    staging, recording = scratch.first
    place = Staging.of(read_game(game_on_disk(scratch.root), Choices(player=scratch.reading.player, level=scene)))
    hz, start = recording.body.hz, [it / level.source.scale for it in replay.start]
    request = {"level": place.level, "player": staging.player, "node": place.node, "start": start}
    if round(hz) != round(project.engine.hz):
        raise _Unplayable(f"the game runs at {hz:g} Hz, and the tuning at {project.engine.hz:g}")
    inputs = [*inputs_of(replay, hz), *[Input()] * round(_AFTER * hz)]
    route = run_replay(project, replay, level.name) or [(replay.start[0], replay.start[1], 0.0)]
    first = next((tick for tick, input in enumerate(inputs) if input._replace(sprint=False) != Input()), 0)
    tries = []
    for wait, settle in _STARTS:
        scratch.progress("Replaying the route")
        with scratch.drive(_DRIVER) as godot:
            reply = godot.ask(request | {"wait": round(wait * hz), "settle": round(settle * hz)})
            run = _run(godot, staging, reply["actions"], inputs, level.source.scale)
        parts = parting(route, [(it.x, it.y) for it in run.ticks], project.character.width / 2)
        tries.append((len(run.ticks) if parts is None else parts, run))
        if tries[-1][0] >= min(len(route), first + _AT_ONCE * hz):
            break
    return max(tries, key=lambda each: each[0])[1]


def _run(godot: Godot, staging: Staging, actions: Collection[str], inputs: Sequence[Input], scale: float) -> GameRun:
    ticks = list[GameTick]()
    presses = [(_buttons(staging.buttons, actions, input), len(list(same))) for input, same in groupby(inputs)]
    for buttons, count in presses:
        rows = godot.ask({"buttons": buttons, "ticks": count})["rows"]
        ticks += (GameTick(x * scale, y * scale, touching) for x, y, touching in rows)
        if len(rows) < count:
            return GameRun(ticks, was_removed=True)
    return GameRun(ticks)


def _buttons(known: Actions, actions: Collection[str], input: Input) -> list[str]:
    """Up and down are not measured. They are taken to be named as left is."""
    left = known.left or ""
    named = (left.replace("left", it).replace("Left", it.title()).replace("LEFT", it.upper()) for it in ("up", "down"))
    up, down = _UPS_AND_DOWNS.get(left, named)
    names = asdict(known) | {"up": up != left and up, "down": down != left and down}
    buttons = {role: names.get(role) or "" for role in buttons_in(input)}
    for role, name in buttons.items():
        if not (name in actions or name.startswith(KEY)):
            raise _Unplayable(f"it needs the button for {role}, which was not found")
    return list(buttons.values())
