"""A log takes no code and no room until one is opened."""

from hangtime.editor.canvas.labels import Labels
from hangtime.editor.common.sketch import Sketch
from hangtime.editor.shell.store import Store


def draw_log(sketch: Sketch, labels: Labels, store: Store) -> None:
    if store.focus.log:
        from hangtime.editor.features.logs.drawing import draw_in_level

        draw_in_level(sketch, labels, store)
