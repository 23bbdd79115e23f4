"""Chains: the ground jump from a standstill, or followed by air jumps or an ability that lengthens it."""

import math
from collections.abc import Iterator
from itertools import takewhile

from attrs import frozen

from jumpcore.design.measure.holds import most_tries
from jumpcore.model import Project
from jumpcore.motion.budget import spend
from jumpcore.motion.flight import Flight
from jumpcore.motion.geometry.world import flat_ground
from jumpcore.motion.play.control import ABILITIES, always_bounces, play_tick, spawn
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.state import Input, Sample
from jumpcore.motion.tuning import Tuning

MOST_AIR_JUMPS = 3
_MOST_WAITS = 40
_PLAY_COST = 4  # A tick of play takes about as long as this many ticks of flight.


@frozen
class Chain:
    name: str
    air_jumps: int
    standing: bool
    lengthened: bool = False
    """Whether it is played with the abilities that lengthen a held jump."""


def lengthening(project: Project) -> str:
    """The names of the character's abilities that lengthen a held jump, such as "glide". Empty if it has none."""
    return " and ".join(it.title.lower() for it in ABILITIES if it.lengthens_held_jumps and it.is_used(project))


def chains_of(project: Project) -> list[Chain]:
    """The chains that need their own row. A bounce or a charged jump has no best timing, so it is in no chain."""
    names = [project.jumps[0].name, *project.character.air_jumps[:MOST_AIR_JUMPS]]
    names = list(takewhile(lambda name: project.jump(name).charge_time is None, names))
    if not names or always_bounces(project):
        return []
    tuning = Tuning.of(project)
    starts = ["running"] if tuning.air_rates[0] is None and tuning.air_control else ["running", "standing"]
    kinds = [(" + ".join(names[: count + 1])[:180], count, False) for count in range(len(names))]
    if extra := lengthening(project):
        kinds.append((f"{' + '.join(names)[:160]} + {extra}", len(names) - 1, True))
    return [
        Chain(f"{label}, {start}", air_jumps, start == "standing", lengthened)
        for label, air_jumps, lengthened in kinds
        for start in starts
        if air_jumps or lengthened or start == "standing"  # The plain running jump has a row already.
    ]


def cost_of(tuning: Tuning, chain: Chain, ticks: int) -> float:
    """An estimate for a budget, from the ticks of its jumps together. A sheet tries each timing twice."""
    ticks = min(tuning.max_ticks, ticks)
    return ticks * (most_tries(ticks, _MOST_WAITS) if chain.air_jumps else 1) * 2 * _PLAY_COST * tuning.tick_cost


def try_waits(project: Project, chain: Chain, floor: float) -> Iterator[Flight]:
    """Flights down to `floor`. The first presses each air jump at the apex, and the rest press later and later."""
    abilities = [it for it in ABILITIES if chain.lengthened or not it.lengthens_held_jumps]
    start, rules = (Setup(project, None, world, abilities) for world in (None, flat_ground(floor)))
    first, _ = _play(start, rules, chain, 0)
    yield first
    every = math.ceil(len(first.ticks) / most_tries(len(first.ticks), _MOST_WAITS))
    for wait in range(every, len(first.ticks) if chain.air_jumps else 0, every):
        flight, spent = _play(start, rules, chain, wait)
        if spent < chain.air_jumps:
            return
        yield flight


def _play(start: Setup, rules: Setup, chain: Chain, wait: int) -> tuple[Flight, int]:
    """The flight, and how many air jumps were made in it."""
    player, dt = spawn(start), rules.tuning.dt
    player.velocity = 0.0 if chain.standing else rules.character.run_speed, 0.0, 0.0
    samples, since_apex, spent = [Sample("tick", 0.0, player.position, 0.0, 0)], -1, 0
    while player.tick < rules.tuning.max_ticks:
        spend(_PLAY_COST * rules.tuning.tick_cost)
        let_go = since_apex == wait and spent < chain.air_jumps  # Up for one tick, to make a new press.
        before, player = player, play_tick(rules, player, Input(1.0, not let_go))
        if player.flight is None:
            landing = next((event.position for event in player.events if event.kind == "land"), player.position)
            share = (landing[0] - before.position[0]) / (player.position[0] - before.position[0] or 1.0)
            samples.append(Sample("landed", (before.tick + share) * dt, landing, before.velocity[1], samples[-1].phase))
            return Flight(tuple(samples), "landed"), spent
        launched = (player.tick - player.flight.tick) * dt
        samples += [sample._replace(time=launched + sample.time) for sample in player.flight.events]
        samples.append(Sample("tick", player.tick * dt, player.position, player.velocity[1], player.flight.phase))
        since_apex, spent = since_apex + 1 if player.peaked else -1, player.air_jumps
    return Flight(tuple(samples), "air"), spent
