"""Draw the lanes of animation tags and of events."""

from hangtime.editor.common.sketch import Sketch, shorten
from hangtime.editor.features.timeline import cues
from hangtime.editor.features.timeline.layout import Layout
from hangtime.editor.shell import Store

_MARKERS = {"launch": "triangle", "apex": "diamond", "land": "inverted_triangle", "time": "circle"}


def draw_cues(sketch: Sketch, layout: Layout, store: Store) -> None:
    theme, phases = store.theme, store.jump.phases
    top, bottom = layout.tag_lane
    for clip in layout.clips:
        if clip.index < len(phases) and (tag := phases[clip.index].animation):
            colour, right = theme.phase(clip.index, len(phases)), max(clip.left + 2, clip.right - 1)
            sketch.box((clip.left + 1, bottom - 1, right, top + 1), colour, 0.16)
            sketch.label((clip.left + 6, (top + bottom) / 2), shorten(tag, right - clip.left - 6), theme.text)
    top, bottom = layout.event_lane
    middle = (top + bottom) / 2 + 1
    for chip in cues.chips(store, layout):
        chosen = chip.index == cues.selected(store)
        if chosen:
            sketch.box((chip.x - cues.MARKER - 1, bottom, chip.right + 2, top + 2), theme.selected)
        if abs(chip.x - chip.due) > 1:  # The chip was moved to avoid another.
            sketch.line([(chip.due, top + 1), (chip.x, top + 1), (chip.x, middle)], theme.muted)
        marker = _MARKERS[store.jump.events[chip.index].on]
        sketch.dot((chip.x, middle), 11, theme.accent if chosen else theme.text, marker=marker)
        sketch.label((chip.x + cues.MARKER + 3, middle), chip.text, theme.text, bold=chosen)
