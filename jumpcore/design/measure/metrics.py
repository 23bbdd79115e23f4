"""What a jump measures, at full run over flat ground."""

from attrs import frozen

from jumpcore.model import Jump, Project
from jumpcore.motion.flight import Flight, fly
from jumpcore.motion.geometry.world import FLAT_GROUND
from jumpcore.motion.state import launch
from jumpcore.motion.tuning import Tuning


@frozen
class PhaseSpan:
    """One phase of a flight. The index after the last phase is the fall under the character's own gravity."""

    index: int
    start: float
    end: float
    start_distance: float
    start_height: float
    start_speed: float
    ended_by: str | None
    """The phase's field that ended it; None if the flight ended first."""


@frozen
class Metrics:
    """For a jump that never lands, the figures of the landing are None and the apex is the highest point seen."""

    apex_height: float
    apex_time: float
    air_time: float | None
    distance: float | None
    landing_speed: float | None
    phases: tuple[PhaseSpan, ...]
    flight: Flight

    @property
    def peaks(self) -> bool:
        """False for a jump that was still rising when it was given up on."""
        return self.air_time is not None or self.flight.end.speed <= 0

    @property
    def heights(self) -> list[float]:
        """The height after each tick, from tick 0 to the tick that lands."""
        heights = [sample.position[1] for sample in self.flight.ticks]
        return heights if self.air_time is None else [*heights, 0.0]


def measure(tuning: Tuning, jump: Jump, hold: float | None = None) -> Metrics:
    return metrics_of(fly(tuning, FLAT_GROUND, launch(jump), hold))


def metrics_of(flight: Flight) -> Metrics:
    end, landed = flight.end, flight.status == "landed"
    return Metrics(
        apex_height=flight.apex.position[1],
        apex_time=flight.apex.time,
        air_time=end.time if landed else None,
        distance=end.position[0] if landed else None,
        landing_speed=abs(end.speed) if landed else None,
        phases=phase_spans(flight),
        flight=flight,
    )


def simulate(project: Project, jump: str | None = None, hold: float | None = None) -> Metrics:
    """Measure a project's jump: the ground jump unless one is named, held throughout unless `hold` is in seconds."""
    return measure(Tuning.of(project), project.jump(jump), hold)


def phase_spans(flight: Flight) -> tuple[PhaseSpan, ...]:
    ends = {sample.phase: sample for sample in flight.samples if sample.kind == "phase_end"}
    spans = []
    for start in flight.samples:
        if start.kind == "phase_start":
            end = ends.get(start.phase)
            x, y, _ = start.position
            cause = end.cause if end else None
            spans.append(PhaseSpan(start.phase, start.time, (end or flight.end).time, x, y, start.speed, cause))
    return tuple(spans)
