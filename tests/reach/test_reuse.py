"""What is known under one tuning saves work under the next, and never changes a true answer."""

import pytest
from attrs import evolve

from jumpcore import Check, Reach, finish
from jumpcore.examples.parts import box
from jumpcore.model.paths import put
from jumpcore.reach.bound.bound import Bound
from jumpcore.reach.checks import OldProofs, Reaches
from jumpcore.reach.difficulty.hops import narrowing_text
from jumpcore.reach.retune import comparison, comparison_in
from jumpcore.reach.routes import route
from jumpcore.reach.search import efforts
from jumpcore.reach.search.at_once import quick
from tests.play.stage import stage

STEPS = [box(f"step {n}", 700 * n, 700 * n + 300, 50 * n - 100, 50 * n) for n in range(4)]
CHECK = Check(start="step 0", end="step 3", expect="reachable")
STAIRS = stage(*STEPS, level={"checks": (CHECK,)})
SPEED = "jumps", 0, "phases", 0, "launch_speed"


def proved():
    proofs = OldProofs()
    assert finish(Reaches(STAIRS, proofs).all_hold())
    return proofs


@pytest.mark.parametrize(("path", "value"), [(SPEED, 520), (("character", "run_speed"), 660), (("engine", "hz"), 50)])
def test_an_old_route_proves_a_check_without_the_bound(monkeypatch, path, value):
    proofs = proved()
    monkeypatch.delattr(Bound, "prepare")
    assert finish(Reaches(put(STAIRS, path, value), proofs).all_hold())


@pytest.mark.parametrize(
    "edited",
    [
        put(STAIRS, SPEED, 300),  # It rises 46, and a step is 50.
        stage(*STEPS, box("wall", 1100, 1200, -100, 900), level={"checks": (CHECK,)}),
        stage(*STEPS[:3], evolve(STEPS[3], id="other"), evolve(STEPS[3], y=900), level={"checks": (CHECK,)}),
        stage(evolve(STEPS[0], id="other"), evolve(STEPS[0], y=-900), *STEPS[1:], level={"checks": (CHECK,)}),
    ],
    ids=["a low jump", "a wall", "its end has moved", "its start has moved"],
)
def test_an_old_route_does_not_prove_what_is_no_longer_so(edited):
    assert not finish(Reaches(edited, proved()).all_hold())


def test_the_bound_alone_rules_out_and_proves_nothing():
    verdicts = [
        finish(route(Reach(project, project.level()), "step 0", "step 3", None)).verdict
        for project in (STAIRS, put(STAIRS, SPEED, 300))
    ]
    assert verdicts == ["unproven", "unreachable"]


def test_a_hop_that_only_one_tuning_has_proved_is_proved_from_that_play(monkeypatch):
    old, new = Reach(STAIRS, STAIRS.level()), Reach(put(STAIRS, SPEED, 500), STAIRS.level())
    for place in range(4):
        finish(old.hops_from(place))

    def nothing(*_):
        yield
        return {}

    monkeypatch.setattr(quick.Quick, "hops", nothing)
    monkeypatch.setattr(efforts.Searches, "_guide", nothing)
    assert {change.kind for change in finish(comparison_in(old, new, effort="guided")).changes} == {"unproven"}
    assert finish(comparison_in(old, new)).changes == ()


def test_a_retune_cuts_no_level_into_boxes_again_however_many_there_are():
    levels = [evolve(STAIRS.level(), checks=(), solids=(box("floor", 0, 100 + n, -10, 0),)) for n in range(40)]
    before = [Reach(STAIRS, level) for level in levels]
    retuned = put(STAIRS, SPEED, 500)
    assert all(Reach(retuned, level).terrain is old.terrain for level, old in zip(levels, before, strict=True))


def test_past_a_limit_harder_hops_are_estimated_and_say_so():
    """A full jump clears 660 and the retuned one 599. Over a gap of 570 at 10 a tick, 9 ticks become 3."""
    floors = [box(f"floor {n}", 1570 * n, 1570 * n + 1000, -100, 0) for n in range(3)]
    old = stage(*floors)
    for in_full, estimates in ((False, 2), (True, 0)):
        changes = comparison(old, put(old, SPEED, 440), in_full=in_full).changes
        assert [change.kind for change in changes] == ["harder"] * 4
        assert [[window.ticks for window in change.windows] for change in changes] == [pytest.approx([9, 3], abs=1)] * 4
        assert sum("estimated" in narrowing_text(*change.windows) for change in changes) == estimates


def test_hops_that_may_be_harder_and_were_not_played_are_listed():
    """The retuned jump clears 627, so 9 ticks become 6. That is too near to half to go by the estimate."""
    old = stage(*(box(f"floor {n}", 1570 * n, 1570 * n + 1000, -100, 0) for n in range(3)))
    found = comparison(old, put(old, SPEED, 463))
    assert (found.changes, len(found.unmeasured)) == ((), 2)
