"""`hangtime measure` and `check --in-game`, which run the game."""

from argparse import Namespace
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path

from hangtime.cli.files import names_a_file, put_project
from hangtime.cli.output import say, warn
from jumpcore import InputError, Project
from jumpcore.design.numbers import figure, in_full
from jumpcore.game.folder import game_on_disk
from jumpcore.game.measuring import find_godot, measure_game
from jumpcore.game.measuring.replaying import replay_in_game
from jumpcore.game.reading import Choices, read_game
from jumpcore.model import paths
from jumpcore.model.bindings import Figure
from jumpcore.reach.checks import Outcome
from jumpcore.reach.playable.confirming import Confirmation, confirmation


def measure(options: Namespace) -> None:
    choices = Choices(player=options.player, level=options.level, actions=options.actions)
    if godot := find_godot(options.godot):
        project = measure_game(options.game, choices, godot, _step_sayer())
    else:
        reading = read_game(game_on_disk(options.game), choices)
        if reading.project is None:
            raise InputError(f"Godot 4 was not found, and reading alone gave no tuning: {reading.cause}")
        project = reading.project
        warn("this tuning is unmeasured: Godot 4 was not found, so it was read from the source. Name one with --godot")
    put_project(options.out, paths.put(project, ("bindings", "folder"), "."), options.game)
    _report(project)


def confirmations(options: Namespace, project: Project, outcomes: Sequence[Outcome]) -> dict[Outcome, Confirmation]:
    """How each check's replay fares in the game. Only the folder that the user has named is ever run."""
    proofs = {outcome: proof for outcome in outcomes if (proof := outcome.route.proof)}
    if not proofs:
        return {}
    replays = [(outcome.level, proof.replay) for outcome, proof in proofs.items()]
    beside = Path(options.file).parent if names_a_file(options.file) else None
    runs = replay_in_game(options.in_game, project, replays, find_godot(options.godot), _step_sayer(), beside)
    return {it: confirmation(proofs[it], run, project.units) for it, run in zip(proofs, runs, strict=True)}


def say_figures(figures: Iterable[Figure], units: str) -> None:
    for it in figures:
        say(
            f"{it.name.capitalize()}: {figure(it.game)} {it.unit(units)} in the game, {figure(it.tuning)} in the tuning"
        )


def _report(project: Project) -> None:
    bindings = project.bindings
    assert bindings
    say(f"Player: {bindings.player}" + f", in {bindings.level}" * bool(bindings.level))
    say_figures(bindings.measured, project.units)
    for number in bindings.numbers:
        say(f"{number.file}: {number.name} = {in_full(number.saved)}")
    for remark in bindings.remarks:
        say(remark.text)


def _step_sayer() -> Callable[[str], None]:
    """A function that says each step only once."""
    return cache(lambda step: say(f"{step}…"))
