"""The baseline for an edit. Runs in the editor's worker, and adds a pane with a slider that Python only echoes.

It takes the same road as an edit, from the page's queue of commands to a Bokeh patch, but the editor never sees it.
"""

import gc
import json
from typing import Any

from hangtime.editor.shell.bridge import Bridge
from hangtime.editor.shell.views import Pane


def install() -> None:
    bridge: Any = next(found for found in gc.get_objects() if isinstance(found, Bridge))
    pane = Pane(slot="echo", description="0")  # type: ignore[no-untyped-call]
    bridge._document.add_root(pane.get_root(bridge._document))
    edit, held = bridge.handle, False

    def handle(messages: str, *rest: Any) -> Any:
        nonlocal held
        if not held and "echo.grab" not in messages:
            return edit(messages, *rest)
        for name, arguments in json.loads(messages):
            held = name != "gesture.end"
            if name == "field.drag":
                pane.show_description(str(arguments["pixels"]))
        return bridge._reply()

    bridge.handle = handle
