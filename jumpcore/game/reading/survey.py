"""Which of a Godot project's scenes are its player and its levels."""

import posixpath
import re
from collections import defaultdict, deque
from collections.abc import Iterator
from functools import cached_property
from itertools import chain

from jumpcore.errors import InputError, within
from jumpcore.formats.godot.objects import Assigned, SceneNode
from jumpcore.formats.godot.player import find_players, player_score, wrapper_of
from jumpcore.formats.godot.project import TEXT_SCENES, GodotFile
from jumpcore.formats.godot.syntax import Constructed, parse_sections
from jumpcore.game.literals.spelling import value_of
from jumpcore.game.reading.gdscript.objects import GameScripts
from jumpcore.game.reading.roles import words

_REFERENCE = re.compile(r"""^\[ext_resource ([^\n]*)|["']\*?((?:res|uid)://[^"'\n\\]+)""", re.MULTILINE)
_BODY = re.compile(r'type="(CharacterBody|RigidBody)')
_GROUND = re.compile(r'type="(TileMap\w*|GridMap|StaticBody.D|CSG\w+)"|\nfreeze = true')
_MOST_GROUND = re.compile(r"tile_map_data = |/tile_data = |\"cells\": ")
_MOVES_BY_INPUT = re.compile(r"(?s)\bextends (CharacterBody[23]D|RigidBody[23]D).*\bInput\.")
_LEVEL_WORDS = re.compile(r"\b(level|lvl|stage|world|map|room|zone|area|chapter|game|main)")
_TRIAL_WORDS = re.compile(r"\b(test|debug|sandbox|temp|tmp|old|backup|copy|base|addons|example|splitscreen)")
_MENU_WORDS = re.compile(
    r"\b(menu|title|credits|splash|hud|ui|gui|settings|options|over|pause|select|screen|intro|tileset)\b"
)
_PART_WORDS = re.compile(r"door|platform(?!er)|tile|block|portal")
_PACE_AT_START = re.compile(
    r"(?m)^func (?:_ready|_enter_tree|_init)\(.*\n(?:[ \t\r#].*\n|\n){0,60}?[ \t]+Engine\.time_scale *=([^#\n]{1,60})"
)
_CONTROL_AT_ROOT = re.compile(r'(?m)^\[node name="[^"]*" type="(Control|\w*Container|CanvasLayer)"(?!.*parent=)')
_INSTANCE = re.compile(r'(?m)^\[node .*parent=.*instance=ExtResource\( ?"?([^" )]+)')
_MAP_SUFFIXES = (".tmx", ".tmj", ".ldtk")
_MOST_TREES = 36


class GodotSurvey:
    """The files' text is searched first, so that only the few scenes that matter are parsed."""

    def __init__(self, scripts: GameScripts) -> None:
        self.scripts, self.project = scripts, scripts.project
        self.unread: list[str] = []
        """Why each scene or script that might have mattered could not be read."""
        paths = (path for path in self.project.paths if path.endswith((*TEXT_SCENES, ".tres", ".gd", ".cs")))
        self.texts = {path: self._text(path) for path in paths}
        self.scenes = [path for path in self.texts if path.endswith(TEXT_SCENES)]
        self.instanced: dict[str, list[str]] = defaultdict(list)
        """The scenes that are nodes of each scene. A scene may also name one that it only leads to, through a door."""
        self.uses = {path: self._references(path) for path in self.texts}
        """The files that each file names."""

    def _text(self, path: str) -> str:
        try:
            return self.project.text(path)
        except InputError as error:
            if not path.endswith(".tres"):  # A resource that matters is named when it is used.
                self.unread.append(str(error))
            return ""

    def _references(self, path: str) -> list[str]:
        found, instances = [], set(_INSTANCE.findall(self.texts[path]))
        for listed, named in _REFERENCE.findall(self.texts[path]):
            attributes = {key: value.strip('"') for key, value in re.findall(r'(\w+)=("[^"]*"|\d+)', listed)}
            if attributes.get("type", "Script") in ("Script", "PackedScene", "Resource") and "[gd_" not in named:
                found.append(self.project.resolve(named or attributes.get("path", ""), attributes.get("uid", ""), path))
                if found[-1] and attributes.get("id") in instances:
                    self.instanced[path].append(found[-1])
        found.append(self.project.scripts.base_named_in(self.texts[path], path))
        return [it for it in dict.fromkeys(found) if it and it != path]

    def reached_from(self, start: str | None, scenes_only: bool = False) -> dict[str, int]:
        """The start and the files that it leads to, each with the number of steps there."""
        steps, waiting = ({start: 0}, deque([start])) if start else ({}, deque())
        while waiting:
            path = waiting.popleft()
            for used in self.uses.get(path, ()):
                if used not in steps and (not scenes_only or used.endswith(TEXT_SCENES)):
                    steps[used] = steps[path] + 1
                    waiting.append(used)
        return steps

    @cached_property
    def main_scene(self) -> str | None:
        return self.project.resolve(str(self.project.setting("application/run/main_scene") or "res://?"))

    @cached_property
    def in_play(self) -> dict[str, int]:
        """The files that the main scene or an autoload leads to."""
        from_autoloads = (self.reached_from(path) for path in self.scripts.autoloads.values())
        steps = {path: count + 1 for found in from_autoloads for path, count in found.items()}
        return steps | self.reached_from(self.main_scene)

    def tree(self, path: str) -> SceneNode | None:
        try:
            return self.project.scene(path)
        except InputError as error:
            self.unread.append(str(error))
            return None

    @cached_property
    def players(self) -> dict[str, SceneNode]:
        """The players by their files, likeliest first. One that has no scene of its own goes by its script."""
        declaring = [path for path in self.scenes if _BODY.search(self.texts[path])]
        heirs = [it for it in filter(self._inherits, self.scenes) if self.reached_from(it, True).keys() & declaring]
        named = [path for path in self.scenes if "player" in path.lower()]
        nodes = self._players_in([*declaring, *heirs]) or self._players_in(named)
        scripts = {used for path in self.scenes for used in self.uses[path] if used.endswith(".gd")}
        attached = scripts | {base for path in scripts for base in self.uses[path][-1:]}
        found: dict[str, SceneNode] = {}
        for node in sorted(nodes, key=self._rank):
            found.setdefault(file_of(node), node)
        for path, text in self.texts.items():
            if path.endswith(".gd") and path not in attached and path not in found and _MOVES_BY_INPUT.search(text):
                found[path] = self.made_by_script(path)
        return found

    def _inherits(self, path: str) -> bool:
        root = re.search(r"(?m)^\[node .*", self.texts[path])
        return bool(root and "instance=" in root[0])

    def _players_in(self, scenes: list[str]) -> list[SceneNode]:
        def may_be(path: str) -> bool:
            texts = (self.texts.get(it, "") for it, steps in self.reached_from(path).items() if steps < 4)
            return any("Input." in text or ".is_action" in text for text in texts) or "player" in path.lower()

        # A level that only holds a scene that has been tried adds nothing, so the smallest scenes go first.
        likely = list(filter(may_be, dict.fromkeys(scenes)))
        likely.sort(key=lambda it: (bool(_MOST_GROUND.search(self.texts[it])), "player" not in it.lower()))
        trees = [tree for path in likely[:_MOST_TREES] if (tree := self.tree(path))]
        return [node for tree in trees for node in find_players(tree)[:1]]

    def _rank(self, node: SceneNode) -> tuple[object, ...]:
        path = file_of(node)
        holders = sum(path in self.uses[scene] and not self._inherits(scene) for scene in self.scenes)
        score = player_score(node) + 2 * (path in self.in_play)
        return -score, bool(_TRIAL_WORDS.search(words(path))), -holders, node.parent is not None

    def made_by_script(self, path: str) -> SceneNode:
        """A node that stands for one which a script makes."""
        body = re.search(r"\b(?:extends|:) ?((?:Character|Rigid)Body[23]D)", self.texts.get(path, ""))
        sections = parse_sections('[ext_resource type="Script" id="1"]')
        sections[0].attributes["path"] = self.project.res_path(path)
        script = Assigned(Constructed("ExtResource", ("1",)), GodotFile(self.project, path, sections), sections[0])
        return SceneNode(body[1] if body else "CharacterBody2D", "Player", {"script": script})

    def player_in(self, path: str) -> SceneNode:
        """The player of a file that the user chose."""
        if path in self.players:
            return self.players[path]
        if not path.endswith(TEXT_SCENES):
            holders = (self.tree(scene) for scene in self.scenes if path in self.uses[scene])
            placed = (node for tree in holders if tree and (node := node_of(tree, path)))
            return next(placed, None) or self.made_by_script(path)
        with within(path):
            tree = self.project.scene(path)
        bodies = (it for it in tree.walk() if _BODY.match(f'type="{it.type}'))
        return next(iter(find_players(tree)), None) or next(bodies, tree)

    def levels(self, player: str | None) -> list[str]:
        """The scenes that have ground and are not a part of another, then the maps, best first."""
        grounded = {it for it in self.scenes if _GROUND.search(self.texts[it]) or _MOST_GROUND.search(self.texts[it])}
        own = self.reached_from(player, True) if player in self.scenes else {}
        with_ground = [it for it in self.scenes if it not in own and grounded & self.reached_from(it, True).keys()]
        holding = {it for it in self.scenes if self.holds(it, player)}
        held = {it for inner in self.instanced.values() for it in inner}
        found = [it for it in with_ground if it in holding or self._looks_like_a_level(it, it in held)]
        # A scene that only puts a player into a level is the one to import, since it has the start.
        starts = holding.intersection(found)
        wrapped = {it for path in starts for it in self.instanced[path]} - holding
        wrappers = {path for path in found if path not in grounded and starts.intersection(self.instanced[path])}
        scenes = [it for it in found if it not in wrapped | wrappers]
        maps = [it for it in self.project.paths if it.lower().endswith(_MAP_SUFFIXES) and "/backups/" not in f"/{it}"]
        return self._best_first(scenes, player) + self._best_first(maps, None)

    def _looks_like_a_level(self, path: str, is_instanced: bool) -> bool:
        text, name = self.texts[path], words(posixpath.basename(path))
        is_big, is_named = bool(_MOST_GROUND.search(text)) or text.count("\n[node ") > 12, _LEVEL_WORDS.search(name)
        if _MENU_WORDS.search(name):
            return False
        if is_instanced:
            return bool(is_big and is_named and not _PART_WORDS.search(name))
        is_part = _PART_WORDS.fullmatch(name.split()[-2:][0])  # The last word is the suffix.
        return bool(is_named or (is_big and not is_part)) and not _CONTROL_AT_ROOT.search(text)

    def level_to_measure(self, player: str | None, levels: list[str]) -> str | None:
        """A level that holds the player, or else any scene that does, or else one whose scripts make it."""
        scenes = [it for it in levels if it in self.texts]
        every = [*scenes, *self._best_first([it for it in self.scenes if it != player], player)]
        calls = [f"{name}.new(" for name, path in self.scripts.classes.items() if path == player]

        def makes_it(scene: str) -> bool:
            near = (used for used, steps in self.reached_from(scene).items() if steps < 3)
            return any(used == player or any(it in self.texts.get(used, "") for it in calls) for used in near)

        holding = (it for it in every if self.holds(it, player))
        making = (it for it in every if not _MENU_WORDS.search(words(posixpath.basename(it))) and makes_it(it))
        return next(chain(holding, making, scenes), None)

    def time_scales(self, level: str | None) -> Iterator[tuple[str, str]]:
        """Each script of the level or of an autoload that sets the game's pace as it starts, and to what."""
        for start in (level, *self.scripts.autoloads.values()):
            for path in self.reached_from(start):
                for match in _PACE_AT_START.finditer(self.texts.get(path, "")):
                    if value_of(scale := match[1].strip()) != 1:
                        yield path, scale

    def holds(self, scene: str, player: str | None, depth: int = 0) -> bool:
        """Whether the player is a node of the scene."""
        inner = self.instanced[scene] + [it for it in self.uses.get(scene, ())[:1] if self._inherits(scene)]
        if player in inner or (player in self.uses.get(scene, ()) and not str(player).endswith(TEXT_SCENES)):
            return True
        return depth < 3 and any(self.holds(it, player, depth + 1) for it in inner if it in self.texts)

    def _best_first(self, levels: list[str], player: str | None) -> list[str]:
        def rank(path: str) -> tuple[object, ...]:
            said = words(posixpath.relpath(f"/{path}", f"/{self.project.root}"))
            aside = bool(_TRIAL_WORDS.search(said) or _MENU_WORDS.search(words(posixpath.basename(path))))
            in_order = [it.zfill(9) if it.isdecimal() else it for it in said.split()]
            return aside, not self.holds(path, player), path != self.main_scene, self.in_play.get(path, 99), in_order

        return sorted(levels, key=rank)


def file_of(node: SceneNode) -> str:
    """The player's own scene, or else its script, or else the scene that it is in."""
    return wrapper_of(node).scene or node.script or next(it.scene for it in node.lineage() if it.scene)


def node_of(tree: SceneNode, player: str) -> SceneNode | None:
    """The player in a level's tree."""
    for node in tree.walk():
        if player in (node.scene, node.script, *node.bases):
            return next(iter(find_players(node)), node)
    return None
