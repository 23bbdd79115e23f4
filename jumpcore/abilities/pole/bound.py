"""A pole or a ledge that may be caught is a footing. A jump whose detector may see one may be a throw instead."""

import math
from collections.abc import Iterator
from itertools import pairwise

from jumpcore.abilities.zone.bound.extremes import Rise
from jumpcore.model import Aim, Detector, Jump
from jumpcore.model.params import fields
from jumpcore.motion.geometry.segments import between, moved
from jumpcore.reach.bound.ability import AbilityBound
from jumpcore.reach.bound.arcs.arc import rounded_away
from jumpcore.reach.bound.doubts import Doubt, not_bounded
from jumpcore.reach.bound.holds import catching, doubts_if_buried, hold_at, jumps_off
from jumpcore.reach.bound.launch import Launch, Touch
from jumpcore.reach.bound.throws import unbounded
from jumpcore.reach.terrain.cells import Hold, Thing
from jumpcore.reach.terrain.geometry import Box

_MOST_PIECES = 8  # A sloping segment of a ledge is cut into no more pieces than this.
_SLACK = 1.02  # The least speed is found by a search, which may end a little above it.


class PoleBound(AbilityBound):
    covers = (
        *(f"jumps.detector.{name}" for name in fields(Detector)),
        *(f"jumps.aim.{name}" for name in fields(Aim)),
    )

    def top_speed(self) -> float:
        return max((self._shot_speed(jump) or 0.0 for jump in self.rules.used_jumps if self.rules.holds), default=0.0)

    def areas(self) -> Iterator[Thing]:
        for fixture, (start, end) in self.rules.holds:
            count = min(_MOST_PIECES, 1 + math.floor(abs(end[1] - start[1]) / (self.character.height or math.inf)))
            points = [moved(start, between(start, end), n / count) for n in range(count + 1)]
            yield from (catching(self.rules, Hold(fixture, part), self.rules.grab_reach) for part in pairwise(points))

    def at_touch(self, flight: Launch, touch: Touch) -> Iterator[Launch]:
        if hold := hold_at(self.rules, touch, rail=False):
            yield Launch(self.launches.drop, box := Box.around(hold.segment))
            yield from jumps_off(self.launches, hold.fixture, box)

    def instead(self, launch: Launch) -> Iterator[Launch]:
        """The stick may take over at any moment of the shot, so the shot need not end at its target."""
        if (jump := _aimed(launch)) and (speed := self._shot_speed(jump)) and (box := self._in_sight(jump, launch.box)):
            gravity = self.character.gravity * jump.aim.gravity_scale - rounded_away(self.rules.tuning)
            time = speed / gravity + self.rules.tuning.dt
            yield launch.then(self.launches.throws.arc(Rise(gravity * time * time / 2, time), fades=False), box)

    def doubts_of_launch(self, launch: Launch) -> Iterator[Doubt]:
        if (jump := _aimed(launch)) and self._in_sight(jump, launch.box):
            if self._shot_speed(jump) is None:
                yield not_bounded(f"aiming “{jump.name}” without a speed limit")
            yield from (not_bounded(f"aiming “{jump.name}” {what}") for what in unbounded(self.rules, ()))

    def doubts_at(self, touch: Touch) -> Iterator[Doubt]:
        if hold := hold_at(self.rules, touch, rail=False):
            yield from doubts_if_buried(self.rules, hold.fixture, [hold.segment])

    def _in_sight(self, jump: Jump, feet: Box) -> Box | None:
        """One box round the parts of `feet` from which the jump's detector may see a hold."""
        assert jump.detector is not None
        across, up, down = (each + 1e-3 for each in _sight(jump.detector))
        areas = (Box.around(segment).grown(across, down=up, up=down) for _, segment in self.rules.holds)
        parts = [part for area in areas if (part := feet.common(area))]
        return Box.union(parts) if parts else None

    def _shot_speed(self, jump: Jump) -> float | None:
        """No shot of this jump is faster. None if it has no detector, or if nothing limits its speed."""
        how, tuning = jump.aim, self.rules.tuning
        if jump.detector is None or self.character.gravity * how.gravity_scale <= rounded_away(tuning):
            return None
        across, up, down = _sight(jump.detector)
        gravity = self.character.gravity * how.gravity_scale * max(1.0, tuning.fall_gravity_scale)
        speed = math.inf
        if not (tuning.drag or tuning.horizontal_drag or tuning.engine.speed_step):
            if how.mode == "least_speed":  # That speed's square is gravity times the distance and the rise together.
                speed = math.sqrt(gravity * (math.hypot(across, max(up, down)) + max(0.0, up)))
            elif how.mode == "time":
                speed = math.hypot(across / how.time, max(abs(up), abs(down)) / how.time + gravity * how.time / 2)
        speed = min(speed * _SLACK + gravity * tuning.dt, (how.max_speed or math.inf) * (1 + 1e-6))
        return speed if speed < math.inf else None


def _aimed(launch: Launch) -> Jump | None:
    """The launch's jump, if that has a detector and starts here. A fall after a bump does not start its jump."""
    starts = isinstance(launch.what, Jump) or launch.what.sure
    return launch.jump if starts and launch.jump and launch.jump.detector else None


def _sight(detector: Detector) -> tuple[float, float, float]:
    """How far a detector sees to either side, up and down. With its camera along z, it sees less far along x."""
    ups, across = (detector.near_up, detector.far_up), max(abs(detector.near_forward), abs(detector.far_forward))
    return across + detector.radius, max(ups) + detector.radius, detector.radius - min(ups)
