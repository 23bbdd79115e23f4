"""What every feature runs in: the store, the history, the command table, the views and the bridge to the page."""

from hangtime.editor.shell.background import Job
from hangtime.editor.shell.commands import COMMANDS, call, command, setter, shortcut
from hangtime.editor.shell.feature import Feature, Hook, ProjectState
from hangtime.editor.shell.history import Item
from hangtime.editor.shell.loading import later
from hangtime.editor.shell.projects import open_project, view_of
from hangtime.editor.shell.store import Store
from hangtime.editor.shell.views import PANE_PARTS, VIEWS, FigureView, PanePart, PaneView

__all__ = [
    "COMMANDS", "PANE_PARTS", "VIEWS", "Feature", "FigureView", "Hook", "Item", "Job", "PanePart",
    "PaneView", "ProjectState", "Store", "call", "command", "later", "open_project", "setter", "shortcut",
    "view_of",
]  # fmt: skip
