"""What touching a thing does to the player, going by the code that then runs and by its names."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from jumpcore.formats.godot.objects import SceneNode
from jumpcore.formats.godot.scripts import code_of
from jumpcore.formats.maps.files import base_name
from jumpcore.formats.maps.meanings.meaning import UNSURE, ZoneNumbers
from jumpcore.formats.maps.meanings.words import as_float, has_word, is_harmless, of_name, words_of
from jumpcore.formats.maps.readers.godot import locks, scripting
from jumpcore.formats.maps.readers.godot.stage import Stage, instance_of, namesake
from jumpcore.model.levels.source import ZONE_ROLES

BY_NAME = "it is a guess from their names that these are hazards or ladders: {}"
BY_CODE = "it is a guess from the scripts that these kill: {}"
SOLID_KILLS = "these are solid in Godot, but it is a guess from the player's script that they kill: {}"
_KILLS = re.compile(
    r"reload_?current_?scene|(?<!tween\.)\b_?(player_?)?(die|died|kill|respawn|game_?over)(_?player)?(\(|\.emit|\.call)",
    re.I,
)
_HURTS = "die|died|dead|death|kill|killed|damage|hurt|respawn|health|hp|live|life|hazard|restart"
_THROWS = re.compile(r"\.velocity(\.[xy])?\s*[-+*]?=(?!=)|\.(apply_\w*impulse|bounce|launch|spring|jump)\w*\(", re.I)
_THROWS_UP = re.compile(r"\.velocity\.y\s*(?P<adds>[-+]?)=\s*(?P<sign>-?)\s*(?P<amount>[\w.]+);?[ \t]*$", re.I | re.M)
_PUTS = re.compile(r"(?<![$%\w])(body|player|\w+_?(body|player))\.(global_?)?position\s*=(?!=)(?P<to>.*)", re.I)
_RESETS = re.compile(r"position\s*=.*(start|spawn|checkpoint|initial|origin)", re.I)
_LEAVES = re.compile(r"(change|transition|load)_?(scene|level)|next_?level|level_?(complete|finish)", re.I)
_ASKS = re.compile(r"\b(get_gravity|GetGravity)\(")
_REPLACE, _ADDING_MODES = 3, (1, 4)  # Of a space override. With these two, the usual gravity still acts too.
_ENEMIES = "enemy|enemie|mob|monster|boss|npc"
_CREATURES = "slime|zombie|skeleton|goblin|bat|rat|spider|snail"
_WEAPONS = "attack|weapon|sword|melee|slash|stomp"  # Areas of the player's that hurt others.
_GOALS = "goal|exit|win|finish|end|victory|flag|door|coin"  # Some games start again when these are touched.
_VAGUE = rf"\b({_ENEMIES}|trigger|level|room|back|front|air|item|player)s?\b"  # These do not make a thing harmless.


class Effect(NamedTuple):
    role: str | None  # None if nothing tells.
    doubt: str | None = None
    numbers: ZoneNumbers = ()
    unlocks: str | None = None


class TouchEffects:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        own = list(stage.player.node.walk()) if stage.player else []
        self._handlers: dict[SceneNode, str] = defaultdict(str)
        for node in (*stage.nodes, *own):
            for area, code in scripting.handlers(node):
                self._handlers[area] += f"{code}\n"
        self._keys = {locks.key_of(node) for node in stage.nodes if node.type.endswith("Body2D")}
        self._player_layers = stage.player.node.collision_layer if stage.player else 2**32 - 1
        self._watched = self._feared = 0
        """The layers that the player's own areas look at, and those of them that it then seems to be hurt by."""
        for area in (it for it in own if it.type == "Area2D" and not has_word(it.name, _WEAPONS)):
            mask, code = area.collision_mask, self._handlers[area]
            self._player_layers |= area.collision_layer
            self._watched |= mask
            if _hurts(code) or _RESETS.search(code) or of_name(area.name).role == "hazard":
                self._feared |= mask & ~stage.mask

    def of_area(self, node: SceneNode) -> Effect:
        layer, mask = node.collision_layer, node.collision_mask
        sees = mask & self._player_layers and node.get("monitoring", True)
        if not sees and not (layer & self._watched and node.get("monitorable", True)):
            return Effect("ignore")
        if node in self._keys:
            return Effect("pickup")
        names = self._names(node)
        code = self._handlers[node] or (code_of(node) if "get_overlapping" in code_of(node) else "")
        code, named = code if sees else "", self.by_names(names, layer)
        if _KILLS.search(code) and not any(has_word(name, _GOALS) for name in names):
            return Effect("hazard")
        if code and not _hurts(code) and named.role == "hazard" and has_word(names[0], "trigger|switch|sensor"):
            return Effect(None)  # It sets a hazard off, and is not one itself.
        ability = locks.ability_named(node) if named.role in (None, "ignore") else None
        if ability and locks.grants(code) and not _hurts(code):
            return Effect("pickup", locks.UNLOCKS_BY_NAME, unlocks=ability)
        if named.role in ("hazard", "ladder", "ignore"):
            return named
        if _LEAVES.search(code):
            return Effect("ignore")
        if _hurts(code) or ((put := _PUTS.search(code)) and _RESETS.search(put[0])):
            return Effect("hazard", BY_CODE)
        if not put and (spring := _as_spring(node, code, named.role == "spring")):
            return spring
        if _THROWS.search(code) or put:
            return Effect("unmodelled")
        if named.role == "unmodelled" and (locks.is_door_sensor(node) or (not code and _only_leaves(node))):
            return Effect("ignore")
        if mask & self._player_layers and node.get("gravity_space_override") and self._feels_areas:
            return self._of_gravity(node, named.role if named.role in ZONE_ROLES else None, is_plain=not code)
        return named if named.role or code or node.script else Effect("ignore")

    @cached_property
    def _feels_areas(self) -> bool:
        """An area's gravity acts on a rigid body. Any other feels it only if its script asks."""
        player, code = self._stage.player, self._stage.player_code
        asks = _ASKS.search(code) and not re.search(r"func get_gravity\b", code)
        return player is None or player.node.type == "RigidBody2D" or bool(asks)

    def _of_gravity(self, node: SceneNode, named: str | None, is_plain: bool) -> Effect:
        """A zone, if it only scales the usual gravity. Which part of any other vector a script uses is not known."""
        usual = as_float(self._stage.project.setting("physics/2d/default_gravity", 980)) or 980.0
        across, down = (each * node.number("gravity", 980) for each in node.numbers("gravity_direction", 0, 1))
        down += usual * (node.get("gravity_space_override") in _ADDING_MODES)
        if node.get("gravity_point") or across or not 0 <= down <= 1000 * usual:
            return Effect("unmodelled")
        others = (it for it in self._stage.nodes if it.type == "Area2D" and it.get("gravity_space_override"))
        mixes = node.get("gravity_space_override") != _REPLACE and any(it is not node for it in others)
        sure = is_plain and self._stage.player and not (mixes or node.get("linear_damp_space_override"))
        numbers = (("gravity_scale", round(down / usual, 9)),)
        return Effect(named or "low_gravity", None, numbers if sure else numbers + UNSURE)

    def by_names(self, names: list[str], layer: int) -> Effect:
        """The effect that names suggest for a thing that is not solid, and is on these collision layers."""
        for name in names:
            if (role := of_name(name).role) in ("hazard", "ladder"):
                return Effect(role, BY_NAME)
            if role in ("unmodelled", "spring", *ZONE_ROLES):
                return Effect(role)
            if is_harmless(re.sub(_VAGUE, "", words_of(name))):
                return Effect("ignore")
        if (role := of_name(self._stage.layer_names(layer)).role) in ("hazard", "ladder"):
            return Effect(role, BY_NAME)
        return Effect("hazard", BY_CODE) if layer & self._feared else Effect(None)

    def of_body(self, node: SceneNode) -> Effect:
        return self.by_names(self._names(node), node.collision_layer)

    def is_feared(self, names: Iterable[str]) -> bool:
        """Whether the player's scripts look for a hazard by one of these names, such as a group's."""
        return any(of_name(name).role == "hazard" and f'"{name}"' in self._stage.player_code for name in names)

    def _names(self, node: SceneNode) -> list[str]:
        """The node's own names come first, and then those of the scene and the node that it is in."""
        owner = instance_of(node)
        files = (base_name(path).rpartition(".")[0] for it in (node, owner) for path in (it.script, it.scene) if path)
        parent = [node.parent.name] if node.parent and node.parent.parent else []
        return [namesake(node).name, owner.name, *node.groups, *owner.groups, *files, *parent]


def _as_spring(node: SceneNode, code: str, is_named: bool) -> Effect | None:
    """The speed is sure if the code sets the body's upward speed to one number, and does no more to its velocity."""
    throws, up = _THROWS.findall(code), _THROWS_UP.search(code)
    if up and len(throws) == 1 and (amount := _amount(node, up["amount"])):
        speed = amount * (1 if up["sign"] else -1) * (-1 if up["adds"] == "-" else 1)
        if speed > 0 and (is_named or not (up["adds"] or is_enemy(node))):
            return Effect("spring", None, (("force" if up["adds"] else "speed", speed),))
    return Effect("spring") if is_named and not re.search(r"\.velocity(\.x)?\s*[-+*]?=(?!=)", code, re.I) else None


def _amount(node: SceneNode, word: str) -> float | None:
    """A number, or a variable of the area or of what it is in that no code assigns to."""
    for owner in node.lineage() if as_float(word) is None else ():
        values = re.findall(rf"\b{re.escape(word)}\b\s*(?::\s*\w*\s*)?[-+*/]?=(?!=)(.*)", code_of(owner))
        if values:
            return as_float(owner.get(word, values[0])) if len(values) == 1 else None
    return as_float(word)


def is_enemy(node: SceneNode) -> bool:
    """A room or a tile may be named for an enemy, so a creature's name counts only on the thing itself."""
    names = (name for it in node.lineage() if it.parent for name in (it.name, *it.groups, it.scene or "", *it.bases))
    own = words_of(instance_of(node).name).rpartition(" ")[2]
    return has_word(own, _CREATURES) or any(has_word(name, _ENEMIES) for name in names)


def _only_leaves(area: SceneNode) -> bool:
    """Whether it is part of a thing, such as a door, whose script changes the level and does not move the player."""
    code = "\n".join(code_of(node) for node in instance_of(area).walk()) if instance_of(area).parent else ""
    return bool(_LEAVES.search(code)) and not (_THROWS.search(code) or re.search(r"position\s*=(?!=)", code))


def _hurts(code: str) -> bool:
    words = " ".join(map(words_of, dict.fromkeys(re.findall(r"\w+", code))))
    return bool(_KILLS.search(code) or re.search(rf"\b({_HURTS})s?\b", words))
