"""Read the rows of a library's table, each with its cells as the types that their columns declare."""

from collections.abc import Iterator
from difflib import get_close_matches

from attrs import frozen

from jumpcore.errors import InputError, quote, suggest
from jumpcore.formats.tables.library_csv import COLUMNS, LINK_ROW, PARTS, SETTING
from jumpcore.formats.tables.spreadsheet import TITLE_ROWS, Cell, Row, Table, flag_of, plain_header, text_of
from jumpcore.model.params import Choice, Field

_BY_HEADER = {column.header.lower(): column for column in COLUMNS}
_KINDS = (*PARTS, SETTING)
_SUMS = {"total", "totals", "subtotal", "grandtotal", "sum", "average", "mean", "count", "min", "max"}
_MOST_NAMED = 5


@frozen
class Entry:
    number: int
    part: str
    jump: str
    order: float
    cells: dict[str, Cell]
    """The cells by header, for the part's columns that the table has. A setting's value is still text."""

    def fault(self, header: str | None, cause: str) -> InputError:
        return at_cell(self.number, header, cause)


def at_cell(row: int, header: str | None, cause: str) -> InputError:
    return InputError(f"row {row}{f', column {header}' if header else ''}: {cause}")


def header_row(table: Table) -> int | None:
    """The index of the header among the table's rows, if the table is a library."""
    headers = ({*map(plain_header, cells)} for _, cells in table.rows[:TITLE_ROWS])
    return next((index for index, names in enumerate(headers) if {"jump", "part"} <= names), None)


def read_entries(table: Table) -> tuple[list[Entry], list[str]]:
    """The entries in their order, and a sentence on each column or row that was passed over."""
    if (start := header_row(table)) is None:
        raise InputError("not a library of jumps: no row has the headers Jump and Part")
    number, headers = table.rows[start]
    places: dict[str, int] = {}
    ignored: list[str] = []
    for place, header in enumerate(headers):
        if column := _BY_HEADER.get(plain_header(header)):
            if places.setdefault(column.header, place) != place:
                raise at_cell(number, column.header, "is there twice")
        elif plain_header(header) and len(ignored) < _MOST_NAMED:
            near = get_close_matches(plain_header(header), _BY_HEADER, 1, 0.8)
            hint = f"; did you mean {_BY_HEADER[near[0]].header}?" if near else "."
            ignored.append(f"The column {quote(header)} was passed over{hint}")
    body = (row for row in table.rows[start + 1 :] if row[1] != headers)
    partless: list[int] = []
    entries = list(_entries(table, body, places, len(headers), partless))
    if not entries:
        raise InputError(f"it has headers, and no rows {'with a Part ' if partless else ''}under them")
    ignored += [f"Row {row} has no part, so it was passed over." for row in partless[:_MOST_NAMED]]
    if more := len(partless[_MOST_NAMED:]):
        ignored.append(f"More rows without a part: {more:,}.")
    return sorted(entries, key=lambda entry: entry.order), ignored


def _entries(
    table: Table, body: Iterator[Row], places: dict[str, int], width: int, partless: list[int]
) -> Iterator[Entry]:
    """A row that holds values and is no part, such as a spreadsheet's totals, has its number added to `partless`."""
    columns = [_BY_HEADER[header.lower()] for header in places if header not in ("Row", "Jump", "Part", "Order")]
    orders: dict[tuple[str, str], float] = {}
    for number, row in body:
        if any(row[width:]):
            raise at_cell(number, None, "has more cells than there are headers; a decimal comma needs quotes round it")
        cells = {header: row[place] if place < len(row) else "" for header, place in places.items()}
        part, jump, filled = cells["Part"].lower(), text_of(cells["Jump"]), sum(map(bool, row))
        if not part and (filled == 1 or not any(cells[it] for it in cells if it != "Row")):
            continue  # A heading or a remark.
        if not part and cells.get("Row") == LINK_ROW:
            continue
        if not part or plain_header(part) in _SUMS:
            partless.append(number)
            continue
        if part not in _KINDS:
            raise at_cell(number, "Part", f"must be one of {', '.join(_KINDS)}, not {quote(cells['Part'])}")
        if part != SETTING and not jump.strip():
            raise at_cell(number, "Jump", f"is blank; it names the jump that this {part} row belongs to")
        group, header = (part, "" if part == "jump" else jump), "Order"
        own: dict[str, Cell] = {}
        try:
            order = orders[group] = table.number(cells["Order"]) if cells.get("Order") else orders.get(group, 0.0)
            for column in columns:
                header = column.header
                if part == SETTING and header in ("Name", "Value"):
                    own[header] = cells[header] or None
                elif part in column.parts and column.field:
                    own[header] = typed(table, cells[header], column.field)
                elif cells[header]:
                    raise InputError(
                        f"belongs in a {' or '.join(column.parts or (SETTING,))} row, and this is a {part} row"
                    )
        except InputError as error:
            raise at_cell(number, header, error.cause) from None
        yield Entry(number, part, jump, order, own)


def typed(table: Table, cell: str, field: Field) -> Cell:
    if not cell:
        return None
    if field.type in (float, int):
        return table.number(cell)
    if field.type is bool:
        return flag_of(cell)
    if not isinstance(field.param, Choice):
        return text_of(cell)
    options = {plain_header(name): key for key, label in field.param.options.items() for name in (label, key)}
    if (key := options.get(plain_header(cell))) is None:
        raise InputError(f"cannot be {quote(cell)}{suggest(cell, field.param.options)}")
    return key
