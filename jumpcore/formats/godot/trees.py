"""Build a scene's tree of nodes as Godot does, through its instances, what it inherits, and their overrides."""

from typing import TYPE_CHECKING

from attrs import evolve

from jumpcore.errors import InputError, quote
from jumpcore.formats.godot.objects import Connection, SceneNode
from jumpcore.formats.godot.syntax import FileSection
from jumpcore.limits import MAX_MAP_NESTING, MAX_SCENE_NODES

if TYPE_CHECKING:
    from jumpcore.formats.godot.project import GodotFile, GodotProject


class SceneTrees:
    def __init__(self, project: "GodotProject") -> None:
        self._project = project
        self._sizes: dict[str, int] = {}
        self._trees: dict[str, SceneNode] = {}

    def instance(self, path: str) -> SceneNode:
        if not _is_text(path):
            return SceneNode("", path.rpartition("/")[2], unread=f"{path.rpartition('/')[2]} is binary", scene=path)
        if path not in self._trees:
            self.size(path)
            self._trees[path] = self._build(self._project.file(path))
        return _copy(self._trees[path])

    def size(self, path: str, outer: tuple[str, ...] = ()) -> int:
        """How many nodes the scene has. They are counted first, so that a loop or a huge scene is refused quickly."""
        if path in outer:
            raise InputError(f"a scene holds itself: {' holds '.join((*outer[outer.index(path) :], path))}")
        if len(outer) > MAX_MAP_NESTING:
            raise InputError(f"scenes are nested more than the limit of {MAX_MAP_NESTING} deep")
        if path not in self._sizes:
            file, count = self._project.file(path), 0
            for section in (it for it in file.sections if it.tag == "node"):
                inner = file.path_of(section.attributes.get("instance"))
                count += self.size(inner, (*outer, path)) if inner and _is_text(inner) else 1
            if count > MAX_SCENE_NODES:
                raise InputError(f"with its instances, {path} has more than the limit of {MAX_SCENE_NODES:,} nodes")
            self._sizes[path] = count
        return self._sizes[path]

    def _build(self, file: "GodotFile") -> SceneNode:
        sections = [it for it in file.sections if it.tag == "node"]
        if not sections or file.sections[0].tag != "gd_scene" or "parent" in sections[0].attributes:
            raise InputError(f"{file.path}: it has no root node, so it is damaged or is not a Godot scene")
        root = self._node(file, sections[0])
        root.bases, root.scene = (root.scene, *root.bases) if root.scene else (), file.path
        _set(root, file, sections[0])
        for section in sections[1:]:
            name, place = (str(section.attributes.get(key, "")) for key in ("name", "parent"))
            if not place:
                raise InputError(f"{file.path}: the node {quote(name)} has no parent")
            if place.count("/") > MAX_MAP_NESTING:
                raise InputError(f"{file.path}: nodes are nested more than the limit of {MAX_MAP_NESTING} deep")
            parent = root.find(place) or _in_unread(root, place) or root  # Godot puts an orphan under the root.
            if {"type", "instance", "instance_placeholder"} & section.attributes.keys():
                _set(parent.adopt(self._node(file, section)), file, section)
            elif node := root.find(f"{place}/{name}"):
                _set(node, file, section)
        for section in (it for it in file.sections if it.tag == "connection"):
            signal, source, to, method = (str(section.attributes.get(it)) for it in ("signal", "from", "to", "method"))
            if node := root.find(source):
                node.connections += (Connection(signal, "../" * (len(list(node.lineage())) - 1) + to, method),)
        return root

    def _node(self, file: "GodotFile", section: FileSection) -> SceneNode:
        instance = section.attributes.get("instance")
        if path := file.path_of(instance):
            node = self.instance(path)
        elif missing := file.resource(instance):
            node = SceneNode("", "", unread=missing.unread or f"{missing.name} is built into another scene")
        elif placeholder := section.attributes.get("instance_placeholder"):
            node = SceneNode("InstancePlaceholder", "", unread=f"{placeholder} is loaded by a script")
        else:
            node = SceneNode(str(section.attributes.get("type", "")), "")
        node.name = str(section.attributes.get("name", ""))
        return node


def _is_text(path: str) -> bool:
    return path.lower().endswith((".tscn", ".escn"))


def _set(node: SceneNode, file: "GodotFile", section: FileSection) -> None:
    node.properties = node.properties | file.assigned(section)
    if isinstance(groups := section.attributes.get("groups"), list):
        node.groups = tuple(dict.fromkeys((*node.groups, *map(str, groups))))


def _in_unread(root: SceneNode, path: str) -> SceneNode | None:
    """The instance that could not be read, if the path leads into one."""
    node = root
    for name in path.split("/"):
        if name not in node.named:
            break
        node = node.named[name]
    return node if node.unread else None


def _copy(tree: SceneNode) -> SceneNode:
    """The copies share their properties, which `_set` replaces and never changes."""
    copies: dict[SceneNode | None, SceneNode] = {}
    for node in tree.walk():
        copies[node] = evolve(node, parent=None, named={})
        if node.parent:
            copies[node.parent].adopt(copies[node])
    return copies[tree]
