"""Hold a jump's locked results through an edit, and record what the solver moved to do so."""

from functools import cached_property

from attrs import evolve, frozen

from jumpcore import Jump, Project
from jumpcore.design.solve.locks import changed_fields, hold_locks
from jumpcore.design.solve.results import Miss
from jumpcore.errors import Path


@frozen(eq=False)
class LastEdit:
    before: Project  # For a gesture, as it was at the start.
    after: Project
    jump: int  # The one that was selected.
    unsolved: Jump | None = None  # That jump before the solver worked on it, if it did.
    misses: tuple[Miss, ...] = ()

    @cached_property
    def moved(self) -> frozenset[Path]:
        if self.unsolved is None:
            return frozenset()
        paths = changed_fields(self.unsolved, self.after.jumps[self.jump])
        return frozenset(path for path in paths if path[0] != "locks")


def with_locks_held(before: Project, after: Project, only: int | None = None, skip: int | None = None) -> Project:
    """Returns `after` itself if every lock still holds, or if the units changed, since that converts the locks too."""
    if before.units != after.units:
        return after
    jumps = tuple(
        hold_locks(before, after, index) if only in (None, index) and index != skip else jump
        for index, jump in enumerate(after.jumps)
    )
    return after if jumps == after.jumps else evolve(after, jumps=jumps)
