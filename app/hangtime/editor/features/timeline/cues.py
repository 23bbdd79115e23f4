"""A jump's events on the timeline: where each is, and moving one in time."""

from attrs import evolve, frozen

from hangtime.editor import preview
from hangtime.editor.common.pointer import Drag, Pointer
from hangtime.editor.common.sketch import LETTER_WIDTH, shorten
from hangtime.editor.features.timeline.layout import Layout
from hangtime.editor.features.timeline.state import GUTTER
from hangtime.editor.shell import Store
from jumpcore.design.numbers import snap
from jumpcore.model import Event
from jumpcore.model.paths import put

MARKER = 7  # Pixels from a marker's middle to its edge.
_MAGNET = 5
_WIDEST = 200


@frozen
class Chip:
    """An event's marker and text. Chips that would overlap stand side by side."""

    index: int
    due: float  # The pixel of the event's time.
    x: float  # The pixel of its marker.
    right: float
    text: str


def selected(store: Store) -> int | None:
    item = store.focus.item
    return item[1] if item and item[0] == "event" and item[1] < len(store.jump.events) else None


def moments(store: Store) -> dict[str, float]:
    flight = preview.timed(store).flight
    return {"launch": 0.0, "land": flight.end.time, "apex": flight.apex.time}


def time_of(store: Store, event: Event) -> float:
    return moments(store).get(event.on, event.time)


def in_order(store: Store) -> list[int]:
    events = store.jump.events
    return sorted(range(len(events)), key=lambda index: time_of(store, events[index]))


def chips(store: Store, layout: Layout) -> list[Chip]:
    events, found, free = store.jump.events, [], 0.0
    room = min(_WIDEST, (layout.width - GUTTER) / max(1, len(events)) - 3 * MARKER)
    for index in in_order(store):
        event = events[index]
        text = shorten(f"{event.cue} on {event.surface}" if event.surface else event.cue, room)
        due = min(layout.x(time_of(store, event)), layout.track_right)
        x = max(due, free)
        found.append(Chip(index, due, x, x + MARKER + 3 + len(text) * LETTER_WIDTH, text))
        free = found[-1].right + MARKER + 3
    free = layout.width - 4
    for number, chip in reversed(list(enumerate(found))):
        over = max(0.0, chip.right - free)
        found[number] = evolve(chip, x=chip.x - over, right=chip.right - over)
        free = found[number].x - MARKER - 3
    return found


def event_at(store: Store, layout: Layout, pointer: Pointer) -> int | None:
    if not layout.in_lane(layout.event_lane, pointer.y):
        return None
    return next((chip.index for chip in chips(store, layout) if chip.x - MARKER <= pointer.x <= chip.right), None)


def at_time(store: Store, event: Event, time: float, magnet: float) -> Event:
    """Within `magnet` seconds of the launch, the apex or the landing, the event is tied to that moment."""
    on = next((on for on, moment in moments(store).items() if abs(moment - time) < magnet), "time")
    return evolve(event, on=on, time=max(0.0, round(time, 10)) if on == "time" else 0.0)


def press(store: Store, layout: Layout, index: int, start: Pointer) -> Drag:
    jump = store.jump
    was = min(time_of(store, jump.events[index]), layout.seconds)
    store.set_focus(item=("event", index))

    def drag(pointer: Pointer) -> None:
        time = max(0.0, snap(was + (pointer.x - start.x) / layout.pixels_per_second, layout.time_step))
        magnet = 0.0 if pointer.alt else _MAGNET / layout.pixels_per_second
        store.edit_jump(put(jump, ("events", index), at_time(store, jump.events[index], time, magnet)))

    return drag


def nudge(store: Store, index: int, ticks: int) -> None:
    dt, event = store.tuning.dt, store.jump.events[index]
    time = max(0, round(time_of(store, event) / dt) + ticks) * dt
    store.edit_jump(put(store.jump, ("events", index), at_time(store, event, time, dt / 2)))
