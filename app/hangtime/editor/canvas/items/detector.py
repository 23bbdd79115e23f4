"""Draw the selected jump's detector at the take-off, what it accepts and rejects, and the arc to what it chooses."""

import math
from textwrap import wrap

from hangtime.editor import preview
from hangtime.editor.canvas.items.shared.grips import DetectorGrips
from hangtime.editor.canvas.items.targets import TargetKind, describe_arc
from hangtime.editor.canvas.labels import ABOVE, UP_RIGHT, Labels
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.common.camera import XY
from hangtime.editor.common.sketch import Sketch, shorten
from hangtime.editor.shell import Store
from jumpcore.abilities.pole.targeting import Candidate

_ROUNDNESS = 16  # Straight pieces in each end.
_MOST_LABELS = 24


def draw_detector(sketch: Sketch, labels: Labels, store: Store) -> None:
    theme, detector = store.theme, store.jump.detector
    if detector is None:
        return
    near, far = DetectorGrips(store).axis(detector)
    outline = _stadium(near, far, detector.radius)
    labels.avoid_line([*outline, outline[0]])
    sketch.area(outline, theme.accepted, 0.06, theme.accepted)
    sketch.line([near, far], theme.accepted, 1, 0.7, "dashed")

    (found, arc), lens = preview.detection(store), lens_of(store)
    for candidate in found.candidates[:_MOST_LABELS]:
        labels.avoid(lens.of_motion(candidate.point))
        labels.avoid_line(lens.path(candidate.segment))
    if found.chosen and arc:
        at, name = lens.of_motion(found.chosen.point), store.level.fixtures[found.chosen.fixture].name
        TargetKind(store).draw_arc(sketch, labels, arc)
        title = f"chosen: {shorten(name, 160)} · score {found.chosen.score:.2f}"
        labels.add(at, [(title, theme.target), (describe_arc(arc, store.project.units), theme.muted)], UP_RIGHT)
    for rank, candidate in enumerate(sorted(found.candidates, key=lambda each: (each.score is None, each.score))):
        _draw_candidate(sketch, store, candidate, candidate is found.chosen)
        if candidate is not found.chosen and rank < _MOST_LABELS:
            _label_candidate(labels, store, candidate)


def summary(store: Store) -> str:
    """What the canvas shows, in words."""
    found, fixtures = preview.detection(store)[0], store.level.fixtures
    if not found.candidates:
        return "There is no pole or ledge to find. Add one with Fixture, on the level."
    accepted = sum(candidate.score is not None for candidate in found.candidates)
    counts = f"{accepted} accepted, {len(found.candidates) - accepted} rejected."
    if found.chosen is None:
        return f"{counts} With none, it is the usual jump."
    return f"{counts} It goes to “{fixtures[found.chosen.fixture].name}”, by the arc under Aiming."


def _draw_candidate(sketch: Sketch, store: Store, candidate: Candidate, chosen: bool) -> None:
    theme, lens = store.theme, lens_of(store)
    line, at = lens.path(candidate.segment), lens.of_motion(candidate.point)
    if candidate.score is None:
        if line[0] != line[1]:
            sketch.line(line, theme.canvas, 4)
            sketch.line(line, theme.danger, 2, 0.9, "dashed")
        sketch.dot(((line[0][0] + line[1][0]) / 2, (line[0][1] + line[1][1]) / 2), 11, None, theme.danger, 2.5, "x")
        return
    if line[0] != line[1]:
        sketch.line(line, theme.accepted, 5)
    if chosen:
        sketch.dot(at, 26, theme.canvas, theme.target)
        sketch.dot(at, 17, theme.target, marker="star")
    else:
        sketch.dot(at, 11, theme.accepted, theme.canvas, 1.5)


def _label_candidate(labels: Labels, store: Store, candidate: Candidate) -> None:
    theme, at = store.theme, lens_of(store).of_motion(candidate.point)
    if candidate.score is not None:
        fixture = store.level.fixtures[candidate.fixture]
        name = f"{shorten(fixture.name, 160)} · score" if fixture.kind == "pole" else "score"
        labels.add(at, [(f"{name} {candidate.score:.2f}", theme.accepted)], ABOVE, needed=False)
    elif candidate.reason.startswith("no arc"):  # That it is outside the capsule can be seen.
        labels.add(at, [(line, theme.danger) for line in wrap(candidate.reason, 40)], ABOVE, needed=False)


def _stadium(near: XY, far: XY, radius: float) -> list[XY]:
    """A capsule's outline from any side."""
    way = math.atan2(far[1] - near[1], far[0] - near[0])
    turns = [way + math.pi * (n / _ROUNDNESS - 0.5) for n in range(_ROUNDNESS + 1)]
    return [
        (x + size * math.cos(turn), y + size * math.sin(turn))
        for (x, y), size in ((far, radius), (near, -radius))
        for turn in turns
    ]
