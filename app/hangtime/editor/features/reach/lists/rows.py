"""The rows and groups that every list is made of."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from hangtime.editor.common.camera import XY
from hangtime.editor.features.reach import words
from hangtime.editor.features.reach.description import Click, ReachGroupData, ReachRowData, ReachSwitchData
from hangtime.editor.features.reach.state import ROWS, ReachState
from hangtime.editor.shell import Item, Store
from hangtime.editor.shell.description import Action
from jumpcore.reach.advice import advice

T = TypeVar("T")


def group(
    store: Store,
    key: str,
    title: str,
    things: Sequence[T],
    row: Callable[[T], ReachRowData],
    note: str = "",
    count: str = "",
    actions: Sequence[Action] = (),
    switches: Sequence[ReachSwitchData] = (),
    folded: bool = False,
    first: int = ROWS,
) -> ReachGroupData:
    """Only the `first` rows are worked out, until more are asked for. Advice is given once."""
    most = store.state(ReachState).rows.get(key, first)
    rows, advised = [row(thing) for thing in things[:most]], set[str]()
    for each in rows:
        if each.get("advice") in advised:
            del each["advice"]
        advised.add(each.get("advice", ""))
    return {
        "id": key,
        "title": title,
        "rows": rows,
        "more": {"group": key, "text": f"{len(things) - most:,} more…"} if len(things) > most else None,
        "note": note,
        "count": count,
        "actions": actions,
        "switches": switches,
        "folded": folded,
    }


def plain_row(
    kind: str, text: str, detail: str = "", action: Click | None = None, current: bool = False
) -> ReachRowData:
    """`kind` is a verdict, a kind of change, or else the sign itself."""
    sign, tone = words.SIGNS.get(kind, (kind, ""))
    return {"sign": sign, "tone": tone, "text": text, "detail": detail, "action": action, "current": current}


def list_row(
    store: Store, kind: str, text: str, detail: str, item: Item | None = None, level: int | None = None
) -> ReachRowData:
    """A row that selects its `item`, if it has one, and that gives advice if it is unproven."""
    current = item == store.focus.item and level in (None, store.focus.level)
    command = "reach.watch" if item and item[0] == "hop" else "reach.show"
    arguments = {"item": item} if level is None else {"item": item, "level": level}
    found = plain_row(kind, text, detail, (command, arguments) if item else None, bool(item and current))
    is_open = kind == "unproven" and "; it was unproven" not in detail  # A hop that is now proved needs no advice.
    return found | {"advice": advice(detail)} if is_open else found


def looking_at(point: XY) -> Click:
    return "reach.look", {"x": point[0], "y": point[1]}
