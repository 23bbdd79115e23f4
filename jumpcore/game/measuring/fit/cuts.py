"""Readings of a release cut that waits, acts on every tick, or acts only above a speed or within a time."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from jumpcore.game.measuring.fit.gravities import Gauge
from jumpcore.game.measuring.fit.plain import between


class Sighting(NamedTuple):
    release: int
    tick: int | None  # On which the flight leaves the held jump's way, if it does so while rising.
    speed: float  # That the tick's move is made from.


def limited_cuts(
    gauge: Gauge, held: Sequence[float], seen: Sequence[Sighting], numbers: Sequence[float]
) -> Iterator[dict[str, Any]]:
    """Each as fields of a jump. `held` has the held jump's speed at the start of each tick."""
    cuts = [(it.release, it.tick, it.speed) for it in seen if it.tick is not None and 0 <= it.speed < held[it.tick]]
    if not cuts:
        return
    (release, first, speed), last, dt = cuts[0], cuts[-1][1], 1 / gauge.hz
    scale = {"release_speed_scale": gauge.clean(speed / held[first], gauge.top_speed / held[first])}
    kinds = scale, {"release_speed_cap": gauge.clean(speed, gauge.top_speed)}, scale | {"release_every_tick": True}
    wait = {"release_after": between((first - 0.99) * dt, first * dt + 1e-10, numbers)} if first > release else {}
    limits: list[dict[str, float]] = [{}]
    if spared := [it.release for it in seen if it.tick is None and it.release > last]:
        # The flights only narrow a limit to a range, so one of the game's own numbers in it is the likeliest.
        ranges = {
            "release_above": (held[spared[0]] + gauge.noise, held[last] - gauge.noise),
            "release_within": ((last + 0.01) * dt, spared[0] * dt + 1e-10),
        }
        found = {name: between(low, high, numbers) for name, (low, high) in ranges.items() if 0 < low < high}
        limits += ({name: value} for name, value in sorted(found.items(), key=lambda it: it[1] not in numbers))
    for kind, limit in product(kinds, limits):
        if wait or limit or len(kind) > 1:
            yield kind | wait | limit
