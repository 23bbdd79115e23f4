"""From a game's folder to a measured and bound tuning, and from a tuning to what the game really does with it."""

from pathlib import Path

from attrs import evolve

from jumpcore.errors import InputError
from jumpcore.game.folder import game_on_disk
from jumpcore.game.measuring.figures import DASH, figures
from jumpcore.game.measuring.fit.fitting import fit
from jumpcore.game.measuring.godot import required_godot
from jumpcore.game.measuring.recording import Recording
from jumpcore.game.measuring.remarks import BENT
from jumpcore.game.measuring.scratch import Progress, Scratch, silence
from jumpcore.game.reading import Choices, Reading, read_game
from jumpcore.game.reading.found import NO_CHOICES, choices_of
from jumpcore.game.scripts import with_scripts
from jumpcore.model import Project
from jumpcore.model.bindings import Figure
from jumpcore.model.paths import put_all


def measure_game(
    root: Path, choices: Choices = NO_CHOICES, godot: str | None = None, progress: Progress = silence
) -> Project:
    """A project without levels. This runs the game's code."""
    from jumpcore.game.probing.binding import bind  # It builds on this package, so it cannot be imported first.

    reading = _runnable(root, choices)
    with Scratch(root, reading, required_godot(godot), choices, progress) as scratch:
        recording = scratch.record()
        project = bind(scratch, scratch.reading, _fitted(recording))
    project = with_scripts(project, game_on_disk(root), (it.file for it in reading.candidates))
    measured = figures(recording, project)  # A formula may give a field a slightly different value.
    return put_all(project, {("bindings", "roles"): choices.role_choices, ("bindings", "measured"): measured})


def check_game(
    root: Path, project: Project, godot: str | None = None, progress: Progress = silence
) -> tuple[Figure, ...]:
    """What the game does with the project's tuned numbers, applied or not, beside what the project's tuning does."""
    with tuned_copy(root, project, choices_of(project), godot, progress) as scratch:
        return figures(scratch.record(), project)


def tuned_copy(root: Path, project: Project, choices: Choices, godot: str | None, progress: Progress) -> Scratch:
    """A scratch copy of the game that has the project's tuned numbers."""
    choices = evolve(choices, levels=(), roles={}) if project.bindings else choices
    tuned = [it for it in project.bindings.numbers if it.tuned is not None] if project.bindings else []
    return Scratch(root, _runnable(root, choices), required_godot(godot), choices, progress, tuned)


def _fitted(recording: Recording) -> Project:
    """Two tunings may move alike. The one that is built as the script is will stay right when its numbers change."""
    free, read = fit(recording), recording.reading.project
    return min((fit(recording, read), free), key=_total_miss) if read else free


def _total_miss(project: Project) -> float:
    """Bent numbers meet the figures by design, so they count as a miss themselves."""
    assert project.bindings
    bent = any(it.text.startswith(BENT) for it in project.bindings.remarks)
    measured = (it for it in project.bindings.measured if it.game and it.name != DASH)  # A dash may be far off in both.
    return round(sum(abs(it.tuning / it.game - 1) for it in measured) + 0.01 * bent, 3)


def _runnable(root: Path, choices: Choices) -> Reading:
    reading = read_game(game_on_disk(root), choices)
    if not reading.runnable:
        raise InputError("only a Godot 4 game in GDScript can be measured. For any other, use hangtime read")
    if reading.player is None:
        raise InputError(f"{reading.cause}. Name its scene with --player")
    return reading
