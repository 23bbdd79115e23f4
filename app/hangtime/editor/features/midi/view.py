"""The MIDI panel: the connection, each mapping, and the on-screen controller."""

from collections.abc import Callable

from hangtime.editor.features.midi import knobs, mapping
from hangtime.editor.features.midi.description import KnobData, MidiButtonPart, MidiData
from hangtime.editor.features.midi.messages import control_of
from hangtime.editor.features.midi.state import MidiState
from hangtime.editor.forms.description import RowExtras
from hangtime.editor.forms.sections import form
from hangtime.editor.shell import PaneView, Store
from jumpcore import Knob
from jumpcore.design.numbers import figure
from jumpcore.errors import Path
from jumpcore.model.knob import KNOB_MODES, PAD_COMMANDS
from jumpcore.model.paths import number_at

_SETTINGS = ("min", "max", "response", "mode", "channel", "cc")
_PROBLEMS = {
    "refused": "MIDI permission was refused. Allow MIDI devices for this site, in the settings beside the address, "
    "and press Connect MIDI again. Firefox asks to add a site permission, and only if a device is plugged in.",
    "unsupported": "This browser has no Web MIDI. Open this link in Chrome, Edge or Firefox; Safari has none.",
    "insecure": "MIDI works only on a secure page. Open this site by https://, or from localhost.",
    "frame": 'This frame may not use MIDI. Add allow="midi" to its iframe, or open the editor in a tab of its own.',
    "failed": "The system's MIDI service did not start. Close other programs that use the device, and press "
    "Connect MIDI again.",
}


class MidiPanel(PaneView):
    slot = "midi"
    takes_turns = True

    def describe(self) -> MidiData | None:
        store, midi, project = self.store, self.store.state(MidiState), self.store.project
        if not midi.shown:
            return None
        learning = midi.learning
        if isinstance(learning, tuple):
            learning = f"Move a control for {mapping.describe(project, learning)}. Turn an encoder both ways."
        elif learning:
            learning = f"Press a pad or button for “{PAD_COMMANDS[learning]}”."
        last = midi.last and f"{midi.last.control.name} · channel {midi.last.control.channel} · {midi.last.value}"
        first, turned = mapping.ON_SCREEN, {control_of(knob): project.knob_path(knob) for knob in project.knobs}
        numbers = mapping.main_numbers(project, store.focus.jump)
        faders = (turned.get(first._replace(number=first.number + offset)) for offset in range(8))
        return {
            "status": self._status(),
            "problem": _PROBLEMS.get(midi.status),
            "noDevice": midi.status != "asking" and not midi.devices,
            "last": last,
            "learning": learning,
            "sendsBack": midi.sends_back if midi.has_outputs else None,
            "knobs": [self._knob(index, knob) for index, knob in enumerate(project.knobs)],
            "pads": [(control_of(pad).name, pad.channel, PAD_COMMANDS[pad.command]) for pad in project.pads],
            "numbers": [(path, mapping.describe(project, path)) for path in numbers],
            "commands": list(PAD_COMMANDS.items()),
            "faders": [mapping.describe(project, path) if path else None for path in faders],
            "firstFader": first.number,
        }

    def _status(self) -> str:
        midi = self.store.state(MidiState)
        if midi.status == "on":
            none = "Connected, but no device was found. Plug one in; Firefox may need a reload to notice it."
            return f"Connected to {', '.join(midi.devices)}." if midi.devices else none
        return "Waiting for the browser's permission…" if midi.status == "asking" else "Not connected."

    def _knob(self, index: int, knob: Knob) -> KnobData:
        store, project, control = self.store, self.store.project, control_of(knob)
        midi, path = store.state(MidiState), project.knob_path(knob)
        value, knob_state = mapping.value_at(project, path, store.size), midi.knob_state(control, path)
        at = knobs.within_range(knob, value)
        waiting = knob_state.position if knob_state.wrote != value and not knobs.is_relative(knob) else None
        traits = [
            f"{knob.min:g} → {knob.max:g} {number_at(project, path).unit.format(project.units)}",
            "reversed" if knob.max < knob.min else "",
            "log" if knob.response == "log" else "linear",
            "" if knob.mode == "absolute" else KNOB_MODES[knob.mode].lower(),
        ]
        hint = None
        if waiting is not None:
            way = "up" if waiting < at else "down"
            hint = f"Knob at {figure(knobs.value_at(knob, waiting))}: turn {way} to pick up"
        return {
            "control": control.name,
            "channel": knob.channel,
            "turns": mapping.describe(project, path),
            "note": " · ".join(filter(None, traits)),
            "hint": hint,
            "at": round(at, 3),
            "waiting": waiting,
            "fields": form(store, ("knobs", index), _SETTINGS)[0] if midi.editing == knob.turns else None,
        }


def describe_button(store: Store) -> MidiButtonPart:
    midi = store.state(MidiState)
    wanted = midi.shown or bool(store.project.knobs or store.project.pads)
    connected = midi.status == "on"
    return {"midi": {"connected": connected, "shown": midi.shown, "wanted": wanted, "devices": len(midi.devices)}}


def knob_buttons(store: Store) -> Callable[[Path], RowExtras | None] | None:
    """In the inspector, a mapped number shows its knob. While the panel is open, any other can learn one."""
    midi, mapped = store.state(MidiState), store.project.knobs_by_path

    def button(path: Path) -> RowExtras | None:
        if not (path in mapped or (midi.shown and mapping.can_be_mapped(path))):
            return None
        name = control_of(mapped[path]).name if path in mapped else None
        return {"knob": {"name": name, "learning": midi.learning == path}}

    return button if midi.shown or mapped else None
