"""Every arc that a character can fly, for the bound: one for each hold of each jump."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import count

from attrs import evolve

from jumpcore.abilities.spring.rule import unheld
from jumpcore.design.steps import Steps, finish
from jumpcore.errors import InputError
from jumpcore.limits import MAX_BOUND_STEPS, MAX_REACH_STEPS
from jumpcore.model import Character, Jump
from jumpcore.motion import phases
from jumpcore.motion.geometry.world import OPEN_AIR
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.state import ON_CURVE, ORIGIN, Input, State, launch
from jumpcore.motion.steering import BRAKING, OVERSPEED, TURNING, air_control_in
from jumpcore.motion.step import step
from jumpcore.reach.bound.ability import bounds_in
from jumpcore.reach.bound.arcs.arc import Arc, Moment, PhaseProgress, fall_tick
from jumpcore.reach.bound.arcs.holds import Band, bands_of, covers, is_band
from jumpcore.reach.bound.arcs.slowest_falls import LONGEST, SlowestFalls, can_be_bounded, most_power
from jumpcore.reach.bound.coverage import uncovered
from jumpcore.reach.bound.doubts import Doubt, not_bounded

_SOME = 16  # A jump that cannot be bounded gets only this many holds, which will do for a search.
_LONGEST_FADE = 2.0  # Seconds for which extra speed is followed as it fades.
_RISING_AGAIN = "rising, slowing down or dashing in the fall"
_PAUSE = 200  # Ticks between chances to pause.
_SLOWER = 0.9, 0.6, 0.3, 0.0  # Shares of the fastest run, for a jump with a run bonus.
SLOWING = BRAKING, TURNING, OVERSPEED


class ArcLibrary:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.tuning, self.abilities = rules, rules.tuning.flat_out, bounds_in(rules)
        self.doubts: dict[Jump, Doubt] = {}
        """The jumps that have been asked for and cannot be bounded."""
        self._ticks = 0
        self._arcs: dict[Jump, list[Arc]] = {}
        self._unheld: dict[Jump, Arc] = {}
        self._bands: dict[Jump, list[Band]] = {}
        self.phase_starts: dict[Jump, list[float]] = {}
        """For each jump, the earliest tick on which any hold starts each phase in open air, and ends the last."""
        self.shortest: dict[Arc, Arc] = {}
        """The other end of the band, for an arc that stands for one. With a run bonus, that is the jump from rest."""
        self.any_stage: set[Arc] = set()
        """The arcs that stand for a flight in any stage of any jump."""
        self._twins: dict[tuple[Jump, float], Jump] = {}
        self._first_paces: dict[Jump, float] = {}
        self._start = starting_speed(self.tuning.character)
        self.fastest = top_speed(rules)
        """No horizontal speed is higher, so every arc may start with it."""
        self.slowest_falls = SlowestFalls(rules.tuning, self.fastest)

    def prepare(self, jump: Jump) -> Steps[None]:
        """Work out a jump's arcs, with pauses."""
        if jump in self._arcs:
            return
        if what := next(self._unbounded(jump), None):
            self._doubt(jump, what)
        dt, charge = self.tuning.dt, jump.charge_time
        full, states = yield from self._fly([self._launch(jump)], math.ceil(charge / dt) if charge else None, True)
        last = math.ceil(charge / dt) if charge else sum(phases.heeds_button(jump, max(0, s.phase)) for s in states)
        flights = last * (1 + len(_SLOWER) * bool(jump.run_bonus))
        if flights * len(states) * self.tuning.engine.substeps > MAX_BOUND_STEPS:
            self._doubt(jump, f"more than {MAX_BOUND_STEPS:,} steps for all the holds", playable=False)
        few = max(2, min(_SOME, MAX_BOUND_STEPS // 4 // len(states)))
        holds, found = range(not charge, last, 1 + last // few if jump in self.doubts else 1), [full]
        for ticks in reversed(holds) if charge else holds:
            before = [self._launch(jump, ticks)] if charge else states[: ticks + 1]
            arc = (yield from self._fly(before, ticks, bool(charge)))[0]
            may_differ = charge or (jump.run_bonus and ticks * dt <= full.top_time)
            if may_differ or not any(covers(other, arc) for other in (full, found[-1])):
                found.append(arc)
            yield
        if not all(arc.turns_once for arc in found):
            self._doubt(jump, _RISING_AGAIN)
        for arc in found:
            yield from self._add_slower_runs(jump, arc)
        self._arcs[jump] = found

    def _launch(self, jump: Jump, hold: int | None = None, share: float = 1.0) -> State:
        """The jump has the charge of that hold. One with a run bonus starts at this share of the greatest speed."""
        state = launch(jump, ORIGIN, 1.0 if hold is None else phases.charged(jump, hold * self.tuning.dt))
        return state._replace(velocity=(self.fastest * share, state.velocity[1], 0.0)) if jump.run_bonus else state

    def _add_slower_runs(self, jump: Jump, arc: Arc) -> Steps[None]:
        """The arcs from all slower runs must lie between this one and its twin from rest. Some are tried."""
        if not jump.run_bonus or jump.curve or jump in self.doubts:
            return
        arcs, held = [arc], arc.hold is None or jump.charge_time is not None
        for share in _SLOWER:
            states = [self._launch(jump, arc.hold, share)]
            for _ in range(0 if held else arc.hold or 0):
                states.append(self._step(states[-1], True))
            arcs.append((yield from self._fly(states, arc.hold, held))[0])
        if all(each.turns_once for each in arcs) and (yield from is_band(arcs)):
            self.shortest[arc] = arcs[-1]
        else:
            self._doubt(jump, "the run bonus")

    def _unbounded(self, jump: Jump) -> Iterator[str]:
        yield from uncovered(jump)
        if self.rules.has_depth and any(phase.forward_speed for phase in jump.phases):
            yield "aiming in depth the forward speed"
        for ability in self.abilities:
            yield from ability.doubts_of_jump(jump)
        if not can_be_bounded(jump):
            yield _RISING_AGAIN

    def _doubt(self, jump: Jump, what: str, playable: bool = True) -> None:
        name = next((real.name for (real, _), twin in self._twins.items() if twin == jump), jump.name)
        self.doubts.setdefault(jump, not_bounded(f"{what} of “{name}”", playable))

    def of(self, jump: Jump) -> list[Arc]:
        """A jump's arcs, with the full hold first."""
        finish(self.prepare(jump))
        return self._arcs[jump]

    def from_speed(self, jump: Jump, speed: float) -> Jump:
        """The same jump under a spare name, for a launch from the air at no more than this horizontal speed."""
        if (jump, speed) not in self._twins:
            taken = {*self.rules.jumps, *(twin.name for twin in self._twins.values())}
            run, name = self.tuning.character.run_speed, next(n for n in map(str, count()) if n not in taken)
            scaled = speed * _most_scale(jump)
            pace = max(scaled, min(run, scaled + self.slowest_falls.gain(jump))) + abs(jump.stick_boost or 0)
            self._twins[jump, speed] = twin = evolve(jump, name=name)
            self._first_paces[twin] = max(run, pace)
        return self._twins[jump, speed]

    def bands_of(self, jump: Jump) -> Steps[list[Band]]:
        if jump not in self._bands:
            self._bands[jump] = yield from bands_of(self.of(jump))
        return self._bands[jump]

    @cached_property
    def drop(self) -> Arc:
        """A fall from rest, without a jump."""
        tuning, speed, height, moments = self.tuning, 0.0, 0.0, []
        for tick, pace in enumerate(self.fading(self.fastest, 0.0, tuning.air_control, tuning.character.run_speed)):
            moments.append(Moment(tick * tuning.dt, height, pace))
            rise, after = fall_tick(tuning, speed, tuning.character.gravity)
            height, speed, before = height + min(0.0, rise), after, speed
        return Arc(tuning, moments, before, tuning.character.gravity)

    def bumped_paces(self, jump: Jump) -> list[float]:
        """The greatest horizontal speed in each tick, if a ceiling may end any phase early. The last holds for ever."""
        control = min(air_control_in(self.tuning, jump, index) for index in range(len(jump.phases) + 1))
        later = (abs(phase.forward_speed or 0) * most_power(jump) for phase in jump.phases[1:])
        first = max(arc.paces[0] for arc in self.of(jump))
        return self.fading(first, jump.steering_lock or 0.0, control, max([self.tuning.character.run_speed, *later]))

    def fading(self, pace: float, lock: float, control: float, least: float) -> list[float]:
        """The greatest horizontal speed in each tick, as it fades from `pace` to `least`. The last holds for ever."""
        paces, dt = [max(pace, least)], self.tuning.dt
        while paces[-1] > least and len(paces) < min(_LONGEST_FADE / dt, self.tuning.max_ticks):
            paces.append(max(least, paces[-1] - self._braking(len(paces) * dt < lock, control, paces[-1] - least) * dt))
        return [*paces, paces[-1]]

    def _braking(self, locked: bool, control: float, extra: float) -> float:
        """The least rate at which this much speed above the run speed is lost."""
        tuning = self.tuning
        if locked:
            rate = (tuning.character.running.overspeed_braking or 0.0) * tuning.air_control
        else:
            rate = control and control * min(self.rules.tuning.rates_of(SLOWING, max(0.0, extra), True))
        # Steering in depth can spend the rate along z.
        return 0.0 if self.rules.has_depth and rate < math.inf else rate

    def tap_of(self, jump: Jump) -> Arc:
        if jump.charge_time is not None:
            return self.of(jump)[-2]
        start = self._launch(jump)
        arc = finish(self._fly([start, self._step(start, True)], 1, False))[0]
        finish(self._add_slower_runs(jump, arc))
        return arc

    def unheld(self, jump: Jump) -> Arc:
        """The arc off a spring, with the button up from the start."""
        if jump not in self._unheld:
            self.of(jump)
            self._unheld[jump] = arc = finish(self._fly([unheld(launch(jump))], 0, False))[0]
            if jump.run_bonus:
                self._doubt(jump, "the run bonus")
            elif not arc.turns_once:
                self._doubt(jump, _RISING_AGAIN)
        return self._unheld[jump]

    def _fly(self, states: list[State], hold: int | None, held: bool) -> Steps[tuple[Arc, list[State]]]:
        """Go on from the last of these states until nothing but one gravity is left, and its speed has faded.

        Returns the arc, and the states, as far as a release might still change anything.
        """
        tuning, jump, states = self.tuning, states[0].jump, list(states)
        longest, settled, fading = min(LONGEST / tuning.dt, tuning.max_ticks), 0, True
        moments, pace, index = list[Moment](), self._first_paces.get(jump, self.fastest), 0
        while True:
            before = states[index]
            if (index := index + 1) == len(states):
                settled = settled or index * (index > 1 and _is_settled(before, held))
                if not settled and index > longest:
                    self._doubt(jump, f"more than {longest * tuning.dt:.3g} s before the steady fall")
                    break
                if settled and not (fading and (index - settled) * tuning.dt < _LONGEST_FADE):
                    break
                states.append(self._step(before, held))
            state, earlier = states[index], pace
            pace, locked = self._pace(before, state, pace), before.tick * tuning.dt < (jump.steering_lock or 0)
            fading = pace > tuning.character.run_speed and (pace < earlier or locked or state.phase_tick >= index - 2)
            stage = PhaseProgress(before.phase, max(0, before.tick - before.phase_tick - tuning.exact), before.released)
            moments.append(Moment(before.tick * tuning.dt, before.position[1], pace, stage))
            inner = (s for s in state.events if moments[-1].time + 1e-12 < s.time < state.tick * tuning.dt - 1e-12)
            moments += [Moment(sample.time, sample.position[1], pace, stage) for sample in inner]
            if index % _PAUSE == 0:
                yield
        last = states[-1]
        stage = PhaseProgress(last.phase, 0, last.released)
        moments.append(Moment(last.tick * tuning.dt, last.position[1], pace, stage))
        gravity = tuning.character.gravity * phases.gravity_scale(jump, max(0, last.phase), last.released)
        self._note_phase_starts(states)
        if settled and not any(phase.ends_on_release for phase in jump.phases[max(0, last.phase) :]):
            del states[settled:]
        return Arc(tuning, moments, last.velocity[1], gravity, jump, hold, sure=True), states

    def _step(self, state: State, held: bool) -> State:
        self._ticks += 1 + self.tuning.engine.substeps // 8
        if self._ticks > MAX_REACH_STEPS:
            raise InputError(
                f"reach follows at most {MAX_REACH_STEPS:,} ticks of a tuning's jumps, and these need more"
            )
        return step(self.tuning, OPEN_AIR, state, Input(jump=held))

    def _note_phase_starts(self, states: list[State]) -> None:
        """Once the jump is falling, more gravity may bring any later phase on sooner."""
        jump = states[0].jump
        starts = self.phase_starts.setdefault(jump, [math.inf] * (len(jump.phases) + 1))
        begun = 0
        for state in states:
            reached = len(starts) if state.tick and state.velocity[1] <= 0 else state.phase + 1
            for phase in range(begun, reached):
                starts[phase] = min(starts[phase], max(0, state.tick - 1))
            begun = max(begun, reached)
        starts[begun:] = [min(start, states[-1].tick) for start in starts[begun:]]

    def _pace(self, before: State, state: State, pace: float) -> float:
        """The greatest horizontal speed within a tick, from that of the tick before."""
        tuning, jump, run = self.tuning, state.jump, self.tuning.character.run_speed
        if before.tick and pace == run and before.phase == state.phase:
            return run  # There is no extra speed to fade, and no new phase to give any.
        # The stick acts under the phase that holds once those that end with the tick before are over.
        at_once = before.tick and (state.phase_tick, state.phase_offset) == (before.tick, 0)
        passed = range(max(0, state.phase if at_once else before.phase), state.phase + 1) or [0]
        control = min(air_control_in(tuning, jump, index) for index in passed)
        rate = self._braking(before.tick * tuning.dt < (jump.steering_lock or 0), control, pace - run)
        if before.tick:
            pace = max(run, pace - rate * tuning.dt)
        elif rate == math.inf and all(tuning.rate(case, 0.0, False) == math.inf for case in SLOWING):
            pace = min(pace, max(self._start, run + abs(jump.stick_boost or 0)))
        started = jump.phases[before.phase + (before.tick > 0) : state.phase + 1]
        return max([pace, *(abs(phase.forward_speed or 0) * state.power for phase in started)])


def top_speed(rules: Setup) -> float:
    return max([own_top_speed(rules), *(each.lasting_speed() for each in bounds_in(rules))])


def own_top_speed(rules: Setup) -> float:
    """The greatest horizontal speed that the character has without the help of a zone."""
    character, used = rules.tuning.flat_out.character, rules.used_jumps
    boosted = (character.run_speed + abs(jump.stick_boost or 0) for jump in used)
    directed = (abs(phase.forward_speed or 0) * most_power(jump) for jump in used for phase in jump.phases)
    steered = max([character.run_speed, *(each.top_speed() for each in bounds_in(rules))])
    return max(starting_speed(character), *boosted, *directed, *(steered * _most_scale(jump) for jump in used))


def _most_scale(jump: Jump) -> float:
    return max(1.0, jump.takeoff_speed_scale or 0.0)


def starting_speed(character: Character) -> float:
    """The fastest that a jump from the ground starts, before any boost."""
    return character.run_speed * max(1.0, character.running.standing_start or 0.0)


def _is_settled(state: State, held: bool) -> bool:
    """Whether it falls under a gravity that nothing will change. A held jump is followed until a release is late."""
    if state.phase == ON_CURVE or state.velocity[1] >= 0 or (not held and not state.released):
        return False
    if state.phase == len(state.jump.phases):
        return True
    phase = state.jump.phases[state.phase]
    steady = phase.duration is None and phase.until_speed is None and not (phase.ends_on_release and state.released)
    return steady and phases.gravity_scale(state.jump, state.phase, state.released) > 0
