"""Input that gets a character from rest on one surface to another place."""

from collections.abc import Collection
from typing import NamedTuple, Protocol

from jumpcore.motion.state import Input, Vector
from jumpcore.reach.search.pilot import Pilot, Trip

_PRESSES = {"tap", "jump", "attack"}


class Play(Protocol):
    @property
    def start(self) -> Vector:
        """In the level's own coordinates."""

    @property
    def inputs(self) -> list[Input]: ...

    @property
    def path(self) -> list[Vector]:
        """The feet at the start and after each tick, with y against gravity."""

    @property
    def moves(self) -> frozenset[str]: ...


class Played(NamedTuple):
    """A play as plain values."""

    start: Vector
    inputs: list[Input]
    path: list[Vector]
    moves: frozenset[str]

    @classmethod
    def of(cls, play: Play) -> "Played":
        return cls(play.start, play.inputs, play.path, play.moves)


class Found(NamedTuple):
    play: Play
    stops: bool  # Whether it can come to rest where it has landed.

    @property
    def is_one_press(self) -> bool:
        return bool(self.play.moves & _PRESSES) and self.play.moves <= _PRESSES | {"drop"}


class Findings:
    """All that the searches from one surface have found."""

    def __init__(self, pilot: Pilot, moves: Collection[str], source: int | None, wanted: set[int]) -> None:
        self._pilot, self._moves, self.source = pilot, frozenset(moves), source
        self.wanted, self.found = wanted - {source}, dict[int, Found]()
        self._exits = pilot.terrain.opening_at.items()

    @property
    def missing(self) -> set[int]:
        return self.wanted - self.found.keys()

    def wanting(self, wanted: set[int]) -> "Findings":
        """The same findings, shared, with other goals."""
        other = Findings(self._pilot, self._moves, self.source, wanted)
        other.found = self.found
        return other

    def is_done(self, place: int) -> bool:
        return place in self.found and self.found[place].stops

    def allows(self, trip: Trip) -> bool:
        return trip.moves <= self._moves

    def arrive(self, trip: Trip) -> None:
        """Keep a play that may have ended on another surface."""
        place = self._pilot.place_of(trip.player)
        if place is not None and place != self.source and not self.is_done(place) and self.allows(trip):
            stops = not self._pilot.terrain.mover_of(place) and self._pilot.can_stop(trip, place)
            if place not in self.found or stops:
                self.found[place] = Found(trip, stops)

    def passing(self, trip: Trip) -> None:
        """Keep a play whose last tick may have taken it out of the room."""
        for place, opening in self._exits:
            if place not in self.found and place in self.wanted and trip.leaves_by(opening) and self.allows(trip):
                self.found[place] = Found(trip, stops=True)

    def see(self, trip: Trip) -> bool:
        """Keep whatever a play's last tick has got to, and say whether the hop can go on from there."""
        self.passing(trip)
        if trip.player.ended or not self.allows(trip):
            return False
        if self._pilot.place_of(trip.player) in (None, self.source):
            return True
        self.arrive(trip)
        return trip.player.contact is not None
