"""Pickups, doors and fragile blocks from maps."""

import pytest
from attrs import evolve

from jumpcore import Check, Pickup, Point
from jumpcore.formats.maps.reimporting import carried_over
from jumpcore.model.levels.source import Role
from tests.maps.making import layer, ldtk, ldtk_level, level_of, objects, tmx

WALLS = layer("Walls", [[0, 0, 0, 0], [0, 0, 0, 0], [1, 1, 1, 1]])


def thing(number, name, x=0, **properties):
    kinds = {name: ' type="object"' * isinstance(value, int) for name, value in properties.items()}
    listed = "".join(f'<property name="{key}"{kinds[key]} value="{value}"/>' for key, value in properties.items())
    place = f'x="{x}" y="8" width="8" height="8"'
    return f'<object id="{number}" name="{name}" {place}><properties>{listed}</properties></object>'


def tiled(*things, **choices):
    return level_of(tmx(WALLS + objects("Things", "".join(things))), **choices)


def doors(level):
    return {solid.id: solid.opens_with for solid in level.solids if solid.opens_with}


def test_coins_come_from_objects_and_from_tiles_but_not_from_scenery():
    more = layer("Coins", [[0, 1, 0, 0], [0] * 4, [0] * 4]) + objects("Background", thing(2, "star"))
    level = level_of(tmx(WALLS + more + objects("Things", thing(1, "boots pickup", 32, unlocks="Double Jump"))))
    assert level.pickups == (
        Pickup(id="Coins c1r0", x=16, y=32, width=16, height=16),
        Pickup(id="boots pickup", x=32, y=32, width=8, height=8, unlocks="air_jump"),
    )
    assert tiled(thing(1, "coin"), roles=(Role(layer="Things", role="ignore"),)).pickups == ()


def test_a_door_finds_its_key_by_reference_by_colour_or_as_the_only_one():
    keys = thing(1, "red key"), thing(2, "blue key")
    assert doors(tiled(*keys, thing(3, "door", key=2), thing(4, "red gate"))) == {
        "door": "blue key",
        "red gate": "red key",
    }
    assert doors(tiled(keys[0], thing(3, "door", locked="true"))) == {"door": "red key"}


def test_a_door_whose_key_is_in_doubt_or_that_leads_elsewhere_stays_not_modelled():
    for things in (
        (thing(1, "key"), thing(2, "key"), thing(3, "door", locked="true")),
        (thing(1, "key"), thing(3, "door", key="key", level="cave")),
        (thing(1, "key"), thing(3, "door")),
    ):
        level = tiled(*things)
        assert (doors(level), [each.name for each in level.unmodelled]) == ({}, ["door"])


def test_an_ldtk_door_is_opened_by_the_item_whose_enum_it_names():
    def entity(name, x, **fields):
        listed = [{"__identifier": key, "__value": value} for key, value in fields.items()]
        return {"__identifier": name, "px": [x, 0], "width": 8, "height": 8, "fieldInstances": listed}

    entities = entity("Item", 0, type="KeyA"), entity("Item", 8, type="KeyB"), entity("Door", 16, lockedWith="KeyB")
    level = level_of(ldtk(levels=[ldtk_level("One", [[0, 0, 0], [1, 1, 1]], entities)]), "world.ldtk")
    assert doors(level) == {"Door c2r0": "Item c1r0"}


def test_a_block_crumbles_if_the_map_says_how_soon_or_the_designer_says_so():
    (slab,) = (it for it in tiled(thing(1, "crumbling", delay="0.25", respawn_time="2.0")).solids if it.is_fragile)
    assert (slab.crumbles_after, slab.returns_after) == (0.25, 2)
    assert [each.name for each in tiled(thing(1, "crumbling")).unmodelled] == ["crumbling"]
    bricks = tmx(WALLS + layer("Breakable", [[1, 1, 0, 0], [0] * 4, [0] * 4]))
    level = level_of(bricks, roles=(Role(layer="Breakable", role="breaks_by_head"),))
    assert [solid.bounds for solid in level.solids if solid.breaks_with == "head"] == [
        (0, 32, 16, 48),
        (16, 32, 32, 48),
    ]


def test_importing_again_keeps_what_was_set_and_says_which_pickup_is_gone():
    first = tiled(thing(1, "key"), thing(2, "coin", 32))
    mine, floor = Pickup(id="gem", x=0, y=16, width=4, height=4, drawn=True), first.solids[0].id
    old = evolve(
        first,
        solids=(evolve(first.solids[0], opens_with="gem", crumbles_after=1),),
        pickups=(evolve(first.pickups[0], unlocks="glide"), first.pickups[1], mine),
        checks=tuple(Check(start=floor, end=end, expect="reachable", without=("coin",)) for end in ("key", "coin")),
    )
    level, warnings = carried_over(old, tiled(thing(1, "key"), thing(3, "gem", 48)), has_start=False)
    assert [(it.id, it.unlocks) for it in level.pickups] == [("key", "glide"), ("gem 2", None), ("gem", None)]
    assert level.solids == old.solids
    assert [(check.end, check.without) for check in level.checks] == [("key", ()), (Point(x=32, y=40), ())]
    assert "that pickup is gone" in warnings[0]


@pytest.mark.parametrize(
    ("roof", "properties", "acts_as"),
    [
        (1, {"locked": "true"}, "solid"),
        (0, {"locked": "true"}, "anything"),
        (1, {}, "anything"),
        (1, {"locked": "true", "destination": "cellar"}, "anything"),
    ],
)
def test_a_door_with_no_key_is_only_a_solid_if_it_has_a_lock_and_plugs_a_passage(roof, properties, acts_as):
    door = thing(1, "door", 20, **properties).replace('y="8" width="8" height="8"', 'y="16" width="8" height="16"')
    level = level_of(tmx(layer("Walls", [[roof] * 4, [0] * 4, [1] * 4]) + objects("Things", door)))
    assert [each.acts_as for each in level.unmodelled] == [acts_as]


def test_a_hazard_that_moves_by_no_known_path_stays_a_hazard_unless_its_role_is_chosen():
    def acts_as(**choices):
        level = level_of(tmx(WALLS + objects("Moving Objects", thing(1, "saw") + thing(2, "platform"))), **choices)
        return {each.name: each.acts_as for each in level.unmodelled}

    assert acts_as() == {"saw": "hazard", "platform": "anything"}
    assert acts_as(roles=(Role(layer="Moving Objects", role="unmodelled"),))["saw"] == "anything"
