"""The end of a tick: solids move on along their paths, and carry, push or crush the character."""

from jumpcore.abilities.lift.timetable import offset_of
from jumpcore.model import Solid
from jumpcore.motion.geometry.collision import Hit, is_floor
from jumpcore.motion.geometry.segments import between, moved
from jumpcore.motion.geometry.world import TOUCH, World
from jumpcore.motion.play import air, changes, ground
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.play.strides import Stride, straight
from jumpcore.motion.state import Vector

_DOWN: Vector = (0.0, -TOUCH, 0.0)


def carrier(world: World, feet: Vector) -> Solid | None:
    """The moving solid that the feet stand on, unless a still one holds them up too."""
    floor = world.sweep(feet, _DOWN)
    if floor is None or floor.solid.path is None:
        return None
    other = world.at(world.time, without=floor.solid).sweep(feet, _DOWN)
    return None if other and other.solid.path is None else floor.solid


def move_on(rules: Setup, player: Player) -> None:
    """`rules` has the solids where they were during the character's own move."""
    before, start = rules.world, player.position
    if player.ended or not (near := before.movers_near(start)):
        return
    rules = rules.at(player.tick + 1)
    world = rules.world
    steps = [(solid, _step(solid, before.time, world.time)) for solid in near]
    ridden = carrier(before, start) if player.mode == "ground" else None
    if ridden:
        dx, dy, _ = _step(ridden, before.time, world.time)
        landed = any(event.kind == "land" for event in player.events)  # Its own speed has had this tick.
        _force(world, player, ridden, 0.0 if landed else dx, dy, crushes=False)
    for solid, step in steps:
        # As the solid sees it, the character has come towards it by the whole of its step.
        approach = between(step, between(start, player.position))
        if not player.ended and (hit := before.sweep_mover(solid, start, approach)):
            _push(rules, player, hit, approach, step[1] / rules.tuning.dt)
    if player.mode == "ground" and (ridden or player.position != start):
        ground.walk(rules, player, 0.0)


def shift(world: World, player: Player, dx: float, dy: float) -> bool:
    """Move it up, across and then down, as far as solids allow. False if one has stopped it."""
    hit = world.sweep(player.position, (0.0, dy, 0.0)) if dy > 0 else None
    feet = hit.position if hit else moved(player.position, (0.0, max(dy, 0.0), 0.0))
    stride = straight(world, Stride(feet, dx, 0.0, False), 1.0)
    under = world.sweep(stride.position, (0.0, dy, 0.0)) if dy < 0 else None
    player.position = under.position if under else moved(stride.position, (0.0, min(dy, 0.0), 0.0))
    if player.flight and player.mode == "air":
        player.flight = player.flight._replace(position=player.position)
    for met in filter(None, (hit, stride.hazard, under)):
        if met.solid.kind == "hazard" and not player.ended:
            changes.end(player, "hazard", met.solid.id or "")
    short = abs(feet[0] + dx - stride.position[0]), *((1 - met.fraction) * abs(dy) for met in (hit, under) if met)
    return max(short) <= TOUCH


def _step(solid: Solid, start: float, end: float) -> Vector:
    (x0, y0), (x1, y1) = offset_of(solid, start), offset_of(solid, end)
    return x1 - x0, y1 - y0, 0.0


def _force(world: World, player: Player, solid: Solid, dx: float, dy: float, crushes: bool) -> bool:
    free = shift(world.at(world.time, without=solid), player, dx, dy)
    if crushes and not (free or player.ended):
        changes.end(player, "hazard", solid.id or "")
    return free


def _push(rules: Setup, player: Player, hit: Hit, approach: Vector, rise_speed: float) -> None:
    """A top pushes straight up, an underside straight down, and a side straight across."""
    solid, (nx, ny, _) = hit.solid, hit.normal
    if solid.kind == "hazard":
        changes.end(player, "hazard", solid.id or "")
        return
    depth, upright = -(approach[0] * nx + approach[1] * ny) * (1 - hit.fraction), is_floor((nx, abs(ny), 0.0))
    if depth <= 0 or (solid.kind == "one_way" and (player.mode == "ladder" or not upright)):
        return
    dx, dy = (0.0, depth / ny) if upright else (depth / nx, 0.0)
    if not _force(rules.world, player, solid, dx, dy, crushes=solid.kind == "solid") or player.ended:
        return
    if player.mode not in ("ground", "air", "ladder"):
        changes.fall_off(rules, player, "")
    if player.mode == "air" and dy > 0 and (nx or player.velocity[1] <= rise_speed):
        air.land(rules, player, 0.0, min(0.0, player.velocity[1]))
