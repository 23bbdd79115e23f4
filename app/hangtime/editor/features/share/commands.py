"""The choices in the share dialog, and the sheet's files."""

import re
from typing import Any

from hangtime.editor.common.typed_numbers import read
from hangtime.editor.features.share.state import ShareChoices
from hangtime.editor.features.share.view import finished_sheet
from hangtime.editor.shell import Store, command
from hangtime.editor.shell.background import SHEET, Job
from jumpcore.design.measure.gaps import MOST_RISES, RISE, WINDOW, Sheet, sheet_in_steps
from jumpcore.formats.project_file import file_stem
from jumpcore.formats.sheet import PNG_SCALE, WRITERS

_TYPES = {"svg": "image/svg+xml", "md": "text/markdown", "csv": "text/csv", "html": "text/html"}


@command("share.choose")
def choose(store: Store, **choices: Any) -> None:
    if "window" in choices:
        choices["window"] = read(choices["window"], WINDOW, store.project)
    if "rises" in choices:
        words = re.split(r"[,;]?\s+|;", choices["rises"].strip(" ,;"))
        # One comma may be a decimal mark. Several can only part numbers.
        typed = [text for word in words for text in (word.split(",") if word.count(",") > 1 else [word])][:MOST_RISES]
        choices["rises"] = tuple(read(text, RISE, store.project) for text in typed if text) or None
    for name, value in choices.items():
        setattr(store.state(ShareChoices), name, value)


@command("sheet.save")
def save_sheet(store: Store, kind: str) -> None:
    """A sheet that is still being worked out is saved when it is done. The page turns the SVG into a PNG."""
    chosen = store.state(ShareChoices)
    steps = sheet_in_steps(store.project, chosen.window, chosen.rises)

    def save(sheet: Sheet) -> None:
        name = f"{file_stem(sheet.project)}-sheet.{kind}"
        source, scale = ("svg", PNG_SCALE) if kind == "png" else (kind, None)
        text = WRITERS[source](sheet)
        store.ask_page({"effect": "download", "name": name, "type": _TYPES[source], "text": text, "pngScale": scale})

    def job() -> Job[None]:
        save((yield from steps))

    if finished := finished_sheet(store):
        save(finished)
    else:
        store.background.ask(("sheet file", kind), object(), job, SHEET)
