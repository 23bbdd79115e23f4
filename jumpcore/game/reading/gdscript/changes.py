"""Sorting and comparing what the statements of a tick make of the velocity."""

import math
from collections.abc import Iterable

from jumpcore.game.reading.gdscript.amounts import Amount
from jumpcore.game.reading.gdscript.operations import ZERO
from jumpcore.game.reading.gdscript.situations import SPEED, VelocityChange

Changes = list[VelocityChange]


def added(change: VelocityChange) -> Amount:
    return change.value.split(SPEED)[1] if change.value else ZERO


def is_set(change: VelocityChange) -> bool:
    return change.value is not None and not change.value.has(SPEED)


def pulls(change: VelocityChange) -> bool:
    return change.axis == "upward" and not is_set(change) and added(change).value < 0


def lifts(changes: Changes) -> Changes:
    return [it for it in followed(changes, "upward") if added(it).value > 0 and not it.branch.doubt]


def is_second(change: VelocityChange) -> bool:
    return any(word in " ".join((*change.labels, change.statement.text)).lower() for word in ("double", "air_jump"))


def differ(first: Amount, second: Amount) -> bool:
    """Two numbers that happen to be equal still differ, since either can be turned."""
    return first.simplified().literals() != second.simplified().literals() or not math.isclose(
        first.value, second.value
    )


def apart_from(changes: Changes, others: Changes) -> Changes:
    """The changes that the other situation does not make, or is less likely to."""
    known: dict[object, int] = {}
    for it in sorted(others, key=lambda it: it.branch.doubt):
        known.setdefault((it.statement, it.axis, added(it), it.value and it.value.approach), it.branch.doubt)
    return [
        it
        for it in changes
        if it.branch.doubt < known.get((it.statement, it.axis, added(it), it.value and it.value.approach), math.inf)
    ]


def followed(changes: Iterable[VelocityChange], *axes: str) -> Changes:
    """Those that belong to running and jumping, and that could be followed, likeliest first."""
    found = (it for it in changes if it.axis in axes and not it.aside and (it.value or it.axis == "move"))
    return sorted(found, key=lambda it: it.branch.doubt)


def likeliest(changes: Changes, *axes: str) -> Changes:
    """Those of the one likeliest branch, in their order."""
    found = followed(changes, *axes)
    return [it for it in found if it.branch is found[0].branch]
