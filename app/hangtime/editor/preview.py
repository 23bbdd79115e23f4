"""What the core says about the selected jump in the open level. Each answer is worked out once for all views.

Positions have y against the level's gravity. The canvas turns them back into the level's own coordinates.
"""

from functools import lru_cache

from attrs import evolve

from hangtime.editor.shell.store import Store, tuning_of
from jumpcore import TAP, Flight, Jump, Metrics, Project, Tuning, fly, launch
from jumpcore.abilities.pole.targeting import Search, search
from jumpcore.design.arcs.late_jump import LateJump, has_coyote_time, run_to_edge, running_rules
from jumpcore.design.arcs.late_jump import late_jump as jump_late
from jumpcore.design.arcs.preview import Preview, preview
from jumpcore.design.arcs.rail_jump import FixtureStart, fixture_start_at, rail_jump
from jumpcore.design.arcs.targets import TargetArc, shot_arc
from jumpcore.design.measure.metrics import measure, phase_spans
from jumpcore.design.measure.traps import is_for_the_air
from jumpcore.motion.geometry.world import OPEN_AIR, flat_ground
from jumpcore.motion.phases import heeds_button
from jumpcore.motion.play.ground import floor_under, footing
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.state import Vector

_LONGEST_REACH = 5.0  # Seconds of a fall that are shaded.

_measure = lru_cache(8)(measure)


@lru_cache(4)
def fly_down(tuning: Tuning, jump: Jump, hold: float | None, depth: float) -> Flight:
    return fly(tuning, flat_ground(-depth), launch(jump), hold, until=_LONGEST_REACH)


@lru_cache(4)
def _measure_drop(tuning: Tuning, jump: Jump, hold: float | None, depth: float) -> Metrics:
    flight = fly_down(tuning, jump, hold, depth)
    air_time = flight.end.time if flight.status == "landed" else None
    return evolve(_measure(tuning, jump, hold), air_time=air_time, phases=phase_spans(flight), flight=flight)


def feet(store: Store) -> Vector:
    """Where the feet are at the take-off."""
    rules, place = store.rules, store.takeoff.xyz
    return store.cached("feet", (rules.world, place), lambda: rules.feet_at(place))


def perch(store: Store) -> FixtureStart | None:
    """The pole, ledge or rail that the take-off is on."""
    rules = store.rules
    if not rules.level.fixtures:
        return None
    inputs = rules.level.fixtures, rules.level.gravity_angle, rules.grab_reach, feet(store)
    return store.cached("perch", inputs, lambda: fixture_start_at(rules, feet(store)))


def on_rail(store: Store) -> bool:
    return (held := perch(store)) is not None and held.along is not None


def metrics(store: Store) -> Metrics:
    """The metrics of the selected jump, let go where the timeline's marker is."""
    return metrics_for(store, store.focus.hold)


def metrics_for(store: Store, hold: float | None) -> Metrics:
    return _measure(store.tuning, store.jump, hold if heeds_button(store.jump) else None)


def timed(store: Store) -> Metrics:
    return timed_for(store, store.focus.hold)


def timed_for(store: Store, hold: float | None) -> Metrics:
    """What the timeline shows. A jump that is made for the air is timed over the drop below the take-off."""
    if not is_for_the_air(store.jump):
        return metrics_for(store, hold)
    floor = floor_under(store.rules, feet(store), max(0.0, feet(store)[1] - store.world.bottom))
    drop = feet(store)[1] - floor.position[1] if floor else 0.0
    return _measure_drop(store.tuning, store.jump, hold, drop if drop > 1e-6 else 3 * store.size)


def arc(store: Store) -> Preview:
    return in_level(store, store.tuning, store.jump, store.focus.hold, "arc")


def pinned(store: Store) -> tuple[Metrics, Metrics, Flight] | None:
    """The pinned jump's metrics, those of its tap, and its arc from the present take-off."""
    pin, hold = store.focus.pinned, store.focus.pinned_hold
    if pin is None:
        return None
    tuning, jump = tuning_of(pin), pin.jumps[0]
    return (
        _measure(tuning, jump, hold),
        _measure(tuning, jump, TAP),
        in_level(store, tuning, jump, hold, "pinned arc", pin),
    )


def in_level(
    store: Store, tuning: Tuning, jump: Jump, hold: float | None, name: str, other: Project | None = None
) -> Preview:
    rules, held, start = store.rules, perch(store), feet(store)

    def work() -> Preview:
        own = rules if other is None else Rules(other, rules.level, rules.world)
        if held and held.along is not None:
            return rail_jump(own, jump, held, hold)
        hanging = held.fixture if held and footing(rules, start) is None else None
        return preview(own, launch(jump, start), hold, rules.facing, hanging)

    place = rules.world, rules.level.fixtures, rules.level.zones, rules.level.gravity_angle, start, rules.facing
    return store.cached(name, (tuning, jump, hold, place), work)


def detection(store: Store) -> tuple[Search, TargetArc | None]:
    """What the selected jump's detector finds from the take-off, and the arc to its choice."""
    rules, jump, start, held = store.rules, store.jump, feet(store), perch(store)

    def work() -> tuple[Search, TargetArc | None]:
        found = search(rules, jump, start, rules.facing, held.fixture if held else None)
        if found.chosen is None or found.shot is None:
            return found, None
        return found, shot_arc(rules.tuning, rules.world, found.shot, start, found.chosen.point)

    return store.cached("detection", (rules, jump), work)


def aimed(store: Store) -> TargetArc | None:
    """The arc that takes the place of the selected jump's own, if its detector has found something."""
    return detection(store)[1] if store.jump.detector else None


def previewed(store: Store) -> Flight:
    """What the character follows as the playhead moves."""
    if (target := aimed(store)) is None:
        return arc(store)

    def work() -> Flight:
        flight = fly(store.tuning, OPEN_AIR, target.shot.launch(feet(store)), until=target.shot.time)
        arrival = flight.end._replace(kind="landed", time=target.shot.time, position=target.path[-1])
        return Flight((*(sample for sample in flight.samples if sample.time < arrival.time), arrival), "landed")

    return store.cached("previewed", target, work)


def late_jump(store: Store) -> LateJump | None:
    """The selected jump at the end of coyote time, off the edge ahead of the take-off."""
    if not has_coyote_time(store.project) or aimed(store):
        return None

    def work() -> LateJump | None:
        rules = running_rules(store.project, store.level, store.world)
        inputs = store.world, feet(store), rules.facing, rules.character.run_speed, rules.tuning.dt
        edge = store.cached("edge", inputs, lambda: run_to_edge(rules, feet(store)))
        return None if edge is None else jump_late(rules, edge, store.jump.name, store.focus.hold, store.rules)

    return store.cached("late jump", (store.rules, store.focus.jump, store.focus.hold), work)
