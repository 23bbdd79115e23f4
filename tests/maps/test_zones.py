"""Water, wind and low gravity from Tiled, LDtk and Godot."""

import pytest
from attrs import evolve

from jumpcore import Wind, Zone
from jumpcore.formats.maps.importing import starter, with_levels
from jumpcore.formats.maps.reimporting import carried_over
from jumpcore.model.levels.source import Role
from tests.maps.making import layer, ldtk, ldtk_level, level_of, levels_of, objects, tmx
from tests.maps.test_godot import LEVEL, imported, scene, thing

WALLS = layer("Walls", [[0] * 4, [0] * 4, [1] * 4])


def area(kind, shape="", **properties):
    listed = "".join(f'<property name="{name}" value="{value}"/>' for name, value in properties.items())
    body = f'<object id="1" type="{kind}" x="16" y="0" width="32" height="32"><properties>{listed}</properties>{shape}'
    return tmx(WALLS + objects("Things", f"{body}</object>"))


def test_numbers_in_a_map_are_scaled_and_its_stroke_joins_the_library():
    level = level_of(area("Water", gravityScale=0.25, stroke=120, max_fall_speed=40, speed_multiplier=0.5), scale=2)
    numbers = {"gravity_scale": 0.25, "max_fall_speed": 80, "run_scale": 0.5, "jump": "stroke 240"}
    assert (level.zones, level.unmodelled) == ((Zone(id="Water", x=32, y=32, width=64, height=64, **numbers),), ())
    assert with_levels(starter(16), [(None, level)])[0].jump("stroke 240").phases[0].launch_speed == 240


@pytest.mark.parametrize(
    ("content", "fields"),
    [
        (area("Area", wind_x=30, wind_y=-900), {"wind": Wind(x=30, y=900), "guessed": False}),
        (area("LowGravity", gravity_scale=0.5), {"gravity_scale": 0.5, "guessed": False}),
        (area("GravityZone", gravity_scale=0.5), {"gravity_scale": 0.5, "guessed": False}),
        (area("Updraft"), {"guessed": True}),
        (area("Water", gravity_scale=0.1), {"gravity_scale": 0.1, "jump": "stroke", "guessed": True}),
        (area("LowGravity", "<ellipse/>", gravity_scale=0.5), {"guessed": True}),
        (area("LowGravity", gravity_scale=-1), {"guessed": True}),
    ],
    ids=range(7),
)
def test_a_zone_is_a_guess_unless_the_map_gives_its_numbers_and_a_box(content, fields):
    (level,), warnings = levels_of({"map.tmx": content})
    assert {name: getattr(level.zones[0], name) for name in fields} == fields
    assert ("are a guess" in warnings) == fields["guessed"]


@pytest.mark.parametrize(
    "content", [area("Water", active="false"), area("GravityFlip"), area("Waterfall")], ids=range(3)
)
def test_what_may_be_something_else_stays_not_modelled(content):
    assert (level_of(content).zones, len(level_of(content).unmodelled)) == ((), 1)


def test_painted_water_is_merged_and_any_value_can_be_given_the_role():
    content = ldtk(levels=[ldtk_level("A", [[4, 4, 2], [4, 4, 1]])])
    assert [zone.bounds for zone in level_of(content, "a.ldtk").zones] == [(0, 0, 16, 16)]
    chosen = level_of(content, "a.ldtk", roles=(Role(layer="Grid", value="ladder", role="wind"),))
    assert [(zone.bounds, zone.wind.y > 0) for zone in chosen.zones[:1]] == [((16, 8, 24, 16), True)]


def test_importing_again_keeps_numbers_that_were_set_and_zones_that_were_drawn():
    old, new = (level_of(ldtk(levels=[ldtk_level("A", [row, [1, 1, 1]])]), "a.ldtk") for row in ([4, 0, 0], [0, 4, 4]))
    drawn = Zone(id="gust", x=0, y=0, width=1, height=1, wind=Wind(x=5), drawn=True)
    old = evolve(old, zones=(evolve(old.zones[0], gravity_scale=0.7, guessed=False), drawn))
    water, gust = carried_over(old, new, False)[0].zones
    assert (water.bounds, water.gravity_scale, water.guessed, gust) == ((8, 8, 24, 16), 0.7, False, drawn)


@pytest.mark.parametrize(("mode", "scale"), [(1, 1.25), (2, 0.25), (3, 0.25), (4, 1.25)])
def test_a_godot_area_s_gravity_counts_only_if_the_player_asks_for_gravity(mode, scale):
    """The scales are what `get_gravity()` gave in Godot 4.6.3."""
    files = {LEVEL: scene(thing("Field", "Area2D", 100, collision_mask=2, gravity_space_override=mode, gravity=245.0))}
    files["player.gd"] = "extends CharacterBody2D\nfunc _physics_process(delta):\n\tvelocity.y += 980 * delta\n"
    level, _ = imported(files)
    assert (level.zones, level.unmodelled) == ((), ())
    files["player.gd"] = files["player.gd"].replace("980", "get_gravity().y")
    ((zone,), (plain,)) = (
        imported(files)[0].zones,
        imported({LEVEL: scene(thing("Water", "Area2D", 100, collision_mask=2))})[0].zones,
    )
    assert (zone.gravity_scale, zone.guessed, plain.guessed) == (scale, False, True)
    assert zone.bounds == plain.bounds and zone.width > 20  # An area acts as soon as the player's shape is in it.
