"""What a tile, an object or a layer is, going by its names and its custom properties together."""

import re
from collections.abc import Iterable

from attrs import evolve

from jumpcore.formats.maps.meanings.floors import role_by_name, stated_feel
from jumpcore.formats.maps.meanings.meaning import MOVES, SURFACE, SWITCHED_OFF, Meaning
from jumpcore.formats.maps.meanings.springs import is_strength, strength_of
from jumpcore.formats.maps.meanings.words import (
    NO,
    Properties,
    as_float,
    has_word,
    is_bare_platform,
    is_set,
    of_name,
    words_of,
)
from jumpcore.formats.maps.meanings.zones import role_by_numbers, zone_key, zone_numbers
from jumpcore.model.levels.source import ZONE_ROLES

_PRECEDENCE = ("unmodelled", "spring", "hazard", "ladder", *ZONE_ROLES, "one_way", "start", "ignore", "solid")
_NAMING_KEY = re.compile(r"((collision|obstacle|tile|node|object|entity|block|platform) )?(type|kind)|class|tag"
                         r"|category|material|surface|collision|collider|behaviou?r")  # fmt: skip
_NO_DROP = re.compile(r"\b(no|not|non) ?(can |allow |is )?(drop(pable)?( ?(through|thru|down))?|fall ?(through|thru))$")
_YES = {"true", "1", "yes"}
DISTANCES = "distance|range|radius|travel|amplitude|off neg|off pos|dx|dy|move [xy]"
_MOTION = f"speed|velocity|vel|change [xy]|{DISTANCES}"
TRACK_WORDS = "path|route|routing|track|waypoint|patrol|points|line"


class ObjectId(str):
    """The value of a property that points at another object."""


def of_marked(names: Iterable[str], properties: Properties, otherwise: str, painted: bool = False) -> Meaning:
    """The most particular of the things that its names and properties say. The class comes first among the names.

    A tile that is `painted` in a layer stays in its cell, so a speed there is the speed of its surface.
    """
    names = list(names)
    meaning = _with_feel(_of_marked(names, properties, otherwise, painted), properties)
    said = [*names, *(key if is_set(it) else f"no {key}" for key, it in properties.items())]
    if not any(_NO_DROP.search(words_of(each)) for each in said):
        return meaning
    label = meaning.label if _NO_DROP.search(words_of(meaning.label)) or not otherwise else f"{meaning.label} (no drop)"
    return evolve(meaning, label=label, holds=True)


def _of_marked(names: Iterable[str], properties: Properties, otherwise: str, painted: bool) -> Meaning:
    named = [of_name(name) for name in names if name.strip()]
    flags = [meaning for key, value in properties.items() if (meaning := _of_property(key, value))]
    telling = [meaning for meaning in (*flags, *_of_sides(properties), *named) if meaning.role]
    if any(meaning.is_collision for meaning in flags):
        # A "rock art" or a "platform" that is marked as solid is a wall.
        telling = [m for m in telling if m.firm or not (m.role == "ignore" or is_bare_platform(m.label))]
    elif named and named[0].role is None:
        # A "rock" of the class "material" is a thing to pick up.
        telling = [m for m in telling if m.role != "solid" or m.firm]
    spawner = any(has_word(key, "enemy|enemytype|spawn (type|max|rate|count)") for key in properties)
    if spawner or any(m.role == "ignore" for m in telling):
        # A "spawn" with an enemy's properties is not the player's.
        telling = [Meaning(f"{m.label} (not the player's)", "ignore") if is_vague_start(m) else m for m in telling]
    meaning = min(telling, key=lambda m: _PRECEDENCE.index(m.role or ""), default=(*named, Meaning(otherwise))[0])
    if meaning.role == "spring":
        meaning = evolve(meaning, numbers=strength_of(properties))
        properties = {key: it for key, it in properties.items() if not is_strength(key)}
    elif numbers := zone_numbers(properties):
        role = meaning.role or role_by_numbers(dict(numbers))
        if has_word(meaning.label, "gravity") and "gravity_scale" in dict(numbers):
            role = "low_gravity"
        meaning = evolve(meaning, role=role, numbers=numbers)
        properties = {key: it for key, it in properties.items() if not (role in ZONE_ROLES and zone_key(key))}
    if meaning.role in ("ignore", "start") or not (behaviour := _behaviour(properties, (*flags, *named))):
        return meaning
    behaviour = SURFACE if painted and behaviour == MOVES else behaviour
    if meaning.role == "unmodelled" or meaning.behaviour == behaviour:
        return evolve(meaning, behaviour=meaning.behaviour or behaviour)
    # An unknown thing that moves may be an enemy or a lift. Any property with a value such as "platform" tells which.
    carries = behaviour == MOVES and any(is_bare_platform(it) for it in properties.values() if isinstance(it, str))
    role = meaning.role or ("unmodelled" if carries else None)
    return Meaning(f"{meaning.label} ({behaviour})", role, meaning.firm, behaviour)


def _with_feel(meaning: Meaning, properties: Properties) -> Meaning:
    """Amounts take the place of a name such as "ice", which then leaves nothing unknown."""
    if feel := stated_feel(properties):
        amounts = ", ".join(f"{name.replace('_', ' ')} {it:g}" for name, it in feel._asdict().items() if it)
        behaviour = None if meaning.behaviour == SURFACE else meaning.behaviour
        return evolve(meaning, label=f"{meaning.label} ({amounts})", feel=feel, behaviour=behaviour)
    said = (f"{key} {it}" for key, it in properties.items() if is_set(it) and meaning.behaviour == SURFACE)
    return evolve(meaning, floor=role) if (role := role_by_name(*said)) else meaning


def of_layer(names: Iterable[str], properties: Properties, objects: bool = False) -> Meaning:
    """A layer called "Platforms" may hold the walls. One of tiles called "Meta" does, but not one of objects."""
    meaning = of_marked(
        names, {key: it for key, it in properties.items() if zone_key(key) or not has_word(key, _MOTION)}, ""
    )
    if is_bare_platform(meaning.label):
        return evolve(meaning, role="solid")
    words = words_of(meaning.label)
    if not meaning.role and (words in ("physics", "hitbox", "hitboxes") or (words == "meta" and not objects)):
        return Meaning(meaning.label, "solid", True)
    return meaning


def is_vague_start(meaning: Meaning) -> bool:
    """Whether it is a "spawn" or an "entrance", which may not be the player's start."""
    return meaning.role == "start" and not has_word(meaning.label, "player|hero|start")


def _names_a_track(value: object) -> bool:
    """A number under "points" is a score, and a file's name under "path" is a picture or a sound."""
    plain = as_float(value) is None and not re.search(r"\.[a-z]\w{1,4}$", str(value))
    return is_set(value) and (plain or isinstance(value, ObjectId))


def _behaviour(properties: Properties, meanings: Iterable[Meaning]) -> str | None:
    for key, value in properties.items():
        words, text = words_of(key).removeprefix("is "), str(value).strip().lower()
        if re.fullmatch(r"(starts? |initially )?(active|activated|enabled|on)", words) and text in ("false", "0", "no"):
            return SWITCHED_OFF
        if words in ("inactive", "disabled") and text in _YES:
            return SWITCHED_OFF
    for key, value in properties.items():
        moves = as_float(value) if has_word(key, _MOTION) else has_word(key, TRACK_WORDS) and _names_a_track(value)
        if moves and not has_word(key, "anim|animation|frame|light|sound|rotation|spin|scroll|bounce|jump|launch"):
            return MOVES
    return SURFACE if any(meaning.behaviour == SURFACE for meaning in meanings) else None


def _of_sides(properties: Properties) -> list[Meaning]:
    """Some games say which sides collide. A top with no underside is a one-way."""
    sides = {words_of(key).rpartition(" ")[2]: (key, is_set(it)) for key, it in properties.items()
             if of_name(key).is_collision}  # fmt: skip
    top, under = sides.get("up") or sides.get("top"), sides.get("down") or sides.get("bottom")
    if not (top and top[1]):
        return []
    return [Meaning(top[0], "solid", True) if under and under[1] else Meaning(f"{top[0]} only", "one_way")]


def _of_property(key: str, value: object) -> Meaning | None:
    words, text = words_of(key), str(value).strip().lower()
    if words in ("body", "body type"):
        role = {"static": "solid", "dynamic": "unmodelled", "kinematic": "unmodelled"}.get(text)
        return Meaning(f"{key} = {text}", role, True) if role else None
    if _NAMING_KEY.fullmatch(words) and isinstance(value, str) and text not in NO:
        told = of_name(value)
        if told.role or told.behaviour:
            return evolve(told, label=f"{key} = {value}")
    told = of_name(key)
    if not isinstance(value, bool | int | float | str) or isinstance(value, ObjectId):
        return None
    if told.role == "solid" and (told.firm or words.removeprefix("is ") in ("wall", "ground", "block")):
        if not re.fullmatch(r"((is|has|can|ge) )?\w+", words):  # Such as "collision group".
            return None
        return Meaning(f"{key} = false", "ignore", True) if text in NO else Meaning(key, "solid", True)
    if text not in _YES and not (words == "damage" and text not in NO):
        return None
    if told.role == "start" and not re.fullmatch(r"(is )?(player|hero|spawn|start)( (start|spawn|point))?", words):
        return None  # Such as "start on fire".
    return told if told.firm or told.role not in ("solid", "ignore") else None
