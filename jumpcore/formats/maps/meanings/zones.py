"""The numbers that a map's properties give a zone, and the zone that results."""

import math
import re
from collections.abc import Mapping

from attrs import evolve

from jumpcore.abilities.zone.usual import STROKE, numbered_as, stem_of, usual_zone, with_stroke
from jumpcore.errors import InputError
from jumpcore.formats.maps.meanings.meaning import ZoneNumbers
from jumpcore.formats.maps.meanings.words import Properties, as_float, words_of
from jumpcore.model import Character, Level, Project, Wind, Zone

_KEYS = {
    "gravity_scale": r"gravity (scale|multiplier|factor)",
    "max_fall_speed": r"(max )?(fall|sink) speed|terminal velocity",
    "run_scale": r"(run|speed) (scale|multiplier|factor)",
    "wind_x": r"wind x",
    "wind_y": r"wind y",
    "unsure": "unsure",  # The Godot reader passes `UNSURE` on as a property.
    "stroke": r"stroke( speed)?|swim jump( speed| velocity)?",
}
_NEEDED = {
    "water": ({"gravity_scale", "stroke"},),
    "wind": ({"wind_x"}, {"wind_y"}),
    "low_gravity": ({"gravity_scale"},),
}
USUAL_APEX = 3.3  # Tiles: a little over the three that most games' levels ask for.


def zone_key(key: str) -> str | None:
    """The number of a zone that a property of this name gives, if any."""
    return next((name for name, words in _KEYS.items() if re.fullmatch(words, words_of(key))), None)


def zone_numbers(properties: Properties) -> ZoneNumbers:
    found = ((zone_key(key), as_float(value)) for key, value in properties.items())
    return tuple((name, number) for name, number in found if name and number is not None)


def role_by_numbers(numbers: Mapping[str, float]) -> str | None:
    """The role of a thing whose name tells nothing. A `gravity_scale` alone is more often a body's own."""
    return "water" if numbers.get("stroke") else "wind" if numbers.get("wind_x") or numbers.get("wind_y") else None


def zone_from(plain: Zone, role: str, numbers: ZoneNumbers, character: Character, scale: float, tile: float) -> Zone:
    """Unless the map gives all that the role needs, usual numbers stand in, and the zone is marked as guessed."""
    given = dict(numbers)
    if not any(needed <= given.keys() for needed in _NEEDED[role]):
        speed = math.sqrt(2 * character.gravity * USUAL_APEX * tile * scale)  # An import knows no jump to go by.
        plain = evolve(usual_zone(plain, role, character.gravity, speed), guessed=True)
    own: dict[str, object] = {name: given[name] for name in ("gravity_scale", "run_scale") if name in given}
    if cap := given.get("max_fall_speed"):
        own["max_fall_speed"] = abs(cap) * scale
    if "wind_x" in given or "wind_y" in given:
        own["wind"] = Wind(x=given.get("wind_x", 0.0) * scale, y=-given.get("wind_y", 0.0) * scale + 0.0)
    if stroke := given.get("stroke"):
        own["jump"] = f"{STROKE} {abs(stroke) * scale:g}"
    try:
        return evolve(plain, **own, guessed=plain.guessed or "unsure" in given)  # type: ignore[arg-type]
    except InputError:  # Such as a gravity scale below 0, which means something else to that game.
        return evolve(plain, guessed=True)


def with_strokes(project: Project, level: Level) -> Project:
    """The project with the jumps that an imported level's zones name. A speed from the map is in the name."""
    for name in dict.fromkeys(zone.jump for zone in level.zones if zone.jump):
        speed = re.fullmatch(rf"{STROKE} (\d[\d.]*(e[-+]\d+)?)", name)
        project = with_stroke(project, float(speed[1]) if speed else None, name)
    return project


def kept_zones(old: tuple[Zone, ...], new: tuple[Zone, ...]) -> tuple[Zone, ...]:
    """The map's zones, then those drawn by hand. Numbers that the map leaves to a guess stay as they were set."""
    drawn, before = [zone for zone in old if zone.drawn], [zone for zone in old if not zone.drawn]
    earlier = {stem_of(zone): zone for zone in reversed(before)} | {zone.id: zone for zone in before}
    taken = {zone.id for zone in drawn}
    kept = (
        numbered_as(zone, earlier.get(zone.id) or earlier.get(stem_of(zone), zone)) if zone.guessed else zone
        for zone in new
    )
    return (*(evolve(zone, id=None) if zone.id in taken else zone for zone in kept), *drawn)
