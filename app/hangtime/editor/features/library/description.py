"""What the library sends to the page."""

from collections.abc import Sequence
from typing import TypedDict

LibraryRow = tuple[int, str, str, Sequence[str]]
"""A jump's or a level's index, name, height and roles."""


class LibraryData(TypedDict):
    jumps: Sequence[LibraryRow]
    jump: int
    search: str
    levels: Sequence[LibraryRow]
    level: int
    source: str | None
