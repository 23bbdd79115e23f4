"""A level, with its targets and fixtures. Y is up."""

from collections.abc import Collection
from functools import cached_property
from typing import Annotated

from attrs import frozen

from jumpcore.abilities.locks.settings import ALL_PICKUPS, Pickup
from jumpcore.abilities.zone.settings import Zone
from jumpcore.errors import InputError, Path, quote
from jumpcore.limits import (
    MAX_CHECKS,
    MAX_FIXTURE_POINTS,
    MAX_FIXTURES,
    MAX_LEVELS,
    MAX_PICKUPS,
    MAX_SOLIDS,
    MAX_TARGETS,
)
from jumpcore.model.levels.agent import Agent
from jumpcore.model.levels.checks import Check, Entrance, Passage, SurfaceName
from jumpcore.model.levels.marker import Marker
from jumpcore.model.levels.solid import SURFACE, Solid
from jumpcore.model.levels.source import Backdrop, JoinedRoom, Room, Source, Unmodelled
from jumpcore.model.params import (
    SPEED,
    Choice,
    Items,
    JumpName,
    Name,
    Number,
    Param,
    Value,
    require_known,
    require_unique,
)
from jumpcore.model.point import Point
from jumpcore.model.references import jump_references

_ORIGIN = Point(x=0.0, y=0.0)
FIXTURE_KINDS = {"pole": "Pole", "ledge": "Ledge", "rail": "Rail"}


def _angle(label: str, help: str) -> Number:
    return Number(label, help, "°", low=-360, high=360, usual=(-180, 180), step=1)


@frozen(kw_only=True, cache_hash=True)
class Target(Value):
    name: Annotated[str, Name("Name", "What this target is called on the canvas.")]
    jump: Annotated[str, JumpName("Jump", "The jump whose aiming makes the arc.")]
    start: Annotated[Point, Param("From", "Where the character's feet leave.", key="from")]
    end: Annotated[Point, Param("To", "Where the character's feet arrive.", key="to")]


@frozen(kw_only=True, cache_hash=True)
class Fixture(Value):
    """Something to hold on to. It stops nothing, and its points are where the character's feet are."""

    tucked_away = ("surface",)
    name: Annotated[str, Name("Name", "What it is called on the canvas.")]
    kind: Annotated[
        str,
        Choice(
            "Kind", "A pole is one point, a ledge is straight between its points, a rail is a spline.", FIXTURE_KINDS
        ),
    ]
    points: Annotated[tuple[Point, ...], Items("Points", "In order.", MAX_FIXTURE_POINTS, least=1)]
    jump: Annotated[str | None, JumpName("Jump off it", "The jump that leaves it, if not the ground jump.")] = None
    speed: Annotated[
        float | None,
        Number("Rail speed", "Along a rail. Without it, the run speed.", SPEED,
               positive=True, usual=(0, 20), step=0.05, start=8),
    ] = None  # fmt: skip
    surface: Annotated[str | None, SURFACE] = None

    def _check(self) -> None:
        if (len(self.points) == 1) != (self.kind == "pole"):
            raise InputError(f"must be {'one' if self.kind == 'pole' else 'two or more'} for a {self.kind}", "points")


@frozen(kw_only=True)
class Level(Value):
    tucked_away = "turn", "gravity_angle", "camera_angle"
    name: Annotated[str, Name("Name", "What this level is called in the library.")]
    spawn: Annotated[Point, Param("Spawn", "Where the character starts.")] = _ORIGIN
    takeoff: Annotated[Point | None, Param("Take-off", "Where the previewed jump starts, if not at the spawn.")] = None
    facing: Annotated[
        str,
        Choice("Facing", "Which way the previewed jump goes.", {"right": "Right", "left": "Left"}),
    ] = "right"
    turn: Annotated[float, _angle("Turn", "Turns that facing in depth, towards +z.")] = 0.0
    gravity_angle: Annotated[float, _angle("Gravity angle", "Anticlockwise from down: at 90, gravity pulls right.")] = (
        0.0
    )
    camera_angle: Annotated[float, _angle("Camera angle", "Where the game's camera looks, from +x towards +z.")] = 90.0
    solids: Annotated[tuple[Solid, ...], Items("Solids", "Platforms, walls and hazards.", MAX_SOLIDS)] = ()
    targets: Annotated[tuple[Target, ...], Items("Targets", "Places to aim at.", MAX_TARGETS)] = ()
    fixtures: Annotated[tuple[Fixture, ...], Items("Fixtures", "Poles, ledges and rails.", MAX_FIXTURES)] = ()
    zones: Annotated[tuple[Zone, ...], Items("Zones", "Water, wind and low gravity.", MAX_TARGETS)] = ()
    checks: Annotated[tuple[Check, ...], Items("Checks", "What must stay in or out of reach.", MAX_CHECKS)] = ()
    links: Annotated[
        tuple[Passage, ...], Items("Passages", "Drawn by hand, for what is not modelled.", MAX_TARGETS)
    ] = ()
    markers: Annotated[tuple[Marker, ...], Items("Markers", "Jumps drawn from fixed places.", MAX_TARGETS)] = ()
    agent: Annotated[Agent | None, Param("Agent", "An AI character, its goal and how it looks for a jump.")] = None
    room: Annotated[Room | None, Param("Room", "The map's edges. Openings in them are entrances and exits.")] = None
    source: Annotated[Source | None, Param("Source", "The map that it was imported from, and how.")] = None
    unmodelled: Annotated[
        tuple[Unmodelled, ...], Items("Not modelled", "Things in the map that reach knows nothing of.", MAX_TARGETS)
    ] = ()
    backdrop: Annotated[Backdrop | None, Param("Backdrop", "A picture to trace.")] = None
    spawn_marked: Annotated[
        bool | None, Param("Spawn marked", "Whether the map marks the spawn. If it does not, the spawn is a guess.")
    ] = None
    entrances: Annotated[
        tuple[Entrance, ...], Items("Entrances", "Those that have been switched on or off.", MAX_TARGETS)
    ] = ()
    pickups: Annotated[tuple[Pickup, ...], Items("Pickups", "Coins, keys and abilities.", MAX_PICKUPS)] = ()
    surface_names: Annotated[
        tuple[SurfaceName, ...], Items("Surface names", "Those that the designer has given.", MAX_TARGETS)
    ] = ()
    rooms: Annotated[
        tuple[JoinedRoom, ...], Items("Rooms", "Those of a world. A route ends where it leaves them all.", MAX_LEVELS)
    ] = ()

    def room_named(self, end: str | Point) -> JoinedRoom | None:
        return next((room for room in self.rooms if room.id == end), None)

    def room_at(self, x: float, y: float) -> JoinedRoom | None:
        return next((it for it in self.rooms if it.x <= x <= it.x + it.width and it.y <= y < it.y + it.height), None)

    @cached_property
    def keys(self) -> frozenset[str]:
        """The pickups that open a door or unlock an ability."""
        doors = (solid.opens_with for solid in self.solids if solid.opens_with) if self.pickups else ()
        return frozenset((*doors, *(pickup.id for pickup in self.pickups if pickup.unlocks)))

    @cached_property
    def pickup_numbers(self) -> dict[str, int]:
        return {pickup.id: number for number, pickup in enumerate(self.pickups)}

    @cached_property
    def changes(self) -> bool:
        """Whether playing it can change its solids, or what the character can do."""
        return bool(self.keys) or any(solid.is_fragile for solid in self.solids)

    def locked_abilities(self, taken: Collection[str]) -> set[str]:
        """Any one of the pickups that unlock an ability will do."""
        unlocks = {pickup.id: pickup.unlocks for pickup in self.pickups if pickup.unlocks}
        return set(unlocks.values()) - {ability for name, ability in unlocks.items() if name in taken}

    def pickups_named(self, end: str | Point) -> tuple[Pickup, ...]:
        """Those that a check's end stands for."""
        named = tuple(pickup for pickup in self.pickups if pickup.id == end)
        return named or (self.pickups if end == ALL_PICKUPS and all(s.id != end for s in self.solids) else ())

    @cached_property
    def jump_references(self) -> tuple[tuple[Path, str], ...]:
        return tuple(jump_references(self))

    @cached_property
    def checked_solids(self) -> tuple[Solid, ...]:
        """Those that a check leads to by name."""
        ends = {check.end for check in self.checks}
        return tuple(solid for solid in self.solids if solid.id in ends)

    def _check(self) -> None:
        for items in ("targets", "fixtures", "links", "markers"):
            require_unique((item.name for item in getattr(self, items)), items, "name")
        require_unique((zone.id for zone in self.zones), "zones", "id")
        ids = require_unique((solid.id for solid in self.solids), "solids", "id")
        pickups = require_unique((pickup.id for pickup in self.pickups), "pickups", "id")
        for index, pickup in enumerate(self.pickups):
            if pickup.id in ids:
                raise InputError(f"{quote(pickup.id)} is already in use for a solid", "pickups", index, "id")
        for index, solid in enumerate(self.solids):
            if solid.opens_with is not None:
                require_known(solid.opens_with, pickups, "pickup", "solids", index, "opens_with")
        ends, what = (ids | pickups | {ALL_PICKUPS}, "solid or pickup") if pickups else (ids, "solid")
        rooms = require_unique((room.id for room in self.rooms), "rooms", "id")
        for index, room in enumerate(self.rooms):
            if room.id in ends:
                raise InputError(f"{quote(room.id)} is already in use for a {what}", "rooms", index, "id")
        if rooms and self.room:
            raise InputError("cannot be used together with rooms", "room")
        ends, what = (ends | rooms, f"room, {what}" if pickups else "room or solid") if rooms else (ends, what)
        for index, check in enumerate(self.checks):
            if isinstance(check.start, str):
                require_known(check.start, ids, "solid", "checks", index, "from")
            if isinstance(check.end, str):
                require_known(check.end, ends, what, "checks", index, "to")
            for number, name in enumerate(check.without):
                require_known(name, pickups, "pickup", "checks", index, "without", number)
