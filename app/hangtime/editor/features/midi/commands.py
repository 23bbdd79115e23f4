"""Connect, learn, map and receive."""

from collections.abc import Sequence

from attrs import evolve

from hangtime.editor.features.midi import mapping
from hangtime.editor.features.midi.detection import is_certain
from hangtime.editor.features.midi.knobs import is_relative
from hangtime.editor.features.midi.messages import control_of
from hangtime.editor.features.midi.state import MidiState
from hangtime.editor.features.midi.traffic import Receiver
from hangtime.editor.shell import Store, command
from jumpcore.model.paths import put, without


@command("midi.show", "Show or hide the MIDI panel", "m")
def show(store: Store, shown: bool | None = None) -> None:
    midi = store.state(MidiState)
    midi.shown, midi.learning = not midi.shown if shown is None else shown, None
    midi.fader_held = False


@command("midi.status", passive=True)
def set_status(store: Store, status: str, devices: Sequence[str] = (), outputs: Sequence[str] = ()) -> None:
    """The page sends this whenever access is asked for, granted or refused, and whenever a device comes or goes."""
    midi = store.state(MidiState)
    if midi.status == "on":
        changes = [f"{name} was unplugged." for name in midi.devices if name not in devices]
        changes += [f"{name} was plugged in." for name in devices if name not in midi.devices]
        if changes:
            store.notify(" ".join(changes))
    midi.status, midi.devices, midi.has_outputs = status, tuple(devices), bool(outputs)
    midi.knob_states.clear()  # A knob may have been turned while it was unplugged.
    midi.showing.clear()


@command("midi.receive", passive=True)
def receive(store: Store, messages: Sequence[Sequence[int]]) -> None:
    Receiver(store).receive(messages)


@command("midi.rest", passive=True)
def rest(store: Store, batch: int) -> None:
    midi = store.state(MidiState)
    if batch == midi.batches:
        if midi.detection and is_certain(midi.detection.heard):
            midi.detection = None
        if store.gesture == "midi" and not midi.fader_held:
            store.commit()


@command("midi.touch", passive=True)
def touch(store: Store, held: bool) -> None:
    """One drag of an on-screen fader is one undo step, however long it pauses."""
    store.state(MidiState).fader_held = held
    if store.gesture == "midi":
        store.commit()


@command("midi.sent", passive=True)
def stop_expecting_echo(store: Store, sending: int) -> None:
    midi = store.state(MidiState)
    midi.echoes = [echo for echo in midi.echoes if echo[0] > sending]


@command("midi.learn")
def learn(store: Store, target: Sequence[str | int] | str | None = None) -> None:
    """Wait for a control to map to a number's path or to a pad command. Asking again stops waiting."""
    midi = store.state(MidiState)
    wanted = target if target is None or isinstance(target, str) else tuple(target)
    midi.learning, midi.shown = None if wanted == midi.learning else wanted, True


@command("midi.map_eight")
def map_eight(store: Store) -> None:
    midi, project = store.state(MidiState), store.project
    first = mapping.first_knob(midi)
    # Where the first of the row has been learned as an encoder, so are the rest.
    modes = {control_of(knob): knob.mode for knob in project.knobs if is_relative(knob)}
    paths = mapping.main_numbers(project, store.focus.jump)[:8]
    for offset, path in enumerate(paths):
        control = first._replace(number=first.number + offset)
        mode = modes.get(control) or modes.get(first, "absolute")
        project = mapping.with_knob(project, path, control, mode, store.size)
    lost = len(store.project.knobs_by_path.keys() - project.knobs_by_path.keys())
    store.edit(project)
    what = "the game's numbers" if project.bindings else f"“{store.jump.name}”"
    news = f"CC {first.number} to {first.number + len(paths) - 1} on channel {first.channel} now turn {what}."
    store.notify(f"{news} Earlier mappings replaced: {lost}." if lost else news)


@command("midi.edit")
def edit_knob(store: Store, index: int) -> None:
    midi, knob = store.state(MidiState), store.project.knobs[index]
    midi.editing = None if midi.editing == knob.turns else knob.turns


@command("midi.reverse")
def reverse(store: Store, index: int) -> None:
    knob = store.project.knobs[index]
    store.edit(put(store.project, ("knobs", index), evolve(knob, min=knob.max, max=knob.min)))


@command("midi.remove_knob")
def remove_knob(store: Store, index: int) -> None:
    store.edit(evolve(store.project, knobs=without(store.project.knobs, index)))


@command("midi.remove_pad")
def remove_pad(store: Store, index: int) -> None:
    store.set_pads(evolve(store.project, pads=without(store.project.pads, index)))
