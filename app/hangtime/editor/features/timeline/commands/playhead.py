"""The playhead, the preview, the button's marker, and the pointer on the timeline."""

from typing import Any

from attrs import evolve

from hangtime.editor import preview
from hangtime.editor.common.pointer import Pointer, once_moved, zoom_factor
from hangtime.editor.features.timeline import drags, keys
from hangtime.editor.features.timeline.commands.events import add_event
from hangtime.editor.features.timeline.commands.phases import rename
from hangtime.editor.features.timeline.layout import RULER_BOTTOM, lay_out, release_time
from hangtime.editor.features.timeline.state import TimelineState, viewport_of
from hangtime.editor.shell import Store, call, command, shortcut
from jumpcore.design.numbers import snap


@command("timeline.resize", passive=True)
def resize(store: Store, width: float, height: float) -> None:
    resized = evolve(viewport_of(store), width=max(width, 200), height=max(height, 130))
    store.state(TimelineState).viewport = resized.panned(0)


@command("timeline.press")
def press(store: Store, **details: Any) -> None:
    pointer, inward = Pointer(**details), viewport_of(store).inward
    store.begin("timeline")
    if pointer.pans:
        store.drag = drags.slide(store, pointer)
    else:
        _, start = drags.grip_at(store, inward(pointer))
        drag = start()
        store.drag = once_moved(pointer, lambda moved: drag(inward(moved)))


@command("timeline.pinch", passive=True)
def pinch(store: Store, **details: Any) -> None:
    """A second finger cancels the drag that the first began."""
    store.cancel()
    store.begin("timeline", drags.slide(store, Pointer(**details)))


@command("timeline.zoom", "Zoom in or out", scope="timeline", passive=True)
@shortcut("+", "Zoom in", by=1)
@shortcut("=", by=1)
@shortcut("-", "Zoom out", by=-1)
def zoom(store: Store, by: float, x: float | None = None, y: float = 0) -> None:
    """Zoom around the pointer, or else the playhead. There is no zoom during a drag."""
    if not store.in_gesture:
        store.state(TimelineState).viewport = viewport_of(store).zoomed(zoom_factor(by), x or 0.0)
        if x is None:
            _show_playhead(store)


def _show_playhead(store: Store) -> None:
    store.state(TimelineState).viewport = viewport_of(store).showing(lay_out(store).x(store.playhead))


@command("timeline.hover", passive=True)
def hover(store: Store, **details: Any) -> None:
    store.cursors["timeline"], _ = drags.grip_at(store, viewport_of(store).inward(Pointer(**details)))


@command("timeline.double")
def double_click(store: Store, **details: Any) -> None:
    """On a clip, a tag, a key or an event, type into it. Elsewhere in their lanes, add an event or a key."""
    pointer, layout = viewport_of(store).inward(Pointer(**details)), lay_out(store)
    cursor, _ = drags.grip_at(store, pointer)
    if cursor == "grab" and layout.in_lane(layout.tag_lane, pointer.y):
        call(store, "field.add", path=("jumps", store.focus.jump, "phases", store.focus.phase, "animation"))
    elif cursor in ("grab", "move"):
        rename(store)
    elif layout.in_lane(layout.event_lane, pointer.y):
        add_event(store, snap(layout.time(pointer.x), layout.time_step))
    elif cursor == "text" and store.jump.curve and pointer.y > RULER_BOTTOM:
        keys.add_at(store, layout, pointer)


@command("playhead.step", "Move the playhead by a tick", scope="timeline")
@shortcut("ArrowLeft", "Playhead back a tick", by=-1)
@shortcut("ArrowRight", "Playhead on a tick", by=1)
def step_playhead(store: Store, by: int) -> None:
    drags.playhead_to(store, store.playhead + by * store.tuning.dt)
    _show_playhead(store)


@command("playhead.home", "Playhead to the start", "Home", "timeline")
def rewind(store: Store) -> None:
    store.playhead = 0.0
    store.state(TimelineState).viewport = viewport_of(store).showing(0)


@command("release.step", "Let go a tick earlier or later", scope="timeline")
@shortcut("Alt+ArrowLeft", "Let go a tick earlier", by=-1)
@shortcut("Alt+ArrowRight", "Let go a tick later", by=1)
def step_release(store: Store, by: int) -> None:
    drags.release_at(store, release_time(store) + by * store.tuning.dt)


@command("release.here", "Let go at the playhead", "r", "timeline")
def release_here(store: Store) -> None:
    drags.release_at(store, store.playhead)


@command("release.clear", "Hold throughout", "h", "timeline")
def hold_throughout(store: Store) -> None:
    store.set_focus(hold=None)


@command("preview", "Preview the jump, or pause", "Space")
def toggle_preview(store: Store) -> None:
    store.previewing = not store.previewing
    if store.previewing and store.playhead >= preview.previewed(store).end.time:
        store.playhead = 0.0


@command("preview.advance", passive=True)
def advance(store: Store, seconds: float) -> None:
    """The preview ends with the character back at the take-off point."""
    if store.previewing:
        store.playhead += seconds
        if store.playhead > drags.last_moment(store) + 0.4:
            store.previewing, store.playhead = False, 0.0
