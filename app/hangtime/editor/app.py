"""The editor, put together from its features."""

from hangtime.editor.canvas import commands as canvas
from hangtime.editor.canvas import selection
from hangtime.editor.features.ai import commands as ai
from hangtime.editor.features.backdrop import commands as backdrop
from hangtime.editor.features.engines import commands as engines
from hangtime.editor.features.engines import units
from hangtime.editor.features.export import commands as export
from hangtime.editor.features.files import commands as files
from hangtime.editor.features.inspector import abilities, additions
from hangtime.editor.features.library import commands as library
from hangtime.editor.features.logs import commands as logs
from hangtime.editor.features.maps import commands as maps
from hangtime.editor.features.midi import commands as midi
from hangtime.editor.features.my_game import commands as my_game
from hangtime.editor.features.play import commands as play
from hangtime.editor.features.reach import commands as reach
from hangtime.editor.features.share import commands as share
from hangtime.editor.features.timeline.commands import curves, events, phases, playhead
from hangtime.editor.features.tune import goals
from hangtime.editor.forms import fields
from hangtime.editor.shell import session
from hangtime.editor.shell.commands import commands_in

COMMANDS = commands_in(
    [
        abilities,
        additions,
        ai,
        backdrop,
        canvas,
        curves,
        engines,
        events,
        export,
        fields,
        files,
        my_game,
        goals,
        maps,
        library,
        midi,
        phases,
        play,
        reach,
        selection,
        session,
        share,
        logs,
        playhead,
        units,
    ]
)
