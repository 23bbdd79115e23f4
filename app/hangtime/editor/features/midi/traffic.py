"""Messages in and out. However many arrive together, the project is edited and drawn once."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from hangtime.editor.common.scales import settle, step_of
from hangtime.editor.features.midi import knobs, mapping, x_touch
from hangtime.editor.features.midi.detection import detect, related
from hangtime.editor.features.midi.messages import Control, Message, control_of, controls_of, decode, encode
from hangtime.editor.features.midi.state import KnobDetection, MidiState
from hangtime.editor.shell import Store
from hangtime.editor.shell.commands import run
from jumpcore import InputError, Knob
from jumpcore.errors import Path
from jumpcore.model.knob import PAD_COMMANDS
from jumpcore.model.params import Field
from jumpcore.model.paths import field_at, get, number_at, put_all

REST = 400  # Milliseconds without a message that end a turn, and with it an undo step.
ECHO_TIME = 250  # Milliseconds within which a port that loops back has returned what it was sent.
_MOST_DETECTED = 48  # Messages.
_PAD_ACTIONS: dict[str, tuple[str, dict[str, int]]] = {
    "play": ("play.toggle", {}),
    "next_jump": ("jump.next", {"by": 1}),
    "previous_jump": ("jump.next", {"by": -1}),
}
"""The command and arguments of each pad that is not named after its command."""


class Receiver:
    """Takes in one batch of messages."""

    def __init__(self, store: Store) -> None:
        self.store, self.midi = store, store.state(MidiState)
        self._values: dict[Path, float] = {}  # Turned, and not yet written to the project.
        self._index()

    def receive(self, batch: Iterable[Sequence[int]]) -> None:
        midi, moved = self.midi, False
        for message in filter(None, map(decode, batch)):
            echo = next((sent for sent in midi.echoes if sent[1] == message), None)
            if echo:
                midi.echoes.remove(echo)
                continue
            pressed = _is_press(message, midi.heard.get(message.control, 0))
            midi.last, midi.heard[message.control] = message, message.value
            detecting = midi.detection is not None and related(midi.detection.heard[0].control, message.control)
            moved = moved or detecting or message.control in self._knobs or isinstance(midi.learning, tuple)
            if isinstance(midi.learning, str):
                if pressed and (message.control.kind == "note" or message.value == 127):  # A passing knob is no pad.
                    self._learn_pad(message.control, midi.learning)
            elif midi.learning or detecting:
                self._learn_knob(message)
            elif pad := self._pads.get(message.control):
                if pressed:
                    self._write()
                    run(self.store, *_PAD_ACTIONS.get(pad, (pad, {})))
                    self._index()
            else:
                self._turn(message)
        self._write()
        if moved:
            midi.batches += 1
            self.store.send_later(REST, "midi.rest", batch=midi.batches)

    def _index(self) -> None:
        project = self.store.project
        self._pads = {control_of(pad): pad.command for pad in project.pads}
        self._knobs: dict[Control, list[tuple[Knob, Path, Field, float]]] = defaultdict(list)
        mapped = set()
        for knob in project.knobs:
            path = project.knob_path(knob)
            mapped.add((control_of(knob), path))
            step = step_of(number_at(project, path), self.store.size)
            for control in controls_of(knob):
                self._knobs[control].append((knob, path, field_at(project, path), step))
        for key in self.midi.knob_states.keys() - mapped:
            del self.midi.knob_states[key]

    def _begin_turn(self) -> None:
        if not self.store.in_gesture:
            self.store.begin("midi")

    def _write(self) -> None:
        if self._values:
            self._begin_turn()
            try:
                self.store.edit(put_all(self.store.project, self._values))
                self._follow_rounding()
            except InputError as error:
                self.store.notify(f"A knob changed nothing. {error}", error=True)
            turned = [path[1] for path in self._values if path[0] == "jumps"]
            if turned and self.store.focus.jump not in turned and self.store.gesture == "midi":
                self.store.set_focus(jump=turned[0], phase=0)  # Nothing is tuned out of sight.
        self._values = {}

    def _follow_rounding(self) -> None:
        """A game's numbers are rounded, and a knob must stay in charge of the value that it ends up giving."""
        for (_, path), knob_state in self.midi.knob_states.items():
            if path in self._values and knob_state.wrote == self._values[path]:
                knob_state.wrote = mapping.value_at(self.store.project, path, self.store.size)

    def _turn(self, message: Message) -> None:
        for knob, path, field, step in self._knobs.get(message.control, ()):
            knob_state = self.midi.knob_state(control_of(knob), path)
            value = self._values.get(path)
            value = mapping.value_at(self.store.project, path, self.store.size) if value is None else value
            if (new := knobs.turn(knob, knob_state, message, value)) is not None:
                if knob.game_number:
                    new = get(self.store.project, path[:-1]).nearest(new)
                self._values[path] = knob_state.wrote = settle(field, new, step)

    def _learn_pad(self, control: Control, command: str) -> None:
        self._write()
        self.store.set_pads(mapping.with_pad(self.store.project, control, command))
        self._announce(control, f"is now “{PAD_COMMANDS[command]}”")
        self.midi.learning = None

    def _learn_knob(self, message: Message) -> None:
        store, midi = self.store, self.midi
        if message.control.kind == "note":  # Touch-sensitive knobs and faders send one before they move.
            return
        if isinstance(midi.learning, tuple):
            self._write()
            midi.detection, midi.learning = KnobDetection(midi.learning, store.project, []), None
        detection = midi.detection
        assert detection is not None
        detection.heard.append(message)
        if len(detection.heard) >= _MOST_DETECTED:
            midi.detection = None
        if (found := detect(detection.heard)) == detection.found:
            self._turn(message)
            return
        # The control has turned out to be of another kind. Undo what it did, and read its messages again as that kind.
        detection.found = found
        self._write()
        self._begin_turn()
        before = {("knobs",): detection.project.knobs, detection.path: get(detection.project, detection.path)}
        store.edit(mapping.with_knob(put_all(store.project, before), detection.path, *found, store.size))
        midi.knob_states.pop((found[0], detection.path), None)
        self._announce(found[0], f"now turns {mapping.describe(store.project, detection.path)}")
        for heard in detection.heard:
            self._turn(heard)

    def _announce(self, control: Control, news: str) -> None:
        self.store.notify(f"{control.name} on channel {control.channel} {news}.")
        self._index()


def _is_press(message: Message, before: int) -> bool:
    """A button's controller goes from low to high, or repeats if it sends nothing on release. A sweep does neither."""
    if message.control.kind != "cc":
        return message.control.kind == "note" and message.value > 0
    return message.value >= 64 and (before < 64 or before == message.value)


def send_back(store: Store) -> None:
    """Tell each control its value, if it does not show that already."""
    midi, project = store.state(MidiState), store.project
    if not (midi.has_outputs and midi.sends_back) or (midi.detection and store.in_gesture):
        return
    outgoing: list[Message] = []
    rings: list[Message] = []
    for control, knob in {control_of(knob): knob for knob in reversed(project.knobs)}.items():
        path = project.knob_path(knob)
        value = mapping.value_at(project, path, store.size)
        messages = knobs.feedback(knob, value)
        set_by_knob = not knobs.is_relative(knob) and midi.knob_state(control, path).wrote == value
        if midi.showing.get(control) != messages and not set_by_knob:
            outgoing += messages
            rings += x_touch.ring(control, knobs.within_range(knob, value))
            if not knobs.is_relative(knob):
                midi.knob_state(control, path).wrote = None
        midi.showing[control] = messages
    if outgoing:
        midi.sendings += 1
        midi.echoes += [(midi.sendings, message) for message in outgoing]
        store.ask_page({"effect": "midi_send", "messages": list(map(encode, outgoing))})
        store.send_later(ECHO_TIME, "midi.sent", sending=midi.sendings)
    if rings and any(x_touch.NAME in name.casefold() for name in midi.devices):
        # To other devices these numbers mean pan, expression and the like.
        store.ask_page({"effect": "midi_send", "messages": list(map(encode, rings)), "device": x_touch.NAME})
