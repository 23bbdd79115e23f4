"""Passages drawn by hand, for ways across that are not modelled."""

from hangtime.editor.canvas.arrows import draw_head
from hangtime.editor.canvas.items.shared.base import Tool
from hangtime.editor.canvas.items.shared.feet import FeetKind
from hangtime.editor.canvas.labels import ABOVE, Labels
from hangtime.editor.common.sketch import Sketch, shorten
from hangtime.editor.forms.description import Section
from hangtime.editor.shell import Item
from jumpcore import Point
from jumpcore.model import Passage

_HINT = "Drag from one surface to another, for a lift or a door. Enter adds one in the middle."


class PassageKind(FeetKind):
    names, attributes = ("passage_end", "passage_start"), ("end", "start")
    field, title, modes = "links", "Passage", ("reach",)
    tools = (Tool("passage", "Passage", "h", "Draw a passage by hand, for what is not modelled", _HINT),)

    def add_feet(self, tool: str, first: Point, last: Point | None) -> None:
        self.append(Passage(name=self.new_name("passage"), start=first, end=last or self.beside(first)))

    def section(self, item: Item) -> Section:
        return self.section_with(item, "It goes one way, and reach takes your word for it.", start="From", end="To")

    def draw(self, sketch: Sketch, labels: Labels) -> None:
        theme = self.theme
        for index, passage in enumerate(self.level.links):
            start, end = passage.start.xyz[:2], passage.end.xyz[:2]
            middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
            sketch.line([start, end], theme.fixture, 2, 1, "dotdash")
            self.draw_handle(sketch, ("passage_start", index), start, 11, theme.fixture, marker="square")
            self.draw_handle(sketch, ("passage_end", index), end, 11, theme.fixture, marker="circle_dot")
            draw_head(sketch, [start, middle], theme.fixture, self.camera.scale)
            labels.add(middle, [(shorten(passage.name, 160), theme.fixture)], ABOVE, needed=False)
