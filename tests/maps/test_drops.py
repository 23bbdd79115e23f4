"""Which imported one-ways can be dropped through."""

import pytest

from jumpcore.formats.maps.readers.godot.scripting import drops_through
from jumpcore.model.levels.source import Role
from tests.maps.making import SCENERY, layer, level_of, levels_of, marked, tmx


def drops(level):
    return [solid.drop_through for solid in level.solids if solid.kind == "one_way"]


def test_a_tile_holds_if_a_property_or_a_role_says_so():
    tiles = marked(1, oneWay="true") + marked(2, oneWay="true", dropThrough="false") + marked(3, oneWay=1, noDrop=1)
    content = tmx(layer("Walls", [[2, 3, 2, 4], [0, 0, 0, 0], [1, 1, 1, 1]]), tiles=tiles)
    assert drops(level_of(content)) == [True, False, True, False]
    assert not any(drops(level_of(content, roles=(Role(layer="Walls", role="no_drop"),))))


def test_godot_s_one_ways_hold():
    found = [each for level in levels_of(SCENERY)[0] for each in drops(level)]
    assert found and not any(found)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ('if Input.is_action_just_pressed("ui_down") and is_on_floor():\n\tposition.y += 1\n', True),
        ('if Input.is_action_pressed("crouch"):\n\tset_collision_mask_value(2, false)\n', True),
        ('if Input.is_action_pressed("ui_down"):\n\tposition.y += speed * delta\n', False),
        ("func die():\n\tset_collision_mask_value(2, false)\n", False),
    ],
)
def test_a_script_may_drop_through_them(code, expected):
    assert drops_through(code) is expected
