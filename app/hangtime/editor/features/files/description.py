"""What the list of examples sends to the page."""

from collections.abc import Sequence
from typing import TypedDict


class ExampleData(TypedDict):
    name: str
    origin: str
    group: str | None


class ExamplesPart(TypedDict):
    startingPoints: Sequence[ExampleData]
