"""Every launch that a character may make: from a surface, and from each thing that it may touch in the air.

Whatever is uncertain about where a launch starts is rounded in the character's favour.
"""

import math
from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import NamedTuple

from jumpcore.abilities.coyote.rule import coyote_rule, coyote_time
from jumpcore.abilities.coyote.settings import MOVEMENT_MODES
from jumpcore.levels.bound.arcs import Arc
from jumpcore.levels.bound.repertoire import Repertoire
from jumpcore.levels.cells import Thing
from jumpcore.levels.doubts import Doubt, not_bounded
from jumpcore.levels.surfaces import Surface
from jumpcore.levels.terrain import Terrain
from jumpcore.model import Jump
from jumpcore.motion.collision import STEEPEST
from jumpcore.motion.play.modes import Button
from jumpcore.motion.world import TOUCH

FINE = 8  # The top of a launch's box is rounded up to this many steps of a row.


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float


class Touch(NamedTuple):
    """Something other than a place that may be met, between two heights."""

    what: Thing | int  # For a wall, −1 or 1: the side that it is on.
    x: float  # Of a wall.
    bottom: float
    top: float
    slow: Arc | None  # The slowest fall from there, if what it meets can take its speed.


class Launch(NamedTuple):
    what: Jump | Arc  # A jump stands for all of its holds.
    box: Box
    away: int = 0  # The direction from the wall that it leaves.
    spent: int = 0  # Air jumps.
    attacked: bool = False


class Launches:
    def __init__(self, repertoire: Repertoire, terrain: Terrain, moves: Collection[str], row: float) -> None:
        """Launches along a wall, a ladder or a slope are taken together in rows of this height."""
        self._repertoire, self._terrain, self._moves, self._row = repertoire, terrain, moves, row
        self._rules = rules = repertoire.rules
        self._character, self._drop, self._rule = rules.character, repertoire.drop, coyote_rule(rules, "ground")
        self._tap = repertoire.tap_of(rules.ground_jump) if "tap" in moves and "jump" not in moves else None
        self._from_surfaces: dict[int, list[Launch]] = {}
        ground = rules.ground_jump if "jump" in moves else self._tap
        self._footing = [
            *filter(None, [ground]),
            *self._named(rules.character.moves.attack, rules.character.moves.dodge),
        ]

    def button_for(self, launch: Launch) -> Button | None:
        """Of a launch from a surface."""
        what, moves, rule = launch.what, self._character.moves, self._rule
        if isinstance(what, Arc):
            return "jump" if what is self._tap else None
        if what.name in (self._rules.ground_jump.name, rule.jump):
            return "jump"
        return (
            "attack"
            if what.name in (moves.attack, rule.attack)
            else "dodge"
            if what.name in (moves.dodge, rule.dodge)
            else None
        )

    def from_surface(self, place: int) -> list[Launch]:
        """Its jumps, and leaving it by an end or through a one-way."""
        if place not in self._from_surfaces:
            self._from_surfaces[place] = self._from_surface(place)
        return self._from_surfaces[place]

    def _from_surface(self, place: int) -> list[Launch]:
        surface = self._terrain.surfaces[place]
        boxes = list(self._boxes_along(surface))
        if surface.spring:
            return [Launch(self._repertoire.of(self._rules.jumps[surface.spring])[0], box) for box in boxes]
        launches = [Launch(jump, box) for jump in self._footing for box in boxes]
        for span in (span for span in surface.spans if span.one_way and "drop" in self._moves):
            for left, bottom, right, top in (box for box in boxes if box.left < span.right and box.right > span.left):
                under = Box(max(left, span.left), bottom - 2 * TOUCH, min(right, span.right), top - 2 * TOUCH)
                launches.append(Launch(self._drop, under))
        for way, is_open in zip((-1, 1), surface.open_ends, strict=True):
            launches += self._off_an_end(surface, way) if is_open else ()
        if any(span.solid in self._terrain.passable for span in surface.spans):  # Off its near or its far edge.
            launches += (each for box in boxes for each in self._off_a_brink(box._replace(top=box.top + TOUCH), 1))
        if not self._footing:  # Otherwise a jump touches all of these.
            launches += (Launch(self._drop, box) for box in boxes if "drop" in self._moves)  # Down an exact fit.
            launches += (each for ladder in self.ladders_at(place) for each in self._off_a_ladder(ladder))
            springs = (other for other in self.beside(place) if self._terrain.surfaces[other].spring)
            launches += (each for spring in springs for each in self.from_surface(spring))
        return launches

    def doubts_on(self, place: int) -> Iterator[Doubt]:
        """For a character that may not jump, those that it may meet on foot."""
        left, bottom, right, top = self._terrain.bounds_of(place)
        for thing in () if self._footing else self._terrain.between(left, right)[1]:
            if thing.kind in ("doubt", "ladder") and thing.bottom <= top and thing.top >= bottom:
                yield from self.doubts_at(Touch(thing, 0.0, 0.0, 0.0, None))

    def doubts_at(self, touch: Touch) -> Iterator[Doubt]:
        what, walls, modes = touch.what, self._character.walls, list[str]()
        if isinstance(what, int) or what.kind in ("steep", "overhang"):
            modes += ["wall"] * bool(walls.slide_speed) + ["ledge"] * (walls.ledge_grab is not None)
            if "ledge" in modes and not isinstance(what, int):
                yield not_bounded("grabbing the edge of a wall that is slanted or has a depth")
        elif what.doubt:
            yield what.doubt
        else:
            modes.append(what.kind)
        for rule in (rule for rule in self._character.coyote if rule.mode in modes):
            yield not_bounded(f"the coyote rule for {MOVEMENT_MODES[rule.mode].lower()}")

    def ladders_at(self, place: int) -> list[Thing]:
        """Those that may be taken hold of from a surface."""
        left, bottom, right, top = self._terrain.bounds_of(place)
        things = self._terrain.between(left, right)[1]
        return [thing for thing in things if thing.kind == "ladder" and thing.bottom <= top and thing.top >= bottom]

    def beside(self, place: int) -> set[int]:
        """For a character that may not jump, the surfaces that a step may take it to."""
        stride, terrain = self._repertoire.fastest * self._rules.tuning.dt, self._terrain
        left, bottom, right, top = terrain.bounds_of(place)
        near = set()
        for thing in () if self._footing else terrain.between(left - stride, right + stride)[1]:
            step = 1e-3 + stride * STEEPEST * (thing.kind == "slope" or top > bottom)  # Feet follow a slope.
            if thing.kind in ("flat", "slope") and thing.bottom <= top + step and thing.top >= bottom - step:
                near.add(thing.place)
        return near - {place}

    def in_the_air(self, box: Box, spent: int, attacked: bool) -> Iterator[Launch]:
        character, jumps = self._character, self._rules.jumps
        if spent < len(character.air_jumps):
            yield Launch(jumps[character.air_jumps[spent]], box, 0, spent + 1, attacked)
        if character.moves.air_attack and not attacked:
            yield Launch(jumps[character.moves.air_attack], box, 0, spent, True)

    def from_touch(self, touch: Touch, places: set[int], spent: int, attacked: bool) -> Iterator[Launch]:
        """A surface that can be climbed onto from there is added to `places`."""
        what, walls, footing = touch.what, self._character.walls, [self._drop, *self._footing]
        kicks, reach = self._named(walls.jump, walls.dodge), (walls.jump_reach or 0.0) + 2 * TOUCH
        if isinstance(what, int):
            x, top, (left, right) = touch.x, touch.top, sorted((touch.x, touch.x - what * reach))
            for low, high in self._rows(touch.bottom, top):
                yield from (Launch(jump, Box(left, low, right, high), -what, spent, attacked) for jump in kicks)
                if touch.slow:
                    yield Launch(touch.slow, Box(x, low, x, high), 0, spent, attacked)
            for place in self._terrain.over(x + what * TOUCH) if walls.ledge_grab is not None else ():
                hanging = self._terrain.surfaces[place].height_at(x) - self._character.height
                if touch.bottom - (walls.ledge_grab or 0) - self._row <= hanging <= top + 1e-4:
                    places.add(place)
                    box = Box(x, hanging - 1e-4, x, hanging + 1e-4)
                    yield from (Launch(each, box) for each in footing + self._named(walls.ledge_jump))
        elif what.kind == "ladder":
            yield from self._off_a_ladder(what)
        elif what.kind != "doubt":
            # A slanted wall takes the character's speed, and one that faces up may wedge it, which is a footing.
            box = Box(what.left, what.bottom, what.right, min(what.top, touch.top))
            wider = box._replace(left=box.left - reach, right=box.right + reach)
            yield Launch(touch.slow or self._drop, box, 0, spent, attacked)
            yield from (Launch(jump, wider, 0, spent, attacked) for jump in kicks)
            if what.kind == "steep" and self._terrain.may_wedge(what):
                yield from (Launch(each, box) for each in footing)

    def _off_a_ladder(self, ladder: Thing) -> Iterator[Launch]:
        """A press finds the character on it. A fall, and a charge, start a tick's climb outside it."""
        stride = (self._character.climb_speed or self._character.run_speed / 2) * self._rules.tuning.dt
        for each in (self._drop, *self._footing):
            pressed = isinstance(each, Jump) and each.charge_time is None
            what = self._repertoire.off_a_ladder(each) if isinstance(each, Jump) else each
            past = 2 * TOUCH if pressed else stride
            for low, high in self._rows(ladder.bottom - past, ladder.top):
                yield Launch(what, Box(ladder.left - past, low, ladder.right + past, high))

    def _named(self, *names: str | None) -> list[Jump | Arc]:
        return [self._rules.jumps[name] for name in names if name]

    def _boxes_along(self, surface: Surface) -> Iterator[Box]:
        """Each is at most half a row high. Short slopes share one, but a flat keeps its own."""
        box = None
        for (x0, y0), (x1, y1) in pairwise(surface.points):
            count = min(64, max(1, math.ceil(2 * abs(y1 - y0) / self._row)))
            corners = [(x0 + (x1 - x0) * n / count, y0 + (y1 - y0) * n / count) for n in range(count + 1)]
            for (left, a), (right, b) in pairwise(corners):
                piece = Box(left, min(a, b), right, max(a, b))
                both = box and Box(box.left, min(box.bottom, a, b), right, max(box.top, a, b))
                if box and both and box.top > box.bottom and a != b and both.top - both.bottom <= self._row / 2:
                    piece = both
                elif box:
                    yield box
                box = piece
        yield from [box] if box else ()

    def _off_an_end(self, surface: Surface, way: int) -> Iterator[Launch]:
        (x, y), stride = surface.points[-1 if way > 0 else 0], self._repertoire.fastest * self._rules.tuning.dt
        # The tick that leaves may go on up the line of a slope.
        climb = stride * STEEPEST * any(height < y for _, height in surface.points)
        return self._off_a_brink(Box(min(x, x + way * stride), y, max(x, x + way * stride), y + climb), way)

    def _off_a_brink(self, brink: Box, way: int) -> Iterator[Launch]:
        """The fall from where the ground has ended, and the jumps in coyote time."""
        rule, dt, late = self._rule, self._rules.tuning.dt, coyote_time(self._rules, self._rule)
        pre_jump = self._rules.jumps[rule.pre_jump] if late and rule.pre_jump else None
        if "drop" in self._moves:
            yield Launch(self._drop, brink)
            yield from (Launch(arc, brink) for arc in (self._repertoire.of(pre_jump)[:1] if pre_jump else ()))
        jumps = self._footing + self._named(rule.jump, rule.attack, rule.dodge)
        if not late:  # A charge goes off when its footing is gone.
            jumps = [jump for jump in self._footing if isinstance(jump, Jump) and jump.charge_time is not None]
        for box in self._after_leaving(brink, way, max(0, math.ceil(late / dt - 1e-6) - 1) * dt, pre_jump):
            yield from (Launch(jump, box) for jump in jumps)

    def _after_leaving(self, brink: Box, way: int, time: float, pre_jump: Jump | None) -> list[Box]:
        """Where the feet can be within this time: out past the edge, or back under it."""
        dt, run = self._rules.tuning.dt, self._repertoire.fastest * time
        hurry = max(1.0, self._character.moves.fast_fall_gravity or 1.0)
        gravity = self._character.gravity * self._rules.tuning.fall_gravity_scale
        drop, rise = gravity * hurry * time * (time + dt) / 2, 0.0
        if pre_jump:
            arc = self._repertoire.of(pre_jump)[0]
            drop, rise = max(drop, hurry * arc.depth_at(time + dt)), arc.top
        drop = min(drop, brink.bottom - self._terrain.world.bottom + TOUCH)  # Lower than that, it has fallen out.
        around = Box(brink.left - run, brink.bottom - drop, brink.right + run, brink.top + rise)
        if rise or not drop or brink.top > brink.bottom:
            return [around]
        under = around._replace(top=brink.bottom - min(drop, TOUCH))
        if way > 0:
            return [around._replace(left=brink.left), under._replace(right=brink.left - TOUCH)]
        return [around._replace(right=brink.right), under._replace(left=brink.right + TOUCH)]

    def _rows(self, bottom: float, top: float) -> Iterator[tuple[float, float]]:
        bottom = max(bottom, self._terrain.world.bottom)
        size = self._row * 2 ** max(0, math.ceil(math.log2(max(1e-9, (top - bottom) / self._row / 256))))
        for row in range(math.floor(bottom / size), math.floor(top / size) + 1):
            yield max(bottom, row * size), min(top, (row + 1) * size)
