"""Each tick is played in the level as it is by then. At its end, pickups are taken and blocks crumble or break."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from jumpcore.abilities.locks.state import Progress
from jumpcore.model import Level, Project, Solid
from jumpcore.model.levels.box import Bounds
from jumpcore.model.paths import field_at, is_set, put
from jumpcore.motion.arithmetic import EPSILON
from jumpcore.motion.geometry.collision import contains, sweep
from jumpcore.motion.geometry.upright import Upright
from jumpcore.motion.geometry.world import TOUCH, World
from jumpcore.motion.play.ability import Ability
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.state import Vector

_DOWN, _UP = (0.0, -TOUCH, 0.0), (0.0, TOUCH, 0.0)
_ANY_WAY = _DOWN, _UP, (TOUCH, 0.0, 0.0), (-TOUCH, 0.0, 0.0)


class LocksAbility(Ability):
    title, in_levels, changes_level, may_change_previews = "Locks and keys", True, True, False

    def prepared_for(self, rules: Setup) -> Ability | None:
        return LocksInLevel(rules) if rules.level.pickups or rules.level.changes else None


class LocksInLevel(LocksAbility):
    def __init__(self, rules: Setup) -> None:
        self._rules = rules
        self._rules_in = lru_cache(64)(self._made_for)
        level, world = rules.level, rules.world
        boxes = pickup_boxes(level, world.half_width, world.height)
        self._pickups = sorted(zip(boxes, (pickup.id for pickup in level.pickups), strict=True))
        self._lefts = [box[0] for box, _ in self._pickups]
        self._widest = max((right - left for left, _, right, _ in boxes), default=0.0) + TOUCH
        fragile = [solid for solid in world.solids if solid.is_fragile]
        self._fragile, self._wears = World(fragile, rules.character), bool(fragile)

    def rules_for(self, rules: Setup, player: Player) -> Setup:
        """The rules without the solids that are gone, and without the abilities that are still locked."""
        return self._rules_in(player.progress.taken & rules.level.keys, player.progress.gone)

    def _made_for(self, keys: frozenset[str], gone: frozenset[Solid]) -> Setup:
        level, world = self._rules.level, self._rules.world
        others = [ability for ability in self._rules.known_abilities if ability.name != self.name]
        project = without_abilities(self._rules.project, others, level.locked_abilities(keys))
        return Setup(project, level, world.lacking(Progress(keys, gone).lacks), others)

    def change_level(self, rules: Setup, before: Player, player: Player) -> None:
        if player.ended:
            return
        (x, y, _), taken = player.position, player.progress.taken
        near = self._pickups[bisect_left(self._lefts, x - self._widest) : bisect_right(self._lefts, x)]
        for (_, bottom, right, top), name in near:
            if x <= right and bottom <= y <= top and name not in taken:
                player.progress = player.progress._replace(taken=player.progress.taken | {name})
                player.note("pickup", name)
        if self._wears:
            self._wear(before, player)

    def _wear(self, before: Player, player: Player) -> None:
        taken, gone, due = player.progress
        for solid in self._touched(player.position, [_DOWN]) if player.mode == "ground" else ():
            if solid.crumbles_after is not None and solid not in gone and all(solid != other for _, other in due):
                due += ((self._tick_after(player, solid.crumbles_after), solid),)
        going = [solid for solid in self._struck(before, player) if solid not in gone]
        for tick, solid in due:
            if tick <= player.tick + 1 and solid not in gone:
                going.append(solid)
            elif tick <= player.tick + 1 and not self._is_inside(solid, player.position):
                gone, due = gone - {solid}, _without(due, solid)
        for solid in dict.fromkeys(going):
            gone, due = gone | {solid}, _without(due, solid)
            if solid.returns_after is not None:
                due += ((self._tick_after(player, solid.returns_after), solid),)
        player.progress = Progress(taken, gone, due)

    def _tick_after(self, player: Player, seconds: float) -> int:
        """The first tick that starts at least this long after the present one ends."""
        return player.tick + 1 + math.ceil(seconds / self._rules.tuning.dt - EPSILON)

    def _struck(self, before: Player, player: Player) -> Iterator[Solid]:
        samples = player.flight.events if player.flight else ()
        for sample in (sample for sample in samples if sample.kind == "ceiling"):
            yield from (solid for solid in self._touched(sample.position, [_UP]) if solid.breaks_with == "head")
        if (before.jump or player.jump) and player.button in ("attack", "dodge"):
            for feet in (player.position, *(sample.position for sample in samples)):
                yield from (solid for solid in self._touched(feet, _ANY_WAY) if solid.breaks_with == "attack")

    def _touched(self, feet: Vector, probes: Collection[Vector]) -> Iterator[Solid]:
        (x, y, _), world = feet, self._fragile
        side = world.half_width + TOUCH
        for solid in world.near(x - side, y - TOUCH, x + side, y + world.height + TOUCH):
            if any(sweep(shape, feet, probe) for shape in world.grown(solid) for probe in probes):
                yield solid

    def _is_inside(self, solid: Solid, feet: Vector) -> bool:
        return solid.kind == "solid" and any(contains(shape, feet) for shape in self._fragile.grown(solid))


def _without(due: tuple[tuple[int, Solid], ...], solid: Solid) -> tuple[tuple[int, Solid], ...]:
    return tuple(each for each in due if each[1] != solid)


def pickup_boxes(level: Level, half_width: float, height: float) -> list[Bounds]:
    """Where the feet take each pickup, with y against gravity. Under slanted gravity that is round all of it."""
    upright, boxes = Upright(level.gravity_angle), list[Bounds]()
    for left, bottom, right, top in (pickup.bounds for pickup in level.pickups):
        xs, ys, _ = zip(*(upright.inward((x, y, 0.0)) for x in (left, right) for y in (bottom, top)), strict=True)
        boxes.append((min(xs) - half_width, min(ys) - height, max(xs) + half_width, max(ys)))
    return boxes


def without_abilities(project: Project, abilities: Iterable[Ability], names: Collection[str]) -> Project:
    for path in (path for each in abilities if each.name in names for path in each.switch_fields):
        if is_set(project, path):
            path = path[:-1] if field_at(project, path).required else path
            project = put(project.tuning_only(), path, field_at(project, path).default)
    return project
