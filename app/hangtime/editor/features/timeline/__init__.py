"""The timeline: its layout, what is drawn on it, and what the pointer does there."""

from collections.abc import Mapping
from typing import Any

from attrs import evolve

from hangtime.editor.features.timeline.commands import curves, events, phases, playhead
from hangtime.editor.features.timeline.state import TimelineState
from hangtime.editor.features.timeline.view import Timeline, TimelineBar
from hangtime.editor.forms.hooks import SECTIONS, Sections
from hangtime.editor.shell import COMMANDS, VIEWS, Feature, Store, hooks
from jumpcore import View


def _zoom_out(store: Store, view: View, from_autosave: bool) -> None:
    state = store.state(TimelineState)
    state.viewport = evolve(state.viewport, zoom=1.0, left=0.0)


def _prefer(store: Store, chosen: Mapping[str, Any]) -> Mapping[str, Any]:
    state = store.state(TimelineState)
    state.ruler = "ticks" if chosen.get("ruler", state.ruler) == "ticks" else "seconds"
    return {"ruler": state.ruler}


FEATURE: Feature = (
    COMMANDS.add(curves, events, phases, playhead),
    VIEWS.add(Timeline, TimelineBar),
    SECTIONS.add(Sections("selection", events.event_sections)),
    hooks.PROJECT_OPENED.add(_zoom_out),
    hooks.PREFERENCES.add(_prefer),
)
