"""Nodes and resources, with properties that know where they were set."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from attrs import Factory, define, field
from numpy.typing import NDArray

from jumpcore.errors import InputError, quote
from jumpcore.formats.godot.syntax import Constructed, FileSection, PackedNumbers
from jumpcore.limits import MAX_NUMBER

if TYPE_CHECKING:
    from jumpcore.formats.godot.project import GodotFile


class Assigned(NamedTuple):
    """A property's value, with the file and the section that last set it."""

    value: Any
    file: "GodotFile"
    section: FileSection


@define(eq=False)
class GodotObject:
    """A resource, or what a node has in common with one."""

    type: str
    name: str
    """A node's name. For a resource, its file's path, followed by "::" and its id if it is built into that file."""
    properties: dict[str, Assigned] = field(factory=dict, repr=False)
    unread: str | None = None
    """Why it could not be read, such as "level.scn is binary"."""

    def get(self, key: str, default: Any = None) -> Any:
        return self.properties[key].value if key in self.properties else default

    def resource(self, key: str) -> "GodotObject | None":
        found = self.properties.get(key)
        return found.file.resource(found.value) if found else None

    def part(self, key: str) -> "GodotObject":
        """A property that is a dictionary or a list, with its items as properties. A list's are named "0", "1"…"""
        found = self.properties.get(key)
        if found is None or not isinstance(found.value, dict | list):
            return GodotObject("", self.name)
        items = found.value.items() if isinstance(found.value, dict) else enumerate(found.value)
        return GodotObject("", self.name, {str(name): found._replace(value=value) for name, value in items})

    def node_path(self, key: str) -> str:
        """The path in a property that is a `NodePath`. Empty for any other."""
        value = self.get(key)
        return "".join(map(str, value.arguments)) if isinstance(value, Constructed) and value.name == "NodePath" else ""

    def path_of(self, key: str) -> str | None:
        """The file that a property names, such as a texture, if it is there."""
        found = self.properties.get(key)
        return found.file.path_of(found.value) if found else None

    @property
    def script(self) -> str | None:
        """The path of its script's file. A script that is built into a scene has none."""
        return self.path_of("script")

    def numbers(self, key: str, *default: float) -> tuple[float, ...]:
        """A number, or those of a value such as a `Vector2`. There must be as many as in the default."""
        if key not in self.properties:
            return default
        value = self.properties[key].value
        found = value.arguments if isinstance(value, Constructed) else (value,)
        if len(found) != len(default) or not all(isinstance(it, int | float) and abs(it) <= 2**32 for it in found):
            raise self.fault(key, f"{len(default)} numbers" if len(default) > 1 else "a number")
        return found

    def number(self, key: str, default: float) -> float:
        return self.numbers(key, default)[0]

    def array(self, key: str, columns: int, largest: float = MAX_NUMBER) -> NDArray[np.float64]:
        """A packed array of numbers, in rows."""
        value = self.get(key) or PackedNumbers("", "")
        try:
            found = np.array(value.text.split(",") if value.text.strip() else (), float).reshape(-1, columns)
            if (np.abs(found) <= largest).all():
                return found
        except (AttributeError, ValueError):
            pass
        raise self.fault(key, f"an array of {columns} numbers at a time")

    def fault(self, key: str, wanted: str) -> InputError:
        return InputError(f"{quote(key)} of {quote(self.name)} must be {wanted}, of a usual size")


class Connection(NamedTuple):
    signal: str
    to: str
    """The path from the node that emits the signal to the node that has the method."""
    method: str


@define(eq=False)
class SceneNode(GodotObject):
    groups: tuple[str, ...] = ()
    scene: str | None = None
    """The file that it is an instance of. For the root of a tree, that is the tree's own file."""
    bases: tuple[str, ...] = ()
    """The files that `scene` inherits from, nearest first."""
    connections: tuple[Connection, ...] = field(default=(), repr=False)
    parent: "SceneNode | None" = field(default=None, repr=False)
    named: dict[str, "SceneNode"] = field(default=Factory(dict), repr=False)
    """The node's children, by name."""

    @property
    def children(self) -> list["SceneNode"]:
        return list(self.named.values())

    @property
    def path(self) -> str:
        """The path from the root, as `get_node` takes it. The root's own is "."."""
        return "/".join(reversed([node.name for node in self.lineage() if node.parent])) or "."

    @property
    def collision_layer(self) -> int:
        return int(self.number("collision_layer", 1))

    @property
    def collision_mask(self) -> int:
        return int(self.number("collision_mask", 1))

    def lineage(self) -> Iterator["SceneNode"]:
        """The node, its parent, and so on to the root."""
        node: SceneNode | None = self
        while node:
            yield node
            node = node.parent

    def walk(self) -> Iterator["SceneNode"]:
        """The node and all below it, in the order of Godot's scene dock."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.named.values())

    def find(self, path: str) -> "SceneNode | None":
        node: SceneNode | None = self
        for name in path.split("/"):
            if node and name.startswith("%"):
                owner = next(it for it in node.lineage() if it.scene)
                node = next((it for it in owner.walk() if it.name == name[1:]), None)
            elif node and name not in ("", "."):
                node = node.parent if name == ".." else node.named.get(name)
        return node

    def adopt(self, child: "SceneNode") -> "SceneNode":
        """Godot renames a child whose name is taken, and so does this."""
        if child.name in self.named:
            child.name += f"@{len(self.named)}"
        child.parent, self.named[child.name] = self, child
        return child
