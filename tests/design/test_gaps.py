import math

import pytest
from attrs import evolve

from jumpcore import Solid, Tuning, World, fly, launch, metrics_sheet
from jumpcore.abilities.glide.settings import Glide
from jumpcore.formats.sheet.tables import sheet_markdown
from jumpcore.model.abilities import Running
from jumpcore.model.paths import put
from tests.samples import FOUR_PHASE, STEPPED, project


def test_a_parabolas_gaps_match_the_closed_form():
    sheet = metrics_sheet(project({"launch_speed": 490}, width=60), window=0.2, rises=[100, -100, 0, 123])
    *gaps, too_high = sheet.rows[0].gaps
    for rise, gap in zip((-100, 0, 100), gaps, strict=True):
        greatest = 600 * (0.5 + math.sqrt(2 * (122.5 - rise) / 980)) + 60
        assert (gap.greatest, gap.safe) == pytest.approx((greatest, greatest - 120))
    assert too_high is None


@pytest.mark.parametrize("integrator", STEPPED)
def test_the_greatest_gap_is_crossed_in_a_level_and_a_wider_one_is_not(integrator):
    made = put(FOUR_PHASE, ("engine", "integrator"), integrator)
    sheet = metrics_sheet(made)
    for rise, gap in zip(sheet.rises, sheet.rows[0].gaps, strict=True):
        for extra, status in ((-0.01, "landed"), (0.01, "fell")):
            far_side = Solid(x=gap.greatest + extra, y=rise - 1, width=500, height=1)
            start = launch(made.jumps[0], (30, 0, 0))  # The back of the box is on the edge, at x = 0.
            world = World([far_side, Solid(x=-100, y=-900, width=1, height=1)], made.character)
            assert fly(Tuning.of(made), world, start).status == status


def test_the_best_hold_counts_even_if_it_is_a_tap():
    trap = put(FOUR_PHASE, ("jumps", 0, "phases", 1, "launch_speed"), None)
    assert metrics_sheet(trap, rises=[200]).rows[0].gaps[0] is not None


def test_no_gap_is_safe_if_the_window_is_longer_than_the_jump():
    assert metrics_sheet(project({"launch_speed": 49}), window=0.5, rises=[0]).rows[0].gaps[0].safe is None


def test_one_tall_jump_does_not_take_the_rises_from_the_others():
    tall = evolve(project({"launch_speed": 1600}).jumps[0], name="spring")
    sheet = metrics_sheet(evolve(FOUR_PHASE, jumps=(*FOUR_PHASE.jumps, tall)))
    assert sheet.rises == (-100, -50, 0, 50, 100, 150, 200, 250, 400, 800)


def test_only_rows_that_name_the_glide_use_it():
    plain = project({"launch_speed": 490}, running=Running(acceleration=4000), air_jumps=("ground",))
    gliding = put(plain, ("character", "glide"), Glide(fall_speed=98))
    before, sheet = metrics_sheet(plain, rises=[0]).rows, metrics_sheet(gliding, rises=[0])
    assert [row.gaps for row in sheet.rows[: len(before)]] == [row.gaps for row in before]
    names = [row.jump.name for row in sheet.rows[len(before) :]]
    assert names == ["ground + ground + glide, running", "ground + ground + glide, standing"]
    assert "Only rows that name the glide" in sheet_markdown(sheet)


def test_a_glides_gap_matches_the_closed_form():
    sheet = metrics_sheet(project({"launch_speed": 490}, width=60, glide=Glide(fall_speed=98)), rises=[0])
    air_time = 0.5 + 0.1 + (122.5 - 4.9) / 98  # Up, then down to the glide's speed, then at that speed.
    assert [row.gaps[0].greatest for row in sheet.rows] == pytest.approx([660, 600 * air_time + 60], abs=1)
