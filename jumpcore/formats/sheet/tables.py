"""The sheet as Markdown, CSV and HTML."""

import csv
import io

from jumpcore.design.measure.chains import lengthening
from jumpcore.design.measure.gaps import Gap, JumpGaps, Sheet
from jumpcore.design.numbers import figure, length_text, time_text
from jumpcore.formats.escaping import for_markdown, for_markup, for_spreadsheet
from jumpcore.model.physics import INTEGRATORS

NONE = "–"


def rise_text(rise: float) -> str:
    return f"{'+' if rise > 0 else '−' if rise < 0 else ''}{abs(rise):g}"


def gap_texts(gap: Gap | None) -> tuple[str, str]:
    return (NONE, NONE) if gap is None else (figure(gap.greatest), NONE if gap.safe is None else figure(gap.safe))


def own_figures(row: JumpGaps, units: str) -> list[str]:
    """Height, distance and air time."""
    metrics = row.metrics
    if metrics.air_time is None or metrics.distance is None:
        return [NONE, NONE, "never lands"]
    return [length_text(metrics.apex_height, units), length_text(metrics.distance, units), time_text(metrics.air_time)]


def notes(sheet: Sheet) -> list[str]:
    project = sheet.project
    engine, character, units = project.engine, project.character, project.units
    extra = lengthening(project)
    return [
        f"Gaps are edge to edge, in {units}. A safe gap leaves a take-off window of {sheet.window:g} s. "
        "Neither counts coyote time.",
        f"Running at {character.run_speed:g} {units}/s with a box {character.width:g} {units} wide. "
        f"{INTEGRATORS[engine.integrator]} integration at {engine.hz:g} Hz.",
        *([f"Only rows that name the {extra} use it, with jump held throughout."] if extra else []),
    ]


def _cells(sheet: Sheet) -> list[list[str]]:
    """The table as people read it, in which each gap's two figures share a cell."""
    units = sheet.project.units
    rows = [["Jump", "Height", "Distance", "Air time", *(f"Gap at {rise_text(rise)} {units}" for rise in sheet.rises)]]
    for row in sheet.rows:
        gaps = (" / ".join(gap_texts(gap)) if gap else NONE for gap in row.gaps)
        rows.append([row.jump.name, *own_figures(row, units), *gaps])
    return rows


def _caption(sheet: Sheet) -> str:
    return " ".join(["Each gap is greatest / safe, at that rise.", *notes(sheet)])


def sheet_markdown(sheet: Sheet) -> str:
    head, *body = _cells(sheet)
    rows = [head, [":--", *["--:"] * (len(head) - 1)], *([for_markdown(name), *rest] for name, *rest in body)]
    return "".join(f"| {' | '.join(row)} |\n" for row in rows) + f"\n{_caption(sheet)}\n"


def sheet_html(sheet: Sheet) -> str:
    """Pasted into a wiki or a document, this is a table."""
    head, *body = _cells(sheet)

    def line(tag: str, cells: list[str]) -> str:
        return "<tr>" + "".join(f"<{tag}>{for_markup(cell)}</{tag}>" for cell in cells) + "</tr>\n"

    rows = "".join(line("td", cells) for cells in body)
    table = f"<table>\n<thead>\n{line('th', head)}</thead>\n<tbody>\n{rows}</tbody>\n</table>\n"
    return f'<meta charset="utf-8">\n{table}<p>{for_markup(_caption(sheet))}</p>\n'


def sheet_csv(sheet: Sheet) -> str:
    """Plain numbers, one to a cell. The byte-order mark is what tells Excel that it is UTF-8."""
    units, out = sheet.project.units, io.StringIO()
    writer = csv.writer(out)
    gaps = [f"{kind} gap at rise {rise:g} ({units})" for rise in sheet.rises for kind in ("greatest", "safe")]
    writer.writerow(["jump", f"height ({units})", f"distance ({units})", "air time (s)", *gaps])
    for row in sheet.rows:
        metrics = row.metrics
        numbers = [None if metrics.air_time is None else metrics.apex_height, metrics.distance, metrics.air_time]
        numbers += [number for gap in row.gaps for number in ((gap.greatest, gap.safe) if gap else (None, None))]
        writer.writerow([for_spreadsheet(row.jump.name), *("" if n is None else f"{n:.6g}" for n in numbers)])
    return "\ufeff" + out.getvalue()
