"""What the choice of engine sends to the page."""

from collections.abc import Sequence
from typing import TypedDict


class EngineMenuData(TypedDict):
    label: str
    profile: str | None
    profiles: Sequence[Sequence[str]]  # The key, name and detail of each.
    hasGame: bool


class EngineMenuPart(TypedDict):
    engine: EngineMenuData


class OfferData(TypedDict):
    title: str
    changes: str


class OfferPart(TypedDict):
    offer: OfferData | None
