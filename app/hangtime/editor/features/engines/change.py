"""The change of engine that is waiting for an answer: keep the feel, or keep the numbers.

It is read from the history, so it is found whatever made the change, and comes and goes with undo and redo.
A reload loses the history, so the page keeps the project from before the change, and hands it back.
"""

from itertools import chain

from attrs import define, evolve

from hangtime.editor.shell import Store
from jumpcore import InputError, Project
from jumpcore.design.convert.units import convert_units


@define
class EngineState:
    numbers_kept: Project | None = None  # The project as it was when "Keep the numbers" was last chosen.
    unanswered: tuple[str, Project] | None = None  # An autosave's slot, and what it was before its engine changed.


def before_engine_change(store: Store) -> Project | None:
    """If the latest edits each changed the engine, the project from before them, in today's units, without levels."""
    if store.project.bindings:  # Its engine changes only when the game is read or measured again.
        return None
    state = store.state(EngineState)
    now = earlier = store.project
    gesture = [store.settled] if store.settled.project is not now else []
    for snapshot in chain(gesture, store.history.edits(store.settled)):
        answered = earlier is state.numbers_kept
        if answered or snapshot.origin is not store.now.origin or not _steps_differ(snapshot.project, earlier):
            break
        earlier = snapshot.project
    if (unanswered := state.unanswered) and earlier is not state.numbers_kept:
        slot, before = unanswered
        earlier = before if slot == store.now.origin.slot and earlier is store.now.origin.project else earlier
    if not _steps_differ(earlier, now):
        return None
    try:
        return convert_units(evolve(earlier, levels=()), now.units)
    except InputError:  # A speed step that the present units cannot hold.
        return None


def _steps_differ(old: Project, new: Project) -> bool:
    if old.units != new.units and old.engine.speed_step and new.engine.speed_step:  # A converted step is no change.
        return evolve(old.engine, speed_step=new.engine.speed_step) != new.engine
    return old.engine != new.engine
