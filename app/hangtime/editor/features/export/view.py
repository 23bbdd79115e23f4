"""What each tab of the export dialog shows."""

from hangtime.editor.common.typed_numbers import show
from hangtime.editor.features.export.description import (
    CodeData,
    ExportTabsData,
    LogTabData,
    OwnControllerData,
    OwnResultData,
    SpreadsheetData,
)
from hangtime.editor.features.export.files import chosen_file, exported, tab_of
from hangtime.editor.features.export.state import ExportChoices
from hangtime.editor.shell import Store
from hangtime.editor.shell.background import AGENT, Job
from jumpcore import InputError
from jumpcore.design.numbers import counted
from jumpcore.export import TARGETS
from jumpcore.export.own_controller import ENGINES, OwnController, engine_for, field_text, own_in_steps
from jumpcore.formats.tables.library_csv import COLUMNS, SETTING, library_rows
from jumpcore.model.profiles import PROFILES

_PREVIEWED_ROWS, _PREVIEWED_COLUMNS = 8, 9
_TARGETS = [(key, target.title) for key, target in TARGETS.items()]


def describe_export(store: Store) -> ExportTabsData:
    tab = tab_of(store)
    return {"own": _own, "table": _table, "log": _log}.get(tab, _code)(store, tab)


def _code(store: Store, tab: str) -> CodeData:
    found: CodeData = {"tab": tab, "targets": _TARGETS}
    try:
        made = exported(store)
    except InputError as error:
        return found | {"problem": f"This project cannot be exported: {error}."}
    name = chosen_file(store, made)
    return found | {"files": list(made.files), "file": name, "text": made.files[name], "leftOut": made.left_out}


def _own(store: Store, tab: str) -> OwnControllerData:
    choices = store.state(ExportChoices)
    project, engine, jump = store.project, choices.engine or engine_for(store.project), store.jump.name

    def job() -> Job[OwnController | str]:
        try:
            return (yield from own_in_steps(project, engine, jump, choices.hz))
        except InputError as error:
            return f"{error}."

    own, fresh = store.background.ask("own controller", (project, engine, jump, choices.hz), job, AGENT)
    found: OwnControllerData = {
        "tab": tab,
        "targets": _TARGETS,
        "engine": engine,
        "engines": [(key, PROFILES[profile].name) for key, (profile, _) in ENGINES.items()],
        "jump": store.focus.jump,
        "jumps": [(index, each.name) for index, each in enumerate(project.jumps)],
        "hz": show(choices.hz) if choices.hz else "",
    }
    if not fresh or not isinstance(own, OwnController):
        return found | {"problem": own if fresh and isinstance(own, str) else None}
    result: OwnResultData = {
        "verdict": own.verdict,
        "share": own.share,
        "units": own.units,
        "fields": [[name, field_text(value)] for name, value in own.fields.items()],
        "results": own.results,
        "snippet": own.snippet,
        "left_out": own.left_out,
    }
    return found | {"usualHz": show(own.hz), "own": result}


def _table(store: Store, tab: str) -> SpreadsheetData:
    """A preview of the table's top left corner, without the columns that hold only defaults."""
    project = store.project
    rows = library_rows(project)
    first = [row for row in rows if row["Part"] != SETTING][:_PREVIEWED_ROWS]
    usual = {column.header: (None, column.field and column.field.default) for column in COLUMNS[1:]}
    used = [header for header in usual if any(row.get(header) not in usual[header] for row in first)]
    headers = used[:_PREVIEWED_COLUMNS]

    def text(cell: object) -> str:
        if isinstance(cell, bool):
            return str(cell).upper()
        return show(cell) if isinstance(cell, float) else str(cell or "")

    return {
        "tab": tab,
        "targets": _TARGETS,
        "semicolons": store.state(ExportChoices).semicolons,
        "size": f"{counted(len(project.jumps), 'jump')} and the settings, in {len(rows):,} rows",
        "headers": headers,
        "rows": [[text(row.get(header)) for header in headers] for row in first],
    }


def _log(store: Store, tab: str) -> LogTabData:
    return {"tab": tab, "targets": _TARGETS, "jump": store.jump.name}
