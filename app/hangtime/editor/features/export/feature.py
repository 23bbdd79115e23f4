"""What this feature adds to the editor."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hangtime.editor.features.export import commands
from hangtime.editor.features.export.state import ExportChoices
from hangtime.editor.shell import hooks
from hangtime.editor.shell.commands import COMMANDS
from hangtime.editor.shell.feature import Feature
from hangtime.editor.shell.store import Store

if TYPE_CHECKING:
    from hangtime.editor.features.export.description import ExportTabsData


def _describe(store: Store) -> ExportTabsData:
    from hangtime.editor.features.export.view import describe_export

    return describe_export(store)


EXPORT: Feature = (COMMANDS.add(commands), hooks.DIALOGS.add(hooks.Dialog("export", _describe, ExportChoices)))
