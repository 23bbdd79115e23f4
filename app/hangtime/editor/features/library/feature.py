"""What this feature adds to the editor."""

from hangtime.editor.features.library import commands, merging
from hangtime.editor.features.library.state import LibraryState
from hangtime.editor.features.library.view import Library
from hangtime.editor.shell import hooks
from hangtime.editor.shell.commands import COMMANDS
from hangtime.editor.shell.feature import Feature
from hangtime.editor.shell.store import Store
from hangtime.editor.shell.views import VIEWS
from jumpcore import View


def _clear_search(store: Store, view: View, from_autosave: bool) -> None:
    store.state(LibraryState).search = ""


LIBRARY: Feature = (
    COMMANDS.add(commands, merging),
    VIEWS.add(Library),
    hooks.PROJECT_OPENED.add(_clear_search),
    hooks.FILE_OPENERS.add(merging.merge_if_library),
)
