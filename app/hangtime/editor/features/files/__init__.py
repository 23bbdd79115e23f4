"""Examples, opening and saving files, and the autosave."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hangtime.editor.features.files import commands
from hangtime.editor.features.files.autosave import save_soon
from hangtime.editor.shell import COMMANDS, PANE_PARTS, Feature, PanePart, Store, hooks
from hangtime.editor.starting_points import STARTING_POINTS

if TYPE_CHECKING:
    from hangtime.editor.features.files.description import ExampleData, ExamplesPart

_EXAMPLES: list[ExampleData] = [
    {"name": point.name, "origin": point.origin, "group": point.group} for point in STARTING_POINTS
]


def _describe_examples(store: Store) -> ExamplesPart:
    return {"startingPoints": _EXAMPLES}


FEATURE: Feature = (
    COMMANDS.add(commands),
    PANE_PARTS.add(PanePart("topbar", _describe_examples)),
    hooks.AFTER_REDRAW.add(save_soon),
)
