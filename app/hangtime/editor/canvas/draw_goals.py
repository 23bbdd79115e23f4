"""Name the platforms that checks lead to. In a playground, each name says which gap or step it tests."""

from hangtime.editor.canvas import labels as sides
from hangtime.editor.canvas.labels import Labels
from hangtime.editor.common.sketch import Sketch, shorten
from hangtime.editor.shell.store import Store

_MOST = 40


def name_goals(_sketch: Sketch, labels: Labels, store: Store) -> None:
    if store.camera.top or not store.level.checks:
        return
    for solid in store.level.checked_solids[:_MOST]:
        left, bottom, right, _ = solid.bounds
        lines = [(shorten(line, 160), store.theme.muted) for line in (solid.id or "").split(": ", 1)]
        labels.add(((left + right) / 2, bottom), lines, sides.BELOW, needed=False)
