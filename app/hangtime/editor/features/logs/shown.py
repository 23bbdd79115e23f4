"""The open log, the choices that it is read with, and how it differs from the selected jump."""

from functools import cached_property

from attrs import evolve, frozen

from hangtime.editor.shell import Store
from jumpcore import InputError
from jumpcore.design.convert.units import unit_factor
from jumpcore.design.fit.difference import Difference, compare_log
from jumpcore.design.fit.logged_jumps import LoggedJump
from jumpcore.formats.tables.position_log import Log, read_log


@frozen(eq=False)
class LogFile:
    name: str
    data: bytes
    units: str  # The project's, when it was opened.
    hz: float
    up: str | None = None
    columns: str | None = None
    scale: float = 1.0

    @cached_property
    def log(self) -> Log | str:
        """The log or, if these choices give none, the reason."""
        try:
            return read_log(self.data, self.hz, self.up, self.columns, self.scale)
        except InputError as error:
            return str(error)


@frozen(eq=False)
class ShownLog:
    reading: LogFile
    index: int = 0  # Which of the log's jumps is shown.


def shown_log(store: Store) -> ShownLog | None:
    return log if isinstance(log := store.focus.log, ShownLog) else None


def logged_jump(store: Store) -> LoggedJump | None:
    """The jump that is shown, in the project's present units."""
    shown, project = shown_log(store), store.project
    if shown is None or isinstance(log := shown.reading.log, str):
        return None
    jump, factor = log.jumps[shown.index], 1 / unit_factor(project, shown.reading.units)
    return store.cached("logged jump", (jump, factor), lambda: _scaled(jump, factor))


def _scaled(jump: LoggedJump, factor: float) -> LoggedJump:
    distances = None if jump.distances is None else jump.distances * factor
    return evolve(
        jump, heights=jump.heights * factor, distances=distances, floor=jump.floor * factor, noise=jump.noise * factor
    )


def difference(store: Store) -> Difference | None:
    """Compare the log with the selected jump, let go where the timeline's marker is."""
    if (logged := logged_jump(store)) is None:
        return None
    inputs = store.tuning, store.jump, logged, store.focus.hold
    return store.cached("log difference", inputs, lambda: compare_log(*inputs))
