"""A project that is tied to a game: its numbers lead the inspector, and every edit turns them or is not made.

Most visits open no game, so the turning loads only when a tied project first needs it.
"""

from functools import partial

from hangtime.editor.features.game_numbers.refusal import describe_lines, describe_way_out
from hangtime.editor.forms.hooks import ANNOTATIONS, SECTIONS, Annotation, Sections
from hangtime.editor.shell import COMMANDS, PANE_PARTS, Feature, PanePart, Store, hooks, later
from hangtime.editor.shell.commands import Command
from hangtime.editor.shell.folder import changed_code
from hangtime.editor.shell.store import GAME_EDITS, WIDER_SOLVERS

_HANDLERS = {"set": "set_number", "step": "step_number", "grab": "grab_number", "back": "put_back", "untie": "untie"}
_when_tied = partial(later, __name__, when=lambda store: store.project.bindings)


def _commands(store: Store) -> dict[str, Command]:
    return {f"number.{name}": Command(_when_tied(f"commands.{function}")) for name, function in _HANDLERS.items()}


FEATURE: Feature = (
    COMMANDS.add(_commands),
    GAME_EDITS.add(_when_tied("rules.edited")),
    WIDER_SOLVERS.add(_when_tied("rules.asked")),
    SECTIONS.add(Sections("selection", _when_tied("section.game_sections", []), changed_code)),
    ANNOTATIONS.add(Annotation(_when_tied("section.ties"), lambda store: None)),
    PANE_PARTS.add(PanePart("dialogs", describe_way_out)),
    hooks.DIALOGS.add(hooks.Dialog("lines", describe_lines)),
    hooks.AFTER_COMMAND.add(_when_tied("rules.keep_in_agreement"), _when_tied("refusal.word_notice")),
)
