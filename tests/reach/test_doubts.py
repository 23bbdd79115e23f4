"""What the bound does not model makes a verdict unproven and is named, but only where a route can meet it."""

import json
from pathlib import Path
from typing import Annotated

import pytest
from attrs import evolve, frozen

from hangtime.cli import main
from jumpcore import (
    Character,
    Coyote,
    Engine,
    Jump,
    Level,
    Moves,
    Phase,
    Point,
    Reach,
    Solid,
    Walls,
    finish,
    read_project,
    read_replay,
    run_checks,
    run_replay,
)
from jumpcore.examples.parts import box
from jumpcore.model.levels.source import Room, Unmodelled
from jumpcore.model.params import Number, fields
from jumpcore.reach.bound import coverage
from jumpcore.reach.routes import route
from tests.play.stage import jump, stage
from tests.reach.fuzz.tunings import motion_fields

DATA = Path(__file__).parent.parent / "data"
START, GOAL = box("start", -1000, 0, -100, 0), box("goal", 2000, 3000, -100, 0)  # The stage's jump crosses 660.


def asked(*solids, moves=(), **more):
    project = stage(*(solids or (START, GOAL)), **more)
    return finish(route(Reach(project, project.level(), moves), "start", "goal"))


@pytest.mark.parametrize(
    ("name", "verdict", "named", "replay_lands"),
    [
        ("standing-start", "reachable", "", True),
        ("side-speed", "unproven", "sideways speed", True),
        ("charge-in-coyote-time", "unreachable", "18.3 px too far", False),
        ("stone-in-depth", "unproven", "“stone”", True),
        ("point-in-depth", "unproven", "z = 500", None),
        ("far-pole", "unreachable", "224.1 px too far", None),
        ("low-ceiling", "reachable", "", True),
        ("hill", "reachable", "", None),
    ],
)
def test_a_case_that_was_once_answered_wrongly(name, verdict, named, replay_lands):
    project = read_project((DATA / "wrong" / f"{name}.hangtime.json").read_bytes())
    (outcome,) = run_checks(project)
    assert (outcome.route.verdict, named in outcome.route.reason) == (verdict, True)
    if replay_lands is not None:
        path = run_replay(project, read_replay((DATA / "wrong" / f"{name}.inputs.json").read_bytes()))
        left, _, _, top = project.level().solids[1 + (name == "stone-in-depth")].bounds
        assert any(x > left - 8 and y == top for x, y, _ in path) == replay_lands


NOT_COVERED = {
    (Phase, "side_speed"): {"ground": jump("ground", side_speed=1)},
}
"""Each field that may affect motion and is not in the bound, with a stage that sets it."""


def test_every_field_is_covered_by_the_bound_or_makes_the_verdict_unproven():
    declared = {field for cls in (Engine, Character, Jump) for field in motion_fields(cls)}
    declared |= {(cls, name) for cls in (Level, Solid) for name in fields(cls)}
    still = {(cls, name) for cls, names in coverage.WITHOUT_MOTION.items() for name in names.split()}
    known = still | {(cls, name) for cls, names in coverage.covered().items() for name in names}
    assert declared - known == NOT_COVERED.keys()
    assert all(name in fields(cls) for cls, name in known)
    for (cls, name), setting in NOT_COVERED.items():
        found = asked(**setting)
        assert (found.verdict, fields(cls)[name].param.label.lower() in found.reason) == ("unproven", True)


def test_a_field_that_the_bound_has_never_heard_of_makes_the_verdict_unproven():
    @frozen(kw_only=True, cache_hash=True)
    class Hovering(Character):
        hover: Annotated[float | None, Number("Hover", "An experiment.")] = None

    def verdict(hover):
        project = evolve(stage(START, GOAL), character=Hovering(gravity=980, run_speed=600, hover=hover))
        return finish(route(Reach(project, project.level()), "start", "goal"))

    assert (verdict(None).verdict, verdict(1).verdict) == ("unreachable", "unproven")
    assert verdict(1).reason == "the bound does not model the hover"


THINGS = {
    "lift": lambda x: {"level": {"unmodelled": (Unmodelled(name="it", area=Room(x=x, y=0, width=50, height=900)),)}},
    "point": lambda x: {"level": {"unmodelled": (Unmodelled(name="it", at=Point(x=x, y=0)),)}},
    "stone": lambda x: {"extra": evolve(box("it", x, x + 50, -9, 0), z=200, depth=50)},
    "odd spring": lambda x: {
        "extra": evolve(box("pad", x, x + 50, -9, 0), spring="it"),
        "jumps": [Jump(name="it", phases=(Phase(launch_speed=9, duration=0.2), Phase(launch_speed=9)))],
    },
}


@pytest.mark.parametrize("thing", THINGS)
def test_a_thing_raises_a_doubt_only_within_reach(thing):
    def at(x):
        more = THINGS[thing](x)
        return asked(START, GOAL, *filter(None, [more.pop("extra", None)]), **more)

    assert (at(300).verdict, "“it”" in at(300).reason) == ("unproven", True)
    assert (at(9000).verdict, at(9000).reason) == ("unreachable", "1340 cm too far from “start”")


def _lift(acts_as):
    return {
        "level": {"unmodelled": (Unmodelled(name="it", area=Room(x=300, y=0, width=700, height=0.1), acts_as=acts_as),)}
    }


def test_a_hazard_that_is_not_modelled_cannot_help_but_is_named_on_the_way():
    assert asked(**_lift("hazard")).reason == "1340 cm too far from “start”"
    found = asked(START, box("goal", 500, 900, -100, 0), **_lift("hazard"))
    assert (found.verdict, "“it”" in found.reason) == ("reachable", True)


def test_a_solid_that_is_not_modelled_helps_only_from_its_area():
    """A jump from its far end, at 1000, crosses 660 and is 122.5 high."""

    def to(left, top, **more):
        return asked(START, box("goal", left, left + 900, top - 20, top), **_lift("solid"), **more)

    assert [to(*at).verdict for at in ((1655, 0), (1700, 0), (900, 122), (900, 125))] == ["unproven", "unreachable"] * 2
    assert "“it”" in to(1655, 0).reason
    assert to(5000, 0, platform_speed_share=1).verdict == "unproven"


def test_a_thing_with_no_place_may_be_anywhere():
    assert "“Water” is not modelled" in asked(level={"unmodelled": (Unmodelled(name="Water"),)}).reason


def test_a_thing_on_the_floor_is_met_without_a_jump():
    assert asked(moves=["walk"], **THINGS["lift"](-500)).verdict == "unproven"
    assert asked(moves=["walk"], **THINGS["lift"](300)).verdict == "unreachable"


def test_a_proved_route_names_what_it_passes():
    found = asked(START, box("goal", 500, 900, -100, 0), **THINGS["lift"](200))
    assert (found.verdict, found.reason) == ("reachable", "“it” is within reach, and is not modelled")


def test_a_coyote_rule_raises_a_doubt_only_where_its_mode_can_be_entered():
    more = {"walls": Walls(slide_speed=50), "coyote": (Coyote(mode="ladder", duration=0.2),)}
    assert asked(START, GOAL, box("ladder", 9000, 9050, 0, 500, "ladder"), **more).verdict == "unreachable"
    assert "coyote rule" in asked(START, GOAL, box("ladder", -99, -50, 0, 500, "ladder"), **more).reason


@pytest.mark.parametrize("kind", ["solid", "hazard"])
def test_what_has_a_depth_can_be_gone_round(kind):
    floor, wall = box("start", -1000, 50, -100, 0), box("wall", 0, 50, 0, 900, kind)
    goal = box("goal", 50, 900, -100, -10)
    assert asked(floor, wall, goal).verdict == "unreachable"
    found = asked(floor, evolve(wall, z=-50, depth=100), goal)
    assert (found.verdict, "a way round “wall”" in found.reason) == ("unproven", True)


def test_platforms_with_a_depth_are_still_too_far_or_too_high():
    def deep(*solids):
        return asked(*(evolve(solid, z=-50, depth=100) for solid in solids)).reason

    assert deep(START, GOAL) == "1340 cm too far from “start”"
    assert deep(START, box("goal", 100, 200, -100, 300)) == "177.5 cm too high from “start”"


def test_an_end_that_is_off_the_slice_is_unproven():
    found = asked(START, evolve(box("goal", 100, 200, -100, 0), z=200, depth=50))
    assert (found.verdict, "z = 200" in found.reason) == ("unproven", True)


def test_a_slower_fast_fall_is_a_doubt():
    project = stage(START, GOAL)
    project = evolve(project, character=evolve(project.character, moves=Moves(fast_fall_gravity=0.9)))
    assert "a fast fall that is slower" in finish(route(Reach(project, project.level()), "start", "goal")).reason


def test_a_spring_in_an_imported_map_fails_a_check_that_expects_unreachable(tmp_path, capsys):
    assert main(["import", str(DATA / "maps" / "spring.tmx")]) == 0
    data = json.loads(capsys.readouterr().out)
    data["levels"][0]["checks"] = [{"from": "c0r7", "to": "c7r2", "expect": "unreachable"}]
    (tmp_path / "spring.json").write_text(json.dumps(data), encoding="utf-8")
    assert main(["check", str(tmp_path / "spring.json"), "--json", "--saved-maps"]) == 1
    (found,) = json.loads(capsys.readouterr().out)["checks"]
    assert (found["verdict"], "Spring" in found["reason"]) == ("unproven", True)
