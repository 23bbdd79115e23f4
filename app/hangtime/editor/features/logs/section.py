"""The inspector's group for the open log."""

import math

from hangtime.editor.common.typed_numbers import show
from hangtime.editor.features.logs.shown import difference, shown_log
from hangtime.editor.forms.description import Row, Section
from hangtime.editor.forms.sections import row_of
from hangtime.editor.shell import Store
from jumpcore.design.numbers import length_text, tidy
from jumpcore.model.params import Param

_UPS = [("y", "y up"), ("-y", "y down"), ("z", "z up"), ("-z", "z down")]
_MOST_LISTED = 200
_OTHER_UNITS = 6  # A log this many times as high or as low is most likely in other units.


def log_sections(store: Store) -> list[Section]:
    shown = shown_log(store)
    assert shown is not None
    reading, log, units = shown.reading, shown.reading.log, store.project.units
    rows: list[Row] = []

    def add(name: str, label: str, help: str, value: str, options: list[tuple[str, str]] | None = None) -> None:
        row = row_of(("log", name), Param(label, help), "text", value, "export#logs-from-your-game")
        rows.append(row | {"kind": "choice", "options": options} if options else row)

    actions: list[list[object]] = [["Close", "log.close"]]
    if isinstance(log, str) or (found := difference(store)) is None:
        columns, up, timed, note = reading.columns or "", reading.up or "y", False, f"Not shown: {log}."
    else:
        columns, up, timed, note = ", ".join(log.columns), log.up, log.timed, found.text(units)
        first: list[list[object]] = [["Fit to log", "log.fit"], ["Fit new phases", "log.fit", {"phases": "new"}]]
        if store.project.bindings:
            first[1] = ["Keep as measured", "log.keep"]
        if (ratio := found.apex_height / found.logged.apex_height) > 0 and not 1 / _OTHER_UNITS < ratio < _OTHER_UNITS:
            scale = show(tidy(reading.scale * 10 ** round(math.log10(ratio))))
            peak = length_text(found.logged.apex_height, units)
            note = f"The log peaks at {peak}. If the game does not count in {units}, set the scale."
            first[1] = [f"Scale by {scale}", "field.set", {"path": ["log", "scale"], "value": scale}]
            first.reverse()
        if store.background.progress("fit"):
            note, first = "Fitting…", [["Cancel", "work.cancel", {"kinds": ["fit"]}]]
        actions = first + actions
        if len(log.jumps) > 1:
            listed = sorted({*range(min(len(log.jumps), _MOST_LISTED)), shown.index})
            names = [(str(n), f"{n + 1}: {length_text(log.jumps[n].apex_height, reading.units)}") for n in listed]
            add("index", "Logged jump", "Which of the log's jumps is shown, by its height.", str(shown.index), names)
    add("columns", "Columns", "In order: time, ms, frame, delta, x, y, z, button, or - to skip one.", columns)
    add("up", "Axis", "Which way is up in the log.", up, _UPS)
    if not timed:
        add("hz", "Rate", "Frames a second, or rows a second if the log has no frames.", show(reading.hz))
    add("scale", "Scale", f"How many {reading.units} one of the log's units is.", show(reading.scale))
    title = f"Log: {reading.name}"
    return [{"id": "log", "title": title, "fields": rows, "spare": [], "note": note, "actions": actions}]
