"""A metrics marker's jumps, flown at full run through its level."""

from attrs import frozen

from jumpcore.design.arcs.preview import preview
from jumpcore.model.levels.marker import Marker
from jumpcore.motion.flight import TAP, Flight
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.state import Vector, launch


@frozen(eq=False)
class MarkerArc:
    """Positions have y against the level's gravity."""

    flights: tuple[Flight, ...]
    """One for each jump that was made. A chain stops at a hazard, a fall out of the level, a hold or a bounce."""

    @property
    def start(self) -> Vector:
        return self.flights[0].samples[0].position

    @property
    def top(self) -> Vector:
        return max((flight.apex.position for flight in self.flights), key=lambda point: point[1])

    @property
    def height(self) -> float:
        return self.top[1] - self.start[1]

    @property
    def distance(self) -> float | None:
        """To the last landing, if there is one."""
        last = self.flights[-1]
        return abs(last.end.position[0] - self.start[0]) if last.status == "landed" else None


def marker_arc(rules: Rules, marker: Marker) -> MarkerArc:
    """A jump that is made at the apex starts on the first tick from then on, as the earliest press would."""
    jumps = [rules.jumps[name] for name in marker.jumps] or [rules.ground_jump]
    feet, way = rules.upright.inward(marker.start.xyz), 1.0 if marker.facing == "right" else -1.0
    flights: list[Flight] = []
    for number, jump in enumerate(jumps, 1):
        flight = preview(rules, launch(jump, feet), TAP if marker.tapped else None, (way, 0.0))
        if marker.next_at == "apex" and number < len(jumps):
            press = next((tick for tick in flight.ticks[1:] if tick.time >= flight.apex.time), None)
            if press:
                flights.append(Flight(flight.samples[: flight.samples.index(press) + 1], "air"))
                feet = press.position
                continue
        flights.append(flight)
        if flight.status != "landed" or flight.ending:
            break
        feet = flight.end.position
    return MarkerArc(tuple(flights))
