"""The situations that a player's scripts are walked in, and what a walk notes down."""

import re
from typing import Any, NamedTuple

from attrs import Factory, define, frozen

from jumpcore.game.reading.gdscript.objects import ParsedScript, ScriptObject
from jumpcore.game.reading.roles import ASIDE, words

SPEED, DELTA = "speed", "delta"
"""The names of the stand-ins for the speed before a statement, and for the length of a tick."""
HUGE = 1e7
"""A speed that is past any limit."""
_STATES = {
    "standing": r"\b(idle|stand|ground|floor|normal|default)",
    "running": r"\b(run|walk|mov|ground|floor|normal|default)",
    "rising": r"\b(jump|air|ris|normal|default)",
    "falling": r"\b(fall|air|normal|default)",
}


@frozen(kw_only=True)
class Situation:
    state: str = "standing"
    """One of standing, running, rising and falling."""
    on_floor: bool = True
    upward: float = 0.0
    forward: float = 0.0
    button: str = "up"
    """The jump button is up, pressed, held or released."""
    steering: bool = False
    sprinting: bool = False
    everywhere: bool = False
    """Whether to walk every branch, even one that surely is not taken."""

    def fits(self, label: str) -> bool | None:
        """Whether a state of this name would be the current one. It is None for a name that says nothing."""
        said = words(label)
        if ASIDE.search(said) or re.search(r"\b(land|slide|double|ledge)", said):
            return False
        if re.search(_STATES[self.state], said):
            return True
        return False if re.search("|".join(_STATES.values()), said) else None


class Held(NamedTuple):
    value: Any
    unsure: bool = False


@define(eq=False)
class Branch:
    """One way through the code. A walk takes the likeliest, and tries each other one on a copy of the variables."""

    variables: dict[tuple[ScriptObject, str], Held] = Factory(dict)
    doubt: int = 0
    """How many unlikely turns led here."""
    aside: bool = False
    """Whether those turns were into something like a dash or a wall jump."""
    label: str = ""
    """The conditions of those turns."""

    def fork(self, label: str = "", doubt: int = 1) -> "Branch":
        return Branch(dict(self.variables), self.doubt + doubt, self.aside or is_aside(label), f"{self.label} {label}")


@define
class CallFrame:
    owner: ScriptObject
    script: ParsedScript
    labels: tuple[str, ...] = ()
    """The names of the functions and states that led here."""
    locals: dict[str, Held] = Factory(dict)
    guesses: int = 0
    """How many of the conditions around the current statement were guessed."""
    result: tuple[Held, Branch] | None = None


class AskedInput(NamedTuple):
    name: str
    """An action, or a key such as KEY_SPACE."""
    side: str = ""
    """Left or right, for an action that was given to a function such as `get_axis`."""


def is_aside(code: str) -> bool:
    """Whether the code is about something like a dash. A condition that rules such a thing out is not."""
    return bool(ASIDE.search(words(re.sub(r"(\bnot|!) \S+|\S+ (==|<=) (0|0\.0|false)(?!\S)", "", code))))
