"""Go from one project to another, or to a state from the history, and let the features follow."""

from typing import Any
from uuid import uuid4

from attrs import evolve

from hangtime.editor.shell import hooks
from hangtime.editor.shell.history import Focus, Origin, Snapshot
from hangtime.editor.shell.store import Store
from jumpcore import Project, Replay, View
from jumpcore.design.convert.units import unit_factor
from jumpcore.design.edits.pins import changed_baseline, pin_of
from jumpcore.formats.sharing.link import PLAIN_VIEW


def open_project(
    store: Store, project: Project, view: View = PLAIN_VIEW, slot: str | None = None, **origin: Any
) -> None:
    """Switch to another project. Undo goes back to this one."""
    levels, old_slot = [level.name for level in project.levels], store.now.origin.slot
    focus = Focus(
        jump=project.jump_index(view.jump) if view.jump else 0,
        level=levels.index(view.level) if view.level else 0,
        hold=view.hold,
        pinned=view.pinned,
        pinned_hold=view.pinned_hold,
        opened=pin_of(project, project.jumps[0]),
    )
    store.replace(Snapshot(project, focus, Origin(slot or uuid4().hex, project, **origin)))
    _switched(store, old_slot)
    store.playhead, store.previewing, store.notice = 0.0, False, None
    store.camera = evolve(store.camera, top=False)
    store.refit()
    for opened in store.contributions(hooks.PROJECT_OPENED):
        opened(store, view, slot is not None)


def restore(store: Store, snapshot: Snapshot) -> None:
    """Go to a state from the history."""
    before, same_project = store.now, snapshot.origin is store.now.origin
    if same_project and snapshot.project.units != store.project.units:
        follow_units(store, unit_factor(store.project, snapshot.project.units))
    if (snapshot.origin, snapshot.focus.level) != (before.origin, before.focus.level):
        store.refit()
    if same_project and snapshot.project.pads != store.project.pads:
        snapshot = evolve(snapshot, project=evolve(snapshot.project, pads=store.project.pads))
    store.now = snapshot
    if not same_project:
        _switched(store, before.origin.slot)


def _switched(store: Store, old_slot: str) -> None:
    store.swap_project_states(old_slot, store.now.origin.slot)
    if any(dialog.of_project and dialog.name == store.dialog for dialog in store.contributions(hooks.DIALOGS)):
        store.dialog = None
    for switched in store.contributions(hooks.PROJECT_SWITCHED):
        switched(store)


def follow_units(store: Store, factor: float) -> None:
    """Convert the lengths that are kept outside the project, so that the picture stays as it is."""
    camera = store.camera
    store.camera = evolve(camera, x=camera.x * factor, y=camera.y * factor, scale=camera.scale / factor)
    for convert in store.contributions(hooks.UNITS_CHANGED):
        convert(store, factor)


def pin_as_opened(store: Store) -> None:
    """The present tuning is a game's own, so it becomes the baseline and is pinned."""
    present = pin_of(store.project, store.jump)
    store.set_focus(opened=present, pinned=present)


def tuning_before(store: Store) -> Project | None:
    """The baseline in the project's levels, if the present tuning differs from it."""
    project, baseline = store.project, store.focus.baseline
    return baseline and store.cached("baseline", (baseline, project), lambda: changed_baseline(baseline, project))


def recording_of(store: Store) -> Replay | None:
    return next((recording(store) for recording in store.contributions(hooks.RECORDING)), None)


def view_of(store: Store) -> View:
    """What a link or an autosave holds besides the project."""
    focus = store.focus
    return View(
        jump=store.jump.name if focus.jump else None,
        level=store.level.name if focus.level else None,
        hold=focus.hold,
        pinned=focus.pinned,
        pinned_hold=focus.pinned_hold,
        replay=recording_of(store),
    )


def review_of(store: Store) -> View:
    """Only a review's link carries a baseline that is not pinned."""
    return evolve(view_of(store), pinned=store.focus.baseline, review=True)
