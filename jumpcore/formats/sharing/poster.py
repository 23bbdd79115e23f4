"""The small picture of an arc that a link carries, for the page to draw while Python loads."""

from itertools import groupby
from typing import Any

from attrs import evolve

from jumpcore.design.measure.metrics import Metrics, simulate
from jumpcore.design.measure.traps import is_for_the_air
from jumpcore.design.numbers import figure
from jumpcore.formats.theme import CURVE_COLOUR
from jumpcore.model import Project
from jumpcore.motion.flight import TAP, fly
from jumpcore.motion.geometry.world import flat_ground
from jumpcore.motion.state import ON_CURVE, launch
from jumpcore.motion.tuning import Tuning

SIZE = 500  # The arc is drawn on whole numbers from 0 to this, along each axis.
_POINTS = 44


def headline(metrics: Metrics, tapped: Metrics) -> list[tuple[float | None, str]]:
    """Apex height, time to apex, air time, distance and tapped height, each unrounded and as it is shown."""
    peak = (metrics.apex_height, metrics.apex_time) if metrics.peaks else (None, None)
    values = [*peak, metrics.air_time, metrics.distance, tapped.apex_height if tapped.peaks else None]
    # Lengths get as many places as the apex has, so that the row reads evenly.
    places = len(figure(metrics.apex_height).partition(".")[2])
    digits = [places, 3, 3, places, places]
    return [(value, "–" if value is None else f"{value:.{n}f}") for value, n in zip(values, digits, strict=True)]


def poster(project: Project, jump: str | None = None, hold: float | None = None, fine: bool = False) -> list[Any]:
    """`[jump name, units, headline, width / height, strokes]`; a stroke is `[phase, x, y, x, y, …]`.

    A stroke goes on from the end of the one before. Its phase is −1 once the phases are over, and
    a curve goes as the phase whose colour it has. A jump that only falls has negative y, in 500ths of a unit.
    A `fine` poster has more points and more digits than a link has room for.
    """
    metrics = simulate(project, jump, hold)
    flight, count = metrics.flight, len(project.jump(jump).phases)
    falls = is_for_the_air(project.jump(jump)) and not metrics.apex_height
    if falls:  # On flat ground it is over at once, so it is drawn over a drop.
        drop = 3 * (project.character.height or project.character.gravity / 8)
        flight = fly(Tuning.of(project), flat_ground(-drop), launch(project.jump(jump)), hold)
        metrics = evolve(metrics, air_time=None, distance=None)  # They depend on the drop.
    duration, height = flight.end.time or 1.0, metrics.apex_height or 1.0
    every, digits = (len(flight.samples) // 200 + 1, 2) if fine else (len(flight.samples) // _POINTS + 1, None)
    strokes = []
    for phase, group in groupby(flight.samples, key=lambda sample: sample.phase):
        samples = list(group)
        stroke: list[float] = [CURVE_COLOUR if phase == ON_CURVE else phase if phase < count else -1]
        for sample in [*samples[every:-1:every], samples[-1]]:
            stroke += [round(sample.time / duration * SIZE, digits), round(sample.position[1] / height * SIZE, digits)]
        strokes.append(stroke)
    # A jump on the spot is drawn against time.
    aspect = round(flight.end.position[0] / height, 3) or (round(2 * drop, 3) if falls else 2)
    return [project.jump(jump).name, project.units, headline(metrics, simulate(project, jump, TAP)), aspect, strokes]
