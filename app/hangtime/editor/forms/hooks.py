"""What a feature can add to the inspector. In each contract, `inputs` gives all that the result depends on besides
the project, the selection, the theme and the canvas's mode.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from hangtime.editor.forms.description import RowExtras, Section
from hangtime.editor.shell import Hook, Store
from jumpcore.errors import Path


class Sections(NamedTuple):
    place: Literal["selection", "jump", "mode"]
    """With the selected item's group at the top, before the selected jump's groups, or in place of those."""
    describe: Callable[[Store], list[Section]]
    inputs: Callable[[Store], object] = lambda store: None


class Annotation(NamedTuple):
    """More entries for the rows of numbers, whichever group they are in."""

    entries: Callable[[Store], Callable[[Path], RowExtras | None] | None]
    """Gives the function from a number's path to its entries, or None while no row has any."""
    inputs: Callable[[Store], object]


SECTIONS = Hook[Sections]()
ANNOTATIONS = Hook[Annotation]()
