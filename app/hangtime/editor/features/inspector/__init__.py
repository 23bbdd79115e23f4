"""Every parameter of what is selected."""

from hangtime.editor.features.inspector import additions
from hangtime.editor.features.inspector.view import Inspector
from hangtime.editor.forms import fields
from hangtime.editor.shell import COMMANDS, VIEWS, Feature, hooks, later
from hangtime.editor.shell.commands import Command

_SHOW = {"field.show": Command(later(__name__, "finding.show_field"))}

FEATURE: Feature = (
    COMMANDS.add(fields, additions, lambda store: _SHOW),
    VIEWS.add(Inspector),
    hooks.PALETTE_ENTRIES.add(later(__name__, "finding.field_entries")),
)
