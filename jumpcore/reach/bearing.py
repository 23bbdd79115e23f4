"""Which of a retune's changes a player would meet, so that lists can put those first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Literal

from attrs import evolve

from jumpcore.design.steps import Steps
from jumpcore.reach.reach import Reach
from jumpcore.reach.search.efforts import Effort
from jumpcore.reach.survey import got_to

if TYPE_CHECKING:
    from jumpcore.reach.retune import Change

Bearing = Literal["decisive", "on_route", "aside"]
"""A decisive change cuts a place off, or opens one up. One that is aside is on no route that has been played."""
_BEARINGS = ("decisive", "on_route", "aside")
CHANGE_KINDS = ("lost", "gained", "harder", "unproven")


def with_bearings(old: Reach, new: Reach, changes: Sequence[Change], effort: Effort) -> Steps[tuple[Change, ...]]:
    if not changes:
        return ()
    before, after = (yield from got_to(old, effort)), (yield from got_to(new, effort))

    def is_decisive(change: Change) -> bool:
        was, now = change.old, change.new
        ends, proved = (was.end in before, now.end in after), (was.verdict == "reachable", now.verdict == "reachable")
        return was.start in before and now.start in after and ends == proved and not all(ends)

    has_cause = any(is_decisive(change) for change in changes if change.new.end < len(new.surfaces))

    def bearing(change: Change) -> Bearing:
        edge = new.terrain.opening_at.get(change.new.end)
        # A gap in the floor may be the way out, so it counts if it is all that is cut off or opened up.
        if edge and (edge.is_sky or (edge.side == "bottom" and (has_cause or not is_decisive(change)))):
            return "aside"
        is_met = change.old.start in before if change.old.verdict == "reachable" else change.new.start in after
        return "decisive" if is_decisive(change) else "on_route" if is_met else "aside"

    return tuple(evolve(each, bearing=bearing(each)) for each in changes)


def importance(change: Change) -> tuple[int, int]:
    """The key to sort changes by."""
    return _BEARINGS.index(change.bearing), CHANGE_KINDS.index(change.kind)


def on_routes(changes: Iterable[Change]) -> list[Change]:
    """The changes that a player can meet, with the most important first."""
    return sorted((change for change in changes if change.bearing != "aside"), key=importance)


def tally(changes: Iterable[Change]) -> str:
    """Such as "3 lost, 1 harder"."""
    counts = Counter[str](change.kind for change in changes)
    return ", ".join(f"{counts[kind]:,} {kind}" for kind in CHANGE_KINDS if counts[kind])
