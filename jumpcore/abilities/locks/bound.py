"""`reach/locks` asks for the bound once for each stage of the level."""

from jumpcore.reach.bound.ability import AbilityBound


class LocksBound(AbilityBound):
    """It adds no launch."""
