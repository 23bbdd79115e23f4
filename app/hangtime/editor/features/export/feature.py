"""What this feature adds to the editor."""

from typing import Any

from hangtime.editor.features.export import commands
from hangtime.editor.features.export.state import ExportChoices
from hangtime.editor.shell import hooks
from hangtime.editor.shell.commands import COMMANDS
from hangtime.editor.shell.feature import Feature
from hangtime.editor.shell.store import Store


def _describe(store: Store) -> Any:
    from hangtime.editor.features.export.view import describe_export

    return describe_export(store)


EXPORT: Feature = (COMMANDS.add(commands), hooks.DIALOGS.add(hooks.Dialog("export", _describe, ExportChoices)))
