"""Tell what a dropped table holds from its first rows. The reader loads only when a table is dropped."""

from typing import TYPE_CHECKING

from jumpcore import InputError

if TYPE_CHECKING:
    from jumpcore.formats.tables.spreadsheet import Table

_SUFFIXES = (".csv", ".tsv", ".txt", ".log")
_SAMPLED_ROWS = 5_000


def first_rows(name: str, data: bytes) -> "Table | None":
    """None for a file that is no table."""
    if not name.lower().endswith(_SUFFIXES):
        return None
    from jumpcore.formats.tables.spreadsheet import read_table

    try:
        return read_table(data, _SAMPLED_ROWS)
    except InputError:
        return None
