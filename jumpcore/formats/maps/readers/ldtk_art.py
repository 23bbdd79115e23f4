"""An LDtk level's art. Its file lists every tile, those that rules have set too."""

from jumpcore.formats.maps.art import Art, Stamp
from jumpcore.formats.maps.files import beside
from jumpcore.formats.maps.readers.data import Data, as_number, child, children, flag, number, pair, size, text


def defined(defs: Data, key: str, uid: object) -> Data:
    """The definition of the tileset or layer that has this uid."""
    return next((item for item in children(defs, key) if item.get("uid") == uid), {})


def draw_ldtk(level: Data, defs: Data, path: str, art: Art) -> None:
    """`path` is the project's, since the images' paths start there."""
    placing = child(level, "__bgPos")
    if placing and (image := art.image(beside(path, text(level, "bgRelPath")))):
        crop, (across, down) = placing.get("cropRect"), pair(placing, "scale")
        if isinstance(crop, list) and len(crop) == 4:
            area = tuple(as_number(it, "“cropRect”") for it in crop)
            art.put(Stamp(image, area, (across, 0, 0, down)), *pair(placing, "topLeftPx"))
    for layer in reversed(children(level, "layerInstances")):
        if flag(layer, "visible", True):
            _draw_layer(layer, defs, path, art)


def _draw_layer(layer: Data, defs: Data, path: str, art: Art) -> None:
    for entity in children(layer, "entityInstances"):
        if entity.get("__tile"):
            art.leave_out("Entities", text(entity, "__identifier"))
    if not (tiles := children(layer, "autoLayerTiles") + children(layer, "gridTiles")):
        return
    tileset = defined(defs, "tilesets", layer.get("__tilesetDefUid"))
    if not (reference := text(tileset, "relPath") or text(layer, "__tilesetRelPath")):
        art.leave_out("Tiles that name no image file", text(layer, "__identifier"))
    elif image := art.image(beside(path, reference)):
        cell, definition = size(layer, "__gridSize"), defined(defs, "layers", layer.get("layerDefUid"))
        side, opacity = number(tileset, "tileGridSize", cell), number(layer, "__opacity", 1)
        left, top = number(layer, "__pxTotalOffsetX", 0), number(layer, "__pxTotalOffsetY", 0)
        # A tile of another size than its cell hangs from the layer's pivot. A flip is about the cell's middle.
        dx, dy = (number(definition, key, 0) * (cell - side) - cell / 2 for key in ("tilePivotX", "tilePivotY"))
        for tile in tiles:
            (x, y), flips = pair(tile, "px"), int(number(tile, "f", 0))
            across, down = -1 if flips & 1 else 1, -1 if flips & 2 else 1
            colour = 1, 1, 1, opacity * number(tile, "a", 1)
            stamp = Stamp(image, (*pair(tile, "src"), side, side), (across, 0, 0, down), colour)
            art.put(stamp, left + x + cell / 2 + across * dx, top + y + cell / 2 + down * dy)
