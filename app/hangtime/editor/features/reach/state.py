"""What the Reach and AI modes remember while the page is open."""

from dataclasses import dataclass, field

from hangtime.editor.shell.history import Item
from jumpcore.errors import Path


@dataclass
class Modes:
    slot: str = ""  # Of the project that the mode was chosen for.
    jump_links: bool = False  # Whether AI mode draws them.
    ranged: Path | None = None  # The number whose slider shows where all checks hold.
    pressed: Item | None = None  # A link that is watched if the pointer comes up without having moved.
    redoing: int | None = None  # The check whose ends are being picked again.
    rows: dict[str, int] = field(default_factory=dict)  # For each list that was asked for more, how many it shows.
