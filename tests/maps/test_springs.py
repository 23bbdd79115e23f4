"""Springs from Tiled, LDtk and Godot."""

from pathlib import Path

import pytest
from attrs import evolve

from hangtime.cli import main
from jumpcore import Point, read_project, run_checks
from jumpcore.formats.maps.importing import starter, with_levels
from jumpcore.formats.maps.reimporting import carried_over
from jumpcore.model import Check
from jumpcore.model.levels.source import Role
from tests.maps.making import layer, ldtk, ldtk_level, level_of, levels_of, marked, tmx
from tests.maps.test_godot import imported, on_entry, scripted
from tests.maps.test_zones import area


def springs(level):
    return [(solid.kind, solid.spring, solid.spring_guessed) for solid in level.solids if solid.spring]


@pytest.mark.parametrize(
    ("properties", "jump", "guessed"),
    [
        ({"speed": 400}, "spring 800", False),
        ({"bounceVelocity": -400, "direction": "up"}, "spring 800", False),
        ({"force": 400}, "spring 800", True),
        ({"speed": 12}, "spring", True),
        ({}, "spring", True),
    ],
)
def test_a_spring_is_a_guess_unless_the_map_gives_its_speed(properties, jump, guessed):
    (level,), warnings = levels_of({"map.tmx": area("Trampoline", **properties)}, scale=2)
    assert (springs(level), level.unmodelled) == ([("one_way", jump, guessed)], ())
    assert ("is a guess" in warnings) == guessed
    speed = with_levels(starter(16), [(None, level)])[0].jump(jump).phases[0].launch_speed
    assert speed == (1.4 * 20 * 16 if jump == "spring" else 800)


@pytest.mark.parametrize("properties", [{"direction": "left"}, {"active": "false"}, {"distance": 64}])
def test_one_that_faces_another_way_or_changes_stays_not_modelled(properties):
    level = level_of(area("Spring", **properties))
    assert (springs(level), len(level.unmodelled)) == ([], 1)


def test_a_tile_among_the_walls_is_solid_and_any_value_can_be_given_the_role():
    content = tmx(layer("Walls", [[0] * 4, [0] * 4, [1, 2, 1, 1]]), tiles=marked(1, spring="true", launch_speed=300))
    assert springs(level_of(content)) == [("solid", "spring 300", False)]
    content = ldtk(levels=[ldtk_level("A", [[0, 0, 0], [1, 2, 1]])])
    chosen = level_of(content, "a.ldtk", roles=(Role(layer="Grid", value="ladder", role="spring"),))
    assert springs(chosen) == [("solid", "spring", True)]


def test_importing_again_keeps_a_settled_guess_and_follows_the_maps_speed():
    def again(old, new, **settings):
        level = level_of(area("Spring", **old))
        level = evolve(level, solids=tuple(evolve(it, **settings) if it.spring else it for it in level.solids))
        return springs(carried_over(level, level_of(area("Spring", **new)), False)[0])[0][1:]

    assert again({}, {}, spring_guessed=False) == ("spring", False)
    assert again({"speed": 300}, {"speed": 400}) == ("spring 400", False)
    assert again({"speed": 300}, {"speed": 400}, spring="mine") == ("mine", False)


@pytest.mark.parametrize(
    ("name", "statement", "expected"),
    [
        ("Mushroom", "body.velocity.y = -500", [("one_way", "spring 500", False)]),
        ("Mushroom", "body.velocity.y = -lift", [("one_way", "spring 300", False)]),
        ("Trampoline", "body.velocity.y -= 500", [("one_way", "spring 500", True)]),
        ("Trampoline", "body.bounce()", [("one_way", "spring", True)]),
        ("Trampoline", "body.velocity.y = -lift * 2", [("one_way", "spring", True)]),
        ("Trampoline", "body.velocity = Vector2(300, -500)", []),
        ("Mushroom", "body.velocity.y = 500", []),
    ],
)
def test_a_godot_area_s_speed_is_read_from_its_script(name, statement, expected):
    code = f"@export var lift: float = 300.0\n{on_entry(statement)}"
    level, _ = imported(scripted("Area2D", code, name, x=100, collision_mask=2))
    assert (springs(level), len(level.unmodelled)) == (expected, int(not expected))


@pytest.mark.parametrize(("speed", "settled"), [(448, "reachable"), (100, "unreachable")])
def test_no_verdict_rests_on_a_guessed_strength(capsys, speed, settled):
    """The ledge is 80 above the floor. The jump rises 53, and the spring, which is 8 high, 104 or 5."""
    assert main(["import", str(Path(__file__).parents[1] / "data/maps/spring.tmx")]) == 0
    project = read_project(capsys.readouterr().out)
    ground, spring = project.jumps
    jumps = ground, evolve(spring, phases=(evolve(spring.phases[0], launch_speed=speed),))
    check = Check(start=Point(x=24, y=16), end=Point(x=140, y=96), expect=settled)
    for guessed, verdict in ((True, "unproven"), (False, settled)):
        solids = tuple(evolve(it, spring_guessed=guessed and bool(it.spring)) for it in project.levels[0].solids)
        level = evolve(project.levels[0], solids=solids, checks=(check,))
        (outcome,) = run_checks(evolve(project, jumps=jumps, levels=(level,)))
        assert (outcome.route.verdict, "its strength is a guess" in outcome.route.reason) == (verdict, guessed)
