"""Send each edit to the running game, and draw the jumps that it makes. Its code loads on first use.

Only the user's click starts a link. Opening another project ends it.
"""

from functools import partial

from hangtime.editor.canvas.hooks import PAINTERS, Painter
from hangtime.editor.features.live.description import LivePart, LiveStatusData
from hangtime.editor.features.live.state import GameJump, LiveState
from hangtime.editor.shell import COMMANDS, PANE_PARTS, Feature, PanePart, Store, hooks, later
from hangtime.editor.shell.commands import Command

_OFF: LiveStatusData = {"mood": "off", "label": "Live", "text": "Tune the running game"}
_when_linked = partial(later, __name__, when=lambda store: store.state(LiveState).link)


def _commands(store: Store) -> dict[str, Command]:
    return {
        "live.show": Command(later(__name__, "starting.show"), "Tune the running game", {"Shift+u": {}}),
        "live.start": Command(later(__name__, "starting.start")),
        "live.stop": Command(_when_linked("starting.stop")),
        "live.heard": Command(_when_linked("hearing.hear"), passive=True),
    }


def _describe_button(store: Store) -> LivePart:
    return {"live": _when_linked("view.describe_status", _OFF if store.project.bindings else None)(store)}


def _game_jump(store: Store) -> GameJump | None:
    return store.state(LiveState).jump


FEATURE: Feature = (
    COMMANDS.add(_commands),
    PANE_PARTS.add(PanePart("topbar", _describe_button)),
    PAINTERS.add(Painter("tune", 1, later(__name__, "drawing.draw_game_jump", when=_game_jump), _game_jump)),
    hooks.DIALOGS.add(hooks.Dialog("live", later(__name__, "view.describe_live"), LiveState, of_project=True)),
    hooks.URGENT_EFFECTS.add("live"),
    hooks.AFTER_COMMAND.add(_when_linked("sending.send")),
    hooks.PROJECT_SWITCHED.add(_when_linked("sending.end")),
)
