"""Draw the game's latest jump from the take-off, over the arc. Its ticks are diamonds."""

import numpy as np

from hangtime.editor import preview
from hangtime.editor.canvas.labels import UP_LEFT, Labels
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.common.sketch import Sketch
from hangtime.editor.features.live.state import LiveState
from hangtime.editor.shell import Store
from jumpcore.design.numbers import length_text

_MOST_DOTS = 40
_STANDING = 0.01  # Of its height: a jump that goes less far is one on the spot.


def draw_game_jump(sketch: Sketch, labels: Labels, store: Store) -> None:
    """A jump on the spot is drawn at the tuning's pace, so that its heights can be compared with the arc's."""
    bindings, theme, jump = store.project.bindings, store.theme, store.state(LiveState).jump
    assert jump
    distances, heights = np.array(jump.path).T * (bindings.scale if bindings else 1.0)
    notes = []
    if distances.max() < _STANDING * heights.max():
        times, along = np.array([(it.time, it.position[0]) for it in preview.metrics(store).flight.samples]).T
        distances = np.interp(np.arange(len(heights)) / jump.hz, times, along)
        notes.append("on the spot")
    if is_old := jump.made_with != store.state(LiveState).sent:
        notes.append("before the last change")
    (x, y, z), (across, deep) = preview.feet(store), store.rules.facing
    pairs = zip(distances.tolist(), heights.tolist(), strict=True)
    path = lens_of(store).path((x + across * distance, y + height, z + deep * distance) for distance, height in pairs)
    colour = theme.muted if is_old else theme.accepted
    sketch.line(path, colour, 1, 0.6)
    for at in path[:: len(path) // _MOST_DOTS + 1]:
        sketch.dot(at, 10, None, colour, 1.2, "diamond")
    labels.avoid_line(path)
    if jump.landed or heights[-1] < heights.max():
        text = ", ".join([f"game: {length_text(float(heights.max()), store.project.units)}", *notes])
        labels.add(path[int(heights.argmax())], [(text, colour)], UP_LEFT)
