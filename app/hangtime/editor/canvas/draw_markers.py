"""Draw metrics markers: chosen jumps from fixed places, with their height and distance."""

from functools import lru_cache

from hangtime.editor.canvas.labels import Labels
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.common.arcs import strokes
from hangtime.editor.common.sketch import Sketch, shorten
from hangtime.editor.shell.store import Store
from jumpcore.design.markers import MarkerArc, marker_arc
from jumpcore.design.numbers import length_text

_ENDINGS = {"air": "never lands", "hazard": "hits a hazard", "fell": "falls out of the level"}
_MOST_DRAWN = 24
_arc = lru_cache(2 * _MOST_DRAWN)(marker_arc)


def draw_markers(sketch: Sketch, labels: Labels, store: Store) -> None:
    """Only the nearest to the middle of the view get an arc, so that an edit stays quick however many there are."""
    theme, lens, camera = store.theme, lens_of(store), store.camera
    markers = sorted(
        enumerate(store.level.markers), key=lambda m: abs(m[1].start.x - camera.x) + abs(m[1].start.y - camera.y)
    )
    for rank, (index, marker) in enumerate(markers):
        at, chosen = lens.of_level(marker.start.xyz), store.focus.item == ("marker", index)
        if chosen or rank < _MOST_DRAWN:
            arc, names = _arc(store.rules, marker), marker.jumps or (store.project.jumps[0].name,)
            for name, flight in zip(names, arc.flights, strict=False):
                count = len(store.rules.jumps[name].phases)
                for phase, samples in strokes(flight):
                    sketch.line(lens.path(sample.position for sample in samples), theme.phase(phase, count), 2, 0.9)
                sketch.dot(lens.of_motion(flight.end.position), 7, theme.text)
            lines = [(shorten(marker.name, 200), theme.text), (describe(arc, store.project.units), theme.muted)]
            labels.add(lens.of_motion(arc.top), lines, lens.above, needed=chosen)
        sketch.dot(at, 17 if chosen else 14, theme.canvas, theme.accent if chosen else theme.text, 2, "triangle")


def describe(arc: MarkerArc, units: str) -> str:
    far = _ENDINGS[arc.flights[-1].status] if arc.distance is None else f"{length_text(arc.distance, units)} far"
    return f"{length_text(arc.height, units)} high · {far}"
