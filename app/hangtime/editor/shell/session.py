"""Commands that are about the editing session, not about one part of the project."""

from typing import Any

from hangtime.editor.common.pins import pin_of
from hangtime.editor.common.pointer import Pointer
from hangtime.editor.features.engines.units import follow_units
from hangtime.editor.features.reach.commands import watch
from hangtime.editor.shell.commands import command
from hangtime.editor.shell.history import Snapshot
from hangtime.editor.shell.store import Store
from jumpcore.design.units import unit_factor
from jumpcore.formats.theme import THEMES


@command("undo", "Undo", "Mod+z")
def undo(store: Store) -> None:
    _travel(store, store.history.undo(store.now))


@command("redo", "Redo", "Mod+Shift+z Mod+y")
def redo(store: Store) -> None:
    _travel(store, store.history.redo(store.now))


def _travel(store: Store, snapshot: Snapshot) -> None:
    if snapshot.origin is store.now.origin and snapshot.project.units != store.project.units:
        follow_units(store, unit_factor(store.project, snapshot.project.units))
    store.travel(snapshot)


@command("escape", "Cancel a drag, stop playing, or deselect", "Escape", passive=True)
def escape(store: Store) -> None:
    store.midi.learning = store.midi.lesson = store.modes.pressed = None
    if store.in_gesture:
        store.cancel()
    elif store.play.game:
        store.play.stop()
    else:
        store.set_focus(item=None)
        store.tool, store.previewing, store.notice = "select", False, None


@command("pointer.move", passive=True)
def move_pointer(store: Store, **pointer: Any) -> None:
    if store.drag:
        store.drag(Pointer(**pointer))


@command("gesture.end")
def end_gesture(store: Store) -> None:
    """Like any command that is not passive, it commits the gesture in progress. A click on a link plays it."""
    link, store.modes.pressed = store.modes.pressed, None
    if link:
        watch(store, list(link))


@command("redraw", passive=True)
def redraw(store: Store) -> None:
    """Every batch ends with a redraw, so there is nothing more to do."""


@command("pin", "Pin or unpin the tuning, as a ghost and a baseline", "g")
def pin(store: Store) -> None:
    project = store.project
    if store.focus.pinned:
        store.set_focus(pinned=None, pinned_hold=None)
    else:
        store.set_focus(pinned=pin_of(project, store.jump), pinned_hold=store.focus.hold)


@command("prefer")
def prefer(store: Store, **chosen: Any) -> None:
    """Choices that the browser keeps between visits. What it hands back may be from any version."""
    desk = store.midi
    store.theme = THEMES.get(str(chosen.get("theme")), store.theme)
    store.snapping = bool(chosen.get("snapping", store.snapping))
    store.ruler = "ticks" if chosen.get("ruler", store.ruler) == "ticks" else "seconds"
    desk.sends_back = bool(chosen.get("sends_back", desk.sends_back))
    desk.showing.clear()
    store.ask_page(
        "prefer", theme=store.theme.name, snapping=store.snapping, ruler=store.ruler, sends_back=desk.sends_back
    )


@command("dialog", "Show the shortcuts", {"?": {"name": "shortcuts"}})
def show_dialog(store: Store, name: str | None = None) -> None:
    store.dialog = name


@command("notice", passive=True)
def show_notice(store: Store, text: str | None = None, error: bool = False) -> None:
    """Show something that the page has to say or, without text, dismiss what is showing."""
    if text is None:
        store.notice = None
    else:
        store.notify(text, error)


@command("notice.expire", passive=True)
def expire_notice(store: Store, number: int) -> None:
    """A newer notice may have come while this was on its way."""
    if store.notice and store.notice.number == number:
        store.notice = None


@command("hint.dismiss")
def dismiss_hint(store: Store) -> None:
    store.hint = False
