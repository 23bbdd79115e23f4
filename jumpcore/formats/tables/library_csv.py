"""The library of jumps as one table, which a spreadsheet edits and Unreal's DataTable imports.

The columns are the same for every project, so one row struct reads any tuning. A row is one part of a jump, or one
setting; it fills its own part's columns and leaves the others blank. `COLUMNS` declares them all:

    Row    The DataTable's row name: unique whatever the letter case, and free of what an FName drops. It is not a
           member of the row struct, and nothing reads it back.
    Jump   The name of the jump that the row belongs to. Letter case counts. Blank for a setting.
    Part   `jump` (one for each jump), `phase`, `key` (of a curve), `event` or `setting`.
    Order  Sorts the jumps, and each jump's phases, keys and events. Ties keep the order of the table, and a blank
           counts as the number of the row of the same kind before it. The first jump is the ground jump.
    Name   A phase's name, or the path of a setting.
    Value  The value of a setting.
    ...    Every other field of a phase, a jump, a key and an event, in PascalCase: `LaunchSpeed`, `ReleaseSpeedScale`,
           `Height`, `Cue`. Those of a jump's aim, detector and locks have a prefix: `AimMode`, `DetectorRadius`,
           `LockApexHeight`. `Time` serves both keys and events.

Settings are `units`, `profile`, and each field of the engine and the character: `engine.hz`, `character.gravity`,
`character.running.braking`. Lists count from 1: `character.air_jumps.1`, `character.coyote.1.mode`. An item whose
cells are all blank is not there.

Cells:

- A blank is the field's default, which for an optional field is "off". Unreal imports a blank into a `float` as 0 and
  says nothing, so each member of the row struct must be an `FString`, which its loader parses.
- Numbers have a decimal point, and flags are `TRUE` or `FALSE`.
- Text that a spreadsheet would take for a formula, a number or a date starts with an apostrophe. A reader drops one
  leading apostrophe from any text.
"""

import re
from collections.abc import Iterator
from typing import Any, get_args, get_origin

from attrs import frozen

from jumpcore.errors import Path
from jumpcore.formats.tables.spreadsheet import Cell, write_table
from jumpcore.model import Event, Jump, Key, Phase, Project
from jumpcore.model.params import Field, Value, fields, is_value

SUFFIX = ".library.csv"
PARTS: dict[str, type[Value]] = {"phase": Phase, "jump": Jump, "key": Key, "event": Event}
LISTS = {"phase": "phases", "key": "curve", "event": "events"}
"""The field of a jump that holds each kind of part."""
SETTING = "setting"
LINK_ROW = "link"
"""Names a row with no part, whose value reopens the tuning. Only the table for Unreal has one."""
_PREFIXES = {"locks": "lock"}
_ROOTS = "units", "engine", "character", "profile"
_AT_THE_END = (
    "ReleaseAbove", "ReleaseAfter", "ReleaseWithin", "ReleaseEveryTick", "RunBonus", "TakeoffSpeedScale",
    "FollowsButton",
)  # fmt: skip
"""A new column is added here, so that the others keep their places for a script or a formula that counts them."""


@frozen
class Column:
    header: str
    """Also the name of its member in the row struct."""
    help: str
    parts: tuple[str, ...] = ()
    """The parts that it holds a field of. None for the columns that only say what a row is."""
    path: tuple[str, ...] = ()
    """Where that field sits in the part, such as `("aim", "mode")`."""
    field: Field | None = None
    """Its declaration: `type` is float, bool or str, and `default` is what a blank means."""


def _leaves(owner: type, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Field]]:
    for name, field in fields(owner).items():
        if is_value(field.type):
            yield from _leaves(field.type, (*path, name))
        elif get_origin(field.type) is not tuple:
            yield (*path, name), field


def _columns() -> tuple[Column, ...]:
    found = {
        "Row": Column("Row", "The row's name in a DataTable."),
        "Jump": Column("Jump", "The jump that this row belongs to."),
        "Part": Column("Part", "What this row is: jump, phase, key, event or setting."),
        "Order": Column("Order", "Sorts the jumps, and each jump's phases, keys and events."),
        "Name": Column("Name", "A phase's name, or a setting's path.", ("phase",), ("name",), fields(Phase)["name"]),
        "Value": Column("Value", "The value of a setting."),
    }
    for part, owner in PARTS.items():
        for path, field in _leaves(owner):
            if path != ("name",):
                header = "_".join(_PREFIXES.get(name, name) for name in path).title().replace("_", "")
                parts = (*found[header].parts, part) if header in found else (part,)
                found[header] = Column(header, field.param.help, parts, path, field)
    last = [found.pop(header) for header in _AT_THE_END]
    return (*found.values(), *last)


COLUMNS = _columns()


def library_rows(project: Project) -> list[dict[str, Cell]]:
    """Each row's own cells by header, with text as it is and None for a blank."""
    rows: list[dict[str, Cell]] = []
    for place, (jump, stem) in enumerate(zip(project.jumps, _stems(project), strict=True), 1):
        parts: list[tuple[str, str, int, Value]] = [("jump", "jump", place, jump)]
        for part, name in LISTS.items():
            parts += [(part, f"{part}{order}", order, item) for order, item in enumerate(getattr(jump, name), 1)]
        rows += [
            {"Row": f"{stem}.{tag}", "Jump": jump.name, "Part": part, "Order": order, **cells_of(part, item)}
            for part, tag, order, item in parts
        ]
    for name, (_, _, value) in settings_of(project).items():
        rows.append({"Row": name, "Part": SETTING, "Name": name, "Value": value})
    return rows


def write_library(project: Project, semicolons: bool = False) -> str:
    """With `semicolons`, as spreadsheets want it where the decimal mark is a comma. Unreal cannot read that."""
    headers = [column.header for column in COLUMNS]
    return write_table([headers, *([row.get(it) for it in headers] for row in library_rows(project))], semicolons)


def cells_of(part: str, item: Value) -> dict[str, Cell]:
    cells = {}
    for column in COLUMNS:
        if part in column.parts:
            value: Any = item
            for name in column.path:
                value = getattr(value, name, None)
            cells[column.header] = value
    return cells


def settings_of(project: Project) -> dict[str, tuple[Path, Field, Cell]]:
    """Each setting's path, declaration and value, by its name. An empty list has one blank item to fill in."""
    roots = (_settings((name,), fields(Project)[name], getattr(project, name)) for name in _ROOTS)
    return {setting_name(path): (path, field, value) for root in roots for path, field, value in root}


def setting_name(path: Path) -> str:
    return ".".join(str(part + 1) if isinstance(part, int) else part for part in path)


def _settings(path: Path, field: Field, value: Any, kind: Any = None) -> Iterator[tuple[Path, Field, Cell]]:
    kind = kind or field.type
    if get_origin(kind) is tuple:
        for index, item in enumerate(value or [None]):
            yield from _settings((*path, index), field, item, get_args(kind)[0])
    elif is_value(kind):
        for name, inner in fields(kind).items():
            yield from _settings((*path, name), inner, getattr(value, name, None))
    else:
        yield path, field, value


def _stems(project: Project) -> Iterator[str]:
    """What each jump's row names start with: ASCII, as an FName ignores the case of other letters in its own way."""
    used: set[str] = set()
    for jump in project.jumps:
        plain = re.sub(r"[^A-Za-z0-9]+", "_", jump.name).strip("_")[:60]
        stem = wanted = plain if plain[:1].isalpha() else f"jump_{plain}".rstrip("_")
        number = 1
        while stem.lower() in used:
            number += 1
            stem = f"{wanted}_{number}"
        used.add(stem.lower())
        yield stem
