"""A small picture of each example: its jump beside its body, or the way that its recording takes through its level."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hangtime.editor.canvas.items.fixtures import line_of
from hangtime.editor.canvas.lens import Lens
from hangtime.editor.common.camera import XY
from hangtime.editor.common.geometry import corners
from hangtime.editor.features.gallery.description import ThumbnailData
from hangtime.editor.shell import Job
from jumpcore import TAP, Flight, Project, Tuning
from jumpcore.design.measure.metrics import measure
from jumpcore.examples.parts import Example
from jumpcore.motion.play.replaying import play_through
from jumpcore.motion.play.rules import Rules

_WIDTH, _HEIGHT, _MARGIN = 200, 100, 9
_DOT_TIME = 0.05  # Seconds.
_MOST_POINTS = 200

Line = Sequence[XY]


class _Drawing(NamedTuple):
    """A jump alone is in body heights, and a level in its own units."""

    body: Line
    arc: Line
    solids: Sequence[Line] = ()
    hazards: Sequence[Line] = ()
    fixtures: Sequence[Line] = ()
    dots: Line = ()
    tap: Line = ()
    figures: str = ""

    @property
    def points(self) -> list[XY]:
        return [point for line in (self.body, self.arc, *self.solids, *self.hazards, *self.fixtures) for point in line]


def thumbnails(examples: Sequence[Example]) -> Job[dict[str, ThumbnailData]]:
    """If most of a group have no level of their own, its jumps are drawn alone, and to one scale."""
    alone = 2 * sum(example.level is None for example in examples) > len(examples)
    drawings = {}
    for example in examples:
        drawings[example.name] = _jump(example.project()) if alone else (yield from _level(example))
        yield
    common = [point for drawing in drawings.values() for point in drawing.points]
    return {name: _framed(drawing, common if alone else drawing.points) for name, drawing in drawings.items()}


def _jump(project: Project) -> _Drawing:
    character, tuning, jump = project.character, Tuning.of(project), project.jumps[0]
    held, half = measure(tuning, jump, None), character.width / character.height / 2

    def at(flight: Flight, count: int, step: float) -> list[XY]:
        places = (flight.position_at(n * step) for n in range(count + 1))
        return [(x / character.height, y / character.height) for x, y, _ in places]

    def whole(flight: Flight) -> list[XY]:
        return at(flight, 40, flight.end.time / 40)

    time = held.flight.end.time
    return _Drawing(
        body=corners((-half, 0, half, 1)),
        arc=whole(held.flight),
        dots=at(held.flight, int(time / _DOT_TIME), _DOT_TIME),
        tap=whole(measure(tuning, jump, TAP).flight),
        figures=f"{held.apex_height / character.height:.1f} heights · {time:.2f} s",
    )


def _level(example: Example) -> Job[_Drawing]:
    project, replay = example.project(), example.view().replay
    level = project.levels[0]
    rules, lens = Rules(project, level), Lens(False, level.gravity_angle)
    path = [rules.feet_at((level.takeoff or level.spawn).xyz)]
    if replay:
        for player in play_through(rules, replay):
            path.append(player.position)
            yield
    else:
        x, y, z = path[0]
        flight = measure(rules.tuning, project.jumps[0], None).flight
        path = [(x + sample.position[0], y + sample.position[1], z) for sample in flight.samples]
    return _Drawing(
        body=lens.body(project.character, path[0]),
        arc=lens.path(path[:: len(path) // _MOST_POINTS + 1]),
        solids=[solid.outline for solid in level.solids if solid.kind != "hazard"],
        hazards=[solid.outline for solid in level.solids if solid.kind == "hazard"],
        fixtures=[[point[:2] for point in line_of(fixture)] for fixture in level.fixtures],
    )


def _framed(drawing: _Drawing, extent: Line) -> ThumbnailData:
    xs, ys = zip(*extent, strict=True)
    scale = min((_WIDTH - 2 * _MARGIN) / (max(xs) - min(xs)), (_HEIGHT - 2 * _MARGIN) / (max(ys) - min(ys)))
    left = (_WIDTH - scale * (min(xs) + max(xs))) / 2
    bottom = _HEIGHT - _MARGIN + scale * min(ys)

    def path(lines: Iterable[Line], ending: str = "") -> str:
        spelled = (" ".join(f"{left + x * scale:.1f},{bottom - y * scale:.1f}" for x, y in line) for line in lines)
        return "".join(f"M{points}{ending}" for points in spelled if points)

    return {
        "solids": path(drawing.solids, "z") or f"M0,{bottom:.1f}H{_WIDTH}V{_HEIGHT}H0z",
        "hazards": path(drawing.hazards, "z"),
        "fixtures": path(drawing.fixtures, "h0"),
        "body": path([drawing.body], "z"),
        "arc": path([drawing.arc]),
        "dots": path(([dot] for dot in drawing.dots), "h0"),
        "tap": path([drawing.tap]),
        "figures": drawing.figures,
    }
