"""What the designer tells reach about a level: checks, passages, entrances and the names of surfaces."""

from typing import Annotated

from attrs import frozen

from jumpcore.abilities.locks.settings import ALL_PICKUPS
from jumpcore.limits import (
    MAX_PICKUPS,
    WIDEST_WINDOW,
)
from jumpcore.model.params import (
    Choice,
    Items,
    Name,
    Number,
    Param,
    Value,
    require_known,
)
from jumpcore.model.point import Point

MOVES = {
    "walk": "Walk",
    "sprint": "Sprint",
    "drop": "Drop",
    "tap": "Tap",
    "jump": "Full jump",
    "air_jump": "Air jump",
    "wall_jump": "Wall jump",
    "ledge": "Ledge grab",
    "spring": "Spring",
    "ladder": "Ladder",
    "swim": "Swim",
    "targeted": "Targeted jump",
    "attack": "Attack or dodge",
    "dash": "Dash",
    "hand": "Passage",
}


@frozen(kw_only=True)
class Check(Value):
    start: Annotated[str | Point, Param("From", "A solid's id, or a point on a surface.", key="from")]
    end: Annotated[
        str | Point,
        Param("To", f"The same, a point in an exit, a pickup's or a room's id, or “{ALL_PICKUPS}”.", key="to"),
    ]
    expect: Annotated[
        str,
        Choice("Expect", "What must hold, by any route.", {"reachable": "Reachable", "unreachable": "Unreachable"}),
    ]
    moves: Annotated[
        tuple[str, ...], Items("Only with", f"Some of {', '.join(MOVES)}. Without any, all count.", len(MOVES))
    ] = ()
    without: Annotated[
        tuple[str, ...], Items("Without", "Ids of pickups that open and unlock nothing for this check.", MAX_PICKUPS)
    ] = ()
    least_window: Annotated[
        float | None,
        Number("Least window", "A route counts only if each press on it has this long to come in.", "s",
               positive=True, high=WIDEST_WINDOW, usual=(0, WIDEST_WINDOW), step=0.01, start=0.1),
    ] = None  # fmt: skip

    def _check(self) -> None:
        for index, move in enumerate(self.moves):
            require_known(move, set(MOVES), "move", "moves", index)


@frozen(kw_only=True, cache_hash=True)
class Passage(Value):
    """A way across that the designer vouches for, such as a lift. It goes one way."""

    name: Annotated[str, Name("Name", "What it stands for.")]
    start: Annotated[Point, Param("From", "A point on a surface, or above one.", key="from")]
    end: Annotated[Point, Param("To", "A point on a surface, or above one.", key="to")]


@frozen(kw_only=True, cache_hash=True)
class Entrance(Value):
    """The designer's word on whether the character comes in through one gap in the room's edge."""

    at: Annotated[Point, Param("At", "A point of the room's edge that is in the gap.")]
    on: Annotated[bool, Param("On", "Whether the character comes in here.")]


@frozen(kw_only=True, cache_hash=True)
class SurfaceName(Value):
    """What the designer calls one surface. It changes no id."""

    name: Annotated[str, Name("Name", "What lists and messages call the surface.")]
    at: Annotated[Point, Param("At", "A point on the surface.")]
    solid: Annotated[str | None, Name("Solid", "The id of a solid that the name follows when it moves.")] = None
