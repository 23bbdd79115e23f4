"""How a feature adds rows, buttons or a list of its own to Reach mode."""

from collections.abc import Callable, Sequence

from attrs import frozen

from hangtime.editor.canvas.description import ReachRowData, ReachSwitchData
from hangtime.editor.shell import Hook, Store
from hangtime.editor.shell.description import Action


@frozen
class ReachPart:
    """Its note, rows and buttons follow those of the list with this `group`: "checks", "retune", "level" and so on.

    With any other `group` it is a list of its own, which needs a `title`.
    """

    group: str
    title: str = ""
    count: str = ""  # A few words beside the title, which show when the list is folded too.
    note: str = ""
    rows: Sequence[ReachRowData] = ()
    actions: Sequence[Action] = ()
    switches: Sequence[ReachSwitchData] = ()
    folded: bool = False  # Whether a list of its own starts folded.
    leads: bool = False  # Whether a list of its own comes before the checks, and not after the level's list.


REACH_PARTS = Hook[Callable[[Store], ReachPart | None]]()
"""Each is called for every redraw in Reach mode, so it must be quick. None takes no room."""
