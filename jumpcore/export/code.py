"""The files for each engine: one of data, and the templates, which are the same for every tuning."""

from importlib.resources import files
from string import Template

from attrs import evolve

from jumpcore.design.convert.units import convert_units, unit_factor
from jumpcore.export.literals import CSHARP, GDSCRIPT, JAVASCRIPT
from jumpcore.export.resolving import resolved
from jumpcore.formats.tables.library_csv import COLUMNS, LINK_ROW, library_rows
from jumpcore.formats.tables.spreadsheet import write_table
from jumpcore.model import Project
from jumpcore.model.project import UNITS

_MEMBER = """\
\t/** {0.help} */
\tUPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Hangtime")
\tFString {0.header};"""


def javascript(project: Project, link: str) -> dict[str, str]:
    tuning = resolved(project, pixels_per_unit=unit_factor(project, "px"))
    return _filled("js", "tuning.js", _header("//", project, project.units, link), JAVASCRIPT.literal(tuning))


def godot(project: Project, link: str) -> dict[str, str]:
    """In pixels, as for 2D, unless the project is in metres. Each body scales to its own."""
    own = _in_units(project, "m" if project.units == "m" else "px")
    tuning = resolved(own, pixels_per_unit=unit_factor(own, "px"), metres_per_unit=unit_factor(own, "m"))
    return _filled("godot", "hangtime_tuning.gd", _header("#", project, own.units, link), GDSCRIPT.literal(tuning))


def unity(project: Project, link: str) -> dict[str, str]:
    tuning = CSHARP.literal(resolved(_in_units(project, "m")), depth=2)
    return _filled("unity", "ExportedTuning.cs", _header("//", project, "m", link), tuning)


def unreal(project: Project, link: str) -> dict[str, str]:
    """The data is the library's table. Its link goes in a cell, as a row's name is too short for one."""
    headers = [column.header for column in COLUMNS]
    rows = [{"Row": LINK_ROW, "Value": link}] * bool(link) + library_rows(_in_units(project, "cm"))
    table = write_table([headers, *([row.get(header) for header in headers] for row in rows)])
    members = COLUMNS[1:]
    code = _templates("unreal")
    code["HangtimeRow.h"] = Template(code["HangtimeRow.h"]).substitute(
        members="\n\n".join(map(_MEMBER.format, members)).replace("°", " degrees"),
        cells="\n".join(f'\t\tCells["{it.header}"] = TCHAR_TO_UTF8(*{it.header});' for it in members),
    )
    return {"HangtimeTuning.csv": table, **code}


def _in_units(project: Project, units: str) -> Project:
    return convert_units(evolve(project, levels=(), knobs=(), pads=()), units)


def _header(comment: str, project: Project, units: str, link: str) -> str:
    scale = f", {unit_factor(project, units):.6g} to each of the project's {UNITS[project.units].lower()}"
    lines = [
        "Exported from Hangtime. A retune replaces this file and no other.",
        f"Times are in seconds. Lengths are in {UNITS[units].lower()}{scale if units != project.units else ''}.",
        *([f"Open this tuning: {link}"] if link else []),
    ]
    return "\n".join(f"{comment} {line}" for line in lines)


def _filled(folder: str, data_file: str, header: str, tuning: str) -> dict[str, str]:
    others = _templates(folder)
    return {data_file: Template(others.pop(data_file)).substitute(header=header, tuning=tuning), **others}


def _templates(folder: str) -> dict[str, str]:
    found = sorted(files("jumpcore.export").joinpath("templates").joinpath(folder).iterdir(), key=lambda it: it.name)
    return {file.name: file.read_text(encoding="utf-8") for file in found if not file.name.startswith(".")}
