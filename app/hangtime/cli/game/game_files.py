"""The game that a project file is tied to, as it is on disk now."""

from contextlib import suppress
from pathlib import Path

from hangtime.cli.files import names_a_file
from hangtime.cli.output import warn
from jumpcore import InputError, Project
from jumpcore.design.numbers import in_full


def game_folder(home: Path | None, project: Project, advice: str) -> Path:
    """A project file may come from anyone, so it cannot lead to a folder that the user has not pointed to."""
    assert project.bindings is not None
    here = (home.parent if home else Path()).resolve()
    root = (here / project.bindings.folder).resolve()
    holds_the_file = here.is_relative_to(root) and (root / "project.godot").is_file()
    if not (root.is_relative_to(here) or holds_the_file):
        raise InputError(f"the project names the game at {root}, outside its own folder; {advice}")
    return root


def with_game_numbers(project: Project, file: str) -> Project:
    """The project with the values that the game's files have now, in place of the saved or tuned ones."""
    from jumpcore.game.folder import game_on_disk
    from jumpcore.game.scripts import changed_scripts

    if project.bindings is None or not names_a_file(file):
        raise InputError("--game-numbers needs a project file that is tied to a game, as hangtime measure makes")
    root = game_folder(Path(file), project, "keep the project file in the game's folder")
    for script in changed_scripts(game_on_disk(root), project.bindings):
        warn(f"the code of {script} has changed since the tuning was made, so measure the game again")
    return _as_on_disk(project, root)


def warn_of_newer_numbers(project: Project, file: str) -> None:
    """The project can be judged without its game, so it is no fault if that cannot be read."""
    if project.bindings and names_a_file(file):
        with suppress(InputError, OSError):
            now = _as_on_disk(project, game_folder(Path(file), project, "")).bindings
            for old, new in zip(project.bindings.numbers, now.numbers if now else (), strict=True):
                if new.saved not in (old.saved, old.value):
                    warn(f"{new.name} is now {in_full(new.saved)} in {new.file}; --game-numbers would use that")


def _as_on_disk(project: Project, root: Path) -> Project:
    from jumpcore.game.applying import reread
    from jumpcore.game.folder import game_on_disk
    from jumpcore.game.turning.following import bindings_of, with_numbers

    saved = with_numbers(project, {it.name: it.saved for it in bindings_of(project).numbers})
    return reread(game_on_disk(root), saved)
