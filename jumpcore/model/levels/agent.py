"""An AI character that looks for a jump across a gap."""

from typing import Annotated

from attrs import frozen

from jumpcore.model.params import LENGTH, SPEED, Choice, Number, Param, Value
from jumpcore.model.point import Point

PICKS = {"random": "Seeded random", "nearest": "Nearest", "goal": "Nearest the goal"}
LAUNCHES = {"angle": "A fixed angle", "best": "The best angle"}


@frozen(kw_only=True, cache_hash=True)
class Agent(Value):
    """It has the character's box and gravity."""

    start: Annotated[Point, Param("Agent", "Where it stands.", key="from")]
    goal: Annotated[Point, Param("Goal", "Where it wants to be.", key="to")]
    distance: Annotated[
        float | None,
        Number("Jump distance", "How far it looks for a landing. Without it, as far as the ground jump goes.", LENGTH,
               positive=True, usual=(0, 12), step=0.05, start=5),
    ] = None  # fmt: skip
    rise: Annotated[
        float | None,
        Number("Greatest rise", "The highest landing that it takes. Without it, the ground jump's apex.", LENGTH,
               low=0, usual=(0, 6), step=0.05, start=2),
    ] = None  # fmt: skip
    drop: Annotated[
        float | None,
        Number("Greatest drop", "The lowest landing that it takes. Without it, twice the greatest rise.", LENGTH,
               low=0, usual=(0, 12), step=0.05, start=4),
    ] = None  # fmt: skip
    near: Annotated[
        float | None,
        Number("Search within", "How near the gap it must be. Without it, half the jump distance.", LENGTH,
               low=0, usual=(0, 6), step=0.05, start=2),
    ] = None  # fmt: skip
    step_height: Annotated[
        float | None,
        Number("Step height", "It walks up and down steps as high as this.", LENGTH,
               positive=True, usual=(0, 1), step=0.01, start=0.3),
    ] = None  # fmt: skip
    fan: Annotated[
        float,
        Number("Fan", "The whole angle that it searches, around the way to the goal.", "°",
               low=0, high=360, usual=(0, 180), step=5),
    ] = 60.0  # fmt: skip
    fan_step: Annotated[
        float, Number("Fan step", "The angle between two rays.", "°", low=1, high=180, usual=(0, 45), step=1)
    ] = 15.0
    traces: Annotated[
        int,
        Number("Traces", "Vertical traces along each ray, evenly spread. The last is at the jump distance.",
               low=1, high=16, usual=(0, 8), step=1),
    ] = 3  # fmt: skip
    pick: Annotated[str, Choice("Pick", "Which of the good landings it takes.", PICKS)] = "random"
    seed: Annotated[
        int, Number("Seed", "The same seed always makes the same random pick.", low=0, usual=(0, 100), step=1)
    ] = 0
    launch: Annotated[
        str, Choice("Launch at", "The best angle needs the least speed, or is steeper if that is blocked.", LAUNCHES)
    ] = "angle"
    angle: Annotated[
        float, Number("Angle", "Launch angle above the horizontal.", "°", low=0, high=89, usual=(0, 90), step=0.5)
    ] = 45.0
    max_speed: Annotated[
        float | None,
        Number("Speed limit", "A landing that needs a faster launch is rejected.", SPEED,
               positive=True, usual=(0, 30), step=0.05, start=12),
    ] = None  # fmt: skip
