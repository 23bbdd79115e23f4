"""The cells of a Tiled tile layer, from any of its encodings."""

import base64
import sys
import zlib

import numpy as np

from jumpcore.errors import InputError, quote
from jumpcore.formats.maps.layers import Integers, Map, painted
from jumpcore.formats.maps.readers.data import Data, children, number, size, text, whole_numbers


def read_cells(layer: Data, into: Map, infinite: bool) -> list[tuple[int, Integers, Integers]]:
    """Each tile id, flags included, with its columns and rows."""
    chunks = children(layer, "chunks")
    content = layer.get("data")
    if not chunks and infinite and not (content.strip() if isinstance(content, str) else content):
        return []
    found = []
    for chunk in chunks or [layer | {"x": 0, "y": 0}]:
        width, height = size(chunk, "width"), size(chunk, "height")
        into.spend(width * height)
        ids = _decode(chunk.get("data"), text(layer, "encoding"), text(layer, "compression"), width * height)
        places = np.flatnonzero(ids & 0x0FFFFFFF).astype(np.int64)
        left, top = int(number(chunk, "x", 0)), int(number(chunk, "y", 0))
        found.append((ids[places] & 0xEFFFFFFF, places % width + left, places // width + top))
    return painted(*(np.concatenate(arrays) for arrays in zip(*found, strict=True)))


def _decode(content: object, encoding: str, compression: str, count: int) -> Integers:
    if not isinstance(content, str):
        return whole_numbers(content, count)
    if encoding == "csv":
        return whole_numbers(content.replace(",", " ").split(), count)
    if encoding != "base64":
        raise InputError(f"its encoding is {quote(encoding)}; Tiled's are csv and base64")
    try:
        packed = base64.b64decode("".join(content.split()), validate=True)
    except ValueError:
        raise InputError("its base64 data is damaged") from None
    raw = _unpack(packed, compression, 4 * count + 1)
    if len(raw) != 4 * count:
        held = f"more than {count:,}" if len(raw) > 4 * count else f"{len(raw) // 4:,}"
        raise InputError(f"it has {held} cells where its size needs {count:,}")
    return np.frombuffer(raw, "<u4").astype(np.int64)


def _unpack(packed: bytes, compression: str, most: int) -> bytes:
    if not compression:
        return packed
    if compression == "zstd":
        return _unpack_zstd(packed, most)
    if compression not in ("zlib", "gzip"):
        raise InputError(f"its compression is {quote(compression)}; Tiled's are zlib, gzip and zstd")
    inflate = zlib.decompressobj(wbits=47)  # Either header.
    try:
        raw = inflate.decompress(packed, most)
    except zlib.error:
        raise InputError(f"its {compression} data is damaged") from None
    if len(raw) < most and not inflate.eof:
        raise InputError(f"its {compression} data is cut short")
    return raw


def _unpack_zstd(packed: bytes, most: int) -> bytes:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd
    try:
        return zstd.ZstdDecompressor().decompress(packed, most)
    except zstd.ZstdError:
        raise InputError("its zstd data is damaged") from None
