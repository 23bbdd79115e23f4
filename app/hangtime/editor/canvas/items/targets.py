"""Targets: a start and an end, with the arc between them or the reason why there is none."""

from collections.abc import Iterable
from functools import partial
from textwrap import wrap

from hangtime.editor.canvas.items.shared.base import Tool
from hangtime.editor.canvas.items.shared.feet import FeetKind, point_at
from hangtime.editor.canvas.labels import DOWN_LEFT, RIGHT, Labels
from hangtime.editor.common.arcs import thinned
from hangtime.editor.common.camera import XY
from hangtime.editor.common.sketch import Sketch, shorten
from hangtime.editor.forms.description import Section
from hangtime.editor.shell import Item, Store
from hangtime.editor.shell.background import SELECTED_TARGET, TARGETS, at_once
from jumpcore import Aim, NoArc, Point, Target, Tuning, World
from jumpcore.design.arcs.targets import TargetArc, target_arc
from jumpcore.design.numbers import figure

_MOST_NAMED = 8  # With this many targets, a label that has no room is left out.
_HINT = "Click to aim from the take-off point, or drag from a start to a target."


class TargetKind(FeetKind):
    names = attributes = "end", "start"
    field, title, layer = "targets", "Target", 3
    tools = (Tool("target", "Target", "t", "Add a target", _HINT),)

    def is_preferred(self, item: Item) -> bool:
        """Targets often share a start, so that of the selected target is preferred."""
        return self.store.focus.item in (item, ("end", item[1]))

    def extent(self) -> Iterable[XY]:
        if self.camera.mode not in self.modes:
            return ()
        arcs = (point for arc in target_arcs(self.store) if isinstance(arc, TargetArc) for point in arc.path)
        return [*self.points().values(), *self.lens.path(arcs)]

    def add(self, tool: str, at: XY, to: XY | None = None) -> None:
        self.add_feet(tool, point_at(self.lens.placed(self.store.takeoff.xyz, at)), None)

    def add_feet(self, tool: str, first: Point, last: Point | None) -> None:
        start, end = (first, last) if last else (self.store.takeoff, first)
        self.append(Target(name=self.new_name("target"), jump=self.store.jump.name, start=start, end=end))

    def section(self, item: Item) -> Section:
        arc = target_arcs(self.store)[item[1]]
        if isinstance(arc, TargetArc):
            hit = f"; hits {arc.hit.solid.id or 'a solid'} on the way" if arc.hit else ""
            note = describe_arc(arc, self.store.project.units) + hit
        else:
            note = f"No arc: {arc}." if arc else ""
        return self.section_with(item, note, start="From", end="To")

    def own_jump(self, item: Item) -> str:
        return self.level.targets[item[1]].jump

    def draw(self, sketch: Sketch, labels: Labels) -> None:
        store, theme, targets = self.store, self.theme, self.level.targets
        for index, (target, arc) in enumerate(zip(targets, target_arcs(self.store), strict=True)):
            start, end = self.lens.of_level(target.start.xyz), self.lens.of_level(target.end.xyz)
            colour = theme.danger if isinstance(arc, str) else theme.target
            lines = [(shorten(target.name, 220), colour)]
            if isinstance(arc, str):
                sketch.line([start, end], colour, 1.5, 0.6, "dotted")
                lines += [(line, colour) for line in wrap(f"No arc: {arc}", 40)]
            elif arc is not None:
                self.draw_arc(sketch, labels, arc)
                lines.append((describe_arc(arc, store.project.units), theme.muted))
            at_start, at_end = (store.focus.item == (name, index) for name in ("start", "end"))
            self.draw_handle(sketch, ("start", index), start, 10, colour, marker="square")
            sketch.dot(end, 24 if at_end else 20, theme.canvas, theme.accent if at_end else colour)
            sketch.dot(end, 7, colour)
            labels.add(end, lines, RIGHT, needed=at_start or at_end or len(targets) < _MOST_NAMED)

    def draw_arc(self, sketch: Sketch, labels: Labels, arc: TargetArc) -> None:
        theme, lens, path = self.theme, self.lens, self.lens.path(arc.path)
        if len(self.level.targets) < _MOST_NAMED:
            labels.avoid_line(thinned(path))
        if arc.hit is None:
            sketch.line(thinned(path), theme.target, 2)
            return
        stop = lens.of_motion(arc.hit.position)
        sketch.line(thinned([*path[: arc.clear], stop]), theme.target, 2)
        sketch.line(thinned([stop, *path[arc.clear :]]), theme.target, 1.5, 0.45, "dashed")
        sketch.area(lens.body(self.store.project.character, arc.hit.position), theme.danger, 0.1, theme.danger)
        sketch.dot(stop, 11, None, theme.danger, 2.5, "x")
        labels.add(stop, [(shorten(f"hits {arc.hit.solid.id or 'a solid'}", 220), theme.danger)], DOWN_LEFT)


def describe_arc(arc: TargetArc, units: str) -> str:
    return f"{figure(arc.shot.speed)} {units}/s · {arc.shot.angle:.1f}° · {arc.shot.time:.2f} s"


def target_arcs(store: Store) -> list[TargetArc | str | None]:
    """For each target its arc, the reason why it has none, or None if neither is known yet.

    The selected target comes first, and those that do not fit into one slice keep their last arc for a moment.
    """
    tuning, world = store.tuning, store.world
    aims = {jump.name: jump.aim for jump in store.project.jumps}
    item = store.focus.item
    selected = item[1] if item and item[0] in ("start", "end") else None

    def ask(index: int, target: Target) -> TargetArc | str | None:
        inputs = tuning, world, aims[target.jump], target, store.level.gravity_angle, store.project.units
        slot = "target", store.now.origin.slot, store.level.name, target.name
        priority = SELECTED_TARGET if index == selected else TARGETS
        return store.background.ask(slot, inputs, at_once(partial(_arc, *inputs)), priority)[0]

    for index, target in enumerate(store.level.targets):
        ask(index, target)
    store.background.work(up_to=TARGETS)
    return [ask(index, target) for index, target in enumerate(store.level.targets)]


def _arc(tuning: Tuning, world: World, how: Aim, target: Target, gravity_angle: float, units: str) -> TargetArc | str:
    try:
        return target_arc(tuning, world, how, target, gravity_angle)
    except NoArc as reason:
        return reason.in_units(units)
