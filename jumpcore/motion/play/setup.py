"""All that stays the same from one tick of play to the next."""

import math
from collections.abc import Iterable, Sequence
from copy import copy
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

from jumpcore.abilities.dash.aims import aimed_jumps, dash_names
from jumpcore.abilities.rail.spline import Spline
from jumpcore.abilities.zone.medium import Medium, Zones
from jumpcore.model import Jump, Level, Project, Solid
from jumpcore.motion.arithmetic import EPSILON, heading
from jumpcore.motion.geometry.burial import on_top
from jumpcore.motion.geometry.segments import Segment, gap
from jumpcore.motion.geometry.upright import Upright
from jumpcore.motion.geometry.world import TOUCH, World, flat_ground
from jumpcore.motion.state import Flat, Vector
from jumpcore.motion.tuning import Tuning

if TYPE_CHECKING:
    from jumpcore.motion.play.ability import Ability

_NO_LEVEL = Level(name="flat ground")
_EVERY_TICK = "take_hold", "launch", "before_flight", "vary_fall", "catch", "after_tick"


class Setup:
    """A project's tuning in one level, or on flat ground. Read-only. `Rules` is one that has every ability."""

    def __init__(
        self, project: Project, level: Level | None, world: World | None, abilities: Iterable["Ability"]
    ) -> None:
        self.project, self.known_abilities = project, tuple(abilities)
        self.level = level = level or _NO_LEVEL
        self.tuning, self.character = Tuning.of(project), project.character
        self.ground_jump = project.jumps[0]
        self.jumps: dict[str, Jump] = {jump.name: jump for jump in (*project.jumps, *aimed_jumps(project))}
        self.upright = Upright(level.gravity_angle)
        self.world = world or world_of(project, level)
        self.zones = Zones(level.zones, self.upright, self.character.height) if level.zones else None
        self.grab_reach = max(self.character.width / 2, 1e-6)
        """How near the feet must pass to catch a pole, a ledge or a rail."""
        self.abilities = tuple(filter(None, (ability.prepared_for(self) for ability in self.known_abilities)))
        """The abilities that may act here, in the order of a tick."""
        self.level_abilities = tuple(ability for ability in self.abilities if ability.changes_level)

    @cached_property
    def with_hook(self) -> dict[str, list["Ability"]]:
        """For each hook that runs on every tick, the abilities that have it. Calling the empty ones slows a search."""
        return {hook: [ability for ability in self.abilities if hook in ability.overridden] for hook in _EVERY_TICK}

    def at(self, tick: int) -> "Setup":
        """With moving solids where they are at the start of this tick. It holds until this is next called."""
        self._moving.world = self.world.at(tick * self.tuning.dt)
        return self._moving

    @cached_property
    def _moving(self) -> "Setup":
        """One copy serves every tick, so that what it has worked out is kept."""
        twin = copy(self)
        twin._moving = twin
        return twin

    @cached_property
    def named_jumps(self) -> set[str]:
        """Those that the character or the level can make, besides the ground jump."""
        in_level = (name for path, name in self.level.jump_references if path[0] in ("solids", "fixtures", "zones"))
        return {
            *in_level,
            *dash_names(self.character.dash).values(),
            *(name for _, name in self.character.jump_references),
        }

    @cached_property
    def used_jumps(self) -> list[Jump]:
        """The ground jump, and then the named ones."""
        return [self.ground_jump, *(self.jumps[name] for name in sorted(self.named_jumps - {self.ground_jump.name}))]

    @cached_property
    def has_depth(self) -> bool:
        """Whether anything lies or moves along z. If not, it is a flat game, whose stick has no depth."""
        level = self.level
        return bool(
            level.turn % 180
            or level.spawn.z
            or (level.takeoff and level.takeoff.z)
            or any(point.z for fixture in level.fixtures for point in fixture.points)
            or any(phase.side_speed for jump in self.used_jumps for phase in jump.phases)
            or any(solid.depth for solid in level.solids)
        )

    @cached_property
    def side_springs(self) -> frozenset[Solid]:
        """The still boxes that spring on one side, with y against gravity."""
        turned = (self.upright.solid(it) for it in self.level.solids if it.spring and it.spring_way != "top")
        return frozenset(it for it in turned if it.kind == "solid" and it.points is None and not it.path)

    @cached_property
    def holds(self) -> list[tuple[int, Segment]]:
        """Each pole and each segment of a ledge, with the index of its fixture."""
        found = []
        for index, fixture in enumerate(self.level.fixtures):
            points = [self.upright.inward(point.xyz) for point in fixture.points]
            if fixture.kind != "rail":
                found += [(index, segment) for segment in pairwise(points * 2 if fixture.kind == "pole" else points)]
        return found

    def holds_near(self, points: Sequence[Vector]) -> list[tuple[int, Segment]]:
        """Those that may be within reach of a path through these points. It goes by x and y alone."""
        if not self.holds:
            return []
        (xs, ys, _), reach = zip(*points, strict=True), 2 * self.grab_reach
        left, bottom, right, top = min(xs) - reach, min(ys) - reach, max(xs) + reach, max(ys) + reach
        return [
            hold for hold, b in self._hold_bounds if b[0] <= right and b[2] >= left and b[1] <= top and b[3] >= bottom
        ]

    @cached_property
    def _hold_bounds(self) -> list[tuple[tuple[int, Segment], tuple[float, float, float, float]]]:
        return [
            ((index, (a, b)), (min(a[0], b[0]), min(a[1], b[1]), max(a[0], b[0]), max(a[1], b[1])))
            for index, (a, b) in self.holds
        ]

    @cached_property
    def rails(self) -> dict[int, Spline]:
        return {
            index: _spline(tuple(self.upright.inward(point.xyz) for point in fixture.points))
            for index, fixture in enumerate(self.level.fixtures)
            if fixture.kind == "rail"
        }

    @cached_property
    def facing(self) -> Flat:
        """At the take-off and the spawn."""
        x, z = heading(self.level.turn)
        return x if self.level.facing == "right" else -x, z

    @cached_property
    def camera(self) -> Flat:
        """Where the game's camera looks."""
        return heading(self.level.camera_angle)

    def feet_at(self, place: Vector) -> Vector:
        """Of a character that is put at a place in the level's own coordinates. Inside a solid, it is on top."""
        x, y, _ = feet = self.upright.inward(place)
        box = self.character.width, self.character.height
        if on_top(self.world.near(x - TOUCH, y, x + TOUCH, y), feet, *box) != feet and not self.can_hold(feet):
            feet = on_top(self.world.near(x - TOUCH, y, x + TOUCH, math.inf), feet, *box)
        return self.world.out_of_floor(feet)

    def medium_at(self, feet: Vector) -> Medium | None:
        """What the zones do to a character that is here, if it is in any."""
        return self.zones.at(feet) if self.zones else None

    def can_hold(self, feet: Vector) -> bool:
        """Whether a pole or a ledge is within reach."""
        return any(gap(segment, feet) <= self.grab_reach for _, segment in self.holds)

    def within(self, ticks: int, seconds: float | None) -> bool:
        """Whether a tick that starts this many ticks after another starts less than `seconds` after it."""
        return seconds is not None and ticks * self.tuning.dt < seconds - EPSILON


_spline = lru_cache(64)(Spline)


def world_of(project: Project, level: Level) -> World:
    """A level with no solids has flat ground where the character starts."""
    upright = Upright(level.gravity_angle)
    if not level.solids:
        return flat_ground(upright.inward((level.takeoff or level.spawn).xyz)[1])
    return World(map(upright.solid, level.solids), project.character)
