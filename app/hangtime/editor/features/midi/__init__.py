"""MIDI: the page forwards bytes, and all that they mean is worked out here."""

from collections.abc import Mapping
from typing import Any

from hangtime.editor.features.midi import commands
from hangtime.editor.features.midi.state import MidiState
from hangtime.editor.features.midi.traffic import send_back
from hangtime.editor.features.midi.view import MidiPanel, describe_button, knob_buttons
from hangtime.editor.forms.hooks import ANNOTATIONS, Annotation
from hangtime.editor.shell import COMMANDS, PANE_PARTS, VIEWS, Feature, PanePart, Store, hooks
from jumpcore import View


def _move_on(store: Store, edited: bool) -> None:
    """After an edit, the number that was waiting for a knob may be gone."""
    midi = store.state(MidiState)
    midi.detection, midi.learning = None, None if edited else midi.learning


def _stop_learning(store: Store) -> bool:
    _move_on(store, edited=True)
    return False


def _fold_settings(store: Store, view: View, from_autosave: bool) -> None:
    store.state(MidiState).editing = None


def _prefer(store: Store, chosen: Mapping[str, Any]) -> Mapping[str, Any]:
    midi = store.state(MidiState)
    midi.sends_back = bool(chosen.get("sends_back", midi.sends_back))
    midi.showing.clear()
    return {"sends_back": midi.sends_back}


FEATURE: Feature = (
    COMMANDS.add(commands),
    VIEWS.add(MidiPanel),
    PANE_PARTS.add(PanePart("topbar", describe_button)),
    ANNOTATIONS.add(
        Annotation(knob_buttons, lambda store: (store.state(MidiState).shown, store.state(MidiState).learning))
    ),
    hooks.AFTER_ACTION.add(_move_on),
    hooks.AFTER_REDRAW.add(send_back),
    hooks.ESCAPE.add(_stop_learning),
    hooks.PROJECT_OPENED.add(_fold_settings),
    hooks.PREFERENCES.add(_prefer),
)
