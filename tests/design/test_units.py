import pytest
from attrs import evolve

from jumpcore import TAP, InputError, Jump, Knob, Level, Point, Solid, simulate
from jumpcore.design.convert.units import convert_units
from jumpcore.model.jumps.curve import Key
from jumpcore.model.jumps.goals import Goals
from tests.properties import random_cases
from tests.samples import FOUR_PHASE, random_project


@random_cases(18)
def test_a_converted_jump_is_the_same_jump_and_converts_back_to_what_was_typed(rng):
    made = evolve(random_project(rng), pixels_per_metre=48, units_per_metre=39.37)
    units, factor = rng.choice([("m", 0.01), ("px", 0.48), ("unit", 0.3937)])
    converted = convert_units(made, units)
    for hold in (None, TAP):
        old, new = simulate(made, hold=hold), simulate(converted, hold=hold)
        assert new.heights == pytest.approx([height * factor for height in old.heights])
        assert new.distance == pytest.approx(old.distance * factor)
    assert convert_units(converted, "cm") == made


def test_levels_knobs_locks_curves_and_tiles_are_converted():
    keys = (Key(time=0, height=0, tangent="free", speed=500), Key(time=0.5, height=150))
    made = evolve(
        FOUR_PHASE,
        tile_size=50,
        jumps=(*FOUR_PHASE.jumps, Jump(name="drawn", curve=keys, locks=Goals(apex_height=150, apex_time=0.5))),
        levels=(Level(name="a", spawn=Point(x=100, y=20), solids=(Solid(points=((0, 0), (300, 0), (300, 70))),)),),
        knobs=(*FOUR_PHASE.knobs, Knob(channel=1, cc=1, field="engine.hz", min=30, max=120)),
    )
    metres = convert_units(made, "m")
    level, drawn = metres.levels[0], metres.jumps[-1]
    assert (metres.tile_size, level.spawn.xyz, level.solids[0].points[2]) == (0.5, (1, 0.2, 0), (3, 0.7))
    assert [(knob.min, knob.max) for knob in metres.knobs] == [(4, 16), (30, 120)]
    assert (drawn.locks, drawn.curve[0].speed) == (Goals(apex_height=1.5, apex_time=0.5), 5)


def test_a_number_that_would_pass_its_limit_is_named():
    far = evolve(FOUR_PHASE, units="m", levels=(Level(name="a", spawn=Point(x=1e8, y=0)),))
    with pytest.raises(InputError, match=r"levels\[0\]\.spawn\.x: must be at most"):
        convert_units(far, "cm")
