"""A Godot scene as a map."""

import re
from collections import Counter
from functools import partial
from itertools import chain

import numpy as np

from jumpcore.errors import InputError, quote
from jumpcore.formats.godot.geometry import Floats, carriers, global_transform, placed, shape_nodes
from jumpcore.formats.godot.objects import SceneNode
from jumpcore.formats.godot.scripts import code_of
from jumpcore.formats.godot.tile_sets import with_scene_tiles
from jumpcore.formats.godot.tiles import TileLayer, tile_layers
from jumpcore.formats.maps.files import Files, base_name
from jumpcore.formats.maps.layers import Map, MapLevel, MapObject
from jumpcore.formats.maps.meanings.meaning import MOVES, Meaning
from jumpcore.formats.maps.meanings.walls import WALLS
from jumpcore.formats.maps.meanings.words import has_word, is_harmless
from jumpcore.formats.maps.names import as_name, listed
from jumpcore.formats.maps.readers.base import MissingFilesError, NotAMapError
from jumpcore.formats.maps.readers.godot import locating, scripting
from jumpcore.formats.maps.readers.godot.areas import TouchEffects
from jumpcore.formats.maps.readers.godot.art import draw_scene
from jumpcore.formats.maps.readers.godot.bodies import BODIES, add_shape, shapes_in
from jumpcore.formats.maps.readers.godot.cells import add_tiles
from jumpcore.formats.maps.readers.godot.moving import Motions
from jumpcore.formats.maps.readers.godot.stage import Stage
from jumpcore.formats.maps.shapes import XY, Box, Outline

_COLLIDING = (*BODIES, "Area2D", "TileMap", "TileMapLayer")
_LEAST_WALLS = 3  # With fewer tiles and shapes, and no start, a scene is only a piece of a level.
_SCREENS = "menu|ui|gui|hud|title|credit|tileset"  # These may show tiles, but are not played.
_MARGIN = 16  # Tiles: how far past everything else a world boundary is drawn.


def read_scene(files: Files, path: str) -> Map:
    try:
        return _read(files, path)
    except InputError as error:  # The caller names this file already.
        raise type(error)(re.sub(rf"^(\S*/)?{re.escape(base_name(path))}: ", "", str(error))) from None


def _read(files: Files, path: str) -> Map:
    project, path = locating.project_of(files, path)
    tree = with_scene_tiles(project.scene(path))
    _refuse_unless_level(list(tree.walk()))
    player, feet = locating.player_for(project, path, tree)
    own = set(player.node.walk()) if player else set()
    nodes = [it for it in _world(tree, player.node if player else None) if it not in own]
    still = {*(player.node.lineage() if player else ()), *([tree] if tree.type not in BODIES else ())}
    layers = [layer for node in nodes for layer in tile_layers(node)]
    body = player.size if player else None
    found = Map(_tile(layers) or float(round(body[1]) or 1 if body else 16), from_engine=True, body=body)
    found.round_feet = player.round_feet if player else None
    stage = Stage(project, found, nodes, player, Motions(nodes, still))
    found.drops = any(map(scripting.drops_through, {stage.player_code, *map(code_of, nodes)}))
    touches, shapes = TouchEffects(stage), list(shapes_in(stage))
    is_inside = player is not None and tree in player.node.lineage()
    start = _add_starts(stage, feet, is_inside)
    spots = [*(it.points for it in shapes), *map(_corners, layers), np.array([start or (0, 0)], float)]
    low, high = np.concatenate(spots).min(axis=0), np.concatenate(spots).max(axis=0)
    edges = tuple(np.append(low - _MARGIN * found.tile, high + _MARGIN * found.tile).tolist())
    for layer in layers:
        add_tiles(stage, touches, layer, edges)
    for shape in shapes:
        add_shape(stage, touches, shape, edges)
    if not stage.layers.keys() - {"Markers"} and (missing := _missing(stage)):
        raise MissingFilesError(f"this is a Godot scene whose collision is in other files: {listed(missing)}")
    _add_unread(stage, own, tuple(np.append(low, np.maximum(high, low + found.tile)).tolist()))
    _add_notes(stage)
    parts = (part for layer in stage.layers.values() for part in layer.parts.values())
    walls = sum(part.count for part in parts if part.meaning.role in WALLS and not part.meaning.behaviour)
    has_start = is_inside or any(map(locating.is_start, nodes))
    is_screen = not has_start and has_word(project.res_path(path), _SCREENS)
    found.is_piece = "addons/" in path or is_screen or walls < (1 if has_start else _LEAST_WALLS)
    name = as_name(locating.level_name(project, path))
    found.levels.append(MapLevel(name, None, list(stage.layers.values()), partial(draw_scene, nodes)))
    return found


def _refuse_unless_level(nodes: list[SceneNode]) -> None:
    if not any(node.type in _COLLIDING for node in nodes):
        if any(node.type.endswith("3D") or node.type == "GridMap" for node in nodes):
            raise NotAMapError("this is a 3D scene, and only 2D levels are read")
        if binary := [node.unread for node in nodes if node.unread and not node.unread.endswith("missing")]:
            raise NotAMapError(f"this scene has no collision that can be read: {listed(binary)}")
        if makers := [base_name(node.script or node.name) for node in nodes if scripting.builds(node)]:
            raise NotAMapError(f"this scene's geometry is made by a script, which is not run: {listed(makers)}")
        if not any(node.unread for node in nodes):
            raise NotAMapError("this scene has no tile layer, body or area, so it is not a level")


def _world(tree: SceneNode, player: SceneNode | None) -> list[SceneNode]:
    """Each `SubViewport` has physics of its own. The level's is the player's, or else the fullest."""
    worlds: dict[SceneNode | None, SceneNode | None] = {None: None}
    for node in tree.walk():
        worlds[node] = node if node.type in ("SubViewport", "Viewport", "Window") else worlds[node.parent]
    counts = Counter(worlds[it] for it in tree.walk() if it.type in _COLLIDING and it is not player)
    chosen = max(counts, key=lambda it: (player in worlds and it is worlds[player], counts[it]), default=None)
    return [node for node in tree.walk() if worlds[node] is chosen]


def _tile(layers: list[TileLayer]) -> float | None:
    """The size of the cells that are painted most, preferring a tile set that has physics."""
    counts = Counter[tuple[bool, float]]()
    for layer in (it for it in layers if it.tile_set):
        size = float(np.hypot(*global_transform(layer.node)[:2, 1])) * layer.cell_size[1]
        counts[layer.has_physics, round(size, 4)] += layer.count
    return max(+counts, key=lambda key: (key[0], counts[key]), default=(False, None))[1]


def _corners(layer: TileLayer) -> Floats:
    boxes = [
        Outline.of(columns.min(), rows.min(), columns.max() + 1, rows.max() + 1) for _, columns, rows in layer.tiles
    ]
    corners = np.reshape([box.points for box in boxes], (-1, 2)) * layer.cell_size
    return placed(global_transform(layer.node), corners)


def _add_starts(stage: Stage, feet: XY | None, is_inside: bool) -> XY | None:
    """A player in the scene is the start. One from elsewhere is put on a marker, as a script would put it."""
    offset = np.subtract(stage.player.feet, stage.player.origin) if stage.player else np.zeros(2)
    spots = [
        (stage.name(it), locating.is_start(it), tuple((global_transform(it)[:2, 2] + offset).tolist()))
        for it in locating.markers(stage.nodes)
    ]
    if feet and stage.player:
        spots.insert(0 if is_inside else sum(named for _, named, _ in spots), (stage.player.node.name, True, feet))
    for index, (name, named, spot) in enumerate(spots):
        meaning = Meaning(name, "start" if named and not index else "ignore")
        stage.part("Markers", "objects", meaning).objects.append(MapObject("", name, spot))
    return spots[0][2] if spots and spots[0][1] else None


def _missing(stage: Stage) -> list[str]:
    causes = chain(stage.unread, (node.unread or "" for node in stage.nodes))
    return [cause.removesuffix(" is missing") for cause in causes if cause.endswith(" is missing")]


def _add_unread(stage: Stage, own: set[SceneNode], edges: Box) -> None:
    """Nothing tells where unread geometry is, so each cause is marked over the whole level."""
    fixed = [it for it in stage.nodes if it.type in BODIES and it.collision_layer & stage.mask]
    fixed = [it for it in fixed if stage.motions.behaviour(it) != MOVES]
    shaped = {it for body in fixed for it in (*carriers(body), *shape_nodes(body))}
    makers = [it for it in (*stage.nodes, *sorted(own, key=lambda it: it.path)) if scripting.builds(it, stage.mask)]
    for node in (*makers, *(cause for it, cause in stage.motions.reshaped.items() if it in shaped)):
        script = base_name(node.script) if node.script else "its built-in script"
        stage.unread[f"{script} makes or changes geometry"].append(node)
    for node in (it for it in stage.nodes if it.unread):
        stage.unread[str(node.unread)].append(node)
    for cause, nodes in stage.unread.items():
        names = listed(node.name for node in nodes[:20]) + " and others" * (len(nodes) > 20)
        stage.found.notes.append(f"{cause}, so {names} {'is' if len(set(nodes)) == 1 else 'are'} not fully read")
        matters = not all(node.unread and (is_harmless(node.name) or locating.is_start(node)) for node in nodes)
        part = stage.part("Not read", "objects", Meaning(f"{names} ({cause})", "unmodelled" if matters else "ignore"))
        x, y = global_transform(nodes[0])[:2, 2].tolist()
        part.objects.append(MapObject("", as_name(f"{names[:80]}: {cause}"), (x, y), (Outline.of(*edges),)))


def _add_notes(stage: Stage) -> None:
    notes, player = stage.found.notes, stage.player
    scripts = (node.resource("script") for node in stage.nodes if not node.script)
    if absent := [base_name(script.name) for script in scripts if script and script.unread]:
        notes.append(f"what a script does is not known if it is missing: {listed(absent)}")
    if not stage.project.settings:
        notes.append("project.godot is missing from the folders above it")
    elif stage.project.setting("config_version", 5) != 5:
        notes.append("this game is not made with Godot 4, but its scenes are read as Godot 4 would read them")
    if player is None:
        notes.append("no player was found, so every collision layer is taken as solid")
    elif re.search(r"set_?collision_?mask|collision_?mask\s*[|&^]?=[^=]", stage.player_code, re.IGNORECASE):
        notes.append(f"a script of {quote(player.node.name)} changes its collision mask; the saved mask is used")
