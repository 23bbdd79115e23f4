"""Tables as spreadsheets save them, and as they keep them unchanged."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from attrs import frozen

from jumpcore.design.numbers import in_full
from jumpcore.errors import InputError, quote
from jumpcore.formats.text import decode, refuse_merge_conflict
from jumpcore.limits import MAX_TABLE_CELLS, MAX_TABLE_ROWS

Cell = str | float | bool | None
Row = tuple[int, list[str]]
"""A row's number as a spreadsheet shows it, and its cells without the spaces around them."""

TITLE_ROWS = 20
"""How far down the header may be."""
_SAMPLED_ROWS, _SAMPLED_LETTERS = 200, 100_000
_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d{1,3})?", re.ASCII)
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([.,' ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?", re.ASCII)
_LOOKALIKES = str.maketrans({"−": "-", "–": "-", "’": "'", "\xa0": " ", "\u202f": " ", "\u2009": " "})
_LOOKALIKES |= {ord(sign) + 0xFEE0: sign for sign in "0123456789.-"}  # Full width, as East Asian keyboards type them.
_FLAGS = {
    **dict.fromkeys(("true", "yes", "y", "on", "1", "x", "wahr", "vrai", "verdadero", "vero", "waar"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0", "falsch", "faux", "falso", "onwaar"), False),
}
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_NOT_TEXT = re.compile(rf"(true|false|wahr|falsch|vrai|faux|{_MONTH}[ ./-]*\d[\d ,./-]*)", re.IGNORECASE)


def write_table(rows: Iterable[Sequence[Cell]], semicolons: bool = False) -> str:
    """The byte-order mark is what tells Excel, and Unreal, that it is UTF-8."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter=";" if semicolons else ",")
    writer.writerows([_written(cell, "," if semicolons else ".") for cell in row] for row in rows)
    return "\ufeff" + out.getvalue()


def _written(cell: Cell, mark: str) -> str:
    if cell is None or isinstance(cell, bool):
        return {None: "", True: "TRUE", False: "FALSE"}[cell]
    if isinstance(cell, str):
        stays = cell[:1].isalpha() and cell == cell.strip() and not _NOT_TEXT.fullmatch(cell)
        return cell if stays else f"'{cell}"
    return in_full(cell).replace(".", mark)


@frozen
class Table:
    rows: list[Row]
    """The rows that are not blank."""
    mark: str | None
    """The decimal mark, if the cells show which it is."""

    def number(self, cell: str) -> float:
        text = cell.translate(_LOOKALIKES).removeprefix("'")
        if (grouped := _GROUPED.fullmatch(text)) and grouped[1] != self.mark:
            if self.mark is None and _NUMBER.fullmatch(text):
                readings = f"{text.replace(',', '.')} or {text.replace(grouped[1], '')}"
                raise InputError(f"{quote(cell)} could be {readings}; save the file without thousands separators")
            text = text.replace(grouped[1], "")
        if not _NUMBER.fullmatch(text) or abs(value := float(text.replace(",", "."))) > 1e300:
            raise InputError(f"must be a number, not {quote(cell)}")
        return value + 0.0


def is_number(cell: str) -> bool:
    text = cell.translate(_LOOKALIKES).removeprefix("'")
    return bool(_NUMBER.fullmatch(text) or _GROUPED.fullmatch(text))


def flag_of(cell: str) -> bool:
    if (flag := _FLAGS.get(cell.lower())) is None:
        raise InputError(f"must be TRUE or FALSE, not {quote(cell)}")
    return flag


def text_of(cell: str) -> str:
    return cell.removeprefix("'")


def plain_header(cell: str) -> str:
    """The same for `LaunchSpeed`, `launch_speed` and `Launch speed (cm/s)`."""
    return re.sub(r"\(.*|\[.*|[\W_]", "", cell[:200].lower())


def read_table(data: bytes | str, first: int | None = None) -> Table:
    """Cells may be separated by commas, semicolons, tabs or spaces. With `first`, only that many rows are read."""
    text = decode(data)
    if text.startswith(("PK\x03\x04", "\xd0\xcf\x11")):
        raise InputError("it is a workbook or a zip; save the sheet as CSV")
    refuse_merge_conflict(text)
    text = text.replace("\r\r\n", "\r\n")  # What Python's csv module writes on Windows, unless it is told not to.
    if named := re.match(r'"?sep=(.)"?[,;]*\r?\n', text):
        text = text[named.end() :]
    separator = named[1] if named else _separator(text)
    if first is not None:
        text = text[:_SAMPLED_LETTERS]
    elif max(text.count("\n"), text.count("\r")) > MAX_TABLE_ROWS:
        raise InputError(f"it has more than the limit of {MAX_TABLE_ROWS:,} rows")
    elif text.count(separator) > MAX_TABLE_CELLS:
        raise InputError(f"it has more than the limit of {MAX_TABLE_CELLS:,} cells")
    rows = list(islice(_rows(text, separator, strict=first is None), first))
    if not rows:
        raise InputError("the file is empty")
    return Table(rows, _mark(rows, separator))


def _rows(text: str, separator: str, strict: bool) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if any(cells) and any(row := [_trimmed(cell) for cell in cells]):
                yield number, row
    except csv.Error as error:
        cause = "a cell is too long" if "limit" in str(error) else 'a quote (") is not closed, or the file is cut short'
        raise InputError(f"row {number + 1}: {cause}") from None


def _trimmed(cell: str) -> str:
    return cell if cell.startswith("'") else cell.strip()


def separator_of(lines: Sequence[str], marks: str) -> str | None:
    """The first of `marks` that most lines have; a space if most are numbers with spaces between; otherwise None."""
    lines = [re.sub(r",\s+", ",", line) for line in lines[:_SAMPLED_ROWS]]
    for mark in marks:
        inside = any(mark in line.strip() for line in lines)  # A tab that only indents is no separator.
        if inside and 2 * sum(mark in line for line in lines) > len(lines):
            return mark
    spaced = sum(len(words := line.split()) > 1 and all(map(is_number, words)) for line in lines)
    return " " if 2 * spaced > len(lines) else None


def _separator(text: str) -> str:
    """A comma is the last choice, since it may be a decimal mark."""
    lines = [line for line in re.sub(r'"[^"]*"', "0", text[:_SAMPLED_LETTERS]).splitlines() if line.strip()]
    return separator_of(lines, ";\t|,") or max(",;\t|", key="".join(lines[:_SAMPLED_ROWS]).count)


def _mark(rows: list[Row], separator: str) -> str | None:
    """Find the decimal mark. 1.5 or 0.125 shows it, but 1.500 does not; with only such cells, the separator decides."""
    doubtful = set()
    for cell in (cell for _, cells in rows for cell in cells if "." in cell or "," in cell):
        text = cell.translate(_LOOKALIKES)
        plain, grouped = _NUMBER.fullmatch(text), _GROUPED.fullmatch(text)
        last = max(".,", key=text.rfind)
        if plain and grouped:
            doubtful.add(last)
        elif plain or (grouped and grouped[1] != last):
            return last
    return "." if separator != ";" and "," not in doubtful else None
