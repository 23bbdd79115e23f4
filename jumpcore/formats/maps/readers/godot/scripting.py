"""What scripts seem to do to a level, going by their words. No script is run."""

import re
from collections.abc import Iterator
from functools import lru_cache

from jumpcore.errors import InputError
from jumpcore.formats.godot.objects import SceneNode
from jumpcore.formats.godot.scripts import code_of
from jumpcore.formats.maps.meanings.meaning import CHANGES, MOVES

RESHAPES, TURNS = "reshapes", "turns"
_NODE = r"""(?:\$"[^"\n]+"|[$%][\w/%]+|get_?node\w*(?:<\w+>)?\([&^]?"[^"\n]+"\)|get_?parent\(\))"""
_SUBJECT = rf"(?<![\w.$%/)\]\"])(?<!var )(?:({_NODE}|\w+)\.)?"
_IS_SET = r"(?:\.\w+)*\s*[-+*]?=(?!=)"
PLACES = r"(?:global_?)?(?:position|transform)|progress(?:_?ratio)?"
SWITCHES = r"disabled|freeze|collision_?layer|(?:collision_?)?enabled|process_?mode|one_?way_?collision|monitoring"
FORMS = r"polygon|shape|scale"
_EFFECTS = [
    (effect, re.compile(pattern, re.IGNORECASE))
    for effect, names, calls in (
        (MOVES, PLACES, r"move_?and_?\w+|(?:global_?)?translate|move_?local_?[xy]"),
        (TURNS, r"(?:global_?)?rotation(?:_?degrees)?", r"rotate|look_?at"),
        (CHANGES, SWITCHES, r"queue_?free|set_?collision_?layer_?value"),
        (RESHAPES, FORMS, r"shape\.set_\w+"),
    )
    for pattern in (
        rf"""{_SUBJECT}(?:(?:{names}){_IS_SET}|(?:{calls}|set_(?:{names}))[(.]|set_?deferred\(&?["'](?:{names})\b)""",
        rf"""tween_?property\(\s*({_NODE}|\w+),\s*\^?["'](?:{names})\b""",
    )
]
_BUILDS = re.compile(
    r"\b(set_?cell\w*|erase_?cell|set_?pattern|_tile_data_runtime_update|shape_?owner_?add_?shape)\("
    r"|\b(?:(?:Static|Animatable)Body2D|Collision(?:Shape|Polygon)2D)\.new\(|\bnew (?:StaticBody|Collision\w+)2D",
    re.IGNORECASE,
)
_READS_DOWN = re.compile(
    r"(?:is_?action\w*|get_?(?:axis|vector|action\w+)|key_?pressed)\([^)\n]*(?:down|drop|crouch|duck|_s\b)",
    re.IGNORECASE,
)
_SLIPS = re.compile(
    r"position\.y\s*\+=\s*[\d.A-Z_]+f?\s*(?:$|[;#])|position\s*\+=\s*(?:new )?Vector2(?:\.(?i:down)|\(0,)"
    r"|(?i:set_?collision_?(?:mask|layer)|collision_?mask\s*[|&^]?=[^=]|one_?way_?collision|collision_?exception"
    r"|(?:drop|fall)_?(?:through|thru|down))",
    re.MULTILINE,
)
_ALIAS = re.compile(rf"\b(\w+)[ \t]*(?::[ \t]*\w*[ \t]*)?=\s*({_NODE})", re.IGNORECASE)
_CONNECT = re.compile(
    rf"""{_SUBJECT}(?:(?:body|area)_?(?:shape_?)?entered(?:\.connect\(|\s*\+=)|connect\("(?:body|area)_\w*entered",)"""
    r"""\s*(?:Callable\(self,\s*"|self\.)?(\w+)""",
    re.IGNORECASE,
)
_FUNCTION = re.compile(r"^(?:static )?func (\w+)|^\s*(?:public|private|protected)[\w ]* (\w+)\(", re.MULTILINE)
_GROUND = ("StaticBody2D", "AnimatableBody2D", "TileMap", "TileMapLayer")


def effects(node: SceneNode) -> Iterator[tuple[SceneNode, str]]:
    """The nodes that this node's script moves, switches or reshapes."""
    for subject, effect in _effects(code_of(node)):
        if target := _named(node, subject):
            yield target, effect
        elif effect == MOVES and node.parent:  # What it moves cannot be told, so it may be any platform that it holds.
            yield from ((it, effect) for it in node.walk() if it.type == "AnimatableBody2D")


@lru_cache(256)
def _effects(code: str) -> list[tuple[str, str]]:
    return list(dict.fromkeys((it[1] or "", effect) for effect, pattern in _EFFECTS for it in pattern.finditer(code)))


def _named(node: SceneNode, subject: str) -> SceneNode | None:
    """The node that an expression in this node's script stands for, if that can be told."""
    if subject in ("", "self", "this"):
        return node
    if path := node.node_path(subject):
        return node.find(path)
    if subject == "owner":
        return next((it for it in node.lineage() if it.scene and it is not node), None)
    subject = _aliases(code_of(node)).get(subject, subject)
    if '"' in subject:
        return node.find(subject.split('"')[1])
    return node.parent if subject.endswith("()") else node.find(subject.lstrip("$")) if subject[0] in "$%" else None


@lru_cache(256)
def _aliases(code: str) -> dict[str, str]:
    return dict(_ALIAS.findall(code))


@lru_cache(256)
def drops_through(code: str) -> bool:
    """Godot's one-ways hold, unless a script reads a button such as down and takes the player past them."""
    return bool(_READS_DOWN.search(code) and _SLIPS.search(code))


def builds(node: SceneNode, mask: int = -1) -> bool:
    """Whether its script paints cells, makes bodies, or adds a scene that has ground on these collision layers."""
    paints, references = _building(code_of(node))
    if paints or references is None:
        return paints
    project = node.properties["script"].file.project
    paths = [project.resolve(reference, "", node.script) for reference in references]
    for value, file, _ in node.properties.values():
        paths += map(file.path_of, value if isinstance(value, list) else [value])
    for path in (it for it in paths if it and it.endswith(".tscn")):
        try:
            ground = (it for it in project.scene(path).walk() if it.type in _GROUND)
            if any("Tile" in it.type or it.collision_layer & mask for it in ground):
                return True
        except InputError:
            continue
    return False


@lru_cache(256)
def _building(code: str) -> tuple[bool, list[str] | None]:
    """Whether it makes geometry itself, and the scenes that it names if it instantiates any."""
    here = re.sub(r"(?i)change_?scene\w*\(.*", "", code)  # The next level adds nothing to this one.
    scenes = re.findall(r"""["']([^"'\n]+\.tscn|uid://\w+)["']""", here) if "nstantiate" in code else None
    return bool(_BUILDS.search(code)), scenes


def handlers(node: SceneNode) -> Iterator[tuple[SceneNode, str]]:
    """For each area whose entry is connected by this node or its script: the area, and the code that then runs."""
    for signal, to, method in node.connections:
        if signal.endswith("_entered") and signal.startswith(("body", "area")) and (target := node.find(to)):
            yield node, _called(code_of(target), method)
    for subject, method in _connects(code := code_of(node)):
        if area := _named(node, subject):
            yield area, _called(code, method)


@lru_cache(256)
def _connects(code: str) -> list[tuple[str, str]]:
    """A handler that is written in place is given as its own text."""
    found = _CONNECT.finditer(code)
    return [(it[1] or "", it[2] if it[2] != "func" else code[it.end() :].split("\n\n")[0]) for it in found]


@lru_cache(1024)
def _called(code: str, method: str) -> str:
    """The method's name and body, and the bodies of the script's functions that this calls."""
    starts = list(_FUNCTION.finditer(code))
    ends = [*(it.start() for it in starts[1:]), len(code)]
    bodies = {it[1] or it[2]: code[it.end() : end] for it, end in reversed(list(zip(starts, ends, strict=False)))}
    text = f"{method}\n{bodies.pop(method, '')}"
    # A handler that starts a timer leaves the rest of its work to the timer's handler.
    later = [name for name in bodies if "timeout" in name.lower()] if ".start(" in text.lower() else []
    return "\n".join([text, *(bodies.pop(name, "") for name in (*re.findall(r"(?<![.\w])\w+", text), *later))])
