"""What the core says about the selected jump in the open level, each thing worked out once for all views."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from attrs import evolve

from hangtime.editor.background import Background, Job
from hangtime.editor.store import Store
from jumpcore import PROFILES, TAP, Flight, Jump, Metrics, Project, Tuning, World, fly, launch
from jumpcore.abilities.pole.targeting import Search, search
from jumpcore.design.holds import Trial, try_holds
from jumpcore.design.late_jump import LateJump, has_coyote_time, late_jump, run_to_edge, running_rules
from jumpcore.design.metrics import measure, phase_spans
from jumpcore.design.outline import reach_outline
from jumpcore.design.preview import Preview, preview
from jumpcore.design.rail_jump import Perch, perch_at, rail_jump
from jumpcore.design.targets import TargetArc, shot_arc
from jumpcore.design.traps import Trap, find_traps, is_for_the_air
from jumpcore.motion.phases import heeds_button, keeps_its_pace
from jumpcore.motion.play.ground import floor_under, footing
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.play.setup import world_of
from jumpcore.motion.state import Vector
from jumpcore.motion.world import OPEN_AIR, flat_ground

T = TypeVar("T")

AGENT, SELECTED_TARGET, TARGETS, SAVE, SHEET, HOLDS, LIBRARY, REACH, LINKS = range(9)
OTHER_LEVELS, GUIDED, RANGE, THOROUGH = range(9, 13)
"""Priorities of background work."""

_LONGEST_REACH = 5.0  # Seconds of a fall that are shaded.

_made_tuning = lru_cache(4)(Tuning)
_measure = lru_cache(8)(measure)


def _tuning(project: Project) -> Tuning:
    return _made_tuning(project.engine, project.character, PROFILES[project.profile].rigid)


@lru_cache(4)
def _fly_down(tuning: Tuning, jump: Jump, hold: float | None, depth: float) -> Flight:
    return fly(tuning, flat_ground(-depth), launch(jump), hold, until=_LONGEST_REACH)


@lru_cache(4)
def _measure_drop(tuning: Tuning, jump: Jump, hold: float | None, depth: float) -> Metrics:
    flight = _fly_down(tuning, jump, hold, depth)
    air_time = flight.end.time if flight.status == "landed" else None
    return evolve(_measure(tuning, jump, hold), air_time=air_time, phases=phase_spans(flight), flight=flight)


class Results:
    """Positions have y against the level's gravity; the canvas's lens turns them back."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.background = Background()
        self._kept: dict[object, tuple[object, Any]] = {}

    def keep(self, name: object, inputs: object, work: Callable[[], T]) -> T:
        """What `work` gave last time under this name, unless the inputs have changed."""
        if name not in self._kept or self._kept[name][0] != inputs:
            self._kept[name] = inputs, work()
        return self._kept[name][1]  # type: ignore[no-any-return]

    @property
    def tuning(self) -> Tuning:
        return _tuning(self.store.project)

    @property
    def world(self) -> World:
        return self.rules.world

    @property
    def rules(self) -> Rules:
        project, level = self.store.project, self.store.level
        kept = self._kept.get("rules")
        if kept and kept[0] is self.store.now and project.levels:  # This is asked many times in one redraw.
            return kept[1]  # type: ignore[no-any-return]
        box = project.character.width, project.character.height
        shape = level.solids or self.store.takeoff, level.gravity_angle, box
        world = self.keep("world", shape, lambda: world_of(project, level))
        rules = self.keep("same rules", (project, level), lambda: Rules(project, level, world))
        self._kept["rules"] = self.store.now, rules
        return rules

    @property
    def feet(self) -> Vector:
        """At the take-off."""
        rules, place = self.rules, self.store.takeoff.xyz
        return self.keep("feet", (rules.world, place), lambda: rules.feet_at(place))

    @property
    def perch(self) -> Perch | None:
        """The pole, ledge or rail that the take-off is on."""
        rules = self.rules
        if not rules.level.fixtures:
            return None
        inputs = rules.level.fixtures, rules.level.gravity_angle, rules.grab_reach, self.feet
        return self.keep("perch", inputs, lambda: perch_at(rules, self.feet))

    @property
    def on_rail(self) -> bool:
        return (perch := self.perch) is not None and perch.along is not None

    @property
    def metrics(self) -> Metrics:
        """Of the selected jump, let go where the timeline's marker is."""
        return self.metrics_for(self.store.focus.hold)

    def metrics_for(self, hold: float | None) -> Metrics:
        return _measure(self.tuning, self.store.jump, hold if heeds_button(self.store.jump) else None)

    @property
    def timed(self) -> Metrics:
        return self.timed_for(self.store.focus.hold)

    def timed_for(self, hold: float | None) -> Metrics:
        """What the timeline shows. A jump that is made for the air is timed over the drop below the take-off."""
        if not is_for_the_air(self.store.jump):
            return self.metrics_for(hold)
        floor = floor_under(self.rules, self.feet, max(0.0, self.feet[1] - self.world.bottom))
        drop = self.feet[1] - floor.position[1] if floor else 0.0
        return _measure_drop(self.tuning, self.store.jump, hold, drop if drop > 1e-6 else 3 * self.store.size)

    @property
    def arc(self) -> Preview:
        return self._in_level(self.tuning, self.store.jump, self.store.focus.hold, "arc")

    @property
    def other_arc(self) -> tuple[str, Flight] | None:
        """The tap beside a held jump, or the full hold beside a tap."""
        if not heeds_button(self.store.jump):
            return None
        hold = self.store.focus.hold
        if hold is not None and hold <= self.tuning.dt:
            return "held", self._in_level(self.tuning, self.store.jump, None, "other arc")
        return "tap", self._in_level(self.tuning, self.store.jump, TAP, "other arc")

    @property
    def ghost(self) -> tuple[Metrics, Metrics, Flight] | None:
        """The pinned jump's metrics, those of its tap, and its arc from the present take-off."""
        pinned, hold = self.store.focus.pinned, self.store.focus.pinned_hold
        if pinned is None:
            return None
        tuning, jump = _tuning(pinned), pinned.jumps[0]
        return (
            _measure(tuning, jump, hold),
            _measure(tuning, jump, TAP),
            self._in_level(tuning, jump, hold, "ghost", pinned),
        )

    def _in_level(
        self, tuning: Tuning, jump: Jump, hold: float | None, name: str, pinned: Project | None = None
    ) -> Preview:
        rules, perch, feet = self.rules, self.perch, self.feet

        def work() -> Preview:
            own = rules if pinned is None else Rules(pinned, rules.level, rules.world)
            if perch and perch.along is not None:
                return rail_jump(own, jump, perch, hold)
            hanging = perch.fixture if perch and footing(rules, feet) is None else None
            return preview(own, launch(jump, feet), hold, rules.facing, hanging)

        place = rules.world, rules.level.fixtures, rules.level.gravity_angle, feet, rules.facing
        return self.keep(name, (tuning, jump, hold, place), work)

    @property
    def detection(self) -> tuple[Search, TargetArc | None]:
        """What the selected jump's detector finds from the take-off, and the arc to its choice."""
        rules, jump, feet, perch = self.rules, self.store.jump, self.feet, self.perch

        def work() -> tuple[Search, TargetArc | None]:
            found = search(rules, jump, feet, rules.facing, perch.fixture if perch else None)
            if found.chosen is None or found.shot is None:
                return found, None
            return found, shot_arc(rules.tuning, rules.world, found.shot, feet, found.chosen.point)

        return self.keep("detection", (rules, jump), work)

    @property
    def aimed(self) -> TargetArc | None:
        """The arc that takes the place of the selected jump's own, if its detector has found something."""
        return self.detection[1] if self.store.jump.detector else None

    @property
    def previewed(self) -> Flight:
        """What the character follows as the playhead moves."""
        if (aimed := self.aimed) is None:
            return self.arc

        def work() -> Flight:
            flight = fly(self.tuning, OPEN_AIR, aimed.shot.launch(self.feet), until=aimed.shot.time)
            arrival = flight.end._replace(kind="landed", time=aimed.shot.time, position=aimed.path[-1])
            return Flight((*(sample for sample in flight.samples if sample.time < arrival.time), arrival), "landed")

        return self.keep("previewed", aimed, work)

    @property
    def late_jump(self) -> LateJump | None:
        """The selected jump at the end of coyote time, off the edge ahead of the take-off."""
        store = self.store
        if not has_coyote_time(store.project) or self.aimed:
            return None

        def work() -> LateJump | None:
            rules = running_rules(store.project, store.level, self.world)
            inputs = self.world, self.feet, rules.facing, rules.character.run_speed, rules.tuning.dt
            edge = self.keep("edge", inputs, lambda: run_to_edge(rules, self.feet))
            return None if edge is None else late_jump(rules, edge, store.jump.name, store.focus.hold, self.rules)

        return self.keep("late jump", (self.rules, store.focus.jump, store.focus.hold), work)

    @property
    def trials(self) -> list[Trial]:
        """The selected jump over flat ground at every hold or, until that is worked out, held and tapped."""
        tuning, jump = self.tuning, self.store.jump

        def job() -> Job[list[Trial]]:
            trials = []
            for trial in try_holds(tuning, jump):
                trials.append(trial)
                yield
            return trials

        # During a gesture it would be dropped before it finished, and would only take a core from the drawing.
        trials, fresh = self.background.ask("holds", (tuning, jump), None if self.store.in_gesture else job, HOLDS)
        if trials and fresh:
            return trials
        return [(hold, self.metrics_for(hold).flight) for hold in (None, TAP)]

    @property
    def has_reach(self) -> bool:
        """The outline holds only for a jump that the stick steers throughout."""
        jump = self.store.jump
        steered = keeps_its_pace(evolve(jump, stick_boost=None) if jump.stick_boost else jump)
        return steered and not self.on_rail and not is_for_the_air(jump) and not self.aimed

    @property
    def reach(self) -> list[tuple[float, float]]:
        """The outline of what the jump can get to, from the take-off, down to the level's lowest platform."""
        trials = self.trials
        flights = [flight for _, flight in trials]
        if (depth := self.feet[1] - self.world.lowest_top) > 0:
            hold, _ = max(trials, key=lambda trial: trial[1].end.time)
            flights.append(_fly_down(self.tuning, self.store.jump, hold, depth))
        return reach_outline(flights)

    @property
    def traps(self) -> list[Trap]:
        traps = find_traps(self.store.jump, self.trials, self.store.project.units)
        # A pre-jump is shown where it is made, off the edge.
        if is_for_the_air(self.store.jump) and (self.late_jump or floor_under(self.rules, self.feet) is None):
            return [trap for trap in traps if trap.kind != "never_rises"]
        return traps
