"""What reading a game gives, and what the user may correct in it. Paths start at the game's folder."""

import re
from collections.abc import Iterable, Mapping

from attrs import Factory, frozen

from jumpcore.errors import InputError
from jumpcore.limits import MAX_PATH_LENGTH
from jumpcore.model import Project
from jumpcore.model.bindings import Actions, Bindings, GameNumber, Remark, RoleChoice


@frozen(kw_only=True)
class Choices:
    """What the user has corrected. Whatever is absent is found by reading."""

    engine: str | None = None
    player: str | None = None
    level: str | None = None
    actions: Actions = Factory(Actions)
    hz: float | None = None
    levels: tuple[str, ...] | None = None
    roles: Mapping[str, str] = Factory(dict)
    """A key of `ROLES` to the name of a candidate, or to "" if the game has no such number."""

    @property
    def role_choices(self) -> tuple[RoleChoice, ...]:
        return tuple(RoleChoice(role=role, formula=formula) for role, formula in self.roles.items())


NO_CHOICES = Choices()


def choices_of(project: Project) -> Choices:
    """The choices that a game's project was made with."""
    if (bindings := project.bindings) is None:
        raise InputError("this project is not tied to a game")
    return Choices(
        engine=bindings.engine,
        player=bindings.player,
        level=bindings.level,
        actions=bindings.actions,
        hz=project.engine.hz,
        levels=tuple(dict.fromkeys(level.source.file for level in project.levels if level.source)),
        roles={choice.role: choice.formula for choice in bindings.roles},
    )


@frozen(kw_only=True)
class Reading:
    engine: str
    """A key of `GAME_ENGINES`."""
    name: str
    hz: float
    root: str = ""
    """The subfolder that holds `project.godot`, which is where `res://` starts. It is "" for the folder itself."""
    runnable: bool = True
    """Whether the game can be measured. Only a Godot 4 game in GDScript can."""
    dimensions: int = 2
    players: tuple[str, ...] = ()
    """The files that may be the player, best first."""
    player: str | None = None
    """The player's scene, or its script if it has no scene of its own."""
    player_node: str | None = None
    """The player's path from the root of `level`, or None if that file lacks it, as when a script adds it."""
    level: str | None = None
    """The scene to measure in."""
    levels: tuple[str, ...] = ()
    actions: Actions = Factory(Actions)
    all_actions: tuple[str, ...] = ()
    keys: Mapping[str, str] = Factory(dict)
    """The key for each button, such as KEY_SPACE for jump, if the player reads keys and not actions."""
    candidates: tuple[GameNumber, ...] = ()
    """Every number that may shape the movement, likeliest first, each at the place that takes effect."""
    roles: Mapping[str, str] = Factory(dict)
    """A key of `ROLES` to a formula of candidates, which is most often one name."""
    remarks: tuple[str, ...] = ()
    """What was guessed, or seen and left out. The project's bindings have these too."""
    project: Project | None = None
    """The unmeasured tuning, with its bindings and the character's box, and without levels."""
    cause: str | None = None
    """Why there is no project."""

    def bindings(self, choices: Choices) -> Bindings:
        """Bindings that have every candidate, and no fields yet."""
        return Bindings(
            engine=self.engine,
            runnable=self.runnable,
            player=self.player,
            level=self.level if self.runnable else None,
            actions=self.actions,
            numbers=self.candidates,
            roles=choices.role_choices,
            remarks=as_remarks(re.sub(r"\s+", " ", text) for text in self.remarks),
        )


def as_remarks(texts: Iterable[str]) -> tuple[Remark, ...]:
    return tuple(Remark(text=text[:MAX_PATH_LENGTH]) for text in texts)
