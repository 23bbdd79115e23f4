"""The export dialog. Its view and its files are imported only when it is opened."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hangtime.editor.features.export import commands
from hangtime.editor.features.export.state import ExportChoices
from hangtime.editor.shell import COMMANDS, Feature, Store, hooks

if TYPE_CHECKING:
    from hangtime.editor.features.export.description import ExportTabsData


def _describe(store: Store) -> ExportTabsData:
    from hangtime.editor.features.export.view import describe_export

    return describe_export(store)


FEATURE: Feature = (COMMANDS.add(commands), hooks.DIALOGS.add(hooks.Dialog("export", _describe, ExportChoices)))
