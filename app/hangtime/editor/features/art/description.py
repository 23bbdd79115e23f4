"""What a level's art sends to the page."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict


class StampData(TypedDict):
    """The fields of `Stamp`, in jumpcore/formats/maps/art.py."""

    image: str
    area: Sequence[float]
    axes: Sequence[float]
    colour: Sequence[float]
    anchor: Sequence[float]
    in_shares: bool
    repeats: bool
    transparent: str


class ListedArtData(TypedDict):
    keys: Sequence[str]  # The keys that the art is kept under, the most exact first.
    stamps: Sequence[StampData]
    places: str  # Base64 of 32-bit floats: a stamp's number, x and y, in the map's pixels from the level's origin.
    missing: Sequence[str]  # The images that did not come with the map.
    leftOut: Sequence[str]


class ArtNews(TypedDict):
    """Either the art of some levels, to `keep`, or which art to `show`."""

    effect: Literal["art"]
    keep: NotRequired[Sequence[ListedArtData]]
    inGame: NotRequired[bool]  # Whether the images are in the game's folder.
    zipped: NotRequired[Mapping[str, str]]  # The Base64 of the images that came in a zip, by path.
    show: NotRequired[Sequence[str]]  # The art's keys. With none, no art is shown.
    scale: NotRequired[float]
    hidden: NotRequired[bool]


class ArtBarPart(TypedDict):
    art: bool | None  # Whether art is switched on. None if the level has none.


class ArtRowPart(TypedDict):
    art: Sequence[str] | None  # A line for each cause of something not being drawn.
