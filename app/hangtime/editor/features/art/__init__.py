"""A level's own tiles and sprites, drawn behind its collision. The page keeps and paints them."""

from hangtime.editor.features.art import showing
from hangtime.editor.shell import COMMANDS, PANE_PARTS, Feature, PanePart, hooks

FEATURE: Feature = (
    COMMANDS.add(showing),
    PANE_PARTS.add(PanePart("canvasbar", showing.describe_switch), PanePart("library", showing.describe_row)),
    hooks.LEVELS_IMPORTED.add(showing.keep_imported),
    hooks.PREFERENCES.add(showing.prefer),
    hooks.AFTER_REDRAW.add(showing.follow),
)
