"""Merge a library's table into a project, by name. What the table does not mention stays as it is."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from attrs import evolve

from jumpcore.design.convert.units import scale_length, unit_factor
from jumpcore.design.measure.holds import batch_limit
from jumpcore.design.solve.locks import broken_locks
from jumpcore.design.solve.results import label
from jumpcore.design.solve.solver import meet
from jumpcore.errors import InputError, Path, quote, suggest
from jumpcore.formats.tables.library_changes import Merged, merged_from
from jumpcore.formats.tables.library_csv import COLUMNS, LISTS, SETTING, cells_of, setting_name, settings_of
from jumpcore.formats.tables.library_rows import Entry, read_entries, typed
from jumpcore.formats.tables.spreadsheet import Cell, Table, read_table
from jumpcore.formats.values import from_plain
from jumpcore.limits import MAX_JUMPS
from jumpcore.model import Character, Engine, Jump, Knob, Project
from jumpcore.model.params import Field, Number, Value
from jumpcore.motion.budget import Budget
from jumpcore.motion.tuning import Tuning

# Excel saves about ten digits, which must not count as an edit.
_is_same_number = partial(math.isclose, rel_tol=1e-9, abs_tol=5e-10)


def merge_library(project: Project, data: bytes | str) -> Merged:
    """A jump of the table replaces the one of the same name, or is added. Lengths come into the project's units."""
    table = read_table(data)
    entries, notes = read_entries(table)
    groups: dict[str, list[Entry]] = {}
    for entry in sorted(entries, key=lambda entry: entry.part != "jump"):
        if entry.part != SETTING:
            groups.setdefault(entry.jump, []).append(entry)
    old = {jump.name: jump for jump in project.jumps}
    if (count := len(old.keys() | groups.keys())) > MAX_JUMPS:
        raise InputError(f"the project would have {count:,} jumps; the limit is {MAX_JUMPS:,}")

    reader = _Reader(project, table, [entry for entry in entries if entry.part == SETTING])
    jumps = old | {name: reader.jump(rows, old.get(name)) for name, rows in groups.items()}
    merged = reader.with_settings(evolve(project, jumps=tuple(jumps.values()), knobs=()))
    advice = "Lower the tick rate, or merge fewer jumps at once"
    with Budget("checking the table's locks", batch_limit(merged.engine.hz), advice).counting():
        for name in (name for name in old if jumps[name] != old[name]):
            jumps[name] = _with_locks_checked(merged, old[name], jumps[name], notes)
    merged = evolve(merged, jumps=tuple(jumps.values()))
    knobs = tuple(_knobs(project, merged))
    if lost := len(project.knobs) - len(knobs):
        notes.append(f"Knobs deleted with what they turned: {lost}.")
    if reader.units != project.units:
        notes.append(f"Lengths were converted from {reader.units} to {project.units}.")
    return merged_from(project, evolve(merged, knobs=knobs), notes)


class _Reader:
    def __init__(self, project: Project, table: Table, settings: list[Entry]) -> None:
        self.known = known = settings_of(project)
        self.given: dict[Path, tuple[Entry, Field, Cell]] = {}
        for entry in settings:
            name = str(entry.cells.get("Name") or "")
            if "Value" not in entry.cells:
                raise entry.fault(None, "is a setting, and there is no column Value")
            if not name:
                raise entry.fault("Name", "is blank or missing; it says which setting this is")
            if (first := re.sub(r"\.[1-9][0-9]{0,2}(?=\.|$)", ".1", name.lower())) not in known:
                raise entry.fault("Name", f"there is no setting {quote(name)}{suggest(name, known)}")
            path = tuple(int(part) - 1 if part.isdecimal() else part for part in name.lower().split("."))
            if path in self.given:
                raise entry.fault("Name", f"{name} is also in row {self.given[path][0].number}")
            _, field, _ = known[first]
            try:
                self.given[path] = entry, field, typed(table, str(entry.cells["Value"] or ""), field)
            except InputError as error:
                raise entry.fault("Value", error.cause) from None
        units = self.given.pop(("units",), None)
        self.units = str((units and units[2]) or project.units)
        self.factor = 1 / unit_factor(project, self.units)

    def _value(self, field: Field, cell: Cell, old: Cell) -> Cell:
        if not isinstance(cell, float):
            return cell
        if self.factor != 1 and isinstance(field.param, Number) and field.param.has_length:
            cell = scale_length(cell, self.factor)
        return old if isinstance(old, float | int) and _is_same_number(cell, old) else cell

    def _plain(self, part: str, entry: Entry | None, old: Value | None) -> dict[str, Any]:
        """A column that the table lacks keeps what it had."""
        had, plain = cells_of(part, old) if old else {}, dict[str, Any]()
        for column in COLUMNS:
            if part in column.parts and column.field:
                value = had.get(column.header)
                if entry and column.header in entry.cells:
                    value = self._value(column.field, entry.cells[column.header], value)
                _place(plain, column.path, value)
        return plain

    def jump(self, entries: list[Entry], old: Jump | None) -> Jump:
        rows = {part: [entry for entry in entries if entry.part == part] for part in ("jump", *LISTS)}
        if len(rows["jump"]) > 1:
            first, second = sorted(rows["jump"][:2], key=lambda entry: entry.number)
            raise second.fault("Jump", f"{quote(first.jump)} already has a jump row, row {first.number}")
        shaped = bool(rows["phase"] or rows["key"])
        if not shaped and old is None:
            raise entries[0].fault("Jump", f"{quote(entries[0].jump)} is new, and has no phase or key rows")
        plain = {"name": entries[0].jump, **self._plain("jump", next(iter(rows["jump"]), None), old)}
        for part, name in LISTS.items():
            had = getattr(old, name, ())
            # Only a table that has the whole jump can say that it has no events.
            if rows[part] or (shaped and (part != "event" or bool(rows["jump"]))):
                pairs = zip(rows[part], _counterparts(rows[part], had), strict=True)
                plain[name] = [self._plain(part, *pair) for pair in pairs]
            else:
                plain[name] = [self._plain(part, None, item) for item in had]
        try:
            return from_plain(Jump, plain)
        except InputError as error:
            raise _located(error, rows, entries[0]) from None

    def with_settings(self, project: Project) -> Project:
        had = {path: value for path, _, value in self.known.values()}
        items = {path[:3] for path in self.given if _is_in_list(path)}
        lists = {item[:2] for item in items}
        values = {path: value for path, value in had.items() if path[:2] not in lists or path[:3] in items}
        values |= {path: self._value(field, cell, had.get(path)) for path, (_, field, cell) in self.given.items()}
        plain: dict[str, Any] = {"engine": {}, "character": {}}
        for path, value in values.items():
            _place(plain, path, value)
        parts: dict[str, Any] = {"profile": plain.get("profile", project.profile)}
        try:
            for name, kind in (("engine", Engine), ("character", Character)):
                try:
                    parts[name] = from_plain(kind, {key: _listed_items(item) for key, item in plain[name].items()})
                except InputError as error:
                    raise error.within(name) from None
            return evolve(project, **parts)
        except InputError as error:
            cause = f"{setting_name(error.path)}: {error.cause}"
            given = self.given.get(error.path)
            raise (given[0].fault("Value", cause) if given else InputError(cause)) from None


def _is_in_list(path: Path) -> bool:
    return len(path) > 2 and isinstance(path[2], int)


def _place(plain: dict[Any, Any], path: Path, value: Cell) -> None:
    if value is not None:
        for name in path[:-1]:
            plain = plain.setdefault(name, {})
        plain[path[-1]] = value


def _listed_items(plain: Any) -> Any:
    """Turn a dict whose keys are indexes into a list."""
    numbered = isinstance(plain, dict) and all(isinstance(key, int) for key in plain)
    return [plain[index] for index in sorted(plain)] if numbered else plain


def _counterparts(entries: list[Entry], had: Sequence[Any]) -> Iterator[Any]:
    """The old item for each row: the one with the same name, or the one at the same index if the counts match."""
    named = {item.name: item for item in had if getattr(item, "name", None)}
    for index, entry in enumerate(entries):
        yield named.get(entry.cells.get("Name")) or (had[index] if len(had) == len(entries) else None)


def _located(error: InputError, rows: dict[str, list[Entry]], first: Entry) -> InputError:
    """The model's error, told by row and column."""
    part = next((part for part, name in LISTS.items() if error.path[:1] == (name,)), "jump")
    index, path = (0, error.path) if part == "jump" else ((*error.path, 0)[1], error.path[2:])
    entry = rows[part][index] if isinstance(index, int) and index < len(rows[part]) else first
    headers = (column.header for column in COLUMNS if part in column.parts and column.path == path)
    if header := "Jump" if (part, path) == ("jump", ("name",)) else next(headers, None):
        return entry.fault(header, "must not be blank" if error.cause == "is missing" else error.cause)
    return entry.fault(None, f"{quote(first.jump)}: {error}")


def _with_locks_checked(project: Project, old: Jump, new: Jump, notes: list[str]) -> Jump:
    """If only the locks were edited, solve for them. Otherwise keep the table's numbers, and note any broken lock."""
    tuning, locks = Tuning.of(project), new.locks.given
    if solved := bool(locks and evolve(old, locks=new.locks) == new and broken_locks(tuning, new)):
        new = meet(tuning, new, locks)
        notes.append(f"“{new.name}” was solved for its locks.")
    if broken := broken_locks(tuning, new):
        notes.append(f"“{new.name}” now misses its locked {' and '.join(label(it.goal).lower() for it in broken)}.")
        notes += [miss.text(project.units) for miss in broken if solved]
    return new


def _knobs(old: Project, new: Project) -> Iterator[Knob]:
    """The knobs after a merge. A knob follows its phase's new name, and is dropped if its number is gone."""
    for knob in old.knobs:
        if knob.phase is not None:
            before, after = ([phase.name for phase in it.jump(knob.jump).phases] for it in (old, new))
            if knob.phase not in after and len(before) == len(after):
                renamed = after[before.index(knob.phase)]
                knob = evolve(knob, phase=renamed) if renamed and renamed not in before else knob
        try:
            new.knob_path(knob)
        except InputError:
            continue
        yield knob
