"""The slowest that a character can fall once a ceiling or a wall has taken its speed, in any stage of a jump."""

import math

from jumpcore.model import Jump, Phase
from jumpcore.motion import phases
from jumpcore.motion.steering import SLACK, air_control_in
from jumpcore.motion.tuning import Tuning
from jumpcore.reach.bound.arcs.arc import FALLING, Arc, Moment, PhaseProgress, fall_tick, rounded_away

LONGEST = 10.0  # Seconds before a jump must be falling under one steady gravity.


class SlowestFalls:
    def __init__(self, tuning: Tuning, fastest: float) -> None:
        self._tuning, self._fastest = tuning.flat_out, fastest
        self._most_rate = max(tuning.rates_of(range(4), self._tuning.character.run_speed * (1 + SLACK), True))
        self._asked: dict[tuple[Jump | None, PhaseProgress, float], Arc] = {}
        self._alike: dict[object, Arc] = {}

    def after(self, jump: Jump | None, stage: PhaseProgress, pace: float) -> Arc:
        """The slowest fall after a bump, which is a ceiling or a wall taking the character's speed.

        The phases that are left are taken lightest first, each at its full length, so no real fall is slower. A `pace`
        of 0 means that a wall has stopped the character. The bump may come part of the way through a tick.
        """
        if jump is None or not 0 <= stage.phase < len(jump.phases):
            jump, stage = None, FALLING
        elif jump.phases[stage.phase].duration is None and not jump.phases[stage.phase].min_duration:
            stage = stage._replace(age=0)
        step = self._tuning.character.run_speed / 8 or 1.0
        key = jump, stage, min(self._fastest, math.ceil(pace / step - 1e-9) * step)
        if key not in self._asked:
            self._asked[key] = self._slowest(*key)
        return self._asked[key]

    def after_hovering(self, arc: Arc) -> Arc | None:
        """The slowest fall once a weightless first phase is over, as it must be anywhere below the bump's height."""
        if arc.sure or arc.jump is None or arc.top > 0 or arc.stages[0].phase != 0:
            return None
        first = arc.jump.phases[0]
        if first.gravity_scale or first.released_gravity_scale or (first.launch_speed or 0) <= 0:
            return None
        return self.after(arc.jump, PhaseProgress(1, 0, arc.stages[0].released), 0.0)

    def _slowest(self, jump: Jump | None, stage: PhaseProgress, pace: float) -> Arc:
        tuning, own, run = self._tuning, self._tuning.character.gravity, self._tuning.character.run_speed
        left, power = (jump.phases[stage.phase :], most_power(jump)) if jump else ((), 1.0)
        lift = max([0.0, *((phase.launch_speed or 0) * power for phase in left[1:])])
        pieces = [self._piece(phase, stage._replace(age=0) if n else stage, lift) for n, phase in enumerate(left)]
        endless = [gravity for gravity, ticks in pieces if ticks == math.inf] + [own] * _all_end(left)
        final = max(own * 1e-3, min(endless))
        lighter = sorted((gravity, int(ticks)) for gravity, ticks in pieces if gravity < final and ticks < math.inf)
        schedule = [gravity for gravity, ticks in lighter for _ in range(ticks)]
        fastest = max([pace, run, *(abs(phase.forward_speed or 0) * power for phase in left[1:])])
        gain = self.gain(jump) if pace == 0 and fastest == run else math.inf

        heights, speed = [0.0] * (1 + (lift > 0 or not tuning.exact)), lift
        if lift:  # A later phase may launch it again, after any that hover.
            heights += [0.0] * schedule.count(0)
            gravities = iter(schedule)
            while speed > 0 and len(heights) < tuning.max_ticks:
                rise, speed = fall_tick(tuning, speed, next(gravities, final))
                heights.append(heights[-1] + max(rise, 0.0))
            heights[-1] += final * tuning.dt * tuning.dt / 2 * tuning.exact  # Its true top is within the last tick.
        speed = 0.0
        for gravity in (*schedule, *[final] * (1 + min(1000, math.ceil(fastest / gain)))):
            rise, speed = fall_tick(tuning, speed, gravity)
            heights.append(heights[-1] + min(rise, 0.0))

        # The first phase gets older as it goes, and one that has launched it again cannot do so twice.
        later = (stage.phase + n for n, phase in enumerate(left) if n and lift and phase.launch_speed)
        key = jump, stage.released, (relaunch := next(later, None)), fastest, gain, *heights
        if key not in self._alike:
            moments = []
            for n, height in enumerate(heights):
                phase, age = (stage.phase, stage.age + max(0, n - 1)) if relaunch is None else (relaunch, 0)
                pace = fastest if n == len(heights) - 1 else min(fastest, gain * (n + 2))
                moments.append(Moment(n * tuning.dt, height, pace, PhaseProgress(phase, age, stage.released)))
            self._alike[key] = Arc(tuning, moments, speed, final, jump)
        return self._alike[key]

    def gain(self, jump: Jump | None) -> float:
        """The most horizontal speed that a tick can add."""
        tuning, control = self._tuning, self._tuning.air_control
        if jump:
            control = max(air_control_in(tuning, jump, n) for n in range(len(jump.phases) + 1))
        return (control and self._most_rate * control * tuning.dt) or math.inf

    def _piece(self, phase: Phase, stage: PhaseProgress, lift: float) -> tuple[float, float]:
        """A phase's least gravity, and the most ticks that it lasts from an upward speed of `lift`."""
        tuning = self._tuning
        let_go = phase.gravity_scale if phase.released_gravity_scale is None else phase.released_gravity_scale
        scale = let_go if stage.released else min(let_go, phase.gravity_scale)
        gravity = 0.0 if phase.hang else tuning.character.gravity * scale
        seconds = phases.latest_end(phase, stage.released) - stage.age * tuning.dt
        if phase.until_speed is not None and phase.until_speed >= lift:
            seconds = 0.0
        elif phase.until_speed is not None and not tuning.drag and phase.until_speed > tuning.lowest_speed:
            pull = gravity * min(1.0, tuning.fall_gravity_scale) - rounded_away(tuning)
            seconds = min(seconds, (lift - phase.until_speed) / pull if pull > 0 else math.inf)
        return max(0.0, gravity), math.inf if seconds > LONGEST else max(0, math.ceil(seconds / tuning.dt - 1e-6))


def most_power(jump: Jump) -> float:
    return 1.0 if jump.charge_time is None else max(1.0, jump.uncharged_scale)


def least_gravity_scale(jump: Jump, index: int) -> float:
    return min(phases.gravity_scale(jump, index, released) for released in (False, True))


def _all_end(some: tuple[Phase, ...]) -> bool:
    return all((phase.duration, phase.until_speed, phase.ends_on_release) != (None, None, False) for phase in some)


def _only_hovers(phase: Phase) -> bool:
    return not (phase.gravity_scale or phase.released_gravity_scale) and phase.duration is not None


def can_be_bounded(jump: Jump) -> bool:
    """Whether a fall, once it has started, only ever gets faster or steadies, and no late release speeds it along."""
    relaunches = [n for n, phase in enumerate(jump.phases) if n and (phase.launch_speed is not None or phase.hang)]
    rises = [n for n in relaunches if (jump.phases[n].launch_speed or 0) > 0]
    # A dash after a pause is launched twice. It is weightless in between, so one rise at the greater speed holds both.
    if len(rises) > 1 and not (rises == [1, 2] and jump.phases[0].hang and _only_hovers(jump.phases[1])):
        return False
    for index, phase in enumerate(jump.phases):
        scales = [phases.gravity_scale(jump, index, released) for released in (False, True)]
        stops_falling = max(scales) == 0 or (phase.until_speed is not None and phase.until_speed >= 0)
        hovers_for_ever = min(scales) == 0 and phase.duration is None
        # Where letting go late would lighten an endless fall, there is no last hold to try.
        later = range(index, len(jump.phases) + 1 if phase.ends_on_release else index + 1)
        lighter = any(phases.gravity_scale(jump, n, True) < scales[0] for n in later if _all_end(jump.phases[index:n]))
        endless = phase.duration is None and (phase.until_speed is None or phase.until_speed < 0)
        if (
            min(scales) < 0
            or (index < max(relaunches, default=0) and not stops_falling)
            or (endless and phase.ends_on_release and any(each.forward_speed for each in jump.phases[index + 1 :]))
            or (endless and (hovers_for_ever or (lighter and phase.until_speed is None)))
        ):
            return False
    return True
