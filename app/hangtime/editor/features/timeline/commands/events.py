"""The selected jump's events. The commands in `phases` move, rename and delete the selected one."""

from attrs import evolve

from hangtime.editor import preview
from hangtime.editor.features.timeline import cues
from hangtime.editor.forms.description import Section
from hangtime.editor.forms.sections import section
from hangtime.editor.shell import Store, command
from jumpcore import InputError
from jumpcore.limits import MAX_EVENTS
from jumpcore.model import Event
from jumpcore.model.paths import without

_FIRST_CUES = {"launch": "jump", "land": "land", "apex": "apex"}


@command("event.add", "Add an event at the playhead", "Shift+n", "timeline")
def add_event(store: Store, time: float | None = None) -> None:
    """If the playhead is at the start, the event goes on the first of launch, landing and apex that has none."""
    events = store.jump.events
    time = store.playhead if time is None else time
    used = {event.on for event in events}
    if time:
        event = cues.at_time(store, Event(on="time", cue="cue"), time, store.tuning.dt / 2)
    else:
        event = Event(on=next((on for on in _FIRST_CUES if on not in used), "launch"), cue="cue")
    _append(store, evolve(event, cue=_FIRST_CUES.get(event.on, "cue")))
    store.ask_page({"effect": "focus", "path": ("jumps", store.focus.jump, "events", len(events), "cue")})


@command("event.duplicate")
def duplicate_event(store: Store) -> None:
    if (index := cues.selected(store)) is not None:
        _append(store, store.jump.events[index])


@command("event.delete")
def delete_event(store: Store) -> None:
    if (index := cues.selected(store)) is not None:
        store.edit_jump(evolve(store.jump, events=without(store.jump.events, index)), item=None)


def _append(store: Store, event: Event) -> None:
    events = store.jump.events
    if len(events) == MAX_EVENTS:
        raise InputError(f"A jump can have at most {MAX_EVENTS} events.")
    store.edit_jump(evolve(store.jump, events=(*events, event)), item=("event", len(events)))


def event_sections(store: Store) -> list[Section]:
    if (index := cues.selected(store)) is None:
        return []
    event, flight = store.jump.events[index], preview.timed(store).flight
    group = section(store, "event", "Event", ("jumps", store.focus.jump, "events", index))
    if event.on == "time" and event.time > flight.end.time:
        group["note"] = f"The jump is over at {flight.end.time:.3f} s, so this happens only in a longer fall."
    elif event.on == "apex" and flight.apex.position[1] <= 0:
        group["note"] = "This jump does not rise, so it has no apex."
    return [group | {"actions": [["Duplicate", "event.duplicate"], ["Delete", "event.delete"]]}]
