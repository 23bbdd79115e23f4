"""Results that are not about the selected jump, and so come from the background: targets, the library, the sheet."""

from functools import partial

from hangtime.editor import preview
from hangtime.editor.shell.background import LIBRARY, SELECTED_TARGET, SHEET, TARGETS, Job, at_once
from hangtime.editor.shell.store import Store
from jumpcore import Aim, InputError, Jump, Metrics, NoArc, Target, Tuning, World
from jumpcore.design.gaps import Sheet, sheet_in_steps
from jumpcore.design.metrics import measure
from jumpcore.design.targets import TargetArc, target_arc


def finished_sheet(store: Store) -> Sheet | None:
    """None until it is worked out, and if it is refused."""
    inputs = store.project, store.sharing.window, store.sharing.rises

    def job() -> Job[Sheet | None]:
        try:
            return (yield from sheet_in_steps(*inputs))
        except InputError as error:
            store.notify(f"There is no sheet: {error}.", error=True)
            return None

    sheet, fresh = store.background.ask("sheet", inputs, job, SHEET)
    return sheet if fresh else None


def library_apex(store: Store, jump: Jump) -> float | None:
    """A library entry's height. Until it is worked out again, the last one known."""
    if jump is store.jump:
        return _apex(preview.metrics_for(store, None))
    tuning = store.tuning
    job = at_once(lambda: _apex(measure(tuning, jump)))
    return store.background.ask(("apex", store.now.origin.slot, jump.name), (tuning, jump), job, LIBRARY)[0]


def target_arcs(store: Store) -> list[TargetArc | str | None]:
    """For each target its arc, the reason why it has none, or None if neither is known yet.

    The selected target comes first, and those that do not fit into one slice keep their last arc for a moment.
    """
    tuning, world = store.tuning, store.world
    aims = {jump.name: jump.aim for jump in store.project.jumps}
    item = store.focus.item
    selected = item[1] if item and item[0] in ("start", "end") else None

    def ask(index: int, target: Target) -> TargetArc | str | None:
        inputs = tuning, world, aims[target.jump], target, store.level.gravity_angle, store.project.units
        slot = "target", store.now.origin.slot, store.level.name, target.name
        priority = SELECTED_TARGET if index == selected else TARGETS
        return store.background.ask(slot, inputs, at_once(partial(_arc, *inputs)), priority)[0]

    for index, target in enumerate(store.level.targets):
        ask(index, target)
    store.background.work(up_to=TARGETS)
    return [ask(index, target) for index, target in enumerate(store.level.targets)]


def _apex(metrics: Metrics) -> float | None:
    return metrics.apex_height if metrics.peaks else None


def _arc(tuning: Tuning, world: World, how: Aim, target: Target, gravity_angle: float, units: str) -> TargetArc | str:
    try:
        return target_arc(tuning, world, how, target, gravity_angle)
    except NoArc as reason:
        return reason.in_units(units)
