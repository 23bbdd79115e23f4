"""Which things of a map are pickups, which doors they open, and which blocks crumble."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from jumpcore.abilities.locks.settings import UNLOCKS
from jumpcore.formats.maps.layers import Layer, MapObject, Part
from jumpcore.formats.maps.meanings.meaning import CHANGES, MOVES
from jumpcore.formats.maps.meanings.words import as_float, has_word, is_set, words_of

_BREAKS = {"breaks_by_head": "head", "breaks_by_attack": "attack"}
CHANGING = ("door", "crumbles", *_BREAKS)
"""The roles of solids that change."""
_PICKUPS = (
    "coin|gem|pickup|pick up|collect[ai]ble|key|fruit|cherry|cherrie|strawberry|diamond|star|heart|potion|treasure"
    "|chest|power ?up|item"
)
_NOT_PICKUPS = (
    "spawner|block|box|door|gate|lock|hole|counter|label|ui|hud|sound|background|bg|deco|decor|decoration|enemy"
    "|enemie|mob|boss|disabled"
)
_DOORS = "door|gate|lock|locked|key (block|wall)"
_ELSEWHERE = "level|to|link|target|destination|scene|map|room"  # A door with one of these is a way to another place.
NEEDS = re.compile(r"(required )?key( (id|name|type|colou?r))?|(opens|locked|unlocked) (with|by)|requires|needs|lock")
_COLOURS = "red", "green", "blue", "yellow", "gold", "silver", "bronze", "purple", "orange", "white", "black"
_CRUMBLES = r"crumbl\w+|collaps\w+|disappear\w*|vanish\w*|falling (platform|floor)"
ABILITY_NAMES = {words_of(text): name for name, label in UNLOCKS.items() for text in (name, label)} | {
    "double jump": "air_jump",
    "attack": "attacks",
}
_LONGEST = 10  # Seconds. A longer time is in another unit.


class Marked(NamedTuple):
    """An object, with the name of its part."""

    label: str
    item: MapObject

    @property
    def names(self) -> set[str]:
        """The names by which a door may refer to this object."""
        number = self.item.id[1:] * self.item.id[1:].isdigit()
        values = (self.label, self.item.name, number, self.item.reference, *self.item.properties.values())
        return {str(value).strip().lower() for value in values if isinstance(value, str)} - {""}

    @property
    def words(self) -> str:
        return " ".join(map(words_of, sorted(self.names)))


def is_pickup(layer: Layer, value: str, part: Part, from_engine: bool) -> bool:
    """Whether a value that would be left out is a pickup. A "star" among the scenery is only a picture."""
    if has_word(value, _NOT_PICKUPS) or (from_engine and layer.name != "Areas") or layer.kind == "auto":
        return False
    holds_them = has_word(layer.name, _PICKUPS) and not has_word(layer.name, _NOT_PICKUPS)
    if has_word(value, _PICKUPS):
        return holds_them or layer.meaning.role != "ignore" or not has_word(layer.name, _NOT_PICKUPS)
    # A layer called "Items" may hold anything that is not a tile.
    vague = not has_word(words_of(layer.name).replace("item", ""), _PICKUPS)
    return holds_them and not vague and part.meaning.role is None and value not in ("text", "line")


def is_locked_door(value: str, part: Part, keys: Sequence[Marked]) -> bool:
    """Whether some of it is a door that one of the map's pickups is known to open."""
    doors = [Marked(value, item) for item in part.objects]
    return has_word(value, _DOORS) and part.meaning.behaviour != MOVES and any(keys_for(doors, keys))


def keys_for(doors: Sequence[Marked], pickups: Sequence[Marked]) -> Iterator[Marked | None]:
    """For each door: the pickup that a property names, or the one key of its colour, or the only key to the only door.

    Where any key opens any door, keys are used up, which is not modelled.
    """
    keys = [each for each in pickups if has_word(each.words, "key")]
    for door in doors:
        properties = {words_of(name): it for name, it in door.item.properties.items() if it is not None and is_set(it)}
        wanted = {_named(it) for name, it in properties.items() if NEEDS.fullmatch(name) and not isinstance(it, bool)}
        colours = [colour for colour in _COLOURS if has_word(door.words, colour)]
        is_exit = has_word(door.label, "exit|finish|level|goal") and not wanted
        if is_exit or any(has_word(name, _ELSEWHERE) for name in properties):
            found = []
        elif wanted:
            found = [each for each in pickups if wanted & each.names]
        elif colours:
            found = [each for each in keys if has_word(each.words, colours[0])]
        else:
            locked = "locked" in properties or has_word(door.label, "lock|locked|key")
            found = keys if locked and len(doors) == 1 else []
        yield found[0] if len(found) == 1 else None


def may_be_a_barrier(label: str, door: MapObject) -> bool:
    """Whether it is a door with a lock, and nothing suggests that it leads to another place."""
    words = " ".join([label, door.name, *door.properties])
    leads_away = has_word(words, f"{_ELSEWHERE}|exit|finish|goal|teleport|teleporter|portal|warp")
    return has_word(label, _DOORS) and has_word(words, "lock|locked|key") and not (leads_away or door.track)


def is_unlocked(door: MapObject) -> bool:
    return any(words_of(name) in ("locked", "is locked") and not is_set(it) for name, it in door.properties.items())


def crumbles(layer: Layer, value: str, part: Part) -> bool:
    """Whether its name says that it crumbles, and each of its objects says how soon."""
    named = has_word(layer.name_of(value), _CRUMBLES)
    timed = bool(part.objects) and not part.cells and all(_seconds_of(item)[0] is not None for item in part.objects)
    return named and timed and part.meaning.behaviour in (CHANGES, None)


def fields_of(role: str, item: MapObject) -> dict[str, Any]:
    """The fields of a solid that has one of the `CHANGING` roles, apart from a door's key."""
    if role == "door":
        return {}
    lasts, returns = _seconds_of(item)
    how = {"crumbles_after": lasts or 0.5} if role == "crumbles" else {"breaks_with": _BREAKS[role]}
    return {**how, "returns_after": returns}


def _seconds_of(item: MapObject) -> tuple[float | None, float | None]:
    """The seconds until it crumbles, and until it returns, if its properties say."""
    times = {name: as_float(it) for name, it in item.properties.items() if has_word(name, "delay|time|duration|after")}
    times = {name: time for name, time in times.items() if time is not None and 0 <= time <= _LONGEST}
    back = [name for name in times if has_word(name, "respawn|return|reset|reappear|regen")]
    return next((times[name] for name in times if name not in back), None), times[back[0]] if back else None


def unlocked_by(item: MapObject) -> str | None:
    said = (it for name, it in item.properties.items() if has_word(name, "unlock|ability|grant"))
    return next(filter(None, (ABILITY_NAMES.get(words_of(str(it))) for it in said)), None)


def _named(value: object) -> str:
    """LDtk's reference to an entity is an object."""
    return str(value.get("entityIid") if isinstance(value, dict) else value).strip().lower()
