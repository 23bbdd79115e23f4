"""The arcs to the level's targets, which are worked out in the background."""

from functools import partial

from hangtime.editor.shell.background import SELECTED_TARGET, TARGETS, at_once
from hangtime.editor.shell.store import Store
from jumpcore import Aim, NoArc, Target, Tuning, World
from jumpcore.design.arcs.targets import TargetArc, target_arc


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


def _arc(tuning: Tuning, world: World, how: Aim, target: Target, gravity_angle: float, units: str) -> TargetArc | str:
    try:
        return target_arc(tuning, world, how, target, gravity_angle)
    except NoArc as reason:
        return reason.in_units(units)
