"""Play mode: the clock, an attempt and its trail, the recordings, and what the page is told to draw."""

from hangtime.editor.features.play import commands
from hangtime.editor.features.play.context import context_of
from hangtime.editor.features.play.description import PlayButtonsPart
from hangtime.editor.features.play.loop import PlayLoop
from hangtime.editor.features.play.state import recordings_of, stop
from hangtime.editor.features.play.view import PlayBar
from hangtime.editor.shell import COMMANDS, PANE_PARTS, VIEWS, Feature, PanePart, Store, hooks
from jumpcore import View


def _describe_buttons(store: Store) -> PlayButtonsPart:
    return {"playing": store.in_play, "recorded": bool(recordings_of(store).sources(context_of(store)))}


def _stop_playing(store: Store) -> bool:
    if stops := store.in_play and not store.in_gesture:
        stop(store)
    return stops


def _keep_recording(store: Store, view: View, from_autosave: bool) -> None:
    if view.replay:
        recordings_of(store).keep(context_of(store), "played" if from_autosave else "given", view.replay)
        if not from_autosave:
            store.notify("This comes with a recording. Press Watch to see it played.")


FEATURE: Feature = (
    COMMANDS.add(commands),
    VIEWS.add(PlayBar),
    PANE_PARTS.add(PanePart("topbar", _describe_buttons)),
    hooks.REALTIME.add(PlayLoop),
    hooks.ESCAPE.add(_stop_playing),
    hooks.PROJECT_OPENED.add(_keep_recording),
    hooks.RECORDING.add(lambda store: recordings_of(store).latest(context_of(store))),
    hooks.WATCH_REPLAY.add(commands.watch_found),
)
