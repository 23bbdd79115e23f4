"""Every launch that a character may make: from a surface, and from each thing that it may touch in the air.

Whatever is uncertain about where a launch starts is rounded in the character's favour. Abilities add their own.
"""

import math
from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import groupby, pairwise

from jumpcore.abilities.coyote.rule import coyote_rule
from jumpcore.abilities.lift.bound.riding import from_mover, lifted
from jumpcore.abilities.spring.rule import heeds_jump
from jumpcore.abilities.zone.bound.crossing import Crossings
from jumpcore.model import Jump
from jumpcore.motion.geometry.collision import STEEPEST
from jumpcore.motion.geometry.world import TOUCH
from jumpcore.motion.play.modes import BUTTONS, Button
from jumpcore.reach.bound.arcs.any_stage import lightest_fall
from jumpcore.reach.bound.arcs.arc import Arc
from jumpcore.reach.bound.arcs.library import ArcLibrary
from jumpcore.reach.bound.doubts import Doubt
from jumpcore.reach.bound.launch import Launch, Touch
from jumpcore.reach.bound.throws import Throws
from jumpcore.reach.terrain.cells import Thing
from jumpcore.reach.terrain.geometry import Box, boxes_along, combined
from jumpcore.reach.terrain.surfaces import Surface
from jumpcore.reach.terrain.terrain import Terrain

_HEADROOM = 100  # Rows over a level, up to which a throw is followed.


class Launches:
    def __init__(self, library: ArcLibrary, terrain: Terrain, moves: Collection[str], row: float) -> None:
        """Launches along a wall, a ladder or a slope are taken together in rows of this height."""
        self.library, self.terrain, self.moves, self.row = library, terrain, moves, row
        self.rules, self.drop, self._abilities = library.rules, library.drop, library.abilities
        self.stride = library.fastest * self.rules.tuning.dt
        """No tick goes further sideways."""
        for ability in self._abilities:
            ability.launches = self
        ground, rule = self.rules.ground_jump, coyote_rule(self.rules, "ground")
        self._tap = library.tap_of(ground) if "tap" in moves and "jump" not in moves else None
        others = dict(each for ability in self._abilities for each in ability.footing_jumps())
        self.footing = [*filter(None, [ground if "jump" in moves else self._tap]), *self.named(*others)]
        """The jumps that the character can make wherever it has a footing."""
        late = {getattr(rule, button): button for button in BUTTONS}
        self._buttons: dict[str | None, Button] = late | others | {ground.name: "jump"}
        self._dry_only = () if ground.name in {*others, rule.attack, rule.dodge} else (ground, self._tap)
        """The jumps that cannot be made where the jump button makes a stroke."""
        self._from_surfaces: dict[int, list[Launch]] = {}

    @cached_property
    def zones(self) -> Crossings | None:
        return Crossings(self) if self.rules.zones else None

    @cached_property
    def throws(self) -> Throws:
        return Throws(self.library, self.around.top - self.around.bottom + _HEADROOM * self.row)

    @cached_property
    def around(self) -> Box:
        """A box round all that can be touched, down to the height at which a fall leaves the level."""
        left, bottom, right, top = Box.union([*(thing[:4] for thing in self.terrain.things), (0, 0, 0, 0)])
        bottom = min(bottom, floor if math.isfinite(floor := self.terrain.world.bottom) else 0)
        top = max([top, *(block.top for block in self.terrain.blocks)])
        return Box(left, bottom, right, top).grown(self.row, self.row, self.row)

    @cached_property
    def _has_light_falls(self) -> bool:
        return lightest_fall(self.rules, hovering=True) < 1

    def after_a_wall(self, flight: Launch, touch: Touch) -> Iterator[Launch]:
        """A flight that stands for any stage of any jump may still fall lightly once a wall has taken its speed."""
        if flight.what in self.library.any_stage and self._has_light_falls:
            yield from (flight.then(self.throws.fall, row) for row in self.rows(touch.box))

    def button_for(self, launch: Launch) -> Button | None:
        """The button that makes a launch from a surface."""
        if launch.dashes:
            return "dodge"
        if isinstance(launch.what, Arc):
            return "jump" if launch.what is self._tap else None
        return self._buttons.get(launch.what.name, "jump" if heeds_jump(launch.what) else None)

    def from_surface(self, place: int) -> list[Launch]:
        """The jumps from a surface, and the falls off its ends and through its one-ways."""
        if place not in self._from_surfaces:
            launches = self._from_surface(place)
            if self.zones:
                launches = self.zones.from_surface(self.terrain.bounds_of(place), launches, self._dry_only)
            self._from_surfaces[place] = list(dict.fromkeys(launches))
        return self._from_surfaces[place]

    def from_a_solid_in(self, feet: Box) -> Iterator[Launch]:
        """The launches from a solid that may be a floor, a wall or a ceiling to feet anywhere in this box."""
        throws = self.throws
        rising_again = [jump for jump in self.rules.used_jumps if any(phase.launch_speed for phase in jump.phases[1:])]
        for box in self.rows(feet):
            yield from (Launch(each, box) for each in (throws.fall, *self.footing))
            yield from (Launch(throws.arc(throws.rise(jump)), box) for jump in rising_again)
            yield from self.of_abilities_on_foot(box)
            yield from (each for way in (-1, 1) for each in self.off_a_brink(box.grown(self.stride), way))
            yield from self.from_touch(Launch(self.drop, box), Touch(Thing(*box, "overhang"), box.top))

    def of_abilities_on_foot(self, box: Box) -> Iterator[Launch]:
        return (launch for ability in self._abilities for launch in ability.on_foot(box))

    def off_a_brink(self, brink: Box, way: int) -> Iterator[Launch]:
        if "drop" in self.moves:
            yield Launch(self.drop, brink)
        for ability in self._abilities:
            yield from ability.off_a_brink(brink, way)

    def in_the_air(self, flight: Launch, box: Box) -> Iterator[tuple[Launch, Button]]:
        """The launches that may follow a flight from a box of open air, each with its button."""
        for ability in self._abilities:
            yield from ((launch, ability.button) for launch in ability.in_the_air(flight, box))

    def air_row(self, flight: Launch) -> float:
        """The height of the rows in which the air that a flight passes is wanted, or 0 if nothing follows it there."""
        if not any(self.in_the_air(flight, flight.box)):
            return 0.0
        fresh = Launch(self.drop, flight.box)  # Rows multiply from move to move, so with several they stay coarse.
        return self.row / min(each.air_rows for each in self._abilities if any(each.in_the_air(fresh, flight.box)))

    def from_touch(self, flight: Launch, touch: Touch) -> Iterator[Launch]:
        if touch.is_slanted:
            # A slanted wall takes the character's speed. A steep slope may also wedge it, which gives it a footing.
            yield flight.then(touch.slow or self.drop, touch.box)
            if touch.thing.kind == "steep" and self.terrain.may_wedge(touch.thing):
                yield from (Launch(each, touch.box) for each in (self.drop, *self.footing))
        for ability in self._abilities:
            yield from ability.at_touch(flight, touch)

    def doubts_at(self, touch: Touch) -> Iterator[Doubt]:
        if touch.thing.doubt:
            yield touch.thing.doubt
        for ability in self._abilities:
            yield from ability.doubts_at(touch)

    def on_foot(self, place: int) -> list[Touch]:
        """The ladders, the moving solids and the doubts that may be met on a surface, without leaving it."""
        left, bottom, right, top = self.terrain.bounds_of(place)
        things = (thing for thing in self.terrain.between(left, right)[1] if thing.kind in ("ladder", "doubt", "mover"))
        return [Touch(thing) for thing in things if thing.bottom <= top and thing.top >= bottom]

    def beside(self, place: int) -> set[int]:
        """For a character that may not jump, the surfaces and the pickups that a step may take it to."""
        stride, terrain = self.stride, self.terrain
        left, bottom, right, top = terrain.bounds_of(place)
        near = set()
        for thing in () if self.footing else terrain.between(left - stride, right + stride)[1]:
            step = 1e-3 + stride * STEEPEST * (thing.kind == "slope" or top > bottom)  # Feet follow a slope.
            if thing.kind in ("flat", "slope", "pickup") and thing.bottom <= top + step and thing.top >= bottom - step:
                near.add(thing.place)
        return near - {place}

    def of_spring(self, name: str, box: Box, way: int, lent: float = 0.0) -> list[Launch]:
        """A spring's jump is held throughout. If it heeds the button, it may have any hold, or none."""
        jump = lifted(self.rules.jumps[name], lent)
        whats: list[Jump | Arc] = [jump, self.library.unheld(jump)] if heeds_jump(jump) else [self.library.of(jump)[0]]
        return [Launch(what, box, way) for what in whats]

    def named(self, *names: str | None) -> list[Jump | Arc]:
        return [self.rules.jumps[name] for name in names if name]

    def rows(self, box: Box) -> Iterator[Box]:
        bottom = max(box.bottom, self.terrain.world.bottom)
        size = self.row * 2 ** max(0, math.ceil(math.log2(max(1e-9, (box.top - bottom) / self.row / 256))))
        for row in range(math.floor(bottom / size), math.floor(box.top / size) + 1):
            yield box._replace(bottom=max(bottom, row * size), top=min(box.top, (row + 1) * size))

    def _from_surface(self, place: int) -> list[Launch]:
        surface = self.terrain.surfaces[place]
        if surface.mover:
            return list(from_mover(self, surface.mover))
        boxes = list(self._boxes_along(surface))
        if surface.spring:
            way = sum(ways) if len(ways := {span.spring_way for span in surface.spans}) == 1 else 0
            return [launch for box in boxes for launch in self.of_spring(surface.spring, box, way)]
        launches = [Launch(jump, box) for jump in self.footing for box in boxes]
        launches += (each for ability in self._abilities for box in boxes for each in ability.on_foot(box))
        for span in (span for span in surface.spans if span.drops and "drop" in self.moves):
            for left, bottom, right, top in (box for box in boxes if box.left < span.right and box.right > span.left):
                under = Box(max(left, span.left), bottom - 2 * TOUCH, min(right, span.right), top - 2 * TOUCH)
                launches.append(Launch(self.drop, under))
        for way, is_open in zip((-1, 1), surface.open_ends, strict=True):
            launches += self._off_an_end(surface, way) if is_open else ()
        if any(span.solid in self.terrain.passable for span in surface.spans):  # It can be left at any point.
            launches += (each for box in boxes for each in self.off_a_brink(box.grown(0.0, up=TOUCH), 1))
        if not self.footing:  # A jump would get to all that these do.
            # The character may fall down a slot that its box just fits.
            launches += (Launch(self.drop, box) for box in boxes if "drop" in self.moves)
            for touch in self.on_foot(place):
                launches += self.from_touch(Launch(self.drop, touch.box), touch)
            others = (other for other in self.beside(place) if other not in self.terrain.pickups)
            springs = (other for other in others if self.terrain.surfaces[other].spring)
            launches += (each for spring in springs for each in self.from_surface(spring))
        return launches

    def _boxes_along(self, surface: Surface) -> Iterator[Box]:
        """Boxes at most half a row high, round a surface. Short slopes share one, but a flat keeps its own."""
        boxes: list[Box] = []
        for start, end in pairwise(surface.points):
            boxes += boxes_along(start, end, min(64, max(1, math.ceil(2 * abs(end[1] - start[1]) / self.row))))
        for is_flat, group in groupby(boxes, lambda box: box.top == box.bottom):
            some = list(group)
            yield from some if is_flat else combined(some, self.row / 2)

    def _off_an_end(self, surface: Surface, way: int) -> Iterator[Launch]:
        x, y = surface.points[-1 if way > 0 else 0]
        # The tick that leaves may go on up the line of a slope.
        climb = self.stride * STEEPEST * any(height < y for _, height in surface.points)
        return self.off_a_brink(Box.around([(x, y), (x + way * self.stride, y + climb)]), way)
