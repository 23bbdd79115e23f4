"""Which areas are the keys of doors, and which give the player an ability."""

from jumpcore.formats.godot.objects import SceneNode
from jumpcore.formats.maps.meanings.locks import ABILITY_NAMES, NEEDS
from jumpcore.formats.maps.meanings.words import has_word, words_of
from jumpcore.formats.maps.readers.godot.stage import instance_of, namesake

UNLOCKS_BY_NAME = "it is a guess from their names and scripts that these unlock an ability: {}"
_GRANTS = "gain|unlock|unlocked|grant|learn|equip|acquire"
_REFILLS = "refill|recharge|reset|extra"


def key_of(node: SceneNode) -> SceneNode | None:
    """The area that a property such as `key` points at, on the node or on the scene that it is part of."""
    for holder in (node, instance_of(node)):
        for name in holder.properties:
            if (path := holder.node_path(name)) and NEEDS.fullmatch(words_of(name)) and (key := holder.find(path)):
                return next((it for it in key.walk() if it.type == "Area2D" and holder not in it.lineage()), None)
    return None


def is_door_sensor(area: SceneNode) -> bool:
    """Whether it is the part of a locked door that notices the player, beside the part that stops it."""
    return any(it.type.endswith("Body2D") and key_of(it) for it in instance_of(area).walk())


def ability_named(area: SceneNode) -> str | None:
    name = namesake(area).name
    named = (ability for words, ability in ABILITY_NAMES.items() if has_word(name, words.replace(" ", " ?")))
    return None if has_word(name, _REFILLS) else next(named, None)


def grants(code: str) -> bool:
    return any(has_word(line, _GRANTS) for line in code.splitlines())
