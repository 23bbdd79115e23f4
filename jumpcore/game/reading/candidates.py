"""Every number that may shape a Godot player's movement, likeliest first, and what else uses each."""

import posixpath
import re
from collections.abc import Iterator
from functools import cache

from attrs import evolve

from jumpcore.design.numbers import first_few
from jumpcore.formats.godot.objects import SceneNode
from jumpcore.game.literals import Literal, game_numbers
from jumpcore.game.reading.gdscript.movement import ScriptedMovement
from jumpcore.game.reading.gdscript.objects import ScriptObject
from jumpcore.game.reading.gdscript.operations import literals_in
from jumpcore.game.reading.gdscript.situations import is_aside
from jumpcore.game.reading.gdscript.walking import ScriptWalk
from jumpcore.game.reading.roles import role_of, words
from jumpcore.game.reading.survey import GodotSurvey
from jumpcore.limits import MAX_BINDINGS
from jumpcore.model.bindings import GameNumber, Repeat

_OF_MOVEMENT = re.compile(
    r"\b(vel|motion|jump|grav|fall|speed|acc|dec|fric|coyote|buffer|grace|air|apex|peak|drag|damp|run|walk|mov|mass)"
)
_OF_A_BODY = ("gravity_scale", "mass", "linear_damp")
_MOST_NAMED = 4


def title_of(literal: Literal) -> str:
    """A Timer's `wait_time` says nothing without the name of its node."""
    return f"{literal.scope.rpartition('/')[2]}_{literal.name}" if literal.name == "wait_time" else literal.name or ""


def candidates(walk: ScriptWalk, movement: ScriptedMovement) -> list[Literal]:
    """`walk` has been through every branch of the scripts."""
    in_roles = [it for amount in movement.roles.values() for it in amount.simplified().literals()]
    changes = (*movement.changes, *walk.changes)
    fed = [(it.aside, literal) for it in changes for literal in literals_in([it.value, *(it.value.approach or ())])]
    feeding, first = {literal for aside, literal in fed if not aside}, dict.fromkeys(in_roles)
    others = (*walk.seen, *_declared(walk), *_in_code(walk), *namesakes(walk, movement))
    found = dict.fromkeys((*first, *(it for _, it in fed), *others))

    def rank(it: Literal) -> int:
        about = title_of(it) or f"{it.scope} {it.code}"
        if it in first:
            return 0 if it.value or it.name else 9
        if not it.value:
            return 8
        if it in feeding or role_of(title_of(it)):
            return 1 if it.name or abs(it.value) != 1 else 6
        return (2 if it.name else 3) + 2 * (not _OF_MOVEMENT.search(words(about))) + 3 * is_aside(about)

    def is_switched_off(it: Literal) -> bool:
        return bool(it.name and role_of(it.name) and it.name not in walk.player.changing)

    return sorted((it for it in found if it.value or it in first or is_switched_off(it)), key=rank)[:MAX_BINDINGS]


def namesakes(walk: ScriptWalk, movement: ScriptedMovement) -> dict[Literal, str]:
    """Other nodes' exports that have the name of a variable of the player's, which they may set by a signal."""
    player, found = walk.player, dict[Literal, str]()
    names = [name for name in player.body.members if name in player.changing and role_of(name) in movement.roles]
    own = {it.node for it in player.nodes}
    for node in list(player.node.lineage())[-1].walk() if names else ():
        if node.script and not node.type.endswith(("Body2D", "Body3D")) and node not in own:
            part = walk.scripts.object_for(node)
            for name in filter(part.exports, names):
                found |= dict.fromkeys(literals_in(walk.attribute(part, name)), name)
    return found


def _declared(walk: ScriptWalk) -> Iterator[Literal]:
    """What the player's nodes and their resources hold, and what its body and its timers are set to."""
    waiting = list(dict.fromkeys((*walk.player.nodes, *walk.player.parts)))
    for part in waiting:
        own = _OF_A_BODY if part is walk.player.body else ("wait_time",)
        unwalked = [] if part.script or not part.source.script else list(part.source.properties)
        for name in (*part.members, *own, *(it for it in unwalked if it[:1].isupper() or _OF_MOVEMENT.search(it))):
            value = walk.attribute(part, name)
            yield from literals_in(value)
            if isinstance(value, ScriptObject) and not value.node and value not in waiting:
                waiting.append(value)
    for name in ("default_gravity", "default_linear_damp") if walk.player.is_rigid else ():
        yield from literals_in(walk.scripts.setting(f"physics/{walk.player.dimensions}d/{name}"))


def _in_code(walk: ScriptWalk) -> Iterator[Literal]:
    """The numbers inside functions that have to do with movement, and those of files that are not walked."""
    scripts = walk.scripts
    for script in walk.player.own_scripts:
        inside = (it for it in script.literals if it.scope and it.kind != "export")
        yield from (it for it in inside if _OF_MOVEMENT.search(words(f"{it.scope} {it.code}")))
    code = "\n".join(it.text for it in walk.player.statements)
    paths = [it.source.script for it in walk.player.nodes if not it.script]
    paths += map(scripts.project.resolve, re.findall(r"res://[^\"'\n]+\.json", code))
    overridden = {name for it in walk.player.nodes for name in it.source.properties}
    for path in filter(None, dict.fromkeys(paths)):
        found = (it for it in scripts.literals(path) if it.name not in overridden)
        yield from (it for it in found if it.name or _OF_MOVEMENT.search(words(it.code)))


def as_numbers(
    literals: list[Literal], movement: ScriptedMovement, survey: GodotSurvey, player: str, node: SceneNode
) -> tuple[GameNumber, ...]:
    """A number with no name takes that of its role, such as `jump_speed`, if it has one."""
    numbers = dict(zip(literals, game_numbers(evolve(it, name=title_of(it) or None) for it in literals), strict=True))
    waiting = {it for it in literals if it.name is None}
    for role, amount in movement.roles.items():
        parts = amount.simplified().literals()
        alone = len(parts) == 1 and abs(amount.value) > 0.999 * abs(parts[0].value)
        name = role if alone else f"{role.removesuffix('_scale')}_factor"
        if len(unnamed := waiting.intersection(parts)) == 1 and all(it.name != name for it in numbers.values()):
            waiting -= unnamed
            numbers |= {it: evolve(numbers[it], name=name) for it in unnamed}
    users = _OtherUsers(survey, player, node)
    for it, number in numbers.items():
        repeats = survey.scripts.repeats.get(it, [])
        numbers[it] = evolve(
            number,
            also_used_by=users.of(it),
            repeats=tuple(Repeat(key=other.key) for other in repeats),
            whole=number.whole or any(other.whole for other in repeats),
        )
    return tuple(numbers.values())


class _OtherUsers:
    def __init__(self, survey: GodotSurvey, player: str, node: SceneNode) -> None:
        self.survey, self.player = survey, player
        family, root = set(node.walk()), list(node.lineage())[-1]
        strangers = (it for it in root.walk() if it not in family and it.scene != player)
        self.strangers = [it for it in strangers if "script" in it.properties]
        mine = [it for part in family for it in (part.scene, *part.bases, *map(part.path_of, part.properties))]
        scripts = (script.path for part in family for script in survey.scripts.object_for(part).scripts)
        self.own = {player, root.scene, *mine, *scripts}
        self.sharing = cache(self._sharing)

    def of(self, literal: Literal) -> str | None:
        if literal.kind == "setting":
            pattern = "get_gravity|default_gravity|RigidBody" if "gravity" in literal.key else "RigidBody"
            some = _listed(self._mentioning(pattern))
            return "every body that uses this project setting" + (f", such as {some}" if some else "")
        scripts = self.survey.scripts
        names = [name for name, path in (scripts.classes | scripts.autoloads).items() if path == literal.file]
        users = self.sharing(literal.file)
        if names and literal.name:
            users = users + self._mentioning(rf"\b({'|'.join(map(re.escape, names))})\.{re.escape(literal.name)}\b")
        return _listed(users) or None

    def _mentioning(self, pattern: str) -> list[str]:
        others = (path for path in self.survey.texts if path not in self.own and not path.endswith(".tres"))
        return [path for path in others if re.search(pattern, self.survey.texts[path])]

    def _sharing(self, file: str) -> list[str]:
        """The other files that run this script, extend it, or hold this resource, and such nodes of the level."""
        if file.endswith(".tscn") and (file == self.player or self.survey.holds(file, self.player)):
            return []
        files = [path for path, used in self.survey.uses.items() if file in used and path not in self.own]
        files = [it for it in files if not self.survey.holds(it, self.player)]
        files = [it for it in files if file != self.player or it.endswith(".gd")]
        nodes = (it for it in self.strangers if not it.scene or it.scene not in files)
        return files + [f"the node {it.name}" for it in nodes if file in map(it.path_of, it.properties)]


def _listed(users: list[str]) -> str:
    return first_few(list(dict.fromkeys(posixpath.basename(it)[:80] for it in users)), _MOST_NAMED)
