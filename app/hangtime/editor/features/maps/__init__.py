"""Import maps from level editors."""

from hangtime.editor.features.maps import commands
from hangtime.editor.features.maps.draft import ImportState
from hangtime.editor.features.maps.view import describe_import
from hangtime.editor.shell import COMMANDS, Feature, Store, hooks


def _close(store: Store) -> None:
    """The draft was worked out for the project that has been left."""
    if store.dialog == "import":
        store.dialog = store.state(ImportState).draft = None


FEATURE: Feature = (
    COMMANDS.add(commands),
    hooks.DIALOGS.add(hooks.Dialog("import", describe_import, ImportState)),
    hooks.FILE_OPENERS.add(commands.import_if_map),
    hooks.PROJECT_SWITCHED.add(_close),
)
