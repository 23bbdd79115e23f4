"""The launches from a moving solid: from anywhere along its path, with the speed that it lends there."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from attrs import evolve

from jumpcore.abilities.coyote.rule import coyote_rule, coyote_time
from jumpcore.abilities.lift.timetable import legs_of
from jumpcore.limits import MAX_BOUND_LENT_SPEEDS, MAX_NUMBER
from jumpcore.model import Jump, Solid
from jumpcore.motion.play.setup import Setup
from jumpcore.reach.bound.arcs.arc import Arc
from jumpcore.reach.bound.doubts import not_bounded, round_solid
from jumpcore.reach.bound.launch import Launch
from jumpcore.reach.terrain.cells import Thing
from jumpcore.reach.terrain.movers import riding
from jumpcore.reach.terrain.surfaces import name_of

if TYPE_CHECKING:
    from jumpcore.reach.bound.launches import Launches


def moving_floors(rules: Setup) -> list[tuple[int, Solid]]:
    solids = enumerate(rules.level.solids)
    return [(index, rules.upright.solid(solid)) for index, solid in solids if solid.path and solid.kind != "hazard"]


def doubts_of_movers(rules: Setup) -> Iterator[Thing]:
    for index, solid in moving_floors(rules):
        name, speeds = f"“{name_of(index, solid)}”", [leg.velocity for leg in legs_of(solid)]
        if solid.kind == "solid" and any(abs(x) > rules.character.run_speed for x, _ in speeds):
            yield round_solid(solid, not_bounded(f"a push from {name}, which is faster than a run"), rules.world)
        if any(y for _, y in speeds) and (what := _unbounded_lending(rules)):
            yield round_solid(solid, not_bounded(f"the speed that {name} lends {what}"), rules.world)


def from_mover(launches: "Launches", solid: Solid) -> Iterator[Launch]:
    rules, library = launches.rules, launches.library
    share, dt = rules.character.platform_speed_share or 0.0, rules.tuning.dt
    late, unbounded = coyote_time(rules, coyote_rule(rules, "ground")) + dt, _unbounded_lending(rules)
    for leg in legs_of(solid):
        aside, up = abs(leg.velocity[0]) * share * dt, 0.0 if unbounded else leg.velocity[1] * share
        jumps: list[Jump | Arc] = [
            lifted(each, up) if isinstance(each, Jump) else library.tap_of(lifted(rules.ground_jump, up))
            for each in launches.footing
        ]
        # Walking off a rising floor is a small jump, and a fall from rest at its top.
        rising = max(0.0, up) / rules.character.gravity + dt
        run, rise, sink = library.fastest * rising + aside, max(0.0, up) * (rising + dt) / 2, min(0.0, up) * late
        for box in (row for bounds in riding(solid, leg, rules.world) for row in launches.rows(bounds)):
            wide = box.grown(aside)
            if solid.spring:
                yield from launches.of_spring(solid.spring, wide, 0, up)
                continue
            yield from (Launch(each, wide) for each in jumps)
            for other in launches.of_abilities_on_foot(wide):
                yield from (other, other._replace(what=lifted(other.jump, up))) if up and other.jump else (other,)
            yield Launch(library.drop, box)  # It may be set down on a floor, even if it may not drop.
            brink = box.grown(run, -sink, rise)
            yield from (each for way in (-1, 1) for each in launches.off_a_brink(brink, way))


def _unbounded_lending(rules: Setup) -> str:
    """What keeps the bound from following the upward speeds that floors lend, if anything does."""
    if not rules.character.platform_speed_share:
        return ""
    if any(jump.charge_time is not None for jump in rules.used_jumps):
        return "to a charged jump"
    speeds = {round(leg.velocity[1], 9) for _, solid in moving_floors(rules) for leg in legs_of(solid)} - {0}
    return f"among more than {MAX_BOUND_LENT_SPEEDS} upward speeds" * (len(speeds) > MAX_BOUND_LENT_SPEEDS)


def lifted(jump: Jump, speed: float) -> Jump:
    """The jump as it is made from a floor that lends this much upward speed. A curve takes none."""
    if not (speed and jump.phases):
        return jump
    speed = min(MAX_NUMBER, max(-MAX_NUMBER, (jump.phases[0].launch_speed or 0.0) + round(speed, 9)))
    return evolve(jump, phases=(evolve(jump.phases[0], launch_speed=speed), *jump.phases[1:]))
