"""A spring's top is a surface of its own, whose one launch is its jump. `Launches.from_surface` gives that."""

from jumpcore.reach.bound.ability import AbilityBound

BOUND = AbilityBound()
