"""Add, split, reorder and remove the selected jump's phases. The same keys work on a curve's keys, and on events."""

from hangtime.editor import preview
from hangtime.editor.features.timeline import cues
from hangtime.editor.features.timeline.commands import curves, events
from hangtime.editor.features.timeline.drags import end_at
from hangtime.editor.shell import Store, command, shortcut
from jumpcore import InputError, Phase
from jumpcore.design.edits.phases import end_phase_at, split_phase
from jumpcore.design.measure.metrics import PhaseSpan
from jumpcore.model.edits import fresh_name, move_phase, remove_key, remove_phase, with_phases
from jumpcore.model.paths import inserted


def _selected_span(store: Store) -> PhaseSpan | None:
    spans = preview.timed(store).phases
    return next((span for span in spans if span.index == store.focus.phase and span.end > span.start), None)


@command("phase.next", "Previous or next phase, key or event", scope="timeline")
@shortcut("ArrowUp", "Previous phase, key or event", by=-1)
@shortcut("ArrowDown", "Next phase, key or event", by=1)
def next_phase(store: Store, by: int) -> None:
    """The events come after the last phase, in order of time."""
    order, event = cues.in_order(store), cues.selected(store)
    place = (store.focus.phase if event is None else store.jump.parts + order.index(event)) + by
    if place < store.jump.parts or not order:
        store.set_focus(phase=place, item=None)
    else:
        store.set_focus(item=("event", order[min(place - store.jump.parts, len(order) - 1)]))


@command("phase.add", "Add a phase, or a key", "n", "timeline")
def add_phase(store: Store) -> None:
    """Add a phase after the selected one. If that lasts until landing, end it so that the new one is reached."""
    jump, span = store.jump, _selected_span(store)
    if jump.curve:
        curves.add_key(store)
        return
    index = store.focus.phase + 1
    if span and span.ended_by is None:
        middle = span.start + round((span.end - span.start) / 2, 2)
        jump = end_phase_at(store.tuning, jump, store.focus.hold, span, middle)
    phase = Phase(name=fresh_name("phase", (phase.name for phase in jump.phases)), duration=0.1)
    store.edit_jump(with_phases(jump, inserted(jump.phases, index, phase)), phase=index, item=None)


@command("phase.split", "Split the phase or curve at the playhead", "s", "timeline")
def split(store: Store) -> None:
    """With the playhead at the start or on an edge, the selected phase is split in the middle."""
    time = store.playhead
    if store.jump.curve:
        curves.add_key(store)
        return
    spans = [span for span in preview.timed(store).phases if span.index < len(store.jump.phases)]
    span = next((span for span in spans if span.start + 1e-6 < time < span.end - 1e-6), None)
    if span is None:
        if time > spans[-1].end + 1e-6:
            raise InputError("The playhead is past the last phase. Move it into the phase to split.")
        if (span := _selected_span(store)) is None:
            raise InputError("This phase takes no time, so there is nothing to split.")
        time = span.start + round((span.end - span.start) / 2, 3)
    store.edit_jump(split_phase(store.tuning, store.jump, span, time), phase=span.index + 1, item=None)


@command("phase.move", "Reorder the phase, or turn the tangent", scope="timeline")
@shortcut("[", "Move the phase earlier, or turn the tangent down", by=-1)
@shortcut("]", "Move the phase later, or turn the tangent up", by=1)
def move(store: Store, by: int) -> None:
    place = store.focus.phase + by
    if store.jump.curve:
        curves.turn(store, by, alone=False)
    elif 0 <= place < len(store.jump.phases):
        store.edit_jump(move_phase(store.jump, store.focus.phase, place), phase=place)


@command("phase.stretch", "Move the phase's end, the key or the event by a tick", scope="timeline")
@shortcut("Shift+ArrowLeft", "Phase's end, key or event a tick earlier", by=-1)
@shortcut("Shift+ArrowRight", "Phase's end, key or event a tick later", by=1)
def stretch(store: Store, by: int) -> None:
    if (event := cues.selected(store)) is not None:
        cues.nudge(store, event, by)
    elif store.jump.curve:
        curves.nudge_key(store, ticks=by)
    elif span := _selected_span(store):
        end_at(store, store.jump, store.focus.hold, span, span.end + by * store.tuning.dt)


@command("phase.rename", "Rename the phase or cue, or type into the key", "F2", "timeline")
def rename(store: Store, events_too: bool = True) -> None:
    if events_too and (event := cues.selected(store)) is not None:
        store.ask_page({"effect": "focus", "path": ("jumps", store.focus.jump, "events", event, "cue")})
        return
    store.set_focus(item=None)
    index = store.focus.phase
    field = ("curve", index, [*store.jump.key_numbers(index), "tangent"][0]) if store.jump.curve else None
    store.ask_page({"effect": "focus", "path": ("jumps", store.focus.jump, *(field or ("phases", index, "name")))})


@command("phase.delete", "Delete the phase, key or event", "Delete Backspace", "timeline")
def delete(store: Store, events_too: bool = True) -> None:
    if events_too and cues.selected(store) is not None:
        events.delete_event(store)
        return
    part, remove = ("key", remove_key) if store.jump.curve else ("phase", remove_phase)
    knobs = len(store.project.knobs)
    store.edit(remove(store.project, store.focus.jump, store.focus.phase))
    if lost := knobs - len(store.project.knobs):
        store.notify(f"Knobs deleted with the {part}: {lost}. Undo brings them back.")
