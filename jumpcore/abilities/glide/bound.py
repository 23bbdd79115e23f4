"""A glide may start from any air that a flight passes. One arc stands for it, which no real glide can outlast."""

from collections.abc import Iterator
from functools import cached_property

from jumpcore.abilities.glide.settings import Glide
from jumpcore.motion.play.ability import Fall
from jumpcore.reach.bound.ability import AbilityBound
from jumpcore.reach.bound.arcs.any_stage import fall_from_any_stage
from jumpcore.reach.bound.arcs.arc import Arc
from jumpcore.reach.bound.launch import Launch
from jumpcore.reach.terrain.geometry import Box


class GlideBound(AbilityBound):
    covers = "character.glide.fall_speed", "character.glide.run_speed", "character.glide.duration"
    air_rows, keeps_plain_flights, slows_falls = 4, False, True

    def top_speed(self) -> float:
        return self._glide.run_speed or 0.0

    def falls(self) -> Iterator[Fall]:
        yield Fall(self._glide.fall_speed)

    def in_the_air(self, flight: Launch, box: Box) -> Iterator[Launch]:
        if flight.what is not self._arc:
            yield flight.then(self._arc, box)

    @property
    def _glide(self) -> Glide:
        assert self.character.glide is not None
        return self.character.glide

    @cached_property
    def _arc(self) -> Arc:
        return fall_from_any_stage(
            self.launches.library, self._glide.fall_speed, self.top_speed(), self._glide.duration
        )
