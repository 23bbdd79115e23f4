"""Parse a JSON or XML file. Tiled's XML becomes the data of its JSON format, so that one reader serves both."""

from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from jumpcore.errors import InputError
from jumpcore.formats.maps.readers.data import Data
from jumpcore.formats.text import decode, parse_json
from jumpcore.limits import MAX_MAP_NESTING

_LISTS = ("layers", "tilesets", "tiles", "objects")
_LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}


def parse_document(data: bytes | str) -> Data:
    """A map, tileset, template or LDtk file, whichever of XML and JSON it is in."""
    content = decode(data)
    if content.lstrip().startswith("<"):
        root = _parse_xml(content.lstrip())
        return _convert(root) | {"type": root.tag}
    document = parse_json(content)
    if not isinstance(document, dict):
        raise InputError("not a map: the file must hold one object in { }")
    return document


def _parse_xml(content: str) -> Element:
    builder, parser, depth = TreeBuilder(), expat.ParserCreate("utf-8"), 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth += 1
        if depth > MAX_MAP_NESTING:
            raise InputError(f"it is nested more than the limit of {MAX_MAP_NESTING} deep")
        builder.start(tag, attributes)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag)

    def refuse(*_: object) -> None:
        raise InputError("it declares XML entities, which Tiled never writes and Hangtime does not expand")

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.EntityDeclHandler = builder.data, refuse
    try:
        parser.Parse(content.encode(errors="replace"), True)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        if "\n<<<<<<< " in content:
            cause = "it has an unresolved merge conflict"
        elif cause in ("no element found", "unclosed token"):
            cause = "the file ends too early; it may have been cut short"
        raise InputError(f"not valid XML at line {error.lineno}, column {error.offset + 1}: {cause}") from None
    return builder.close()


def _convert(element: Element) -> Data:
    data: Data = {key: value for key, value in element.items() if key not in _LISTS}
    for inner in element:
        tag = inner.tag
        if tag == "properties":
            data[tag] = [{"value": item.text} | _convert(item) for item in inner]
        elif tag == "data":
            data |= inner.attrib
            chunks = [chunk.attrib | {"data": _cells(chunk, inner)} for chunk in inner.findall("chunk")]
            data |= {"chunks": chunks} if chunks else {"data": _cells(inner, inner)}
        elif tag == "image":
            data |= {"image": inner.get("source"), "imagewidth": inner.get("width"), "imageheight": inner.get("height")}
            data["transparentcolor"] = inner.get("trans")
        elif tag in ("polygon", "polyline"):
            data[tag] = [dict(zip("xy", spot.split(","), strict=False)) for spot in inner.get("points", "").split()]
        elif tag in ("ellipse", "capsule", "point", "text"):
            data[tag] = True
        elif tag == "tileoffset" or element.tag == "template" or (element.tag, tag) == ("tile", "objectgroup"):
            data[tag] = _convert(inner)
        elif tag in _LAYERS:
            data.setdefault("layers", []).append(_convert(inner) | {"type": _LAYERS[tag]})
        elif tag in ("tileset", "tile", "object"):
            data.setdefault(f"{tag}s", []).append(_convert(inner))
    return data


def _cells(holder: Element, data: Element) -> str | list[str]:
    if data.get("encoding"):
        return holder.text or ""
    return [tile.get("gid", "0") for tile in holder.findall("tile")]
