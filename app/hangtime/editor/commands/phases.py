"""Add, split, reorder and remove the selected jump's phases. The same keys work on a curve's keys, and on events."""

from hangtime.editor.commands import curves, events
from hangtime.editor.commands.table import command
from hangtime.editor.results import Results
from hangtime.editor.timeline import cues
from hangtime.editor.timeline.drags import end_at
from jumpcore import InputError, Phase
from jumpcore.design.metrics import PhaseSpan
from jumpcore.design.phase_edits import end_phase_at, split_phase
from jumpcore.model.edits import fresh_name, move_phase, remove_phase, with_phases
from jumpcore.model.paths import inserted


def _selected_span(results: Results) -> PhaseSpan | None:
    spans = results.timed.phases
    return next((span for span in spans if span.index == results.store.focus.phase and span.end > span.start), None)


@command(
    "phase.next", "Previous or next phase, key or event", {"ArrowUp": {"by": -1}, "ArrowDown": {"by": 1}}, "timeline"
)
def next_phase(results: Results, by: int) -> None:
    """The events come after the last phase, in order of time."""
    store, order, event = results.store, cues.in_order(results), cues.selected(results.store)
    place = (store.focus.phase if event is None else store.jump.parts + order.index(event)) + by
    if place < store.jump.parts or not order:
        store.look(phase=place, item=None)
    else:
        store.look(item=("event", order[min(place - store.jump.parts, len(order) - 1)]))


@command("phase.add", "Add a phase, or a key", "n", "timeline")
def add_phase(results: Results) -> None:
    """After the selected one. If that lasts until landing it is given an end, or the new one would never be reached."""
    store, jump, span = results.store, results.store.jump, _selected_span(results)
    if jump.curve:
        curves.add_key(results)
        return
    index = store.focus.phase + 1
    if span and span.ended_by is None:
        jump = end_phase_at(
            results.tuning, jump, store.focus.hold, span, span.start + round((span.end - span.start) / 2, 2)
        )
    phase = Phase(name=fresh_name("phase", (phase.name for phase in jump.phases)), duration=0.1)
    store.edit_jump(with_phases(jump, inserted(jump.phases, index, phase)), phase=index, item=None)


@command("phase.split", "Split the phase or curve at the playhead", "s", "timeline")
def split(results: Results) -> None:
    """With the playhead at the start or on an edge, the selected one is split in the middle."""
    store, time = results.store, results.store.playhead
    if store.jump.curve:
        curves.add_key(results)
        return
    spans = [span for span in results.timed.phases if span.index < len(store.jump.phases)]
    span = next((span for span in spans if span.start + 1e-6 < time < span.end - 1e-6), None)
    if span is None:
        if time > spans[-1].end + 1e-6:
            raise InputError("The playhead is past the last phase. Move it into the phase to split.")
        if (span := _selected_span(results)) is None:
            raise InputError("This phase takes no time, so there is nothing to split.")
        time = span.start + round((span.end - span.start) / 2, 3)
    store.edit_jump(split_phase(results.tuning, store.jump, span, time), phase=span.index + 1, item=None)


@command("phase.move", "Reorder the phase, or turn the tangent", {"[": {"by": -1}, "]": {"by": 1}}, "timeline")
def move(results: Results, by: int) -> None:
    store, place = results.store, results.store.focus.phase + by
    if store.jump.curve:
        curves.turn(results, by, alone=False)
    elif 0 <= place < len(store.jump.phases):
        store.edit_jump(move_phase(store.jump, store.focus.phase, place), phase=place)


@command(
    "phase.stretch",
    "Move the phase's end, the key or the event by a tick",
    {"Shift+ArrowLeft": {"by": -1}, "Shift+ArrowRight": {"by": 1}},
    "timeline",
)
def stretch(results: Results, by: int) -> None:
    store = results.store
    if (event := cues.selected(store)) is not None:
        cues.nudge(results, event, by)
    elif store.jump.curve:
        curves.nudge_key(results, ticks=by)
    elif span := _selected_span(results):
        end_at(results, store.jump, store.focus.hold, span, span.end + by * results.tuning.dt)


@command("phase.rename", "Rename the phase or cue, or type into the key", "F2", "timeline")
def rename(results: Results, events_too: bool = True) -> None:
    store = results.store
    if events_too and (event := cues.selected(store)) is not None:
        store.ask_page("focus", path=("jumps", store.focus.jump, "events", event, "cue"))
        return
    store.look(item=None)
    index = store.focus.phase
    field = ("curve", index, [*store.jump.key_numbers(index), "tangent"][0]) if store.jump.curve else None
    store.ask_page("focus", path=("jumps", store.focus.jump, *(field or ("phases", index, "name"))))


@command("phase.delete", "Delete the phase, key or event", "Delete Backspace", "timeline")
def delete(results: Results, events_too: bool = True) -> None:
    store = results.store
    if events_too and cues.selected(store) is not None:
        events.delete_event(results)
    elif store.jump.curve:
        curves.delete_key(results)
    else:
        knobs = len(store.project.knobs)
        store.edit(remove_phase(store.project, store.focus.jump, store.focus.phase))
        if lost := knobs - len(store.project.knobs):
            store.tell(f"Knobs deleted with the phase: {lost}. Undo brings them back.")
