"""A dash may be made from a floor or from any air that a flight passes, with no wait for its cooldown.

A dash that needs only its cooldown is followed by all the later ones at once. If they never rise, and lose height while
they cool down, they cannot keep above a straight descent. Any others may fly to all the free space that joins theirs.
"""

import math
from collections.abc import Iterator
from functools import cached_property

import numpy as np
from attrs import evolve

from jumpcore.abilities.dash.aims import dash_names
from jumpcore.abilities.dash.rule import DashAbility
from jumpcore.limits import MAX_NUMBER
from jumpcore.motion.play.modes import Button
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.tuning import Tuning
from jumpcore.reach.bound.ability import AbilityBound
from jumpcore.reach.bound.arcs.arc import Arc, Moment
from jumpcore.reach.bound.arcs.slowest_falls import LONGEST
from jumpcore.reach.bound.doubts import Doubt, not_bounded
from jumpcore.reach.bound.launch import Launch, Move, Touch
from jumpcore.reach.terrain.geometry import Box

_LEAST_SLOPE = 1e-3


class DashBound(AbilityBound):
    covers = *DashAbility.switches, *DashAbility.details
    button = "dodge"

    def __init__(self, rules: Setup) -> None:
        super().__init__(rules)
        self._dash, self._chains = rules.character.dash, rules.character.dash.refill == "cooldown"
        self._jumps = tuple(rules.jumps[name] for name in dash_names(self._dash).values())
        self._falls: dict[frozenset[int], list[Launch]] = {}

    def footing_jumps(self) -> Iterator[tuple[str | None, Button]]:
        yield self._dash.jump_out, "dodge"

    def doubts(self) -> Iterator[Doubt]:
        if (name := self._dash.jump_out) and self.rules.jumps[name].charge_time is not None:
            yield not_bounded("a charged jump out of a dash")

    def on_foot(self, box: Box) -> Iterator[Launch]:
        return self.in_the_air(Launch(self.launches.drop, box), box)

    def in_the_air(self, flight: Launch, box: Box) -> Iterator[Launch]:
        if not self._chains:
            spent, may = flight.dashes + 1, flight.dashes < self._dash.count
        else:  # No dash is added where `instead` has allowed for it already.
            spent, may = (
                1,
                not flight.dashes or bool(self._descent and flight.what not in (self._descent, *self._jumps)),
            )
        for jump in self._jumps if may else ():
            yield flight.then(jump, box)._replace(dashes=spent)

    def at_touch(self, flight: Launch, touch: Touch) -> Iterator[Launch]:
        if self._dash.refill == "wall" and flight.dashes and self.character.walls.slide_speed and touch.is_wall:
            yield from self.launches.from_touch(flight._replace(dashes=0), touch)

    def instead(self, launch: Launch) -> Iterator[Launch]:
        if self._chains and launch.dashes and launch.what in self._jumps:
            yield from [launch.then(self._descent, launch.box)] if self._descent else self._flying_from(launch.box)

    def air_moves(self) -> list[Move] | None:
        if self._chains:
            return [self._descent] if self._descent else None
        return [self._jumps] * self._dash.count

    def _flying_from(self, box: Box) -> list[Launch]:
        """A fall from anywhere in each cell that joins the box. It touches all there, so it needs no other move."""
        cells, around, drop = self.launches.terrain.cells, self.launches.around, self.launches.drop
        seeds = cells.holding(np.array([box]))[1].tolist()
        for seed in seeds:
            if not any(seed in region for region in self._falls):
                numbers = cells.joined_to([seed])
                boxes = map(Box._make, cells.boxes(numbers).clip(around[:2] * 2, around[2:] * 2).tolist())
                spent = len(self.character.air_jumps)
                self._falls[frozenset(numbers)] = [Launch(drop, each, 0, spent, True, 1) for each in boxes]
        return [launch for region, falls in self._falls.items() if not region.isdisjoint(seeds) for launch in falls]

    @cached_property
    def _descent(self) -> Arc | None:
        """An arc that hovers, and then sinks at the least slope that any dash has made once the next can start."""
        library = self.launches.library
        tuning, pace, arcs = library.tuning, library.fastest, [arc for jump in self._jumps for arc in library.of(jump)]
        if any(each.slows_falls for each in library.abilities) or any(arc.top > 0 for arc in arcs):
            return None
        times = np.arange(1, min(tuning.max_ticks, math.ceil(LONGEST / tuning.dt))) * tuning.dt
        cooled, flown = times >= (self._dash.cooldown or 0.0) - 1e-6, [arc.sampled(times) for arc in arcs]
        slopes = [(-heights / np.maximum(runs, 1e-9))[cooled].min(initial=math.inf) for heights, runs in flown]
        slope = float(min(*slopes, *(arc.last_speed / max(arc.paces[-1], 1e-9) for arc in arcs)))
        if slope < _LEAST_SLOPE or not pace:
            return None
        hover = float(max((heights / slope + runs).max(initial=0.0) for heights, runs in flown)) / pace + tuning.dt
        speed, gravity, start = min(MAX_NUMBER, slope * pace), self.character.gravity, Moment(0.0, 0.0, pace)
        character = evolve(tuning.character, max_fall_speed=speed, drag=None)
        sinking = Tuning(evolve(tuning.engine, speed_step=None), character)
        arc = Arc(sinking, [start, Moment(hover, 0.0, pace)], -speed, gravity)
        # A real chain may drop first and go along afterwards, as through a low slot, so it may be at any depth at once.
        library.shortest[arc] = Arc(sinking, [start, Moment(1e-9, -MAX_NUMBER, pace)], -speed, gravity)
        return arc
