"""The project: one immutable value that holds everything a designer saves."""

from functools import cached_property
from typing import Annotated

from attrs import evolve, frozen

from jumpcore.errors import InputError, Path
from jumpcore.limits import MAX_JUMPS, MAX_KNOBS, MAX_LEVELS
from jumpcore.model.bindings import Binding, Bindings
from jumpcore.model.game import Game
from jumpcore.model.jumps.jump import Jump
from jumpcore.model.knob import Knob, Pad
from jumpcore.model.levels.level import Level
from jumpcore.model.params import (
    LENGTH,
    Choice,
    Items,
    Name,
    Number,
    Param,
    Value,
    fields,
    require_known,
    require_unique,
)
from jumpcore.model.physics import Character, Engine
from jumpcore.model.profiles import CUSTOM, PROFILE_NAMES

UNITS = {"px": "Pixels", "m": "Metres", "cm": "Centimetres", "unit": "Units"}
YARDSTICKS = {"units": "The project's units", "tiles": "Tiles", "heights": "Character heights"}
USUAL_TIMING_ERROR = 0.03  # Seconds, as measured for tapping a key to a beat. docs/difficulty.md has the source.


@frozen(kw_only=True)
class Project(Value):
    name: Annotated[str | None, Name("Name", "Names the saved file and the browser tab.")] = None
    notes: Annotated[str | None, Name("Notes", "A line on what the project is, or where its numbers come from.")] = None
    units: Annotated[
        str, Choice("Units", "What lengths are counted in. The editor converts them when this changes.", UNITS)
    ]
    pixels_per_metre: Annotated[
        float,
        Number("Pixels per metre", "The scale for converting to and from pixels.", "px/m",
               positive=True, high=1e6, usual=(0, 200), step=1),
    ] = 100.0  # fmt: skip
    units_per_metre: Annotated[
        float,
        Number("Units per metre", "The scale for converting to and from plain units.", "/m",
               positive=True, high=1e6, usual=(0, 50), step=0.1),
    ] = 1.0  # fmt: skip
    tile_size: Annotated[
        float | None,
        Number("Tile size", "The side of one tile, for showing and typing lengths in tiles.", LENGTH,
               positive=True, usual=(0, 4), step=0.05, start=1),
    ] = None  # fmt: skip
    metrics_in: Annotated[str, Choice("Figures in", "What the headline lengths are shown in.", YARDSTICKS)] = "units"
    timing_error: Annotated[
        float | None,
        Number("Timing error", "How far a player's presses scatter, as a standard deviation. It gives jumps a chance.",
               "s", positive=True, high=0.1, usual=(0, 0.1), step=0.005, start=USUAL_TIMING_ERROR),
    ] = None  # fmt: skip
    profile: Annotated[
        str, Choice("Profile", "The game engine. Picking one in the editor sets its steps and units.", PROFILE_NAMES)
    ] = CUSTOM
    engine: Annotated[Engine, Param("Engine", "How time is stepped.")]
    character: Annotated[Character, Param("Character", "What all jumps share.")]
    jumps: Annotated[tuple[Jump, ...], Items("Jumps", "The first is the ground jump.", MAX_JUMPS, least=1)]
    levels: Annotated[tuple[Level, ...], Items("Levels", "Places to try the jumps in.", MAX_LEVELS)] = ()
    knobs: Annotated[tuple[Knob, ...], Items("Knobs", "MIDI controls that turn numbers.", MAX_KNOBS)] = ()
    pads: Annotated[tuple[Pad, ...], Items("Pads", "MIDI pads and buttons that run commands.", MAX_KNOBS)] = ()
    game: Annotated[Game | None, Param("Game", "The controller's numbers that the project was started from.")] = None
    bindings: Annotated[Bindings | None, Param("Bindings", "The game's own numbers that the tuning is tied to.")] = None

    def _check(self) -> None:
        names = require_unique((jump.name for jump in self.jumps), "jumps", "name")
        require_unique((level.name for level in self.levels), "levels", "name")
        for path, name in self.character.jump_references:
            require_known(name, names, "jump", "character", *path)
        for number, level in enumerate(self.levels):
            for path, name in level.jump_references:
                require_known(name, names, "jump", "levels", number, *path)
        for index, knob in enumerate(self.knobs):
            try:
                self.knob_path(knob)
            except InputError as error:
                raise error.within("knobs", index) from None
        for index, binding in enumerate(self.bindings.fields if self.bindings else ()):
            try:
                self.binding_path(binding)
            except InputError as error:
                raise error.within("bindings", "fields", index) from None
        steps = self.engine.hz * self.engine.substeps
        if self.engine.drag_rule.startswith("linear") and (self.character.drag or 0) > steps:
            cause = f"must be at most {steps:g} at this tick rate, or linear drag turns the speed around"
            raise InputError(cause, "character", "drag")

    def jump_index(self, name: str, *path: str) -> int:
        names = [jump.name for jump in self.jumps]
        require_known(name, set(names), "jump", *path)
        return names.index(name)

    def jump(self, name: str | None = None) -> Jump:
        """The jump with this name, or the ground jump."""
        return self.jumps[0 if name is None else self.jump_index(name)]

    def level(self, name: str | None = None) -> Level | None:
        """The level with this name, or the first if there is one."""
        levels = {level.name: level for level in self.levels}
        if name is not None:
            require_known(name, set(levels), "level")
        return next(iter(self.levels), None) if name is None else levels[name]

    def tuning_only(self) -> "Project":
        """Without the levels, knobs and bindings, which name its jumps and fields, so that those can be taken away."""
        return evolve(self, levels=(), knobs=(), pads=(), bindings=None)

    @cached_property
    def knobs_by_path(self) -> dict[Path, Knob]:
        return {self.knob_path(knob): knob for knob in self.knobs}

    def knob_path(self, knob: Knob) -> Path:
        """Where the number that a knob turns sits in the project."""
        parts = knob.parts
        if knob.game_number is not None:
            names = list(self.bindings.values if self.bindings else ())
            require_known(knob.game_number, set(names), "number of the game", "field")
            return "bindings", "numbers", names.index(knob.game_number), "tuned"
        if knob.jump is None:
            if parts[0] != "engine" and parts[1:] and getattr(self.character, str(parts[0])) is None:
                raise InputError(f"names a {parts[0]}, and the character has none", "field")
            return parts if parts[0] == "engine" else ("character", *parts)
        index = self.jump_index(knob.jump, "jump")
        if knob.key is not None and knob.key >= len(keys := self.jumps[index].curve):
            raise InputError(f"names a key that is not there: the jump has {len(keys)}, counted from 0", "field")
        if parts[0] == "detector" and self.jumps[index].detector is None:
            raise InputError("names a detector, and the jump has none", "field")
        if knob.phase is None:
            return "jumps", index, *parts
        phases = [phase.name for phase in self.jumps[index].phases]
        require_known(knob.phase, {name for name in phases if name}, "phase", "phase")
        return "jumps", index, "phases", phases.index(knob.phase), knob.field

    def binding_path(self, binding: Binding) -> Path:
        """Where the number that a binding sets sits in the project."""
        owner: Value = self.character
        path: Path = ("character",)
        if binding.jump is not None:
            index = self.jump_index(binding.jump, "jump")
            owner, path = self.jumps[index], ("jumps", index)
            if binding.phase is not None:
                phases = [phase.name for phase in self.jumps[index].phases]
                require_known(binding.phase, {name for name in phases if name}, "phase", "phase")
                at = phases.index(binding.phase)
                owner, path = self.jumps[index].phases[at], (*path, "phases", at)
        *groups, name = binding.field.split(".")
        for group in groups:
            inner = {key: it for key in fields(type(owner)) if isinstance(it := getattr(owner, key), Value)}
            require_known(group, set(inner), "group of fields", "field")
            owner = inner[group]
        numbers = {key for key, field in fields(type(owner)).items() if isinstance(field.param, Number)}
        require_known(name, numbers, "number", "field")
        return *path, *groups, name
