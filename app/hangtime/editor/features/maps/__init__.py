"""Import maps from level editors."""

from hangtime.editor.features.maps import commands
from hangtime.editor.features.maps.draft import ImportState
from hangtime.editor.features.maps.view import describe_import
from hangtime.editor.shell import COMMANDS, Feature, hooks

FEATURE: Feature = (
    COMMANDS.add(commands),
    hooks.DIALOGS.add(hooks.Dialog("import", describe_import, ImportState, of_project=True)),
    hooks.FILE_OPENERS.add(commands.import_if_map),
)
