"""A game's spawn is often under a ledge or beside a wall, where the first arc would not show the jump."""

from attrs import evolve

from hangtime.editor import preview
from hangtime.editor.shell import Store
from jumpcore import Level, Point, fly, launch
from jumpcore.motion.play.ground import footing

_STEPS = sorted(range(16, -17, -1), key=abs)  # Eighths of the jump's distance.


def with_clear_takeoff(store: Store) -> Level:
    """The open level, taking off from the nearest place on the spawn's floor where the jump hits nothing and lands."""
    level, rules, (x, y, z) = store.level, store.rules, preview.feet(store)
    if level.gravity_angle or level.turn:
        return level
    eighth = (preview.metrics(store).distance or 0) / 8
    lift = store.project.character.height / 4  # The floor may be uneven.
    for facing, way in (("right", 1), ("left", -1)):
        for step in _STEPS:
            over = round(x + step * eighth, 2) if step else x
            floor = footing(rules, (over, y + lift, z), 2 * lift)
            if not floor or floor.solid.kind == "hazard" or rules.world.sweep((x, y + lift, z), (over - x, 0, 0)):
                continue
            feet = floor.position
            arc = fly(rules.tuning, rules.world, launch(store.jump, feet), None, way)
            if arc.status == "landed" and not any(it.kind in ("wall", "ceiling") for it in arc.samples):
                return evolve(level, facing=facing, takeoff=Point(x=over, y=feet[1], z=z) if step else level.takeoff)
    return level
