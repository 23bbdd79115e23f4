"""The export dialog's choices and downloads. The code generators load on first use."""

from typing import Any

from hangtime.editor.common.typed_numbers import read
from hangtime.editor.features.export.state import ExportChoices
from hangtime.editor.shell import Store, command
from jumpcore import Engine
from jumpcore.model.params import Number, fields


@command("export.show", "Export to an engine or a spreadsheet", "Mod+e")
def show(store: Store) -> None:
    store.dialog = "export"


@command("export.choose")
def choose(store: Store, **choices: Any) -> None:
    if "hz" in choices:
        rate = fields(Engine)["hz"].param
        assert isinstance(rate, Number)
        choices["hz"] = read(choices["hz"], rate, store.project) if choices["hz"].strip() else None
    for name, value in choices.items():
        setattr(store.state(ExportChoices), name, value)


@command("export.save")
def save(store: Store, what: str) -> None:
    from hangtime.editor.features.export import files

    {"file": files.save_file, "zip": files.save_zip, "table": files.save_table}[what](store)
