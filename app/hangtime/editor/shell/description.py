"""What the shell sends to the page: the top bar, the dialogs' frame, and the effects."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, TypedDict

from jumpcore.errors import Path

Options = Sequence[tuple[str, str]]
"""The value and the label of each entry of a list to pick from."""
Action = Sequence[object]
"""A button's label and command, and perhaps the command's arguments."""


class WorkData(TypedDict):
    """Background work, with the share of it that is done if that is known."""

    text: str
    share: float | None
    kinds: Sequence[str]


class TopBarData(TypedDict):
    name: str | None
    canUndo: bool
    canRedo: bool
    theme: str
    keys: Mapping[str, tuple[str, Mapping[str, Any]]]  # The command and arguments for each scope and key.


class NoticeData(TypedDict):
    text: str
    error: bool
    number: int


class DialogsData(TypedDict):
    notice: NoticeData | None
    dialog: str | None
    content: object  # Each dialog declares its own.


ShortcutsData = Sequence[tuple[str, Sequence[tuple[str, Sequence[str]]]]]
"""Each group's title, with the label and the keys of each of its rows."""


class SaveEffect(TypedDict):
    effect: Literal["save"]
    payload: str
    address: str | None
    slot: str
    name: str
    summary: str
    edited: bool
    changed: bool
    mode: str
    before: NotRequired[str | None]
    opened: NotRequired[str | None]


class LaterEffect(TypedDict):
    effect: Literal["later"]
    delay: float  # Milliseconds.
    command: str
    args: Mapping[str, object]


class MidiSendEffect(TypedDict):
    effect: Literal["midi_send"]
    messages: Sequence[Sequence[int]]
    device: NotRequired[str]


class PlayEffect(TypedDict):
    """Play declares the rest of it."""

    effect: Literal["play"]


class LiveEffect(TypedDict):
    """The latest `text` for the running game. With no carrier, the link ends."""

    effect: Literal["live"]
    carrier: Literal["addon", "window", "file"] | None
    text: NotRequired[str]
    port: NotRequired[int]
    token: NotRequired[str]


class ArtEffect(TypedDict):
    """The level's art declares the rest of it."""

    effect: Literal["art"]


class PickFileEffect(TypedDict):
    effect: Literal["pick_file"]
    command: NotRequired[str]
    maps: NotRequired[bool]


class DownloadEffect(TypedDict):
    """It has either `text` or `base64`. With `pngScale`, the text is an SVG that is saved as a PNG."""

    effect: Literal["download"]
    name: str
    type: str
    text: NotRequired[str]
    base64: NotRequired[str]
    pngScale: NotRequired[float | None]


class PreferEffect(TypedDict):
    """It also holds the other choices, which the page keeps without reading them."""

    effect: Literal["prefer"]
    theme: str


class FocusEffect(TypedDict):
    """It has either the `stage` or the `path` of a field."""

    effect: Literal["focus"]
    stage: NotRequired[str]
    path: NotRequired[Path]


class ManualEffect(TypedDict):
    effect: Literal["manual"]


class PaletteEntry(TypedDict):
    """Something to find by name, and the command that choosing it sends."""

    label: str
    place: str
    command: str
    args: Mapping[str, Any]
    help: NotRequired[str]
    minor: NotRequired[bool]  # Whether it comes after others that match as well.
    key: NotRequired[str]
    scope: NotRequired[str]  # Only the entries of the command table have this.


class PaletteEffect(TypedDict):
    effect: Literal["palette"]
    entries: Sequence[PaletteEntry]


class FolderEffect(TypedDict):
    """Pick a game's folder, write `files` in it, ask the server's `route`, or keep or find the folder of a `slot`."""

    effect: Literal["folder"]
    action: Literal["pick", "write", "ask", "remember", "recall"]
    ticket: NotRequired[int]
    files: NotRequired[Mapping[str, Sequence[str | None]]]  # Each path's Base64, before and after.
    route: NotRequired[str]
    body: NotRequired[Mapping[str, Any]]
    slot: NotRequired[str]
    checksums: NotRequired[Sequence[int]]  # One for each of the slot's own versions of the project file.


Effect = (
    SaveEffect
    | LaterEffect
    | MidiSendEffect
    | PlayEffect
    | LiveEffect
    | ArtEffect
    | PickFileEffect
    | DownloadEffect
    | PreferEffect
    | FocusEffect
    | ManualEffect
    | PaletteEffect
    | FolderEffect
)
