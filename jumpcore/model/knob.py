"""MIDI mappings: knobs that turn numbers, and pads that run commands."""

import re
from functools import cache
from typing import Annotated, Any

from attrs import frozen

from jumpcore.errors import InputError, Path
from jumpcore.model.jumps.curve import Key
from jumpcore.model.jumps.jump import Jump, Phase
from jumpcore.model.params import Choice, Name, Number, Param, Value, fields, require_known
from jumpcore.model.physics import Character, Engine

KNOB_MODES = {
    "absolute": "Absolute, 7-bit",
    "absolute_14": "14-bit pair",
    "pitch_bend": "Pitch bend",
    "relative_1_127": "Relative 1 / 127",
    "relative_65_63": "Relative 65 / 63",
    "relative_1_65": "Relative 1 / 65",
    "relative_17_15": "Relative 17 / 15",
}
PAD_COMMANDS = {
    "undo": "Undo",
    "redo": "Redo",
    "play": "Play",
    "next_jump": "Next jump",
    "previous_jump": "Previous jump",
    "pin": "Pin",
}
_CHANNEL = Number("Channel", "MIDI channel.", low=1, high=16, step=1)
_CC = Number("CC", "Controller number. A 14-bit pair is this and the one 32 above it.", low=0, high=127, step=1)


@cache
def _numbers(owner: Any, prefix: str = "") -> set[str]:
    """Its numbers, and those of the values within it."""
    found = set()
    for name, field in fields(owner).items():
        if isinstance(field.param, Number):
            found.add(prefix + name)
        elif type(field.param) is Param and field.type is not bool and name != "locks":
            found |= _numbers(field.type, f"{prefix}{name}.")
    return found


@frozen(kw_only=True, cache_hash=True)
class Knob(Value):
    """A control on any device, mapped to a number of a phase, a key, a jump, the character or the engine."""

    channel: Annotated[int, _CHANNEL]
    cc: Annotated[int | None, _CC] = None
    jump: Annotated[str | None, Name("Jump", "The jump that it turns. Without one, the character.")] = None
    phase: Annotated[str | None, Name("Phase", "The phase that it turns. Without one, the jump itself.")] = None
    field: Annotated[
        str,
        Name("Field", "The number that it turns; a dot reaches into a part: aim.NAME, engine.NAME, curve.INDEX.NAME. "
                      "A number of an opened game is game.NAME."),
    ]  # fmt: skip
    min: Annotated[float, Number("From", "The value with the control at its lowest. It may be the larger end.")]
    max: Annotated[float, Number("To", "The value with the control at its highest.")]
    response: Annotated[
        str,
        Choice("Response", "Logarithmic gives each step the same ratio.", {"linear": "Linear", "log": "Logarithmic"}),
    ] = "linear"
    mode: Annotated[
        str, Choice("Sends", "How the control reports itself; a relative one's step up / down.", KNOB_MODES)
    ] = "absolute"

    @property
    def turns(self) -> tuple[str | None, str | None, str]:
        return self.jump, self.phase, self.field

    @property
    def key(self) -> int | None:
        """The index of the curve's key that it turns, if it turns one."""
        found = re.match(r"curve\.(0|[1-9][0-9]{0,3})\.", self.field)
        return int(found[1]) if found else None

    @property
    def game_number(self) -> str | None:
        """The name of the game's own number that it turns, if it turns one."""
        return self.field.removeprefix("game.") if self.jump is None and self.field.startswith("game.") else None

    @property
    def parts(self) -> Path:
        """Its field as a path."""
        names = self.field.split(".")
        return tuple(names) if self.key is None else ("curve", self.key, names[-1])

    def _check(self) -> None:
        if (self.cc is None) != (self.mode == "pitch_bend"):
            raise InputError("is missing" if self.cc is None else "must be left out for pitch bend", "cc")
        if self.mode == "absolute_14" and (self.cc or 0) > 31:
            raise InputError("must be at most 31 for a 14-bit pair", "cc")
        if self.response == "log" and self.min * self.max <= 0:
            raise InputError("needs both ends of the range on the same side of 0 to be logarithmic", "response")
        if self.phase is not None and self.jump is None:
            raise InputError("is missing; a knob on a phase needs its jump", "jump")
        if self.game_number is not None:
            return
        if self.jump is None:
            require_known(
                self.field, _numbers(Character) | _numbers(Engine, "engine."), "number of the character", "field"
            )
        elif self.phase is None and self.field.startswith("curve"):
            require_known(self.field, _numbers(Key, f"curve.{self.key or 0}."), "number of a key", "field")
        elif self.phase is None:
            require_known(self.field, _numbers(Jump), "number of a jump", "field")
        else:
            require_known(self.field, _numbers(Phase), "number of a phase", "field")


@frozen(kw_only=True)
class Pad(Value):
    """A pad or button, which sends either a note or a controller number."""

    channel: Annotated[int, _CHANNEL]
    note: Annotated[int | None, Number("Note", "Note number.", low=0, high=127, step=1)] = None
    cc: Annotated[int | None, Number("CC", "Controller number.", low=0, high=127, step=1)] = None
    command: Annotated[str, Choice("Command", "What a press does.", PAD_COMMANDS)]

    def _check(self) -> None:
        if (self.note is None) == (self.cc is None):
            raise InputError("needs either a note or a cc")
