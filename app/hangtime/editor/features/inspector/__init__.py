"""Every parameter of what is selected."""

from hangtime.editor.features.inspector import additions
from hangtime.editor.features.inspector.view import Inspector
from hangtime.editor.forms import fields
from hangtime.editor.shell import COMMANDS, VIEWS, Feature

FEATURE: Feature = (COMMANDS.add(fields, additions), VIEWS.add(Inspector))
