"""The editor, put together from its features."""

import json

from hangtime.editor.canvas.feature import CANVAS
from hangtime.editor.features.ai.feature import AI
from hangtime.editor.features.backdrop.feature import BACKDROP
from hangtime.editor.features.engines.feature import ENGINES
from hangtime.editor.features.export.feature import EXPORT
from hangtime.editor.features.files.feature import FILES
from hangtime.editor.features.frame_rates.feature import FRAME_RATES
from hangtime.editor.features.inspector.feature import INSPECTOR
from hangtime.editor.features.library.feature import LIBRARY
from hangtime.editor.features.logs.feature import LOGS
from hangtime.editor.features.maps.feature import MAPS
from hangtime.editor.features.midi.feature import MIDI
from hangtime.editor.features.my_game.feature import MY_GAME
from hangtime.editor.features.play.feature import PLAY
from hangtime.editor.features.reach.feature import REACH
from hangtime.editor.features.share.feature import SHARE
from hangtime.editor.features.timeline.feature import TIMELINE
from hangtime.editor.features.tune.feature import TUNE
from hangtime.editor.shell.bridge import Bridge
from hangtime.editor.shell.editor import Batch, Editor
from hangtime.editor.starting_points import FIRST_VISIT

# Views are drawn, and hooks are called, in this order. The canvas is first because it settles the camera.
FEATURES = (
    CANVAS,
    FILES,
    LIBRARY,
    TUNE,
    TIMELINE,
    ENGINES,
    FRAME_RATES,
    MY_GAME,
    PLAY,
    LOGS,
    MAPS,
    BACKDROP,
    INSPECTOR,
    AI,
    REACH,
    MIDI,
    EXPORT,
    SHARE,
)


def make_editor(base_url: str = "", opening: Batch = ()) -> Editor:
    return Editor(FIRST_VISIT.project(), FEATURES, base_url, opening)


def connect(options: str) -> Bridge:
    """The worker starts here. `options` is JSON: the page's `base` URL, and the `opening` commands."""
    given = json.loads(options)
    return Bridge(make_editor(given["base"], given["opening"]))
