"""A project that is tied to a game: its numbers lead the inspector, and every edit turns them or is not made.

Most visits open no game, so the turning loads only when a tied project first needs it.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from hangtime.editor.features.game_numbers.refusal import describe_lines, describe_way_out
from hangtime.editor.forms.hooks import ANNOTATIONS, SECTIONS, Annotation, Sections
from hangtime.editor.shell import COMMANDS, PANE_PARTS, Feature, PanePart, Store, hooks, later
from hangtime.editor.shell.commands import Command
from hangtime.editor.shell.folder import changed_code
from hangtime.editor.shell.store import GAME_EDITS, WIDER_SOLVERS

_HANDLERS = {
    "number.set": "set_number", "number.step": "step_number", "number.grab": "grab_number",
    "number.back": "put_back", "number.untie": "untie",
}  # fmt: skip


def _when_tied(module: str, function: str, otherwise: Any = None) -> Callable[..., Any]:
    return later(__name__, f"{module}.{function}", otherwise, when=lambda store: store.project.bindings)


def _commands(store: Store) -> dict[str, Command]:
    return {name: Command(_when_tied("commands", it), "", {}, "page", False) for name, it in _HANDLERS.items()}


FEATURE: Feature = (
    COMMANDS.add(_commands),
    GAME_EDITS.add(_when_tied("rules", "edited")),
    WIDER_SOLVERS.add(_when_tied("rules", "asked")),
    SECTIONS.add(Sections("selection", _when_tied("section", "game_sections", []), changed_code)),
    ANNOTATIONS.add(Annotation(_when_tied("section", "ties"), lambda store: None)),
    PANE_PARTS.add(PanePart("dialogs", describe_way_out)),
    hooks.DIALOGS.add(hooks.Dialog("lines", describe_lines)),
    hooks.AFTER_COMMAND.add(_when_tied("rules", "keep_in_agreement"), _when_tied("refusal", "word_notice")),
)
