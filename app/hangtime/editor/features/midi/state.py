"""The state of the MIDI connection. None of it is saved; the mappings themselves are in the project."""

from attrs import Factory, define

from hangtime.editor.features.midi.knobs import KnobState
from hangtime.editor.features.midi.messages import Control, Message
from jumpcore import Project
from jumpcore.errors import Path


@define
class KnobDetection:
    """A knob that has just been learned. Its next messages can still show it to be another kind of control."""

    path: Path
    project: Project  # As it was before the knob was learned.
    heard: list[Message]
    found: tuple[Control, str] | None = None


@define
class MidiState:
    shown: bool = False
    status: str = "off"  # Or "asking", "on", or a key of the view's messages.
    devices: tuple[str, ...] = ()
    has_outputs: bool = False
    sends_back: bool = True
    editing: tuple[str | None, str | None, str] | None = None  # `Knob.turns` of the knob whose settings are open.
    last: Message | None = None
    heard: dict[Control, int] = Factory(dict)  # The last value from each control.
    learning: Path | str | None = None  # A number's path, or a pad's command.
    detection: KnobDetection | None = None
    knob_states: dict[tuple[Control, Path], KnobState] = Factory(dict)
    showing: dict[Control, list[Message]] = Factory(dict)  # What each control was last known to show.
    echoes: list[tuple[int, Message]] = Factory(list)  # Messages just sent, each with the number of its sending.
    sendings: int = 0
    batches: int = 0
    fader_held: bool = False  # Whether the pointer is down on an on-screen fader.

    def knob_state(self, control: Control, path: Path) -> KnobState:
        return self.knob_states.setdefault((control, path), KnobState())
