"""Things of an imported map that reach knows nothing of. They are drawn, but cannot be selected."""

from hangtime.editor.canvas.items.shared.base import ItemKind
from hangtime.editor.canvas.labels import ABOVE, Labels
from hangtime.editor.common.camera import XY
from hangtime.editor.common.geometry import corners
from hangtime.editor.common.sketch import Sketch, shorten
from jumpcore.model.levels.source import Unmodelled

_MOST_NAMES = 12


class UnmodelledKind(ItemKind):
    modes = ("reach",)

    def still_things(self) -> tuple[Unmodelled, ...]:
        return () if self.lens.top else self.level.unmodelled

    def draw_things(self, sketch: Sketch, things: tuple[Unmodelled, ...]) -> None:
        """Each area is faint and has a dotted edge, so that it is not taken for a solid."""
        for area in filter(None, (thing.area for thing in things)):
            sketch.box(area.bounds, self.theme.warning, 0.08)
            sketch.outline(corners(area.bounds), self.theme.warning, dash="dotted")

    def reserve(self, labels: Labels) -> None:
        for _, at in self._in_view():
            labels.avoid(at)

    def draw(self, sketch: Sketch, labels: Labels) -> None:
        seen = self._in_view()
        for name, at in seen:
            sketch.dot(at, 12, None, self.theme.warning, 1.5, "square_x")
            if len(seen) <= _MOST_NAMES:
                labels.add(at, [(shorten(name, 160), self.theme.warning)], ABOVE, needed=False)

    def _in_view(self) -> list[tuple[str, XY]]:
        placed = ((thing.name, thing.at.xyz[:2]) for thing in self.level.unmodelled if thing.at)
        return [(name, at) for name, at in placed if self.camera.sees(at, at)]
