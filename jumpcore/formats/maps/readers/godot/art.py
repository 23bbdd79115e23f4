"""A Godot scene's art: its tile layers and sprites, as the scene is saved."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import takewhile

import numpy as np

from jumpcore.formats.godot.geometry import Floats, carriers, global_transform, placed
from jumpcore.formats.godot.objects import GodotObject, SceneNode
from jumpcore.formats.godot.tile_sets import TileSet
from jumpcore.formats.godot.tiles import FLIP_H, FLIP_V, TRANSPOSE, AtlasTile, TileLayer, tile_layers
from jumpcore.formats.maps.art import WHITE, Art, Colour, Stamp, StampedCells, tinted
from jumpcore.formats.maps.files import base_name
from jumpcore.formats.maps.layers import Integers
from jumpcore.limits import MAX_MAP_NESTING

_PARALLAX = ("ParallaxBackground", "Parallax2D")
_OTHER_ART = ("Polygon2D", "Line2D", "MeshInstance2D", "ColorRect", "TextureRect", "NinePatchRect")
_Step = tuple[float, Callable[[], None]]
"""A z index, and what draws there."""


def draw_scene(nodes: list[SceneNode], art: Art) -> None:
    """`nodes` are those of the level's world, with each parent before its children."""
    world, steps = set(nodes), list[_Step]()
    for node in _in_drawing_order(nodes, world):
        above = {it.type: it for it in takewhile(world.__contains__, node.lineage()) if it.parent}
        chain = carriers(node)
        if "CanvasLayer" in above or not all(it.get("visible", True) for it in chain):
            continue
        if scrolling := next((above[kind] for kind in _PARALLAX if kind in above), None):
            art.leave_out("Parallax backgrounds", scrolling.name)
        elif node.type in _OTHER_ART:
            art.leave_out(f"{node.type} nodes", node.name)
        elif node.type in ("Sprite2D", "AnimatedSprite2D", "TileMap", "TileMapLayer"):
            tints = [it.numbers("modulate", *WHITE) for it in chain]
            colour, z = tinted(node.numbers("self_modulate", *WHITE), *tints), _z_index(chain)
            if node.type.endswith("Sprite2D"):
                steps.append((z, partial(_draw_sprite, art, node, colour)))
            for layer in tile_layers(node):
                steps += [(z + own, draw) for own, draw in _layer_steps(art, layer, colour)]
    for _, draw in sorted(steps, key=lambda step: step[0]):
        draw()


def _in_drawing_order(nodes: list[SceneNode], world: set[SceneNode]) -> Iterator[SceneNode]:
    waiting = [(node, False) for node in reversed(nodes) if node.parent not in world]
    while waiting:
        node, is_ready = waiting.pop()
        if is_ready:
            yield node
            continue
        inside = [it for it in reversed(node.children) if it in world]
        waiting += [(it, False) for it in inside if not it.get("show_behind_parent")]
        waiting += [(node, True), *((it, False) for it in inside if it.get("show_behind_parent"))]


def _z_index(chain: list[SceneNode]) -> float:
    last = next((at for at, it in enumerate(chain) if not it.get("z_as_relative", True)), len(chain))
    return sum(it.number("z_index", 0) for it in chain[: last + 1])


def _texture(art: Art, owner: GodotObject, key: str) -> Stamp | None:
    """The whole of a texture, which may be a region of an image."""
    region = None
    for _ in range(MAX_MAP_NESTING):  # An atlas may be its own texture.
        if (texture := owner.resource(key)) is None:
            return None
        if texture.unread:  # It is an image or a binary resource, or it is missing.
            image = art.image(owner.path_of(key) or texture.name)
            return Stamp(image, region or (0, 0, 1, 1), in_shares=region is None) if image else None
        if texture.type not in ("AtlasTexture", "CanvasTexture"):
            break
        left, top, width, height = texture.numbers("region", 0, 0, 0, 0)
        if width and height:
            region = (left + region[0], top + region[1], *region[2:]) if region else (left, top, width, height)
        owner, key = texture, "atlas" if texture.type == "AtlasTexture" else "diffuse_texture"
    assert texture is not None
    art.leave_out("Textures that Godot generates", f"{texture.type} in {base_name(texture.name.partition('::')[0])}")
    return None


def _part(texture: Stamp, left: float, top: float, width: float, height: float) -> Stamp:
    return texture._replace(area=(texture.area[0] + left, texture.area[1] + top, width, height), in_shares=False)


def _axes(matrix: Floats) -> tuple[float, ...]:
    return tuple(matrix.T.round(6).ravel().tolist())


def _draw_sprite(art: Art, node: SceneNode, colour: Colour) -> None:
    stamp = _texture(art, node, "texture") if node.type == "Sprite2D" else _animation_frame(art, node)
    if stamp is None:
        return
    if node.get("region_enabled"):
        repeat = next(filter(None, (it.get("texture_repeat") for it in carriers(node))), 1)
        stamp = _part(stamp, *node.numbers("region_rect", 0, 0, 0, 0))._replace(repeats=repeat != 1)
    if node.type == "Sprite2D":
        (left, top, width, height), columns = stamp.area, max(node.number("hframes", 1), 1)
        row, column = divmod(node.number("frame", 0), columns)
        width, height = width / columns, height / max(node.number("vframes", 1), 1)
        stamp = stamp._replace(area=(left + column * width, top + row * height, width, height))
    flips, matrix = [bool(node.get(key)) for key in ("flip_h", "flip_v")], global_transform(node)
    anchor = (0.5, 0.5) if node.get("centered", True) else (float(flips[0]), float(flips[1]))
    stamp = stamp._replace(axes=_axes(matrix[:2, :2] * np.where(flips, -1, 1)), colour=colour, anchor=anchor)
    art.put(stamp, *placed(matrix, np.array(node.numbers("offset", 0, 0))))


def _animation_frame(art: Art, node: SceneNode) -> Stamp | None:
    if (frames := node.resource("sprite_frames")) is None:
        return None
    if frames.unread:
        art.leave_out("Not read", frames.unread)
    animations = [frames.part("animations").part(key) for key in frames.part("animations").properties]
    wanted = (it for it in animations if it.get("name") == node.get("animation", "default"))
    shown = next(wanted, animations[0] if animations else None)
    return _texture(art, shown.part("frames").part(str(node.get("frame", 0))), "texture") if shown else None


def _layer_steps(art: Art, layer: TileLayer, colour: Colour) -> Iterator[_Step]:
    node, resource, own_z = layer.node, layer.tile_set, 0.0
    if not (layer.enabled and resource and layer.tiles):
        return
    tiles, matrix = TileSet(resource), global_transform(node)
    if resource.unread or resource.get("tile_shape") or tiles.old_ids:
        art.leave_out("Tile sets that are missing, binary, not square or from Godot 3", node.name)
        return
    if layer.prefix:
        colour = tinted(colour, node.numbers(f"{layer.prefix}modulate", *WHITE))
        own_z = node.number(f"{layer.prefix}z_index", 0)
    by_z: dict[float, list[StampedCells]] = {}
    for tile, columns, rows in layer.tiles:
        source, key = tiles.source(tile), f"{tile.x}:{tile.y}/{tile.alternative}"
        if source and source.unread:
            art.leave_out("Not read", source.unread)
        if source is None or key not in source.properties or (texture := _texture(art, source, "texture")) is None:
            continue
        # The tile's own flips come first, then its texture origin, and then the cell's flips.
        bits = {"flip_h": FLIP_H, "flip_v": FLIP_V, "transpose": TRANSPOSE}
        own = tile._replace(flags=sum(bit for name, bit in bits.items() if source.get(f"{key}/{name}")))
        middle = np.divide(layer.cell_size, 2) - tile.turn @ source.numbers(f"{key}/texture_origin", 0, 0)
        stamp = _part(texture, *_region(source, tile))._replace(
            axes=_axes(matrix[:2, :2] @ tile.turn @ own.turn),
            colour=tinted(colour, source.numbers(f"{key}/modulate", *WHITE)),
            anchor=(0.5, 0.5),
        )
        cells = StampedCells(stamp, tuple(placed(matrix, middle).tolist()), columns, rows)
        by_z.setdefault(own_z + source.number(f"{key}/z_index", 0), []).append(cells)
    for z, groups in by_z.items():
        yield z, partial(art.paint, groups, matrix[:2, :2] * layer.cell_size, partial(_cell_order, layer))


def _region(source: GodotObject, tile: AtlasTile) -> list[float]:
    gap = np.array(source.numbers("separation", 0, 0))
    pitch = gap + source.numbers("texture_region_size", 16, 16)
    size = pitch * source.numbers(f"{tile.x}:{tile.y}/size_in_atlas", 1, 1) - gap
    return [*(pitch * (tile.x, tile.y) + source.numbers("margins", 0, 0)).tolist(), *size.tolist()]


def _cell_order(layer: TileLayer, columns: Integers, rows: Integers) -> Sequence[Integers]:
    """Godot draws square blocks of cells from the top right, and each block column by column."""
    if layer.node.get("y_sort_enabled") and layer.node.get(f"{layer.prefix}y_sort_enabled"):
        return columns, rows
    side = max(int(layer.node.number("rendering_quadrant_size", 16)), 1)
    return rows, columns, -(columns // side), rows // side
