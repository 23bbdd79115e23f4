"""How a project is tied to a game's own files: the game's numbers, and the fields that follow from them."""

import keyword
import unicodedata
from functools import cached_property
from typing import Annotated

from attrs import frozen

from jumpcore.errors import InputError, quote
from jumpcore.limits import MAX_BINDINGS, MAX_FORMULA_LENGTH, MAX_PATH_LENGTH, MAX_REPEATS
from jumpcore.model.formula import parse_formula
from jumpcore.model.levels.source import FilePath
from jumpcore.model.params import (
    LENGTH,
    Choice,
    Items,
    JumpName,
    Name,
    Number,
    Param,
    Value,
    require_known,
    require_unique,
)

GAME_ENGINES = {"godot": "Godot", "unity": "Unity", "unreal": "Unreal", "gamemaker": "GameMaker", "other": "Other"}


@frozen
class GamePath(FilePath):
    """A path within the game's folder, with forward slashes."""

    def fault(self, value: str) -> str | None:
        if "\\" in value or ":" in value or {"", ".", ".."} & set(value.split("/")):
            return f"must be a path inside the game's folder, such as player/player.gd, not {quote(value)}"
        return super().fault(value)


@frozen
class Identifier(Name):
    """A name that a formula can hold."""

    def fault(self, value: str) -> str | None:
        if not value.isidentifier() or keyword.iskeyword(value) or not unicodedata.is_normalized("NFKC", value):
            return f"must be one word of letters, digits and _, not {quote(value)}"
        return super().fault(value)


@frozen
class Sentence(Param):
    """Text that may be longer than a name."""

    most: int = MAX_PATH_LENGTH

    def fault(self, value: str) -> str | None:
        if len(value) > self.most:
            return f"must be at most {self.most:,} characters long"
        return "has half of a Unicode character in it" if any("\ud800" <= it <= "\udfff" for it in value) else None


@frozen(kw_only=True, cache_hash=True)
class Repeat(Value):
    """Another place where a number is written, as in `clamp(v, -200, 200)`. It keeps its own minus sign."""

    key: Annotated[str, Sentence("Key", "Finds it in the number's file.")]


@frozen(kw_only=True, cache_hash=True)
class GameNumber(Value):
    """One literal in the game's files. Its values are the game's own, whatever the project's units."""

    name: Annotated[str, Identifier("Name", "The game's name for it, by which formulas know it.")]
    file: Annotated[str, GamePath("File", "The file that holds it, from the game's folder.")]
    key: Annotated[str, Sentence("Key", "Finds it in that file, even after lines have moved.")]
    saved: Annotated[float, Number("Saved", "Its value in the file, when that was last read or written.")]
    tuned: Annotated[float | None, Number("Tuned", "The value that Apply would write, if that is another.")] = None
    whole: Annotated[bool, Param("Whole", "Whether the game takes only a whole number here.")] = False
    code: Annotated[str | None, Sentence("Code", "The line that it is in, for a number that has no name.")] = None
    also_used_by: Annotated[str | None, Sentence("Also used by", "What else changes with it.")] = None
    previous: Annotated[str | None, Sentence("Previous", "The text that the last Apply replaced, for undoing.")] = None
    repeats: Annotated[tuple[Repeat, ...], Items("Repeats", "The places that are rewritten with it.", MAX_REPEATS)] = ()

    @property
    def value(self) -> float:
        return self.saved if self.tuned is None else self.tuned

    @property
    def span(self) -> tuple[float, float]:
        """The ends of its knob, the smaller size first. Its slider runs from 0 to the second."""
        far = 2 * (self.saved or self.value or 0.5)
        while self.value / far > 1:
            far *= 2
        return far / 8, far

    def nearest(self, value: float) -> float:
        """The nearest value that the game takes and that a person would type."""
        return float(round(value) if self.whole else f"{value:.4g}")


@frozen(kw_only=True, cache_hash=True)
class Binding(Value):
    """One field of the tuning, as arithmetic on the game's numbers."""

    jump: Annotated[str | None, JumpName("Jump", "The jump that has the field. Without it, the character.")] = None
    phase: Annotated[str | None, Name("Phase", "The phase of that jump, if the field is a phase's.")] = None
    field: Annotated[str, Name("Field", "Such as launch_speed, or running.acceleration.")]
    formula: Annotated[str, Sentence("Formula", "Its value in the game's units, such as -JUMP.", MAX_FORMULA_LENGTH)]

    def _check(self) -> None:
        try:
            parse_formula(self.formula)
        except InputError as error:
            raise error.within("formula") from None
        if self.phase is not None and self.jump is None:
            raise InputError("is needed with a phase", "jump")


@frozen(kw_only=True, cache_hash=True)
class Actions(Value):
    """The names of the game's input actions."""

    jump: Annotated[str | None, Name("Jump", "The action that jumps.")] = None
    left: Annotated[str | None, Name("Left", "The action that runs left.")] = None
    right: Annotated[str | None, Name("Right", "The action that runs right.")] = None
    sprint: Annotated[str | None, Name("Sprint", "The action that is held to sprint.")] = None
    dash: Annotated[str | None, Name("Dash", "The action that dashes.")] = None


@frozen(kw_only=True, cache_hash=True)
class RoleChoice(Value):
    """Which of the game's numbers plays a part in the movement, where the user corrected what was read."""

    role: Annotated[str, Name("Role", "Such as jump_speed.")]
    formula: Annotated[str, Sentence("Formula", "The number's name, or nothing if there is none.", MAX_FORMULA_LENGTH)]


@frozen(kw_only=True, cache_hash=True)
class Figure(Value):
    """One thing that was measured, in the game's units and seconds."""

    name: Annotated[str, Name("Name", "What was measured, such as apex.")]
    game: Annotated[float, Number("Game", "What the game did.")]
    tuning: Annotated[float, Number("Tuning", "What the tuning gave at the time.")]

    def unit(self, length: str) -> str:
        return "s" if "time" in self.name else f"{length}/s" if "speed" in self.name else length

    def differs(self, hz: float) -> bool:
        """Whether the tuning is more than two ticks from the game in a time, or more than 1% in anything else."""
        allowed = 2.01 / hz if "time" in self.name else 0.01 * abs(self.game)
        return abs(self.game - self.tuning) > allowed + 1e-6


@frozen(kw_only=True, cache_hash=True)
class Remark(Value):
    text: Annotated[str, Sentence("Text", "Something in the game that the tuning leaves out, or may have wrong.")]


@frozen(kw_only=True, cache_hash=True)
class ScriptChecksum(Value):
    """A file of the player's code, as it was when the tuning was read or measured."""

    file: Annotated[str, GamePath("File", "The script, from the game's folder.")]
    checksum: Annotated[str, Name("Checksum", "Of its code, without comments, spacing and the bound numbers.")]


@frozen(kw_only=True, cache_hash=True)
class Bindings(Value):
    engine: Annotated[str, Choice("Engine", "What the game is made with.", GAME_ENGINES)]
    runnable: Annotated[
        bool, Param("Runnable", "Whether Godot can run its player to measure it, as it can one in Godot 4's GDScript.")
    ] = True
    folder: Annotated[str, FilePath("Folder", "The game's folder, from the project file's.")] = "."
    player: Annotated[str | None, GamePath("Player", "The scene or script of the player.")] = None
    level: Annotated[str | None, GamePath("Level", "The scene that the player is measured in.")] = None
    actions: Annotated[Actions, Param("Actions", "The buttons that are pressed to measure it.")] = Actions()
    roles: Annotated[tuple[RoleChoice, ...], Items("Roles", "Choices that replace the guess.", MAX_BINDINGS)] = ()
    scale: Annotated[float, Number("Scale", "The length of one of the game's units.", LENGTH, positive=True)] = 1.0
    numbers: Annotated[tuple[GameNumber, ...], Items("Numbers", "The game's own.", MAX_BINDINGS)] = ()
    fields: Annotated[tuple[Binding, ...], Items("Fields", "What follows from them.", MAX_BINDINGS)] = ()
    measured: Annotated[
        tuple[Figure, ...], Items("Measured", "Without any, the numbers were only read, not measured.", MAX_BINDINGS)
    ] = ()
    remarks: Annotated[tuple[Remark, ...], Items("Remarks", "What was seen but is not expressed.", MAX_BINDINGS)] = ()
    scripts: Annotated[
        tuple[ScriptChecksum, ...], Items("Scripts", "The code that the tuning is of.", MAX_BINDINGS)
    ] = ()

    @property
    def can_be_measured(self) -> bool:
        return self.engine == "godot" and self.runnable

    @cached_property
    def values(self) -> dict[str, float]:
        return {number.name: number.value for number in self.numbers}

    def _check(self) -> None:
        names = require_unique((number.name for number in self.numbers), "numbers", "name")
        require_unique((f"{number.file}: {number.key}" for number in self.numbers), "numbers", "key")
        require_unique((".".join(filter(None, (it.jump, it.phase, it.field))) for it in self.fields), "fields", "field")
        for index, binding in enumerate(self.fields):
            for name in parse_formula(binding.formula).names:
                require_known(name, names, "number", "fields", index, "formula")
