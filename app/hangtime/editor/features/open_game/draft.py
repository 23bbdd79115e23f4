"""A game that has been read and is not yet confirmed: the choices so far, and the project that they give."""

from contextlib import suppress

from attrs import evolve, frozen

from hangtime.editor.shell.folder import FolderState
from jumpcore import InputError, Project
from jumpcore.design.convert.units import rescale
from jumpcore.game.reading import Choices, Reading, read_game
from jumpcore.game.turning.following import bindings_of
from jumpcore.limits import MAX_BINDINGS
from jumpcore.model.bindings import RoleChoice
from jumpcore.model.paths import put

FIRST_LEVELS = 5  # The user can tick more. Each costs time to import, and to keep in the autosave.


@frozen(kw_only=True, eq=False)
class GameDraft:
    choices: Choices
    reading: Reading
    levels: tuple[str, ...]  # The files that are ticked.
    open: Project | None = None  # The game's project, if that is already open.
    retuned: bool = False  # Whether a choice has changed what the tuning is read from.

    @property
    def keeps_tuning(self) -> bool:
        return self.open is not None and not self.retuned

    @property
    def project(self) -> Project | None:
        """The project so far, which has only the levels that were already open."""
        project = self.open if self.keeps_tuning else self.reading.project
        if project is None:
            return None
        roles = tuple(RoleChoice(role=role, formula=formula) for role, formula in self.choices.roles.items())
        bindings = evolve(bindings_of(project), level=self.reading.level, actions=self.reading.actions, roles=roles)
        project = evolve(project, bindings=bindings)
        return with_work_of(self.open, project) if self.open and self.retuned else project


def read_draft(folder: FolderState, choices: Choices, open: Project | None = None) -> GameDraft:
    reading = read_game(folder.folder, evolve(choices, levels=None))
    if reading.engine != "godot":  # Only Godot states a game's name.
        with suppress(InputError):
            project = reading.project and evolve(reading.project, name=folder.name)
            reading = evolve(reading, name=folder.name, project=project)
    first = reading.levels[:FIRST_LEVELS] if reading.dimensions == 2 else ()
    levels = first if choices.levels is None else choices.levels
    return GameDraft(choices=choices, reading=reading, levels=levels, open=open)


def with_work_of(old: Project, new: Project) -> Project:
    """A new tuning of the game, with all else that the designer had: the levels, the units and the MIDI controls."""
    if (scale := bindings_of(old).scale) != 1:
        new = rescale(new, scale, old.units)
    of_levels = (remark for remark in bindings_of(old).remarks if remark.text.startswith("Level "))
    remarks = tuple(dict.fromkeys((*bindings_of(new).remarks, *of_levels)))[:MAX_BINDINGS]
    new = put(new, ("bindings", "remarks"), remarks)
    tuning = {name: getattr(new, name) for name in ("profile", "engine", "character", "jumps", "bindings")}
    try:
        project = evolve(old, knobs=(), **tuning)
    except InputError as error:
        raise InputError(f"a level uses a jump that the new tuning lacks ({error})") from None
    for knob in old.knobs:
        with suppress(InputError):  # What it turned may be gone.
            project = evolve(project, knobs=(*project.knobs, knob))
    return project
