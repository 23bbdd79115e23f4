"""The link to the running game, and what has come back by it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from attrs import define, frozen

from jumpcore import Project

if TYPE_CHECKING:
    from jumpcore.game.live.installing import LiveKey
    from jumpcore.game.live.ways import LiveWay


@frozen
class GameAnswer:
    name: str = ""
    knows: frozenset[str] | None = None  # The ids of the numbers that it can take, if it says.
    troubles: Mapping[str, str] = {}  # Why a number is not in effect, by its id.
    has_player: bool = True


@frozen
class GameJump:
    """The player's latest jump, in the game's units."""

    number: object
    hz: float
    path: tuple[tuple[float, float], ...]  # The distance and the height at each tick.
    landed: bool
    made_with: str  # What had been sent when it began.


@define
class LiveState:
    chosen: str | None = None  # The way that the dialog shows.
    downloaded: LiveKey | None = None  # The key of an add-on that may not be among the files that were read.
    problem: str | None = None

    link: LiveWay | None = None  # None until the user starts it.
    project: Project | None = None  # The project that was last checked for changes to send.
    key: LiveKey | None = None
    sent: str = ""
    writing: bool = False  # Whether the local server is writing the watched file.
    answer: GameAnswer | None = None  # None while the game does not answer.
    jump: GameJump | None = None
