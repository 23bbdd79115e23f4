"""Open a log, change how it is read, and fit the selected jump to it."""

import base64

from attrs import evolve

from hangtime.editor.common.locks import with_locks_held
from hangtime.editor.common.typed_numbers import read
from hangtime.editor.features.logs.shown import LogFile, ShownLog, logged_jump, shown_log
from hangtime.editor.shell import Store
from hangtime.editor.shell.background import AGENT, Job
from jumpcore import Engine, InputError
from jumpcore.design.fit.difference import likely_hold
from jumpcore.design.fit.log_fit import fit_in_steps
from jumpcore.design.numbers import time_text
from jumpcore.formats.tables.position_log import SCALE
from jumpcore.formats.tables.spreadsheet import read_table
from jumpcore.game.logged import fit_bindings, with_logged
from jumpcore.model.params import Number, fields

_NUMBERS = {"hz": fields(Engine)["hz"].param, "scale": SCALE}


def reading_of(store: Store, name: str, data: bytes) -> LogFile:
    return LogFile(name, data, store.project.units, store.project.engine.hz)


def open_picked(store: Store, name: str, data: str) -> None:
    open_log(store, reading_of(store, name, base64.b64decode(data)))


def open_log(store: Store, reading: LogFile) -> None:
    """A table in which no jump is found still opens, so that its columns can be named."""
    if isinstance(log := reading.log, str):
        try:
            read_table(reading.data)
        except InputError:
            raise InputError(f"Could not open {reading.name}: {log}") from None
    store.dialog = None
    store.camera = evolve(store.camera, mode="tune", top=False)
    if isinstance(log, str):
        store.set_focus(log=ShownLog(reading))
        raise InputError(f"Could not read {reading.name}: {log}")
    hold = _show(store, ShownLog(reading, log.highest))
    let_go = "" if hold is None else f" It was let go at {time_text(hold)}."
    store.notify(f"Read {reading.name}: {log.reading}.{let_go}")


def choose(store: Store, name: str, value: str) -> None:
    if (shown := shown_log(store)) is None:
        return
    if name == "index":
        _show(store, evolve(shown, index=int(value)))
        return
    chosen: str | float | None = value.strip() or None
    if isinstance(param := _NUMBERS.get(name), Number):
        chosen = read(value, param, store.project)
    reading = evolve(shown.reading, **{name: chosen})  # type: ignore[arg-type]
    log, old = reading.log, shown.reading.log
    same = not isinstance(log, str) and not isinstance(old, str) and len(log.jumps) == len(old.jumps)
    store.notice = None
    _show(store, ShownLog(reading, shown.index if same else 0 if isinstance(log, str) else log.highest))


def _show(store: Store, shown: ShownLog) -> float | None:
    """Show the log, move the timeline's marker to the hold that it was logged with, and return that hold."""
    store.set_focus(log=shown, item=None)
    if logged := logged_jump(store):
        store.set_focus(hold=likely_hold(store.tuning, store.jump, logged))
        store.refit("jump")
    return store.focus.hold


def keep(store: Store) -> None:
    if (logged := logged_jump(store)) is None:
        raise InputError("There is no log to keep. Drop a CSV of positions on the page.")
    store.edit_ignoring_locks(with_logged(store.project, logged, store.jump.name, store.focus.hold))
    store.notify("The log's height and times are saved as what the game really does.")


def fit(store: Store, phases: str = "auto") -> None:
    """A fit takes a second or two, so it is background work that ends in an edit."""
    if (logged := logged_jump(store)) is None:
        raise InputError("There is no log to fit to. Drop a CSV of positions on the page.")
    project, focus, name = store.project, store.focus, store.jump.name

    def job() -> Job[None]:
        try:
            if project.bindings:
                fitted = yield from fit_bindings(project, logged, name, focus.hold)
            else:
                fitted = yield from fit_in_steps(project, logged, name, focus.hold, phases)
            if store.project is not project or store.focus.log is not focus.log or store.in_gesture:
                raise InputError("the project or the log changed meanwhile")
            store.amend = False
            held = fitted.project if project.bindings else with_locks_held(project, fitted.project, skip=focus.jump)
            store.edit_ignoring_locks(held)
        except InputError as error:
            store.notify(f"Nothing was fitted: {error}.", error=True)
            return
        store.set_focus(jump=focus.jump, hold=fitted.hold)
        store.notify(f"{fitted.summary(name)} Undo takes it back.")

    store.background.ask("fit", object(), job, AGENT)
