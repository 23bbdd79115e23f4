"""A game's spawn is often under a ledge or beside a wall, where the first arc would not show the jump."""

import math
from collections.abc import Iterator

from attrs import evolve

from hangtime.editor import preview
from hangtime.editor.shell import Store
from jumpcore import Level, Point, fly, launch
from jumpcore.motion.play.ground import footing

_STEPS = sorted(range(16, -17, -1), key=abs)  # Eighths of the jump's distance.
_MOST_FLOORS = 24


def with_clear_takeoff(store: Store) -> Level:
    """The open level, taking off from the nearest place where the jump hits nothing and lands."""
    level, rules, start = store.level, store.rules, preview.feet(store)
    moving = {solid.id or "" for solid in level.solids if solid.path}  # An arc onto one seems to end in the air.
    if level.gravity_angle or level.turn:
        return level
    lift = store.project.character.height / 4  # The floor may be uneven.
    for places in (_on_the_same_floor, _on_other_floors):
        floors = (footing(rules, (x, y + lift, start[2]), 2 * lift) for x, y in places(store, lift))
        stands = [it.position for it in floors if it and it.solid.kind != "hazard" and rules.world.is_free(it.position)]
        for facing, way in (("right", 1), ("left", -1)):
            for x, y, z in stands:
                arc = fly(rules.tuning, rules.world, launch(store.jump, (x, y, z)), None, way)
                is_clear = not any(it.kind in ("wall", "ceiling") for it in arc.samples)
                if is_clear and arc.status == "landed" and arc.end.cause not in moving:
                    moved = abs(x - start[0]) + abs(y - start[1]) > lift / 100
                    return evolve(level, facing=facing, takeoff=Point(x=x, y=y, z=z) if moved else level.takeoff)
    return level


def _on_the_same_floor(store: Store, lift: float) -> Iterator[tuple[float, float]]:
    (x, y, z), eighth = preview.feet(store), (preview.metrics(store).distance or 0) / 8
    for over in (round(x + step * eighth, 2) if step else x for step in _STEPS):
        if not store.world.sweep((x, y + lift, z), (over - x, 0, 0)):
            yield over, y


def _on_other_floors(store: Store, lift: float) -> Iterator[tuple[float, float]]:
    x, y, _ = preview.feet(store)
    bounds = (solid.bounds for solid in store.level.solids)
    tops = [(round(left + share * (right - left), 2), top) for left, _, right, top in bounds for share in (0.2, 0.8)]
    yield from sorted(tops, key=lambda top: math.dist(top, (x, y)))[: 2 * _MOST_FLOORS]
