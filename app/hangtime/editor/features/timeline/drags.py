"""What a press on the timeline starts."""

from collections.abc import Callable
from functools import partial

from hangtime.editor import preview
from hangtime.editor.common.pointer import Drag, Pointer
from hangtime.editor.features.timeline import cues, keys
from hangtime.editor.features.timeline.layout import Clip, Layout, lay_out, longest_hold
from hangtime.editor.features.timeline.state import TimelineState, viewport_of
from hangtime.editor.shell import Store
from jumpcore import Goals, Jump
from jumpcore.design.edits.phases import end_phase_at
from jumpcore.design.measure.metrics import PhaseSpan
from jumpcore.design.numbers import snap
from jumpcore.model.edits import move_phase

_EDGE_REACH = 7  # Pixels.


def grip_at(store: Store, pointer: Pointer) -> tuple[str, Callable[[], Drag]]:
    """The cursor for what is under the pointer, and the function that starts a drag of it."""
    layout = lay_out(store)
    if part := keys.part_at(store, layout, pointer):
        return "move" if part[1] is None else "crosshair", partial(keys.press, store, layout, part, pointer)
    if (event := cues.event_at(store, layout, pointer)) is not None:
        return "move", partial(cues.press, store, layout, event, pointer)
    if pointer.y > layout.event_lane[1]:
        return "ew-resize", partial(_follow, store, layout, release_at, pointer)
    if layout.clip_lane[0] - 3 <= pointer.y <= layout.tag_lane[1]:
        clips = [clip for clip in layout.clips if clip.index < len(store.jump.phases)]
        edge = min((clip for clip in clips if clip.span), key=lambda clip: abs(clip.right - pointer.x), default=None)
        if edge and edge.span and abs(edge.right - pointer.x) <= _EDGE_REACH * pointer.hit_scale:
            return "col-resize", partial(_move_edge, store, layout, edge.span, pointer)
        for clip in reversed(clips):
            if clip.left <= pointer.x <= clip.right:
                return "grab", partial(_reorder, store, clips, clip)
    return "text", partial(_follow, store, layout, playhead_to, pointer)


def slide(store: Store, start: Pointer) -> Drag:
    """Pan and, with two fingers, zoom. Unlike the other drags, this one is in the element's pixels."""
    viewport = viewport_of(store)

    def drag(pointer: Pointer) -> None:
        store.state(TimelineState).viewport = viewport.zoomed(pointer.spread / start.spread, start.x, pointer.x)

    return drag


def release_at(store: Store, time: float) -> None:
    """The button can only change between ticks. At or past the landing, or a full charge, it is held throughout."""
    dt = store.tuning.dt
    held = time >= longest_hold(store) - dt / 2
    store.set_focus(hold=None if held else round(max(1, round(time / dt)) * dt, 10))


def end_at(store: Store, jump: Jump, hold: float | None, span: PhaseSpan, time: float) -> None:
    """Move a phase's end. If letting go is what ends the phase, moving its end earlier moves the release too."""
    before_release = span.ended_by == "ends_on_release" and hold is not None and time < hold
    release_suffices = before_release and time - span.start > jump.phases[span.index].min_duration
    if not release_suffices and (goal := _result_at_end(store, span)):
        store.ask(store.settled.project, Goals(**{goal: max(time, store.tuning.dt)}))
        return
    edited = jump if release_suffices else end_phase_at(store.tuning, jump, hold, span, time)
    store.edit_jump(edited, hold=hold)
    if before_release:
        release_at(store, time)


def _result_at_end(store: Store, span: PhaseSpan) -> str | None:
    """A game has no number for a phase's end at the apex or the landing, but it can move those results."""
    start, index = store.settled.project, store.focus.jump
    bound = {binding.jump for binding in start.bindings.fields} if start.bindings else set()
    if store.jump.name not in bound or store.focus.hold is not None:
        return None
    at_apex = span.ended_by == "until_speed" and start.jumps[index].phases[span.index].until_speed == 0
    return "apex_time" if at_apex else "air_time" if span.ended_by is None else None


def _follow(store: Store, layout: Layout, move_to: Callable[[Store, float], None], start: Pointer) -> Drag:
    """Put a marker at the pointer's time, at once and with each move."""
    move_to(store, layout.time(start.x))
    return lambda pointer: move_to(store, layout.time(pointer.x))


def playhead_to(store: Store, time: float) -> None:
    """The playhead stops on the nearest tick of the jump."""
    dt = store.tuning.dt
    store.previewing, store.playhead = False, min(max(0, round(time / dt)) * dt, last_moment(store))


def last_moment(store: Store) -> float:
    """The end of the jump on flat ground or in the level, whichever is later."""
    return max(preview.timed(store).flight.end.time, preview.previewed(store).end.time)


def _move_edge(store: Store, layout: Layout, span: PhaseSpan, start: Pointer) -> Drag:
    jump, hold = store.jump, store.focus.hold
    store.set_focus(phase=span.index, item=None)

    def drag(pointer: Pointer) -> None:
        age = span.end - span.start + (pointer.x - start.x) / layout.pixels_per_second
        end_at(store, jump, hold, span, span.start + snap(age, layout.time_step))

    return drag


def _reorder(store: Store, clips: list[Clip], held: Clip) -> Drag:
    jump, others = store.jump, [clip for clip in clips if clip is not held]
    store.set_focus(phase=held.index, item=None)

    def drag(pointer: Pointer) -> None:
        """The phase takes the place of the furthest clip whose middle the pointer has passed."""
        passed = [c for c in others if min(held.left, pointer.x) < (c.left + c.right) / 2 < max(held.right, pointer.x)]
        place = max(passed, key=lambda clip: abs(clip.left - held.left), default=held).index
        store.edit_jump(move_phase(jump, held.index, place), phase=place)

    return drag
