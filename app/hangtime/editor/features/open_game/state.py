"""What the editor knows of the open game, besides its folder. It starts afresh with each folder."""

from __future__ import annotations

from typing import TYPE_CHECKING

from attrs import define, frozen

from jumpcore.model.bindings import Figure

if TYPE_CHECKING:
    from hangtime.editor.features.open_game.draft import GameDraft


@frozen
class MeasureRun:
    """One measuring of the real game. It is working, has failed, or has figures."""

    after_apply: bool
    working: str | None = None
    problem: str | None = None
    figures: tuple[Figure, ...] = ()


@define
class OpenGameState:
    reading: str | None = None  # The name of a folder that the page is reading.
    draft: GameDraft | None = None
    arrived: bool = False  # True from when a folder has been read until no dialog is open.
    problem: str | None = None  # Why the open dialog's last step failed.
    checksums: tuple[int, ...] = ()  # Of the last versions of the project file that were read or written here.

    asleep: str | None = None  # The slot of a project whose folder the browser wants a click for.
    trouble: str | None = None  # Why the folder cannot be watched just now.
    changes: int = 0  # Counts the changes on disk, so that each redraws an open dialog.

    undoing: bool = False  # Whether the Apply dialog shows the undoing of the last Apply.
    writing: bool = False
    outcome: str | None = None  # What that dialog has done.
    run: MeasureRun | None = None
