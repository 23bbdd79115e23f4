"""A jump, or a chain of them, drawn from a fixed place in a level."""

from typing import Annotated

from attrs import frozen

from jumpcore.model.params import Choice, JumpNames, Name, Param, Value
from jumpcore.model.point import Point


@frozen(kw_only=True, cache_hash=True)
class Marker(Value):
    name: Annotated[str, Name("Name", "What it is called on the canvas.")]
    start: Annotated[Point, Param("From", "Where the feet leave.", key="from")]
    jumps: Annotated[
        tuple[str, ...], JumpNames("Jumps", "Made one after another. Without any, the ground jump.", 8)
    ] = ()
    next_at: Annotated[
        str, Choice("Next jump at", "When each later jump is made.", {"apex": "The apex", "landing": "The landing"})
    ] = "apex"
    facing: Annotated[str, Choice("Facing", "Which way it goes.", {"right": "Right", "left": "Left"})] = "right"
    tapped: Annotated[bool, Param("Tapped", "Each jump is a tap, and not held throughout.")] = False
