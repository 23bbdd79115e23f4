"""The export dialog. Its view and its files are imported only when it is opened."""

from hangtime.editor.features.export import commands
from hangtime.editor.features.export.state import ExportChoices
from hangtime.editor.shell import COMMANDS, Feature, hooks, later

FEATURE: Feature = (
    COMMANDS.add(commands),
    hooks.DIALOGS.add(hooks.Dialog("export", later(__name__, "view.describe_export"), ExportChoices)),
)
