"""What the statements of a tick make of the velocity, and how those changes are sorted and compared."""

import math
from collections.abc import Iterable

from attrs import frozen

from jumpcore.game.reading.gdscript.amounts import Amount
from jumpcore.game.reading.gdscript.situations import SPEED, Branch, is_aside
from jumpcore.game.reading.gdscript.syntax import Statement


@frozen
class VelocityChange:
    """What one statement makes of the velocity, or where the body is moved."""

    axis: str
    """One of upward, forward and move."""
    value: Amount
    is_known: bool
    """A value that could not be followed stands as 0, and so does a move's."""
    statement: Statement
    branch: Branch
    labels: tuple[str, ...]

    @property
    def aside(self) -> bool:
        return self.branch.aside or any(map(is_aside, (*self.labels, *(it.name or "" for it in self.value.literals()))))

    @property
    def added(self) -> Amount:
        """The part of the value that does not come from the speed before."""
        return self.value.split(SPEED)[1]

    @property
    def is_set(self) -> bool:
        return self.is_known and not self.value.has(SPEED)

    @property
    def pulls(self) -> bool:
        return self.axis == "upward" and not self.is_set and self.added.value < 0

    def mentions(self, *words: str) -> bool:
        return any(word in " ".join((*self.labels, self.statement.text)).lower() for word in words)


Changes = list[VelocityChange]


def lifts(changes: Changes) -> Changes:
    return [it for it in followed(changes, "upward") if it.added.value > 0 and not it.branch.doubt]


def differ(first: Amount, second: Amount) -> bool:
    """Two numbers that happen to be equal still differ, since either can be turned."""
    same_numbers = first.simplified().literals() == second.simplified().literals()
    return not (same_numbers and math.isclose(first.value, second.value))


def apart_from(changes: Changes, others: Changes) -> Changes:
    """The changes that the other situation does not make, or is less likely to."""

    def effect(change: VelocityChange) -> object:
        return change.statement, change.axis, change.added, change.value.approach

    least_doubt = {effect(it): it.branch.doubt for it in sorted(others, key=lambda it: -it.branch.doubt)}
    return [it for it in changes if it.branch.doubt < least_doubt.get(effect(it), math.inf)]


def followed(changes: Iterable[VelocityChange], *axes: str) -> Changes:
    """The changes that belong to running and jumping, and that could be followed, likeliest first."""
    found = (it for it in changes if it.axis in axes and not it.aside and (it.is_known or it.axis == "move"))
    return sorted(found, key=lambda it: it.branch.doubt)


def likeliest(changes: Changes, *axes: str) -> Changes:
    """The changes of the likeliest branch, in their order."""
    found = followed(changes, *axes)
    return [it for it in found if it.branch is found[0].branch]
