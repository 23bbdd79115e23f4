"""Commands that are about the editing session, not about one part of the project."""

from typing import Any, cast

from hangtime.editor.common.pointer import Pointer
from hangtime.editor.shell import hooks
from hangtime.editor.shell.commands import command, shortcut
from hangtime.editor.shell.description import PreferEffect
from hangtime.editor.shell.projects import restore
from hangtime.editor.shell.store import Store
from jumpcore.formats.theme import THEMES


@command("undo", "Undo", "Mod+z")
def undo(store: Store) -> None:
    restore(store, store.history.undo(store.now))


@command("redo", "Redo", "Mod+Shift+z Mod+y")
def redo(store: Store) -> None:
    restore(store, store.history.redo(store.now))


@command("escape", "Cancel a drag, stop playing, or deselect", "Escape", passive=True)
def escape(store: Store) -> None:
    handled = [react(store) for react in store.contributions(hooks.ESCAPE)]
    if store.in_gesture:
        store.cancel()
    elif not any(handled):
        store.set_focus(item=None)
        store.tool, store.previewing, store.notice = "select", False, None


@command("pointer.move", passive=True)
def move_pointer(store: Store, **pointer: Any) -> None:
    if store.drag:
        store.drag(Pointer(**pointer))


@command("gesture.end")
def end_gesture(store: Store) -> None:
    """The gesture is committed before this runs, as it is before any command that is not passive."""
    click, store.on_click = store.on_click, None
    if click:
        click()


@command("redraw", passive=True)
def redraw(store: Store) -> None:
    """Every batch ends with a redraw, so there is nothing more to do."""


@command("prefer")
def prefer(store: Store, **chosen: Any) -> None:
    """Choices that the browser keeps between visits. What it hands back may be from any version."""
    store.theme = THEMES.get(str(chosen.get("theme")), store.theme)
    store.snapping = bool(chosen.get("snapping", store.snapping))
    kept: dict[str, Any] = {"snapping": store.snapping}
    for choose in store.contributions(hooks.PREFERENCES):
        kept |= choose(store, chosen)
    effect: PreferEffect = {"effect": "prefer", "theme": store.theme.name}
    effect.update(cast(Any, kept))
    store.ask_page(effect)


@command("dialog", "Show the shortcuts")
@shortcut("?", name="shortcuts")
def show_dialog(store: Store, name: str | None = None) -> None:
    store.dialog = name


@command("manual", "Open the manual, at the field in use", "F1")
def open_manual(store: Store) -> None:
    store.ask_page({"effect": "manual"})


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


@command("work.cancel")
def cancel_work(store: Store, kinds: list[str]) -> None:
    store.background.cancel(*kinds)


@command("work.resume")
def resume_work(store: Store) -> None:
    store.background.resume()
