"""Metrics markers: chosen jumps drawn from fixed places, with their height and distance."""

from functools import lru_cache

from hangtime.editor.canvas.items.shared.base import Tool
from hangtime.editor.canvas.items.shared.feet import FeetKind
from hangtime.editor.canvas.labels import Labels
from hangtime.editor.common.arcs import strokes
from hangtime.editor.common.sketch import Sketch, shorten
from hangtime.editor.forms.description import Section
from hangtime.editor.shell import Item
from jumpcore import Point
from jumpcore.design.arcs.markers import MarkerArc, marker_arc
from jumpcore.design.numbers import length_text
from jumpcore.model.levels.marker import Marker

_ENDINGS = {"air": "never lands", "hazard": "hits a hazard", "fell": "falls out of the level"}
_HINT = "Click where the selected jump is to be drawn from, or press Enter."
_MOST_DRAWN = 24
_arc = lru_cache(2 * _MOST_DRAWN)(marker_arc)


class MarkerKind(FeetKind):
    names, attributes = ("marker",), ("start",)
    field, title, modes, layer = "markers", "Marker", ("reach",), 0
    tools = (Tool("marker", "Marker", "k", "Draw a jump from a fixed place", _HINT),)

    def add_feet(self, tool: str, first: Point, last: Point | None) -> None:
        """The marker faces the way of the drag."""
        facing = "left" if last and last.x < first.x else "right"
        self.append(Marker(name=self.new_name("marker"), start=first, jumps=(self.store.jump.name,), facing=facing))

    def section(self, item: Item) -> Section:
        return self.section_with(item, self._summary(_arc(self.store.rules, self.things[item[1]])), start="From")

    def draw(self, sketch: Sketch, labels: Labels) -> None:
        """Only the markers nearest to the middle of the view get an arc, so that many of them do not slow an edit."""
        camera = self.camera
        nearest = sorted(
            enumerate(self.level.markers), key=lambda m: abs(m[1].start.x - camera.x) + abs(m[1].start.y - camera.y)
        )
        for rank, (index, marker) in enumerate(nearest):
            at, chosen = self.lens.of_level(marker.start.xyz), self.store.focus.item == ("marker", index)
            if chosen or rank < _MOST_DRAWN:
                self._draw_arc(sketch, labels, marker, chosen)
            self.draw_handle(sketch, ("marker", index), at, 14, self.theme.text, marker="triangle")

    def _draw_arc(self, sketch: Sketch, labels: Labels, marker: Marker, chosen: bool) -> None:
        theme, lens, rules = self.theme, self.lens, self.store.rules
        arc = _arc(rules, marker)
        for name, flight in zip(marker.jumps or (self.store.project.jumps[0].name,), arc.flights, strict=False):
            count = len(rules.jumps[name].phases)
            for phase, samples in strokes(flight):
                sketch.line(lens.path(sample.position for sample in samples), theme.phase(phase, count), 2, 0.9)
            sketch.dot(lens.of_motion(flight.end.position), 7, theme.text)
        lines = [(shorten(marker.name, 200), theme.text), (self._summary(arc), theme.muted)]
        labels.add(lens.of_motion(arc.top), lines, lens.above, needed=chosen)

    def _summary(self, arc: MarkerArc) -> str:
        units = self.store.project.units
        far = _ENDINGS[arc.flights[-1].status] if arc.distance is None else f"{length_text(arc.distance, units)} far"
        return f"{length_text(arc.height, units)} high · {far}"
