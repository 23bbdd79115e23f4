"""How hard a map's springs throw, and the jumps that they make."""

import re

from attrs import evolve

from jumpcore.abilities.zone.usual import jump_speed, with_stroke
from jumpcore.formats.maps.meanings.meaning import UNSURE, ZoneNumbers
from jumpcore.formats.maps.meanings.words import Properties, as_float, has_word, words_of
from jumpcore.model import Level, Project, Solid

SPRING = "spring"
FROM_THE_TOP = "these springs are taken to throw straight up, once their top is landed on: {}"
_STRENGTH = re.compile(
    r"((spring|bounce|launch|jump|boost) )?((speed|velocity)( y)?|strength|power|force|impulse)|bounce"
)
_JUMP = re.compile(rf"{SPRING}( (?P<speed>\d[\d.]*(e[-+]\d+)?))?")
_SLOWEST = 50  # A number up to this may be in tiles a second, in pixels a frame, or a multiple of the jump.
_USUAL = 1.4  # Times the ground jump's speed, for about twice its height.


def is_strength(key: str) -> bool:
    return bool(_STRENGTH.fullmatch(words_of(key)))


def strength_of(properties: Properties) -> ZoneNumbers:
    """Only a speed has a unit to go by. A force or a power is a number to start from."""
    sizes = ((key, abs(as_float(it) or 0)) for key, it in properties.items() if is_strength(key))
    given = [(key, size) for key, size in sizes if size > _SLOWEST]
    sure = len(given) == 1 and has_word(given[0][0], "speed|velocity")
    return tuple((SPRING, size) for _, size in given[:1]) + (() if sure else UNSURE)


def faces_up(name: str, properties: Properties) -> bool:
    ways = (str(it) for key, it in properties.items() if has_word(key, "dir|direction|facing|orientation|angle"))
    turned = has_word(name, "left|right|down|side|sideways|wall|horizontal|diagonal")
    return not turned and all(re.fullmatch(r"up|top|north|0(\.0)?|none|", way.strip().lower()) for way in ways)


def as_spring(solid: Solid, numbers: ZoneNumbers, scale: float) -> Solid:
    """A speed from the map is in the name of the jump."""
    speed = dict(numbers).get(SPRING)
    jump = f"{SPRING} {speed * scale:g}" if speed else SPRING
    return evolve(solid, spring=jump, spring_guessed=not speed or "unsure" in dict(numbers))


def with_springs(project: Project, level: Level) -> Project:
    """The project with the jumps that an imported level's springs name."""
    for name in dict.fromkeys(solid.spring for solid in level.solids if solid.spring):
        if named := _JUMP.fullmatch(name):
            project = with_stroke(project, float(named["speed"] or f"{_USUAL * jump_speed(project):.3g}"), name)
    return project


def kept_spring(old: Solid, new: Solid, same_roles: bool) -> Solid:
    """What the designer has set stays, unless the map gives the speed and the old jump was the map's too."""
    from_map = bool(old.spring and _JUMP.fullmatch(old.spring))
    if new.spring and (not old.spring or old.spring_guessed or not new.spring_guessed) and (from_map or not old.spring):
        return new
    if not new.spring and (not old.spring or old.spring_guessed or (from_map and not same_roles)):
        return new
    return evolve(new, spring=old.spring, spring_way=old.spring_way, spring_guessed=old.spring_guessed)
