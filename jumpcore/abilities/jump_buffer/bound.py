"""A press that waits makes a jump that a later press would make too, so it adds nothing."""

from jumpcore.reach.bound.ability import AbilityBound


class JumpBufferBound(AbilityBound):
    covers = ("character.jump_buffer",)
