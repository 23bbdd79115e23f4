"""What this feature adds to the editor."""

from hangtime.editor.features.inspector import abilities, additions
from hangtime.editor.features.inspector.view import Inspector
from hangtime.editor.forms import fields
from hangtime.editor.shell.commands import COMMANDS
from hangtime.editor.shell.feature import Feature
from hangtime.editor.shell.views import VIEWS

INSPECTOR: Feature = (COMMANDS.add(fields, additions, abilities), VIEWS.add(Inspector))
