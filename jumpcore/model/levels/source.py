"""What a level keeps of the map or the picture that it came from."""

from typing import Annotated

from attrs import frozen

from jumpcore.limits import MAX_MAP_ROLES, MAX_PATH_LENGTH
from jumpcore.model.levels.box import Bottom, Bounds, Height, Left, Width
from jumpcore.model.params import LENGTH, Choice, Items, Name, Number, Param, Value
from jumpcore.model.point import Point

ZONE_ROLES = {"water": "Water", "wind": "Wind", "low_gravity": "Low gravity"}
ROLES = {
    "solid": "Solid",
    "slippery": "Solid, slippery",
    "sticky": "Solid, sticky",
    "one_way": "One-way",
    "no_drop": "One-way, no drop",
    "hazard": "Hazard",
    "ladder": "Ladder",
    "spring": "Spring",
    "pickup": "Pickup",
    "door": "Door",
    "crumbles": "Crumbles",
    "breaks_by_head": "Breaks by the head",
    "breaks_by_attack": "Breaks by attack",
    **ZONE_ROLES,
    "start": "Start",
    "unmodelled": "Not modelled",
    "ignore": "Left out",
}


@frozen
class FilePath(Name):
    def fault(self, value: str) -> str | None:
        if len(value) > MAX_PATH_LENGTH:
            return f"must be at most {MAX_PATH_LENGTH:,} characters long"
        if any(letter == "\0" or "\ud800" <= letter <= "\udfff" for letter in value):
            return "has a character in it that no path can have"
        return None if value.strip() else "must not be empty"


@frozen(kw_only=True, cache_hash=True)
class Room(Value):
    """A rectangle of the map: the whole of it, or the part that something takes up."""

    x: Left
    y: Bottom
    width: Width
    height: Height

    @property
    def bounds(self) -> Bounds:
        return self.x, self.y, self.x + self.width, self.y + self.height


@frozen(kw_only=True, cache_hash=True)
class JoinedRoom(Room):
    """One of the rooms of a level that is a whole world."""

    id: Annotated[str, Name("Name", "What checks call it.")]


@frozen(kw_only=True, cache_hash=True)
class Role(Value):
    """The role that the designer chose for a layer of a map, or for one value in it."""

    layer: Annotated[str, Name("Layer", "Its name, after those of its groups and a /.")]
    value: Annotated[str | None, Name("Value", "A tile, symbol or class. Without it, the whole layer.")] = None
    role: Annotated[str, Choice("Role", "What it becomes.", ROLES)]


@frozen(kw_only=True, cache_hash=True)
class Source(Value):
    file: Annotated[str, FilePath("File", "The path of the map or its zip, from the project file's folder.")]
    inside: Annotated[str | None, FilePath("Inside", "The map's path in the zip.")] = None
    level: Annotated[str | None, Name("Level", "Which level, of a map that holds several.")] = None
    solid: Annotated[str | None, Name("Solid layer", "The only layer that walls come from.")] = None
    roles: Annotated[tuple[Role, ...], Items("Roles", "Choices that replace the guess.", MAX_MAP_ROLES)] = ()
    scale: Annotated[float, Number("Scale", "The length of one pixel of the map.", LENGTH, positive=True)] = 1.0
    round_feet: Annotated[
        float | None, Number("Round feet", "The radius of the game's own player's, in the map's pixels.", positive=True)
    ] = None


ACTS_AS = {"anything": "Anything", "solid": "A solid", "hazard": "A hazard"}


@frozen(kw_only=True, cache_hash=True)
class Unmodelled(Value):
    name: Annotated[str, Name("Name", "What it is, such as a moving platform.")]
    at: Annotated[Point | None, Param("At", "Where it is. Without this or an area, it may be anywhere.")] = None
    area: Annotated[Room | None, Param("Area", "All that it covers, with its track if it moves.")] = None
    acts_as: Annotated[
        str,
        Choice("Acts as", "A solid that stays in its area helps only from there, and a hazard cannot help.", ACTS_AS),
    ] = "anything"


@frozen(kw_only=True, cache_hash=True)
class Backdrop(Value):
    """Where a picture lies. The picture itself is not part of the project."""

    name: Annotated[str, Name("Name", "The picture's file name.")]
    key: Annotated[str, Name("Key", "A digest of the picture, by which the browser finds its copy.")]
    x: Left
    y: Bottom
    width: Width
    height: Height
