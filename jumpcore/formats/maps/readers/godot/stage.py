"""What the parts of the reader share: a scene's nodes, its player, and what has been found so far."""

import re
from collections import Counter, defaultdict
from functools import cached_property

from attrs import Factory, define

from jumpcore.formats.godot.objects import SceneNode
from jumpcore.formats.godot.player import PlayerBody
from jumpcore.formats.godot.project import GodotProject
from jumpcore.formats.godot.scripts import code_of
from jumpcore.formats.godot.tile_sets import TILE_HOLDER
from jumpcore.formats.maps.layers import Layer, Map, Part
from jumpcore.formats.maps.meanings.meaning import Meaning
from jumpcore.formats.maps.names import as_name, unique
from jumpcore.formats.maps.readers.godot.moving import Motions

_DEFAULT_NAME = re.compile(r"(\w+Body|Area|Collision(Shape|Polygon)|Node)2D\d*|Body|Area|Shape|Collision|Collider")
_ADDS_TO_MASK = re.compile(r"set_?collision_?mask_?value\(([1-9]\d?),(?!\s*false)", re.IGNORECASE)
_BOUNCES = re.compile(r"\b(func|void) \w{0,40}(bounce|stomp|pogo)", re.IGNORECASE)


@define(eq=False, slots=False)
class Stage:
    project: GodotProject
    found: Map
    nodes: list[SceneNode]
    """The nodes in the player's world, apart from the player's own."""
    player: PlayerBody | None
    motions: Motions
    layers: dict[str, Layer] = Factory(dict)
    unread: dict[str, list[SceneNode]] = Factory(lambda: defaultdict(list))
    """The nodes that may have unknown geometry, by the cause."""
    _given: dict[SceneNode, str] = Factory(dict)
    _taken: set[str] = Factory(set)

    @property
    def mask(self) -> int:
        """With no player to go by, everything that is on some collision layer is solid."""
        return self.player.node.collision_mask if self.player else 2**32 - 1

    @cached_property
    def player_code(self) -> str:
        """The scripts of the player and of the nodes in it."""
        return "\n".join(dict.fromkeys(map(code_of, self.player.node.walk() if self.player else ())))

    @cached_property
    def later_mask(self) -> int:
        """The collision layers that those scripts may add to the mask."""
        return sum({1 << int(number) - 1 for number in _ADDS_TO_MASK.findall(self.player_code)})

    @cached_property
    def bounces(self) -> bool:
        """Whether any script has a function whose name says that the player bounces off enemies."""
        return any(self.project.scripts.search(_BOUNCES, ".gd", ".cs"))

    def part(self, layer: str, kind: str, meaning: Meaning, doubt: str | None = None) -> Part:
        name = as_name(layer)
        part = self.layers.setdefault(name, Layer(name, Meaning(name), kind)).part(meaning)
        part.doubt = part.doubt or doubt
        return part

    def layer_names(self, bits: int) -> str:
        """What the project calls these collision layers."""
        names = (self.project.setting(f"layer_names/2d_physics/layer_{n + 1}") for n in range(32) if bits >> n & 1)
        return " ".join(str(name) for name in names if name)

    def name(self, node: SceneNode) -> str:
        """The node's name, or if others have that too, one that tells them apart by what they are in."""
        if node not in self._given:
            named, instance = namesake(node), instance_of(node)
            name = named.name
            if holder := painted_as_tile(node):
                name = f"{holder.children[0].name} {holder.name}"
            elif self._names[name] > 1 and instance is not named:
                name = instance.name if self._bodies[instance] == 1 else f"{instance.name}/{name}"
            elif self._names[name] > 1 and named.parent and named.parent.parent:
                name = f"{named.parent.name}/{name}"
            self._given[node] = unique(as_name(name), self._taken)
        return self._given[node]

    @cached_property
    def _names(self) -> Counter[str]:
        return Counter(node.name for node in self.nodes)

    @cached_property
    def _bodies(self) -> Counter[SceneNode]:
        return Counter(instance_of(node) for node in self.nodes if node.type.endswith(("Body2D", "Area2D")))


def has_name(node: SceneNode) -> bool:
    return not _DEFAULT_NAME.fullmatch(node.name)


def instance_of(node: SceneNode) -> SceneNode:
    """The innermost instanced scene that the node is in, or else the node itself."""
    return next((it for it in node.lineage() if it.scene and it.parent), node)


def namesake(node: SceneNode) -> SceneNode:
    """The node, or the instance that it is in if it only has the name of its class."""
    return node if has_name(node) else instance_of(node)


def painted_as_tile(node: SceneNode) -> SceneNode | None:
    """The holder of the scene tile that the node is in."""
    return next((it for it in node.lineage() if it.type == TILE_HOLDER), None)
