"""The most that some zones can do for a character: how fast, how high and for how long it can go in them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from attrs import evolve

from jumpcore.abilities.zone.medium import Medium
from jumpcore.limits import MAX_NUMBER
from jumpcore.model import Jump
from jumpcore.motion import phases
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.steering import SLACK, air_control_in
from jumpcore.motion.tuning import Tuning
from jumpcore.reach.bound.ability import falls_in
from jumpcore.reach.bound.arcs.any_stage import falling_scales, longest_hover
from jumpcore.reach.bound.arcs.arc import Arc, Moment, fall_tick, rounded_away
from jumpcore.reach.bound.arcs.library import SLOWING
from jumpcore.reach.bound.arcs.slowest_falls import LONGEST, least_gravity_scale, most_power
from jumpcore.reach.terrain.geometry import Box


class Rise(NamedTuple):
    height: float = 0.0
    time: float = 0.0


class Extremes:
    """Each number is the best that any of the zones has, and is taken to hold in all of them."""

    def __init__(self, rules: Setup, zones: Sequence[tuple[Box, Medium]], fastest: float) -> None:
        """Outside zones, no horizontal speed is above `fastest`."""
        self.rules, media = rules, [medium for _, medium in zones]
        self._gravity = rules.character.gravity * min([1.0, *(medium.gravity_scale for medium in media)])
        self.updraft = max([0.0, *(medium.wind[1] for medium in media)])
        self.strokes = [rules.jumps[name] for name in dict.fromkeys(medium.jump for medium in media) if name]
        self._caps = [medium.max_fall_speed for medium in media]
        self._rounding = rounded_away(rules.tuning)
        self._rise = cache(self._rise_from)
        self.is_gentle = not any(m.gravity_scale > 1 or m.run_scale > 1 or any(m.wind) for m in media)
        """Whether the zones can only slow the character, so that coyote time covers no more ground than usual."""

        # Wind adds to the square of a speed in step with the distance that it blows over, and by a tick at each edge.
        across = [(box.left, box.right, abs(medium.wind[0])) for box, medium in zones]
        run = fastest * max([1.0, *(medium.run_scale for medium in media)])
        self.pace = _blown(run, across, rules.tuning.dt, _least_braking(rules))
        """The greatest horizontal speed."""
        self._upwards = [(box.bottom, box.top, max(0.0, medium.wind[1])) for box, medium in zones]

    @cached_property
    def holds_up(self) -> bool:
        """Whether the character may never have to fall in the zones."""
        # An updraft may outweigh a light rise alone.
        lightest = min([self._lightest_rise, *falling_scales(self.rules)]) if self.updraft else self._lightest_fall
        return self._pull(lightest * min(1.0, self.rules.tuning.fall_gravity_scale)) <= 0

    def upward_speed(self, speed: float) -> float:
        """The greatest upward speed to which the zones can raise this one."""
        if not (self.updraft and self.holds_up):
            return speed
        weight = max(0.0, self._lightest_rise * self._gravity - self._rounding)
        return _blown(speed, self._upwards, self.rules.tuning.dt, weight * min(1, self.rules.tuning.fall_gravity_scale))

    def speeds_of(self, jump: Jump) -> list[float]:
        """Each upward speed that the jump sets. A curve has none here, since it is a doubt wherever this is asked."""
        if jump.curve:
            return []
        first, *later = ((phase.launch_speed or 0.0) * most_power(jump) for phase in jump.phases)
        first += abs(jump.run_bonus or 0) * self.pace * most_power(jump)
        return [speed for speed in (first, *later) if speed > 0]

    def rise(self, jump: Jump | None, speeds: Iterable[float], inside: bool) -> Rise:
        """The rises from these speeds in any stage of the jump, summed. Unless `inside`, zones act for just a tick."""
        rises = [self._rise(jump, speed, inside) for speed in speeds]
        return Rise(math.fsum(each.height for each in rises), math.fsum(each.time for each in rises))

    def _rise_from(self, jump: Jump | None, speed: float, inside: bool) -> Rise:
        """Each tick is in the lightest phase that has time left, and that can have begun at that speed."""
        tuning, own = self._steady, self.rules.character.gravity
        pieces = sorted([*piece] for piece in (_rising_phases(jump) if jump else [(1.0, math.inf, math.inf)]))
        height, ticks, stretch = 0.0, 0, tuning.dt * tuning.exact  # An exact phase can end within a tick.
        while speed > 0:
            if ticks * tuning.dt > LONGEST * 3:
                return Rise(math.inf, math.inf)
            piece = next((p for p in pieces if p[1] > 0 and speed - own * stretch * 4 <= p[2] + 1e-6), pieces[0])
            gravity = self._pull(piece[0]) if inside or not ticks else own * piece[0] - self._rounding
            rise, after = fall_tick(tuning, speed, gravity)
            if tuning.exact and after < 0 < gravity:
                rise = speed * speed / (2 * gravity)
            height, speed, ticks = height + max(0.0, rise), after, ticks + 1
            piece[1] -= tuning.dt * (inside or ticks > 1)
        return Rise(height, ticks * tuning.dt)

    def fall_time(self, depth: float) -> float:
        """The longest that a fall of this depth can take."""
        if self.holds_up or (time := self._fall.down_by(depth)) >= self._steady.max_ticks * self._steady.dt:
            return math.inf
        return time + self._hover

    @cached_property
    def _hover(self) -> float:
        return self.rules.tuning.dt + longest_hover(self.rules)

    @property
    def _lightest_rise(self) -> float:
        return min([1.0, *(scale for jump in self.rules.used_jumps for scale, *_ in _rising_phases(jump))])

    @property
    def _lightest_fall(self) -> float:
        return min([1.0, *(scale for scale in falling_scales(self.rules) if scale > 0)])

    @cached_property
    def _fall(self) -> Arc:
        tuning, caps = self.rules.tuning, (*self._caps, *(fall.max_fall_speed for fall in falls_in(self.rules)))
        cap = max(1 / MAX_NUMBER, min(each or MAX_NUMBER for each in caps) - self._rounding * tuning.dt)
        falling = Tuning(self._steady.engine, evolve(tuning.character, max_fall_speed=cap, fall_gravity_scale=None))
        return Arc(falling, [Moment(0.0, 0.0, 0.0)], 0.0, self._pull(self._lightest_fall * tuning.fall_gravity_scale))

    @cached_property
    def _steady(self) -> Tuning:
        """The tuning without anything that rounds or slows a rise."""
        own = evolve(self.rules.character, drag=None, fall_gravity_scale=None)
        return Tuning(evolve(self.rules.tuning.engine, speed_step=None), own)

    def _pull(self, scale: float) -> float:
        return self._gravity * scale - self.updraft - self._rounding


def _blown(speed: float, winds: Sequence[tuple[float, float, float]], dt: float, against: float) -> float:
    """The most that winds can raise a speed to, `against` an acceleration. Each is a start, an end and a strength."""
    blowing = [wind for wind in winds if wind[2] > 0]
    if not blowing:
        return speed
    starts, ends, strengths = zip(*blowing, strict=True)
    net = max(0.0, max(strengths) - against)
    length = min(max(ends) - min(starts), math.fsum(ends) - math.fsum(starts))
    edges = len(set(ends)) + len(set(starts))
    return math.sqrt((speed + max(strengths) * dt) ** 2 + 2 * net * length) + edges * net * dt


def fading_time(rules: Setup, extra: float) -> float:
    """The longest that this much speed above the run speed can last. A jump that sets its own speed keeps none."""
    run, times = rules.tuning.flat_out.character.run_speed, []
    for in_air, grip in enumerate((_least_grip(rules), _least_control(rules, own_speeds=False))):
        longest = 0.0
        for case in SLOWING:
            least, share = (rules.tuning.rate(case, gap, bool(in_air)) for gap in (0.0, 1.0))
            if not grip or (least < math.inf and rules.has_depth) or not (least or (share and run)):
                return math.inf
            # An easing arrives once the gap is down to its slack.
            longest = max(longest, (extra / least if least else math.log1p(extra / SLACK / run) / share) / grip)
        times.append(longest)
    return sum(times)


def _least_braking(rules: Setup) -> float:
    """The least rate at which speed above the run speed is lost. Infinity is at once."""
    ground, air = (min(rules.tuning.rate(case, 0.0, in_air) for case in SLOWING) for in_air in (False, True))
    control = _least_control(rules, own_speeds=True)
    rate = control and min(ground * _least_grip(rules), air * control)
    return 0.0 if rules.has_depth and rate < math.inf else rate


def _least_grip(rules: Setup) -> float:
    return min([1.0, *(solid.grip or 1.0 for solid in rules.level.solids)])


def _least_control(rules: Setup, own_speeds: bool) -> float:
    """The least air control. Phases after a jump has set the horizontal speed count only with `own_speeds`."""
    controls = [rules.tuning.air_control]
    for jump in rules.used_jumps:
        setting = (n for n, phase in enumerate(jump.phases) if phase.hang or phase.forward_speed is not None)
        if count := (len(jump.phases) + 1 if own_speeds else next(setting, len(jump.phases) + 1)):
            controls += [0.0] if jump.steering_lock else [air_control_in(rules.tuning, jump, n) for n in range(count)]
    return min(controls)


def _rising_phases(jump: Jump) -> Iterator[tuple[float, float, float]]:
    """The least gravity scale, the longest time and the greatest speed of each phase that a rise can get to."""
    most = math.inf
    for index, phase in enumerate(jump.phases):
        most = math.inf if phase.launch_speed else most
        if most > 0:
            yield least_gravity_scale(jump, index), phases.latest_end(phase, False) + 1e-9, most
        if phase.duration is None and not phase.ends_on_release:
            most = min(most, -math.inf if phase.until_speed is None else phase.until_speed)
    if most > 0:
        yield 1.0, math.inf, most
