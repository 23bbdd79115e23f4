"""Zones that are near enough for a flight to carry what one has given it into the next. They are bounded together."""

import math
from typing import NamedTuple

import numpy as np

from jumpcore.abilities.coyote.rule import coyote_rule, coyote_time
from jumpcore.abilities.zone.bound.extremes import Extremes, fading_time
from jumpcore.abilities.zone.medium import Medium
from jumpcore.limits import MAX_NUMBER
from jumpcore.motion.play.setup import Setup
from jumpcore.reach.arrays import connected, meeting
from jumpcore.reach.bound.ability import falls_in
from jumpcore.reach.bound.arcs.library import own_top_speed
from jumpcore.reach.terrain.geometry import Box

_SLACK = 1e-3


class Group(NamedTuple):
    boxes: tuple[Box, ...]
    """Where the feet are while its zones act, or while speed that they gave has yet to fade."""
    extremes: Extremes
    margin: float
    """How much further than usual coyote time can take a launch."""


def acting(rules: Setup) -> list[tuple[Box, Medium]]:
    """Each zone that does something, with the box that the feet are in meanwhile."""
    zones = rules.zones
    every = [(Box(*zones.round_feet(n)), zones.medium(n)) for n in range(len(rules.level.zones))] if zones else []
    return [(box, medium) for box, medium in every if medium != Medium()]


def lasting_speed(rules: Setup) -> float:
    """The greatest horizontal speed that zones give, if nothing is sure to take it away again. Otherwise 0."""
    zones = acting(rules)
    return Extremes(rules, zones, own_top_speed(rules)).pace if zones and _lasts(rules) else 0.0


def groups_of(rules: Setup) -> list[Group]:
    if not (zones := acting(rules)):
        return []
    fastest = own_top_speed(rules)
    everything = Extremes(rules, zones, fastest)
    up, time = 0.0, 0.0
    for jump in rules.used_jumps:
        rise = everything.rise(jump, map(everything.upward_speed, everything.speeds_of(jump) or [0.0]), inside=False)
        up, time = max(up, rise.height), max(time, rise.time)
    aside, boxes = everything.pace * (time + rules.tuning.dt), _group(rules, zones, everything, fastest).boxes
    near = meeting(np.array([box.grown(aside, up=up) for box in boxes]), np.array(boxes))
    near |= _lasts(rules) and everything.pace > fastest
    groups, pairs, left = [], np.argwhere(near), set(range(len(zones)))
    while left:
        left.difference_update(numbers := connected([min(left)], pairs))
        part = [zones[number] for number in numbers]
        groups.append(_group(rules, part, Extremes(rules, part, fastest), fastest))
    return groups


def _group(rules: Setup, zones: list[tuple[Box, Medium]], extremes: Extremes, fastest: float) -> Group:
    aside = up = down = _SLACK
    speeds = [speed for jump in rules.used_jumps for speed in extremes.speeds_of(jump)]
    climb, dt = extremes.upward_speed(max(speeds, default=0.0)), rules.tuning.dt
    if extremes.pace > fastest and not _lasts(rules):  # Speed that lasts counts as the top speed instead.
        fading = 2 * dt + fading_time(rules, extremes.pace - rules.tuning.flat_out.character.run_speed)
        aside, up = extremes.pace * fading, climb * fading
        caps = (zone.max_fall_speed or 0.0 for zone in rules.level.zones)
        down = min(MAX_NUMBER, fading * max([*caps, *(fall.max_fall_speed or MAX_NUMBER for fall in falls_in(rules))]))
    margin = 0.0
    if not extremes.is_gentle and (late := coyote_time(rules, coyote_rule(rules, "ground"))):
        pull = max(rules.character.gravity * max(1.0, medium.gravity_scale) - medium.wind[1] for _, medium in zones)
        pull *= max(1.0, rules.tuning.fall_gravity_scale) * max(fall.gravity_scale for fall in falls_in(rules))
        margin = (late + dt) * max(extremes.pace, max(pull, extremes.updraft) * (late + dt))
    return Group(tuple(box.grown(aside, down, up) for box, _ in zones), extremes, margin)


def _lasts(rules: Setup) -> bool:
    return fading_time(rules, 1.0) == math.inf
