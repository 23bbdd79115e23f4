"""A moving floor adds to the top speed. What it lends upwards goes with its launches, in `riding.py`."""

from jumpcore.abilities.lift.bound.riding import moving_floors
from jumpcore.abilities.lift.timetable import legs_of
from jumpcore.reach.bound.ability import AbilityBound


class LiftBound(AbilityBound):
    covers = ("character.platform_speed_share",)

    def top_speed(self) -> float:
        speeds = (abs(leg.velocity[0]) for _, solid in moving_floors(self.rules) for leg in legs_of(solid))
        lent = (self.character.platform_speed_share or 0.0) * max(speeds, default=0.0)
        return self.rules.tuning.flat_out.character.run_speed + lent
