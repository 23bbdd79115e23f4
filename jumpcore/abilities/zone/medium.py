"""What the zones at one place do to the character."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from attrs import evolve

from jumpcore.abilities.zone.settings import CALM, Zone
from jumpcore.limits import MAX_NUMBER
from jumpcore.motion.geometry.upright import Upright
from jumpcore.motion.state import Vector
from jumpcore.motion.tuning import Tuning


class Medium(NamedTuple):
    gravity_scale: float = 1.0
    max_fall_speed: float | None = None
    run_scale: float = 1.0
    wind: tuple[float, float] = (0.0, 0.0)  # With y against gravity.
    jump: str | None = None
    guessed: bool = False

    @property
    def changes_height(self) -> bool:
        return self.gravity_scale != 1 or self.max_fall_speed is not None or self.wind[1] != 0


class Zones:
    """A level's zones, as one character meets them."""

    def __init__(self, zones: Sequence[Zone], upright: Upright, height: float) -> None:
        self._zones, self._upright, self._middle = zones, upright, height / 2
        self._bounds = [(index, *zone.bounds) for index, zone in enumerate(zones)]
        self._media: dict[tuple[int, ...], Medium] = {}

    def at(self, feet: Vector) -> Medium | None:
        """A zone has its left and bottom edges, so two that touch leave no gap."""
        x, y, _ = self._upright.outward((feet[0], feet[1] + self._middle, 0.0))
        inside = [n for n, left, bottom, right, top in self._bounds if left <= x < right and bottom <= y < top]
        return self.medium(*inside) if inside else None

    def medium(self, *indices: int) -> Medium:
        if indices not in self._media:
            medium = Medium()
            for zone in (self._zones[index] for index in indices):
                own = {name: getattr(zone, name) for name in ("gravity_scale", "max_fall_speed", "run_scale", "jump")}
                own["wind"] = None if zone.wind == CALM else self._upright.inward((zone.wind.x, zone.wind.y, 0.0))[:2]
                own["guessed"] = zone.guessed or None
                medium = medium._replace(**{name: value for name, value in own.items() if value is not None})
            self._media[indices] = medium
        return self._media[indices]

    def round_feet(self, index: int) -> tuple[float, float, float, float]:
        """The box round all the places where the feet are while this zone acts."""
        left, bottom, right, top = self._zones[index].bounds
        corners = [self._upright.inward((x, y, 0.0)) for x in (left, right) for y in (bottom, top)]
        xs, ys, _ = zip(*corners, strict=True)
        return min(xs), min(ys) - self._middle, max(xs), max(ys) - self._middle


@lru_cache(256)
def tuning_in(medium: Medium, tuning: Tuning, falling: bool = False, own_cap: bool = False) -> Tuning:
    """With `own_cap`, an ability such as the glide has set the fall cap, and the lower of the two holds."""
    own = tuning.character
    gravity, fall_scale = own.gravity * medium.gravity_scale, own.fall_gravity_scale
    if medium.wind[1]:  # The integrators would multiply the wind by the fall gravity too.
        gravity, fall_scale = gravity * (tuning.fall_gravity_scale if falling else 1.0), None
    cap = medium.max_fall_speed and min(medium.max_fall_speed, (own_cap and own.max_fall_speed) or math.inf)
    character = evolve(
        own,
        gravity=min(MAX_NUMBER, max(1 / MAX_NUMBER, gravity)),
        fall_gravity_scale=fall_scale,
        max_fall_speed=cap or own.max_fall_speed,
        run_speed=min(MAX_NUMBER, own.run_speed * medium.run_scale),
    )
    return Tuning(tuning.engine, character, tuning.rigid, medium.wind)
